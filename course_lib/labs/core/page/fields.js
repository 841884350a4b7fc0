// The four sorts of question in a form, each with the place for its mark.

import { html, set } from "./dom.js";

/**
 * @typedef {import("./line.js").Parts} Parts
 * @typedef {object} Field
 * @property {string} name
 * @property {HTMLElement} node
 * @property {HTMLElement | null} slot where its lab goes, if it has one
 * @property {() => Parts} read
 * @property {(values: Parts) => void} fill
 * @property {(mark: Parts | undefined) => void} mark
 */

const filled = new WeakMap();

/** Fills a node with markup from Python. @template {Element} E @param {E} node @param {string} markup */
export function marked(node, markup) {
  if (filled.get(node) !== markup) node.innerHTML = markup;
  filled.set(node, markup);
  return node;
}

/** @param {import("./lab.js").Lab} card @param {Parts} question @returns {Field} */
export function makeField(card, { name, sort, ask, options = [], points = [] }) {
  const { words } = card.frame;
  const id = `${card.id}-${name}`;
  const named = { "aria-labelledby": `${id}-ask`, "aria-describedby": `${id}-mark` };
  const row = (/** @type {HTMLElement} */ input, /** @type {string} */ text) => html("label", {}, input, marked(html("span"), text));
  const box = (/** @type {string} */ name) => html("input", { type: "checkbox", name });

  const typing = { name, autocomplete: "off", ...named };
  const number = html("input", { type: "text", spellcheck: false, autocapitalize: "off", ...typing });
  const radios = /** @type {string[]} */ (options).map((_, k) => html("input", { type: "radio", name, value: k + 1 }));
  const [essay, onPaper] = [html("textarea", { rows: 4, ...typing }), box(`${name}.paper`)];
  const ticks = /** @type {string[]} */ (points).map(() => box(`${name}.ticks`));
  const list = html("div", { class: "cl-options", role: "group", "aria-labelledby": `${id}-mark`, hidden: "" });
  list.append(...ticks.map((tick, k) => row(tick, points[k])));
  const slot = sort === "build" ? html("div") : null;

  /** @type {Record<string, {nodes: HTMLElement[], read(): Parts, fill(values: Parts): unknown}>} */
  const sorts = {
    number: {
      nodes: [number],
      read: () => ({ [name]: number.value }),
      fill: (values) => (number.value = values[name] ?? ""),
    },
    choice: {
      nodes: [html("div", { class: "cl-options", role: "radiogroup", ...named }, ...radios.map((radio, k) => row(radio, options[k])))],
      read: () => ({ [name]: radios.findIndex((radio) => radio.checked) + 1 || "" }),
      fill: (values) => radios.forEach((radio, k) => (radio.checked = Number(values[name]) === k + 1)),
    },
    open: {
      nodes: [essay, html("div", { class: "cl-options" }, row(onPaper, words.onPaper))],
      read() {
        const ticked = ticks.flatMap((tick, k) => (tick.checked ? [k + 1] : []));
        return { [name]: essay.value || onPaper.checked || "", [`${name}.ticks`]: ticked.length ? ticked : "" };
      },
      fill(values) {
        onPaper.checked = values[name] === true;
        essay.value = onPaper.checked ? "" : (values[name] ?? "");
        ticks.forEach((tick, k) => (tick.checked = Boolean(values[`${name}.ticks`]?.includes?.(k + 1))));
      },
    },
    build: { nodes: slot ? [slot] : [], read: () => ({}), fill() {} },
  };
  const { nodes, read, fill } = sorts[sort];
  const said = html("div", { class: "cl-prose cl-mark", id: `${id}-mark`, "aria-live": "polite" });
  const asked = marked(html("div", { class: "cl-ask", id: `${id}-ask` }), ask);
  // A form of its own, or its radio buttons would be one group with those of other exercises.
  const inputs = html(sort === "choice" ? "form" : "div", { class: "cl-inputs" }, ...nodes);
  const node = html("div", { class: `cl-question cl-${sort}`, "data-name": name }, asked, inputs, said, list);
  if (!slot) {
    node.oninput = () => card.send({ type: "edit" });
    node.onkeydown = (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      if (event.target === essay && !event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      card.send({ type: "use", key: "check" });
    };
  }

  /** @param {Parts | undefined} given */
  function mark(given) {
    const status = given?.status ?? null;
    set(node, { "data-status": status });
    set(number, { "aria-invalid": ["wrong", "coarse", "unread"].includes(status) || null });
    set(list, { hidden: status === "self-marked" ? null : "" });
    marked(said, given?.text ?? "");
  }
  return { name, node, slot, read, fill, mark };
}
