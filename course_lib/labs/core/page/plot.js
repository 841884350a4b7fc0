// A panel that draws a scene: axes, layers of marks, and any handles.

import { drawAxes } from "./axes.js";
import { children, fill, html, set, svg, write } from "./dom.js";
import { handleLayer } from "./handles.js";
import { drawLegend, outline, paint, trace, unpack } from "./marks.js";

/** @typedef {import("./lab.js").Lab} Lab */
/** @typedef {import("./line.js").Parts} Parts */
/** @typedef {{kind: string, role: string, weight: number, xy: string, texts: string[], align: string}} Layer */

/** @param {Lab} lab @param {number} p @returns {import("./lab.js").Panel} */
export function plotPanel(lab, p) {
  const axes = svg("g", { "aria-hidden": true });
  const marks = svg("svg", { class: "cl-marks", "aria-hidden": true });
  const dots = svg("g", { class: "cl-dots" });
  const plot = svg("g", {}, axes, marks, dots);
  const surface = svg("svg", {}, plot);
  const title = html("div", { class: "cl-title" });
  const picture = html("div", { class: "cl-picture" }, surface);
  const legend = html("div", { class: "cl-legend" });
  const node = html("div", { class: "cl-panel cl-scene" }, title, picture, legend);
  const size = { w: 0, h: 0, em: 14, left: 0 };
  const handles = handleLayer(lab, p, picture, surface, dots, size);

  /** @param {SVGGElement} group @param {Layer} layer */
  function drawLayer(group, { kind, role, weight, xy, texts, align }) {
    const [at, { w, h, em }] = [unpack(xy), size];
    if (kind === "labels") {
      const place = (/** @type {number} */ i) => ({ x: at[2 * i] * w, y: (1 - at[2 * i + 1]) * h });
      const all = texts.map((text, i) => svg("text", { ...place(i), "text-anchor": align }, text));
      set(group, { class: "cl-labels" }).replaceChildren(...all);
      return;
    }
    if (group.hasAttribute("class")) set(group, { class: null }).replaceChildren();
    const d = trace(kind, at, w, h, outline(lab.frame.styles[role].shape, 0.36 * em * weight));
    set(children(group, 1, () => svg("path"))[0], { d, style: paint(lab, kind, role, weight, em) });
  }

  /** @param {Parts} changed */
  function update(changed) {
    const { frame } = lab;
    const all = p in changed;
    if (all) {
      write(title, frame[p].title);
      node.style.setProperty("--share", frame[p].width);
      const label = frame[p].title || fill(frame.words.plot, { x: frame[p].x.label, y: frame[p].y.label });
      set(surface, { "aria-label": label });
      Object.assign(size, drawAxes(axes, picture, frame[p]));
      set(plot, { transform: `translate(${size.left},${0.6 * size.em})` });
      set(marks, { width: size.w, height: size.h });
    }
    children(marks, frame[p].layers, () => svg("g")).forEach((group, i) => {
      if (all || `${p}.${i}` in changed) drawLayer(group, frame[`${p}.${i}`]);
    });
    if (`${p}.legend` in changed) drawLegend(lab, legend, frame[`${p}.legend`]);
    handles(all);
  }

  const watcher = new ResizeObserver(() => picture.clientWidth && update({ [p]: true }));
  watcher.observe(picture);
  return { node, update, dispose: () => watcher.disconnect() };
}
