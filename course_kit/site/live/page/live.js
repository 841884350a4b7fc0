// Brings a page of the website to life. Python runs in worker.js, and the library's scripts draw.

import { html, write } from "../../../../course_lib/labs/core/page/dom.js";
import { liveCells } from "./cells.js";
import { workTools } from "./work.js";

/**
 * @typedef {Record<string, any>} Parts
 * @typedef {object} Page
 * @property {Record<string, string>} words
 * @property {string} name the site's own, as several may share a host
 * @property {(...request: unknown[]) => Promise<any>} ask calls a method of Python's `Tab`
 * @property {(cell: string, reply: Parts) => void} hear
 */

/** The strip at the foot of the window, for loading and for what went wrong. @param {Parts} words */
function statusStrip(words) {
  const [text, bar] = [html("span", { role: "status" }), html("progress", { value: 0, "aria-label": words.loading })];
  const [again, close] = [words.again, words.close].map((label) => html("button", { type: "button", hidden: "" }, label));
  const node = html("aside", { class: "cl-status", "aria-label": "Python" }, text, bar, again, close);
  again.onclick = () => location.reload();
  close.onclick = () => (node.hidden = true);
  document.body.append(node);
  write(text, words.loading);
  let last = "";
  /** @param {string} message */
  function tell(message) {
    if (message === last && bar.hidden) return;
    write(text, (last = message));
    [node.hidden, bar.hidden, again.hidden, close.hidden] = [!message, true, message !== words.failed, false];
  }
  return { bar, tell };
}

/** @param {string} entry the address of the script that the page includes @param {Parts} settings */
export async function start(entry, settings) {
  const state = document.documentElement.dataset;
  const boxes = /** @type {HTMLElement[]} */ ([...document.body.querySelectorAll("[data-live]")]);
  state.python = boxes.length ? "loading" : "ready";
  if (!boxes.length) return;
  const language = document.documentElement.lang.split("-")[0];
  const words = settings.words[language];
  const status = statusStrip(words);
  const waiting = /** @type {Map<number, (outcome: Parts) => void>} */ (new Map());
  let count = 0;

  /** @param {unknown} cause */
  function fail(cause) {
    console.warn(cause);
    state.python = "failed";
    status.tell(words.failed);
  }

  try {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    /** @type {Page} */
    const page = {
      words,
      name: `course ${new URL("..", entry).pathname}`,
      hear() {},
      ask: (...request) =>
        new Promise((done, refuse) => {
          waiting.set(++count, (outcome) => ("error" in outcome || "refusal" in outcome ? refuse(outcome) : done(outcome.result)));
          worker.postMessage({ id: count, request });
        }),
    };
    worker.onerror = fail;
    worker.onmessage = ({ data }) => {
      if ("progress" in data) return void (status.bar.value = 0.8 * data.progress); // the rest is its start
      const outcome = JSON.parse(data.outcome);
      if (data.broken) return fail(outcome.error);
      if (data.notice || state.python === "ready") status.tell(data.notice);
      for (const { cell, reply } of outcome.replies ?? []) page.hear(cell, reply);
      waiting.get(data.id)?.(outcome);
      waiting.delete(data.id);
    };
    const [python, course] = [`../${settings.python}/`, "."].map((path) => new URL(path, entry).href);
    await page.ask("start", { python, course, language, bytes: settings.bytes, database: page.name });
    const cells = liveCells(page, boxes);
    await cells.open((share) => (status.bar.value = 0.8 + 0.2 * share));
    workTools(page, boxes, cells);
    state.python = "ready";
    status.tell(await page.ask("notice"));
  } catch (error) {
    fail(error);
  }
}
