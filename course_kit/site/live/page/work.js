// My work: the buttons that download it, load more from a file, and forget it.

import { html, write } from "../../../../course_lib/labs/core/page/dom.js";

/** They stand under the progress table, or else under the page's last live cell.
 * @param {import("./live.js").Page} page @param {HTMLElement[]} boxes @param {{open(): Promise<void>}} cells
 */
export function workTools(page, boxes, cells) {
  const { words } = page;
  const said = html("strong", { role: "status" });
  const picker = html("input", { type: "file", accept: ".json,application/json", hidden: "" });
  const button = (/** @type {string} */ key, /** @type {() => unknown} */ onclick) =>
    Object.assign(html("button", { type: "button", "data-key": key }, words[key]), { onclick });
  const tabs = new BroadcastChannel(page.name);

  async function download() {
    const href = URL.createObjectURL(new Blob([await page.ask("download")], { type: "application/json" }));
    html("a", { href, download: "my-work-website.json" }).click();
  }

  /** @param {string} done what to say then @param {unknown[]} request */
  async function change(done, ...request) {
    write(said, "");
    try {
      await page.ask(...request);
      await cells.open();
      write(said, done);
    } catch (/** @type {any} */ outcome) {
      write(said, outcome.refusal ?? outcome.error);
    }
  }

  function forget() {
    if (!confirm(words.sure)) return;
    change(words.forgotten, "forget");
    tabs.postMessage("forget"); // their forms still show it
  }

  tabs.onmessage = () => change(words.forgotten, "forget");
  picker.onchange = async () => {
    for (const file of picker.files ?? []) await change(words.loaded, "load", await file.text());
    picker.value = "";
  };
  const buttons = [button("download", download), button("load", () => picker.click()), button("forget", forget)];
  const card = html(
    "section",
    { class: "cl-card cl-work", "aria-label": words.work },
    html("div", { class: "cl-task" }, words.work),
    html("div", { class: "cl-small" }, words.where),
    html("div", { class: "cl-actions" }, html("div", { class: "cl-tools" }, ...buttons), said),
    picker,
  );
  const progress = boxes.find((box) => box.dataset.live === "progress");
  if (progress) progress.after(card);
  else (boxes[0].closest("article") ?? document.body).append(card);
}
