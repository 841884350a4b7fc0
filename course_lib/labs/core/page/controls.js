// Buttons, tick boxes, rows of choices and menus.

import { html, set, write } from "./dom.js";

/** @typedef {import("./lab.js").Lab} Lab */
/** @typedef {import("./line.js").Parts} Parts */

/** Keeps the elements while only values change, so that the focus stays where it is.
 * @param {Lab} lab @param {HTMLElement} parent @param {Parts[]} controls
 */
export function drawControls(lab, parent, controls) {
  const shape = JSON.stringify(controls.map(({ kind, key, options }) => [kind, key, options]));
  if (parent.dataset.shape !== shape) {
    const focused = parent.contains(document.activeElement) && document.activeElement?.closest("[data-key]");
    parent.dataset.shape = shape;
    parent.replaceChildren(...controls.map((control) => makeControl(lab, control)));
    const again = focused && (parent.querySelector(`[data-key="${focused.getAttribute("data-key")}"]`) ?? parent);
    if (again) /** @type {HTMLElement} */ (again.querySelector("button, input, select") ?? again).focus();
  }
  controls.forEach(({ kind, label, value, enabled }, i) => {
    const node = parent.children[i];
    write(node.querySelector("span") ?? node, label);
    if (kind === "button") set(node, { "aria-disabled": !enabled });
    if (kind === "choice") set(node, { "aria-label": label });
    node.querySelectorAll("button").forEach((option, k) => set(option, { "aria-pressed": k === value }));
    if (!lab.settled()) return;
    node.querySelectorAll("input").forEach((box) => Object.assign(box, { checked: value === 1, disabled: !enabled }));
    node.querySelectorAll("select").forEach((menu) => (menu.selectedIndex = value));
  });
}

/** @param {Lab} lab @param {Parts} control */
function makeControl(lab, { kind, key, options }) {
  const use = (/** @type {number} */ value) => lab.send({ type: "use", key, value });
  const press = (/** @type {string} */ text, /** @type {number} */ value) =>
    Object.assign(html("button", { type: "button" }, text), { onclick: () => use(value) });
  if (kind === "button") return set(press("", 0), { "data-key": key });
  const own = { class: "cl-control", "data-key": key };
  if (kind === "choice") return html("div", { ...own, role: "group" }, html("span"), ...options.map(press));
  if (kind === "menu") {
    const menu = html("select", {}, ...options.map((/** @type {string} */ text) => html("option", {}, text)));
    menu.onchange = () => use(menu.selectedIndex);
    return html("label", own, html("span"), menu);
  }
  const box = html("input", { type: "checkbox" });
  box.onchange = () => use(Number(box.checked));
  return html("label", own, box, html("span"));
}
