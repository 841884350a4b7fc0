// The shapes and paint of marks, and their legend. Places come as fractions of the plot.

import { colour, html, svg } from "./dom.js";

/** @typedef {import("./lab.js").Lab} Lab */

/** @param {string} packed */
export function unpack(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Float32Array(bytes.buffer);
}

/** The outline of a point, drawn from its centre. @param {string} shape @param {number} r */
export function outline(shape, r) {
  const [s, d] = [0.9 * r, 1.25 * r];
  if (shape === "square") return `m${-s},${-s}h${2 * s}v${2 * s}h${-2 * s}z`;
  if (shape === "diamond") return `m0,${-d}l${d},${d}l${-d},${d}l${-d},${-d}z`;
  if (shape === "triangle") return `m0,${-d}l${d},${2 * r}h${-2 * d}z`;
  if (shape === "wedge") return `m0,${d}l${d},${-2 * r}h${-2 * d}z`;
  return `m${-r},0a${r},${r} 0 1 0 ${2 * r},0a${r},${r} 0 1 0 ${-2 * r},0`;
}

/** All of a layer's marks as one path.
 * @param {string} kind @param {ArrayLike<number>} xy @param {number} w @param {number} h
 * @param {string} point the outline of one point
 */
export function trace(kind, xy, w, h, point) {
  const x = (/** @type {number} */ i) => Math.round(xy[i] * w * 10) / 10;
  const y = (/** @type {number} */ i) => Math.round((1 - xy[i + 1]) * h * 10) / 10;
  const stride = ["points", "curve", "area"].includes(kind) ? 2 : 4;
  let [d, pen] = ["", "M"];
  for (let i = 0; i < xy.length; i += stride) {
    const [x0, y0, x1, y1] = [x(i), y(i), x(i + stride - 2), y(i + stride - 2)];
    if (!Number.isFinite(x0 + y0 + x1 + y1)) pen = "M";
    else if (kind === "points") d += `M${x0},${y0}${point}`;
    else if (kind === "segments") d += `M${x0},${y0}L${x1},${y1}`;
    else if (stride === 2) [d, pen] = [`${d}${pen}${x0},${y0}`, "L"];
    else {
      // Every box turns the same way, or overlapping ones would cut holes in each other.
      const far = kind === "squares" ? x0 + y0 - y1 : x1;
      const [left, top] = [Math.min(x0, far), Math.min(y0, y1)];
      d += `M${left},${top}H${Math.max(x0, far)}V${Math.max(y0, y1)}H${left}z`;
    }
  }
  return kind === "area" && d ? `${d}z` : d;
}

/** How a layer is painted.
 * @param {Lab} lab @param {string} kind @param {string} role @param {number} weight @param {number} em
 */
export function paint(lab, kind, role, weight, em) {
  const { dash } = lab.frame.styles[role];
  const hatched = lab.frame.styles[role].hatched && kind !== "tint";
  if (kind === "points") return `fill:${colour(role)};fill-opacity:0.85`;
  if (kind === "curve" || kind === "segments") {
    const width = 0.17 * em * weight;
    const dashes = dash.map((/** @type {number} */ n) => n * width).join(" ") || "none";
    return `fill:none;stroke:${colour(role)};stroke-width:${width};stroke-dasharray:${dashes}`;
  }
  const face = hatched ? `url(#${lab.id}-${role})` : colour(role);
  const edge = role === "shade" ? "none" : colour(role);
  const depth = Math.min((hatched ? 0.4 : 0.2) * weight, 1);
  return `fill:${face};fill-opacity:${depth};stroke:${edge};stroke-opacity:0.6`;
}

/** @param {Lab} lab */
export function hatching(lab) {
  const patterns = Object.keys(lab.frame.styles).map((role) => {
    const tile = { width: 6, height: 6, patternUnits: "userSpaceOnUse", patternTransform: "rotate(45)" };
    const style = `fill:${colour(role)}`;
    const ground = svg("rect", { width: 6, height: 6, style, opacity: 0.35 });
    return svg("pattern", { id: `${lab.id}-${role}`, ...tile }, ground, svg("rect", { width: 1.5, height: 6, style }));
  });
  return svg("svg", { class: "cl-unseen", "aria-hidden": true }, ...patterns);
}

/** One entry of a legend. @param {Lab} lab @param {[string, string, string, number]} entry */
function legendEntry(lab, [kind, role, text, weight]) {
  const line = kind === "curve" || kind === "segments";
  const dot = `M12,6${outline(lab.frame.styles[role].shape, 4.5)}`;
  const d = kind === "points" ? dot : line ? "M0,6H24" : "M3,1H21V11H3z";
  const swatch = svg("path", { d, style: paint(lab, kind, role, line ? 1 : weight, 14) });
  return html("span", {}, svg("svg", { viewBox: "0 0 24 12", "aria-hidden": true }, swatch), text);
}

/** @param {Lab} lab @param {Element} legend @param {[string, string, string, number][]} entries */
export const drawLegend = (lab, legend, entries) => legend.replaceChildren(...entries.map((e) => legendEntry(lab, e)));
