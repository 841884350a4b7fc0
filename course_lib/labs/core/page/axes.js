// A plot's axes, with their rules and labels.

import { svg } from "./dom.js";

/** @typedef {{label: string, ticks: [number, string][], named: boolean}} Axis */

/** Tick labels that do not collide: numbers are thinned, and names take two rows or are cut short.
 * @param {Axis} axis @param {number} length in pixels @param {number} letter its width
 * @returns {[number, string, number][]} each one's place, text and row
 */
function spaced({ ticks, named }, length, letter) {
  const room = (/** @type {number} */ i) => {
    const gaps = [i - 1, i + 1].map((k) => Math.abs((ticks[k]?.[0] ?? 9) - ticks[i][0]));
    return Math.floor((Math.min(...gaps, 1) * length) / letter);
  };
  if (named) {
    const rows = ticks.some(([, text], i) => text.length > room(i)) ? 2 : 1;
    const inside = (/** @type {number} */ at) => Math.floor((2 * Math.min(at, 1 - at) * length) / letter) + 4;
    return ticks.map(([at, text], i) => [at, cut(text, Math.min(rows * room(i), inside(at))), i % rows]);
  }
  const every = Math.max(1, ...ticks.map(([, text], i) => Math.ceil((text.length + 1) / (room(i) || 1))));
  return ticks.filter((_, i) => i % every === 0).map(([at, text]) => [at, text, 0]);
}

/** @param {string} text @param {number} most */
const cut = (text, most) => (text.length <= most ? text : most < 2 ? "" : `${text.slice(0, most - 1)}…`);

/** Draws the axes to fill a picture. Returns the room inside them, and its left margin.
 * @param {SVGGElement} axes @param {HTMLElement} picture @param {{x: Axis, y: Axis}} scene
 */
export function drawAxes(axes, picture, { x, y }) {
  const em = parseFloat(getComputedStyle(picture).fontSize) || 14;
  const letter = 0.52 * em;
  const ys = y.ticks.map(([, text]) => cut(text, y.named ? 14 : 30));
  const left = (y.label ? 2 : 0.8) * em + letter * Math.max(0, ...ys.map((text) => text.length));
  const w = Math.max(picture.clientWidth - left - em, 1);
  const xs = spaced(x, w, letter);
  const below = xs.some(([, , row]) => row) ? 3 * em : 2 * em; // from the axis to its label
  const h = Math.max(picture.clientHeight - below - 1.3 * em, 1);
  const middle = { "text-anchor": "middle" };
  const rules = [
    ...(x.named ? [] : x.ticks.map(([u]) => `M${u * w},0V${h}`)),
    ...(y.named ? [] : y.ticks.map(([v]) => `M0,${(1 - v) * h}H${w}`)),
  ];
  const upright = `translate(${0.6 * em - left},${h / 2})rotate(-90)`;
  axes.replaceChildren(
    svg("path", { class: "cl-rules", d: rules.join("") }),
    svg("path", { class: "cl-axis", d: `M0,0V${h}H${w}` }),
    ...xs.map(([u, text, row]) => svg("text", { x: u * w, y: h + (0.8 + row) * em, ...middle }, text)),
    ...y.ticks.map(([v], i) => svg("text", { x: -0.4 * em, y: (1 - v) * h, "text-anchor": "end" }, ys[i])),
    svg("text", { x: w / 2, y: h + below, ...middle }, cut(x.label, Math.floor((w + 2 * em) / letter))),
    svg("text", { transform: upright, ...middle }, cut(y.label, Math.floor((h + 2 * em) / letter))),
  );
  return { w, h, em, left };
}
