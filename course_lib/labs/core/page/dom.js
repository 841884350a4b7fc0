// Making and updating elements. Text always goes in as text, never as markup.

/** @template {Element} E @param {E} node @param {Record<string, any>} attributes @returns {E} */
export function set(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) node.removeAttribute(name);
    else if (node.getAttribute(name) !== String(value)) node.setAttribute(name, value);
  }
  return node;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag @param {Record<string, any>} attributes @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  const node = set(document.createElement(tag), attributes);
  node.append(...children);
  return node;
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag @param {Record<string, any>} attributes @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const node = set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
  node.append(...children);
  return node;
}

/** @param {Element} node @param {string} text */
export function write(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** Gives a parent n children, keeping those it has.
 * @template {Element} E @param {Element} parent @param {number} n @param {(i: number) => E} make
 */
export function children(parent, n, make) {
  while (parent.children.length > n) parent.lastElementChild?.remove();
  for (let i = parent.children.length; i < n; i++) parent.append(make(i));
  return /** @type {E[]} */ ([...parent.children]);
}

/** @param {string} pattern @param {Record<string, any>} values */
export const fill = (pattern, values) => pattern.replace(/\{(\w+)\}/g, (_, name) => values[name]);

/** @param {string} role */
export const colour = (role) => (role ? `var(--cl-${role})` : "transparent");

/** JupyterLab would take arrows and letters as its own. It hears only the key that saves.
 * @param {KeyboardEvent} event
 */
export function keepKey(event) {
  if (!(event.ctrlKey || event.metaKey) || event.code !== "KeyS") event.stopPropagation();
}
