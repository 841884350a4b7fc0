// The live cells of a page (see cells.py). Each covers its stored output with a view of its own.

import { html } from "../../../../course_lib/labs/core/page/dom.js";
import { mount as mountForm } from "../../../../course_lib/labs/core/page/form.js";
import { mount as mountLab } from "../../../../course_lib/labs/core/page/lab.js";

/** @typedef {import("./live.js").Parts} Parts */

const REST_MS = 250;
const pause = (/** @type {number} */ ms) => new Promise((later) => setTimeout(later, ms));
// A drag counts when it ends.
const isChange = (/** @type {Parts} */ reply) => !["hello", "choose", "move"].includes(reply.type);
const notice = (/** @type {string} */ text) => html("p", { class: "cl-said", role: "alert" }, text);

/** @param {import("./live.js").Page} page @param {HTMLElement[]} boxes */
export function liveCells(page, boxes) {
  let lastEvent = 0;
  const stray = notice(page.words.damaged);
  const cells = boxes.map(liveCell);
  const ofKind = (/** @type {string[]} */ ...kinds) => cells.filter(({ kind }) => kinds.includes(kind));

  /** @param {HTMLElement} box */
  function liveCell(box) {
    const { live: kind = "", call = "", cell: id = "", labs = "" } = box.dataset;
    const prefix = `#lab=${id}.`;
    const view = html("div", { class: "cl-view" });
    /** @type {ReturnType<typeof mountLab> | undefined} */
    let mounted;
    let timer = 0;
    const linked = () => kind === "lab" && location.hash.startsWith(prefix);

    /** @param {(Node | string)[]} nodes */
    function cover(...nodes) {
      mounted?.close();
      view.replaceChildren(...nodes);
      box.append(view);
      box.classList.add("cl-covered");
    }

    /** @param {Parts} event */
    function post(event) {
      if (event.type !== "hello") lastEvent = performance.now();
      page.ask("receive", id, event).catch(console.warn);
    }

    async function lab() {
      const data = linked() ? location.hash.slice(prefix.length) : null;
      const { opening, damaged } = await page.ask("lab", call, new URL(prefix, location.href).href, data);
      cover(...(damaged ? [notice(page.words.damaged)] : []));
      mounted = mountLab(view, opening, post);
      if (data !== null) box.scrollIntoView({ block: "start", behavior: "instant" });
      if (data !== null || box.dataset.used) changed(id);
    }

    /** @param {string | null} topic */
    async function form(topic = null) {
      const { opening, topics } = await page.ask("form", call, topic);
      const options = Object.entries(topics).map(([value, text]) => new Option(text, value, false, value === topic));
      const menu = html("select", {}, ...options);
      menu.onchange = () => form(menu.value);
      cover(...(options.length ? [html("label", { class: "cl-topic" }, page.words.topic, menu)] : []));
      mounted = mountForm(view, opening, post);
      if (topic) menu.focus();
    }

    async function text() {
      const prose = html("div", { class: "cl-prose" });
      prose.innerHTML = await page.ask("text", call); // from Python, where users' text is escaped
      for (const link of prose.querySelectorAll("a")) link.href = link.href.replace(/\.ipynb$/, ".html");
      cover(html("div", { class: "cl-card cl-text" }, prose));
      // What is too wide scrolls, so the keyboard must be able to reach it.
      for (const block of prose.children) if (block.scrollWidth > block.clientWidth) block.setAttribute("tabindex", "0");
    }

    async function open() {
      try {
        await (kind === "lab" ? lab() : kind === "form" ? form() : text());
      } catch (/** @type {any} */ outcome) {
        console.warn(outcome);
        cover(notice(outcome.refusal ?? page.words.still));
        box.classList.toggle("cl-covered", Boolean(outcome.refusal));
      }
    }

    /** @param {Parts} reply */
    function hear(reply) {
      mounted?.receive(reply);
      if (kind === "lab" && isChange(reply)) {
        box.dataset.used = "true";
        changed(id);
      }
    }

    function openSoon() {
      clearTimeout(timer);
      timer = window.setTimeout(open, REST_MS);
    }
    return { id, kind, labs: labs.split(" "), linked, open, openSoon, hear };
  }

  /** Until a lab changes, the stored output of the cells that work on it is true. @param {string} lab */
  function changed(lab) {
    for (const cell of cells) if (cell.labs.includes(lab)) cell.openSoon();
  }

  /** One at a time, and never during a drag, which would have to wait. @param {(share: number) => void} report */
  async function open(report = () => {}) {
    const order = [...ofKind("lab"), ...ofKind("form", "progress")];
    for (const [i, cell] of order.entries()) {
      while (performance.now() - lastEvent < 2 * REST_MS) await pause(REST_MS);
      await cell.open();
      report((i + 1) / order.length);
    }
    checkLink();
  }

  /** A link may also be cut inside the name of its lab, or name one that has gone. */
  function checkLink() {
    stray.remove();
    if (!location.hash.startsWith("#lab=") || cells.some((cell) => cell.linked())) return;
    (boxes.find((box) => box.dataset.live === "lab") ?? boxes[0]).before(stray);
    stray.scrollIntoView({ block: "center", behavior: "instant" });
  }

  const showProgress = () => ofKind("progress").forEach((cell) => cell.openSoon());
  page.hear = (id, reply) => {
    cells.find((cell) => cell.id === id)?.hear(reply);
    if (isChange(reply)) showProgress();
  };
  addEventListener("hashchange", () => {
    cells.find((cell) => cell.linked())?.open();
    checkLink();
  });
  document.addEventListener("visibilitychange", () => document.hidden || showProgress());
  return { open };
}
