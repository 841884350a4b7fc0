// A lab in the page: it draws the frames that Python sends (see encode.py), and reports what the
// user does. It computes no statistic.

import { drawControls } from "./controls.js";
import { children, colour, html, keepKey, set, write } from "./dom.js";
import { keptStrip } from "./kept.js";
import { connect } from "./line.js";
import { hatching } from "./marks.js";
import { plotPanel } from "./plot.js";
import { tablePanel } from "./table.js";

/**
 * @typedef {import("./line.js").Parts} Parts
 * @typedef {import("./line.js").Report} Report
 * @typedef {{node: HTMLElement, update(changed: Parts): void, dispose(): void}} Panel
 * @typedef {object} Lab
 * @property {Parts} frame the newest of every part
 * @property {string} id
 * @property {HTMLElement} root
 * @property {(event: Report, continues?: boolean) => void} send
 * @property {() => boolean} settled whether Python has answered everything sent
 */

const REST_MS = 600;

/** Shows a lab. Whatever carries the messages gives `post` for events, and passes replies to `receive`.
 * @param {HTMLElement} el @param {Parts} opening the frame to draw at once @param {(event: Parts) => void} post
 */
export function mount(el, opening, post) {
  const id = `cl${Math.random().toString(36).slice(2)}`;
  const frame = { ...opening };
  const { words } = frame;
  const part = (/** @type {string} */ name, attributes = {}) => html("div", { class: `cl-${name}`, ...attributes });
  const [task, controls, stage, message] = ["task", "controls", "panels", "message"].map((name) => part(name));
  const [tools, keys] = [part("tools"), part("keys", { id: `${id}-keys` })];
  const notice = part("notice", { role: "alert", hidden: "" });
  const [where, what] = [html("div"), html("div")];
  const voice = html("div", { class: "cl-unseen", "aria-live": "polite" }, where, what);
  const readouts = html("dl", { class: "cl-readouts" });
  const challenges = html("ul", { class: "cl-challenges", "aria-label": words.challenges });
  const fullScreen = html("button", { type: "button" }, words.fullScreen);
  const code = html("textarea", { readonly: "", rows: 4, spellcheck: false });
  const copied = html("strong", { role: "status" });
  const codeBox = html("label", { class: "cl-code", hidden: "" }, words.code, code);
  const buttons = html("div", { class: "cl-control" }, copied, tools, html("div", { class: "cl-tools" }, fullScreen));
  const root = html(
    "div",
    // It takes the focus on any click, or the notebook would read the next keys as commands.
    { class: "cl-lab", role: "group", tabindex: -1, "aria-labelledby": `${id}-task` },
    html("div", { class: "cl-head" }, set(task, { id: `${id}-task` }), controls),
    html("div", { class: "cl-stage" }, stage, readouts),
    notice,
    message,
    keys,
    html("div", { class: "cl-foot" }, challenges, buttons),
    codeBox,
    voice,
  );
  const warn = (/** @type {string} */ text) => write(set(notice, { hidden: text ? null : "" }), text);
  const line = connect(post, id, (stale) => {
    root.classList.toggle("cl-stale", stale);
    warn(stale ? words.stale : "");
  });
  /** @type {Lab} */
  const lab = {
    frame,
    id,
    root,
    settled: line.settled,
    send(event, continues) {
      line.send(event, continues);
      set(root, { "data-settled": false });
    },
  };
  const drawKept = keptStrip(lab);
  /** @type {Panel[]} */
  let panels = [];
  let [resting, spoken] = [0, ""];

  /** @param {Parts} changed */
  function draw(changed) {
    drawKept();
    write(task, frame.task);
    write(message, frame.message);
    drawControls(lab, controls, frame.controls);
    drawControls(lab, tools, frame.tools);
    if (stage.dataset.kinds !== frame.panels.join()) {
      const kept = (stage.dataset.kinds ?? "").split(",").findIndex((kind, p) => kind !== frame.panels[p]);
      for (const old of kept < 0 ? [] : panels.splice(kept)) {
        old.dispose();
        old.node.remove();
      }
      for (let p = panels.length; p < frame.panels.length; p++) {
        panels.push((frame.panels[p] === "grid" ? tablePanel : plotPanel)(lab, p));
        stage.append(panels[p].node);
      }
      [stage.dataset.kinds, changed] = [frame.panels.join(), frame];
    }
    for (const panel of panels) panel.update(changed);
    const editable = panels.some((_, p) => frame[`${p}.handles`]?.editable);
    write(keys, editable ? `${words.keys} ${words.editKeys}` : words.keys);
    children(readouts, frame.readouts.length, () => html("div", {}, html("dt"), html("dd"))).forEach((row, i) => {
      const { stat, label, text, role } = frame.readouts[i];
      write(set(row, { style: `--tone:${role ? colour(role) : "var(--rule)"}` }).children[0], label);
      write(set(row.children[1], { "data-stat": stat }), text);
    });
    const blank = () => html("li", {}, html("span", { class: "cl-unseen" }), html("span"));
    children(challenges, frame.challenges.length, blank).forEach((item, i) => {
      const { text, met } = frame.challenges[i];
      write(set(item, { class: met ? "cl-met" : null }).children[0], `${met ? words.met : words.unmet} `);
      write(item.children[1], text);
    });
  }

  /** What a screen reader hears once the user rests. */
  function summary() {
    const numbers = frame.readouts.map((/** @type {Parts} */ r) => `${r.label} ${r.text}`).join(", ");
    const met = frame.challenges.filter((/** @type {Parts} */ c) => c.met);
    return [`${numbers}.`, frame.message, ...met.map((/** @type {Parts} */ c) => `${words.met} ${c.text}`)].join(" ");
  }

  /** @param {Report} event */
  function announce(event) {
    const position = frame[`${event.panel}.handles`]?.said;
    if (position && event.type !== "move") write(where, position);
    clearTimeout(resting);
    resting = window.setTimeout(() => {
      if (summary() !== spoken) write(what, (spoken = summary()));
    }, REST_MS);
  }

  /** Shows the code, selected, so that it can be copied by hand where the clipboard is closed to us.
   * @param {string} text
   */
  function copy(text) {
    set(codeBox, { hidden: null });
    code.value = text;
    code.select();
    codeBox.scrollIntoView({ block: "nearest" });
    navigator.clipboard?.writeText(text).then(() => write(copied, words.copied), console.warn);
  }

  /** @param {Parts} reply */
  function receive(reply) {
    const { usable, event } = line.receive(reply);
    if (!usable) return;
    const focused = root.contains(document.activeElement);
    Object.assign(frame, reply.parts);
    draw({ ...reply.parts, typed: event?.type === "edit" });
    set(root, { "data-settled": line.settled() });
    if (event?.type === "hello") spoken = summary();
    else if (event) announce(event);
    if (event && reply.refusal) warn(reply.refusal);
    if (event && reply.code) copy(reply.code);
    else if (event?.type !== "choose" && Object.keys(reply.parts).length) {
      set(codeBox, { hidden: "" });
      write(copied, "");
    }
    // What had the focus may have just gone.
    const lost = !root.contains(document.activeElement) || document.activeElement?.matches("[hidden] *, :disabled");
    if (focused && lost) root.focus({ preventScroll: true });
  }

  fullScreen.onclick = () => (document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen());
  root.onfullscreenchange = () => write(fullScreen, document.fullscreenElement ? words.leave : words.fullScreen);
  root.onkeydown = (event) => {
    const command = event.ctrlKey || event.metaKey;
    keepKey(event);
    if (!command || event.code !== "KeyZ" || event.shiftKey) return;
    event.preventDefault();
    lab.send({ type: "use", key: "undo", value: 0 });
  };
  root.append(hatching(lab));
  el.append(root);
  draw(frame);
  lab.send({ type: "hello" });

  function close() {
    line.close();
    for (const panel of panels) panel.dispose();
  }
  return { receive, close };
}
