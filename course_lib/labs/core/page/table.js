// A panel that draws a table. Its fields take typing and pasting as a spreadsheet's cells do.

import { children, colour, fill, html, set, write } from "./dom.js";
import { drawLegend } from "./marks.js";

/** @typedef {import("./lab.js").Lab} Lab */
/** @typedef {import("./line.js").Parts} Parts */

const SMALLEST_TYPE = 11; // pixels; a table that is still too wide scrolls
const NAMES = -1; // the row that events give for the variables' names

/** @param {Lab} lab @param {number} panel @returns {import("./lab.js").Panel} */
export function tablePanel(lab, panel) {
  const title = html("div", { class: "cl-title", id: `${lab.id}-${panel}` });
  const names = html("div", { class: "cl-names" });
  const body = html("tbody");
  const table = html("table", { "aria-labelledby": title.id }, body);
  const scroller = html("div", { class: "cl-scroller" }, table);
  const legend = html("div", { class: "cl-legend" });
  const hint = html("div", { class: "cl-hint" });
  const node = html("div", { class: "cl-panel cl-grid", tabindex: -1 }, title, names, scroller, legend, hint);
  const counts = () => [.../** @type {NodeListOf<HTMLInputElement>} */ (body.querySelectorAll("td input"))];

  /** @param {Parts} part @param {number} i @param {number} j */
  function makeCell(part, i, j) {
    const note = html("div", { id: `${title.id}-${i}-${j}` });
    const content = part.edit ? set(makeField(part, i, j), { "aria-describedby": note.id }) : html("span");
    const entry = html("div", { class: "cl-entry" }, content);
    if (part.remove) {
      const onclick = () => lab.send({ type: "remove", panel, cell: [i, j] });
      entry.prepend(Object.assign(html("button", { type: "button" }, "×"), { onclick }));
    }
    const heads = part.header && (i || j);
    const cell = html(heads ? "th" : "td", heads ? { scope: i ? "row" : "col" } : {}, entry, note);
    cell.onmousedown = (event) => {
      if (!part.edit || event.target === content || event.target instanceof HTMLButtonElement) return;
      event.preventDefault();
      content.focus();
    };
    return cell;
  }

  /** @param {Parts} part @param {number} i @param {number} j */
  function makeField(part, i, j) {
    const field = html("input", { type: "text", inputmode: part.header ? "text" : "numeric", autocomplete: "off" });
    let typing = false; // what is typed in one visit is undone together
    const report = () => {
      lab.send({ type: "edit", panel, cell: [i, j], text: field.value }, typing);
      typing = true;
    };
    field.oninput = report;
    field.onfocus = () => field.select();
    field.onblur = () => {
      typing = false;
      if (lab.settled()) queueMicrotask(() => node.isConnected && update({}));
    };
    field.onpaste = (event) => {
      // One name or one number goes in as if typed.
      const several = part.header ? /[\t\n]/ : /[\s,;]/;
      if (i === NAMES || !several.test(pasted(event).trim())) return;
      typing = false;
      paste(event, [i, j]);
    };
    field.onkeydown = (event) => {
      if (event.isComposing) return;
      const by = Number(event.key === "ArrowUp") - Number(event.key === "ArrowDown");
      const next = i === NAMES ? undefined : neighbour(field, event, part.header ? -by : 0, i, j);
      if (next) next.focus();
      else if (by && !part.header && /^\d+$/.test(field.value)) {
        field.value = String(Math.max(Number(field.value) + by * (event.shiftKey ? 10 : 1), 0));
        report();
      } else return;
      event.preventDefault();
    };
    return field;
  }

  /** The field that a key leads to. Tab goes from count to count, and from name to name along the
   * top; Enter goes down a column, as the arrows do among names.
   * @param {HTMLInputElement} field @param {KeyboardEvent} event @param {number} down
   * @param {number} i @param {number} j
   */
  function neighbour(field, { key, shiftKey }, down, i, j) {
    const way = shiftKey ? -1 : 1;
    if (key === "Enter" || down) return body.rows[i + (down || way)]?.cells[j].querySelector("input");
    if (key !== "Tab") return undefined;
    if (field.closest("td")) return counts()[counts().indexOf(field) + way];
    const fields = [...body.querySelectorAll("input")];
    return shiftKey ? undefined : fields[fields.indexOf(field) + 1]; // going back finds the × button
  }

  const pasted = (/** @type {ClipboardEvent} */ event) => event.clipboardData?.getData("text/plain") ?? "";

  /** @param {ClipboardEvent} event @param {number[]} cell */
  function paste(event, cell) {
    event.preventDefault();
    lab.send({ type: "paste", panel, cell, text: pasted(event) });
  }

  /** @param {HTMLInputElement} field @param {Parts} part @param {number} letters @param {boolean} typed */
  function drawField(field, part, letters, typed) {
    set(field, { "aria-label": part.name, "aria-invalid": part.invalid, style: `--letters:${letters}` });
    const focused = field === document.activeElement;
    if (!lab.settled() || (focused && typed) || field.value === part.text) return;
    field.value = part.text;
    if (focused) field.select();
  }

  /** A cell is kept while its kind stays, and with it the focus and what is being typed.
   * @param {HTMLTableCellElement} old @param {Parts} part @param {number} i @param {number} j
   */
  function cellFor(old, part, i, j) {
    const kind = [part.header, part.edit, part.remove].join();
    if (old.dataset.kind === kind) return old;
    const [cell, focused] = [set(makeCell(part, i, j), { "data-kind": kind }), old.contains(document.activeElement)];
    old.replaceWith(cell);
    cell.querySelector("input")?.setAttribute("value", part.text);
    if (focused) cell.querySelector("input")?.focus();
    return cell;
  }

  /** @param {Parts} changed */
  function update(changed) {
    const { frame } = lab;
    const rows = /** @type {Parts[][]} */ (frame[`${panel}.cells`]);
    const named = /** @type {Parts[]} */ (frame[panel].names);
    write(title, frame[panel].title);
    write(hint, named.length ? frame.words.tableKeys : "");
    if (`${panel}.legend` in changed) drawLegend(lab, legend, frame[`${panel}.legend`]);
    const makeName = (/** @type {number} */ j) => html("label", {}, html("span"), makeField(named[j], NAMES, j));
    children(names, named.length, makeName).forEach(({ children: [label, field] }, j) => {
      write(label, named[j].name);
      const letters = Math.min(Math.max(named[j].text.length + 2, 10), 24);
      drawField(/** @type {HTMLInputElement} */ (field), named[j], letters, changed.typed);
    });
    const valid = rows.flat().filter((part) => part.edit && !part.header && !part.invalid);
    const digits = Math.max(4, ...valid.map((part) => part.text.length));
    children(body, rows.length, () => html("tr")).forEach((row, i) =>
      children(row, rows[i].length, () => html("td")).forEach((old, j) => {
        const part = rows[i][j];
        const style = `--tone:${colour(part.role)};--tint:${40 * part.tint}%`;
        const [entry, note] = set(cellFor(old, part, i, j), { class: part.lit ? "cl-lit" : null, style }).children;
        write(set(note, { class: part.warning ? "cl-note cl-warning" : "cl-note" }), part.note);
        entry.querySelector("button")?.setAttribute("aria-label", fill(frame.words.remove, { name: part.text }));
        const content = /** @type {Element} */ (entry.lastElementChild);
        if (!(content instanceof HTMLInputElement)) write(content, part.text);
        else drawField(content, part, part.header ? Math.max(part.text.length + 1, 4) : digits, changed.typed);
      }),
    );
  }

  /** Makes the type smaller until the table fits, so that its totals stay in sight. */
  function fit() {
    table.style.fontSize = "";
    let size = parseFloat(getComputedStyle(table).fontSize);
    while (scroller.scrollWidth > scroller.clientWidth && size > SMALLEST_TYPE) {
      size = Math.max(0.95 * size, SMALLEST_TYPE);
      table.style.fontSize = `${size}px`;
    }
  }

  // After a click on the corner or on a total, a paste starts at the first count.
  node.onpaste = (event) => event.target instanceof HTMLInputElement || paste(event, [1, 1]);
  const watcher = new ResizeObserver(() => requestAnimationFrame(fit));
  for (const watched of [table, lab.root]) watcher.observe(watched);
  return { node, update, dispose: () => watcher.disconnect() };
}
