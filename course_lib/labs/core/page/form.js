// Exercises in the page: a card for each, drawn from what Python sends (see exercises/sheet.py).
// It marks nothing. Markup comes only from Python, and what a student types is never part of it.

import { drawControls } from "./controls.js";
import { children, html, keepKey, set, write } from "./dom.js";
import { makeField, marked } from "./fields.js";
import { mount as mountLab } from "./lab.js";
import { connect } from "./line.js";
import { plotPanel } from "./plot.js";

/** @typedef {import("./line.js").Parts} Parts */
/** @typedef {import("./line.js").Report} Report */

/** Shows a sheet of forms, on the same terms as a lab's `mount`.
 * @param {HTMLElement} el @param {Parts} opening @param {(event: Parts) => void} post
 */
export function mount(el, opening, post) {
  const id = `cl${Math.random().toString(36).slice(2)}`;
  const frame = { ...opening };
  const root = html("div", { class: "cl-sheet" });
  const labs = /** @type {Map<string, ReturnType<typeof mountLab>>} */ (new Map());
  let cards = /** @type {ReturnType<typeof makeCard>[]} */ ([]);
  let [drawn, inUse, stale] = ["", 0, false];
  const line = connect(post, id, (silent) => {
    stale = silent;
    warn();
  });

  function warn() {
    const text = stale ? frame.words.stale : frame.notice;
    cards.forEach(({ notice }, i) => write(set(notice, { hidden: text && i === inUse ? null : "" }), text));
  }

  const settle = () => cards.forEach(({ node }) => set(node, { "data-settled": line.settled() }));

  /** @param {Parts | null} form @param {number} i */
  function makeCard(form, i) {
    const own = `${id}-${i}`;
    let typed = false;
    let helped = /** @type {string[]} */ ([]);
    /** @param {Report} event */
    function send(event) {
      const values = Object.assign({}, ...fields.map((field) => field.read()));
      line.send({ ...event, sheet: drawn, card: i, values }, event.type === "edit" && inUse === i);
      [inUse, typed] = [i, true];
      settle();
    }
    // It takes the focus on any click, or the notebook would read the next keys as commands.
    const node = html("div", { class: "cl-card", role: "group", tabindex: -1 });
    const host = { frame: { ...frame, ...form?.picture }, id: own, root: node, send, settled: line.settled };
    /** @type {import("./fields.js").Field[]} */
    const fields = (form?.fields ?? []).map((/** @type {Parts} */ field) => makeField(host, field));
    /** @type {import("./lab.js").Panel[]} */
    const plots = (form?.picture?.panels ?? []).map((/** @type {string} */ _, /** @type {number} */ p) => plotPanel(host, p));
    const [buttons, help] = [html("div", { class: "cl-tools" }), html("div", { class: "cl-help", "aria-live": "polite" })];
    const [verdict, note] = [html("strong", { role: "status" }), html("div", { class: "cl-small" })];
    const notice = html("div", { class: "cl-notice", role: "alert", hidden: "" });
    const foot = html("div", { class: "cl-actions" }, buttons, verdict);
    if (form) {
      set(node, { class: "cl-card cl-exercise", "data-id": form.id, "aria-labelledby": own });
      node.append(marked(html("div", { class: "cl-task", id: own }), form.title));
      node.append(marked(html("div", { class: "cl-prose" }), form.given));
      const picture = { class: "cl-panels", role: "img", "aria-label": form.picture?.task };
      if (plots.length) node.append(html("div", picture, ...plots.map((plot) => plot.node)));
      node.append(...fields.map((field) => field.node), marked(html("div", { class: "cl-small" }), form.note));
      for (const { name, slot } of fields) {
        const lab = `${form.id} ${name}`;
        if (slot) labs.set(lab, mountLab(slot, frame.sheet.labs[lab], (event) => post({ ...event, lab })));
      }
    }
    node.append(notice, foot, help, note);

    /** @param {Parts} changed @param {boolean} elsewhere whether another view made the change */
    function update(changed, elsewhere) {
      // A late reply must not take back what has been typed since.
      if (`${i}.values` in changed && (elsewhere || !typed)) fields.forEach((field) => field.fill(frame[`${i}.values`]));
      if (i in changed) {
        drawControls(host, buttons, frame[i].buttons);
        set(foot, { hidden: frame[i].buttons.length ? null : "" });
        fields.forEach((field) => field.mark(frame[i].marks[field.name]));
        write(verdict, frame[i].verdict);
        marked(note, frame[i].note);
      }
      const opened = changed[`${i}.help`];
      if (!opened) return;
      const boxes = children(help, opened.length, () => html("div", { class: "cl-prose" }));
      boxes.forEach((box, k) => marked(box, opened[k]));
      // A hint or a solution that was just asked for may open below the window's edge.
      if (typed && !elsewhere) boxes[opened.findIndex((/** @type {string} */ text) => !helped.includes(text))]?.scrollIntoView({ block: "nearest" });
      helped = opened;
    }
    return { node, notice, update, plots };
  }

  function clear() {
    cards.forEach(({ plots }) => plots.forEach((plot) => plot.dispose()));
    labs.forEach((lab) => lab.close());
    labs.clear();
  }

  /** @param {Parts} changed @param {boolean} elsewhere */
  function draw(changed, elsewhere) {
    if (frame.sheet.id !== drawn) {
      const focused = root.contains(document.activeElement);
      clear();
      [drawn, changed, inUse] = [frame.sheet.id, frame, 0];
      cards = frame.sheet.cards.map(makeCard);
      root.replaceChildren(...cards.map(({ node }) => node));
      if (focused) cards[0].node.focus();
    }
    cards.forEach((card) => card.update(changed, elsewhere));
    warn();
    settle();
  }

  /** @param {Parts} reply */
  function receive(reply) {
    if (reply.lab) return labs.get(reply.lab)?.receive(reply);
    if (!line.receive(reply).usable) return;
    const focused = root.contains(document.activeElement);
    Object.assign(frame, reply.parts);
    draw(reply.parts, Boolean(reply.view) && reply.view !== id);
    if (focused && !root.contains(document.activeElement)) cards[inUse].node.focus({ preventScroll: true });
  }

  // A table or a formula that is too wide scrolls, so the keyboard must be able to reach it.
  const watcher = new ResizeObserver(() => {
    const blocks = [...root.querySelectorAll(".cl-prose > *")];
    const wide = blocks.map((block) => block.scrollWidth > block.clientWidth);
    blocks.forEach((block, k) => set(block, { tabindex: wide[k] ? 0 : null }));
  });
  watcher.observe(root);
  root.onkeydown = keepKey;
  el.append(root);
  draw(frame, false);
  // The opening frame may be old. Asking only once it is in sight spares Run All a message a form.
  const lookout = new IntersectionObserver((sightings) => {
    if (!sightings.some(({ isIntersecting }) => isIntersecting)) return;
    lookout.disconnect();
    line.send({ type: "hello" }, true);
    settle();
  });
  lookout.observe(root);

  function close() {
    line.close();
    watcher.disconnect();
    lookout.disconnect();
    clear();
  }
  return { receive, close };
}
