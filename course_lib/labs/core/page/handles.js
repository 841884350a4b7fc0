// Points that follow the pointer and the arrow keys. Their places travel as fractions (u, v) of the plot.

import { children, colour, fill, set, svg } from "./dom.js";
import { outline, unpack } from "./marks.js";

/** @typedef {import("./lab.js").Lab} Lab */

const SLIP = 5; // pixels that a click may slip before it becomes a drag
const CROWD_PATHS = 40; // enough for overlapping points to hide each other
const PAUSE_MS = 600; // key presses closer than this are undone together

/** The movable points of a scene. Returns the function that redraws them.
 * @param {Lab} lab @param {number} panel @param {HTMLElement} picture
 * @param {SVGSVGElement} surface @param {SVGGElement} dots @param {{w: number, h: number, em: number}} size
 */
export function handleLayer(lab, panel, picture, surface, dots, size) {
  /** @type {{index: number, u: number, v: number, du: number, dv: number, pointer: number | null, slip: number} | null} */
  let held = null; // drawn where the pointer left it, until Python has caught up
  let [drawn, look, steppedAt] = [new Float32Array(), "", 0];
  const current = () => lab.frame[`${panel}.handles`];
  const dot = (/** @type {number} */ i) => /** @type {SVGPathElement | undefined} */ (dots.children[i]);
  // Only the chosen handle is painted. The rest are seen as a few shared paths, which a drag
  // leaves alone: a thousand painted elements would halve the rate of frames.
  const crowd = svg("g", { class: "cl-crowd", "aria-hidden": true });
  dots.before(crowd);

  /** @param {number} i @param {number} u @param {number} v */
  function place(i, u, v) {
    [drawn[2 * i], drawn[2 * i + 1]] = [u, v];
    const inside = (/** @type {number} */ f) => Math.min(Math.max(f, 0), 1);
    const { roles, codes, size: scale } = current();
    const shape = outline(lab.frame.styles[roles[codes[i] ?? 0]].shape, 0.52 * size.em * scale);
    dot(i)?.setAttribute("d", `M${inside(u) * size.w},${(1 - inside(v)) * size.h}${shape}`);
  }

  /** @param {string[]} roles @param {number[]} codes @param {Element | undefined} chosen */
  function drawCrowd(roles, codes, chosen) {
    const all = [...dots.children];
    const batch = Math.ceil(all.length / CROWD_PATHS);
    const paths = roles.flatMap((role, code) => {
      const own = all.filter((node, i) => node !== chosen && (codes[i] ?? 0) === code);
      return Array.from({ length: own.length && Math.ceil(own.length / batch) }, (_, k) => {
        const outlines = own.slice(k * batch, (k + 1) * batch).map((node) => node.getAttribute("d"));
        return svg("path", { d: outlines.join(""), style: `--tone:${colour(role)}` });
      });
    });
    crowd.replaceChildren(...paths);
  }

  /** @param {boolean} resized */
  function draw(resized) {
    const handles = current();
    const { roles = [], codes = [] } = handles ?? {};
    const xy = unpack(handles?.xy ?? "");
    const n = xy.length / 2;
    const focused = surface.contains(document.activeElement);
    const described = handles ? `${lab.id}-keys` : null;
    set(surface, { role: handles ? "application" : "img", "aria-describedby": described });
    if (held?.pointer === null && lab.settled()) held = null;
    const newLook = JSON.stringify([n, roles, codes]);
    let stirred = resized || newLook !== look;
    if (stirred) {
      [look, drawn] = [newLook, new Float32Array(2 * n).fill(NaN)];
      const { words } = lab.frame;
      const fixed = { class: "cl-handle", role: "button", "aria-roledescription": words.movable, tabindex: -1 };
      children(dots, n, (i) => svg("path", { ...fixed, "aria-label": fill(words.point, { i: i + 1 }) }));
    }
    const index = held?.index ?? handles?.chosen;
    if (held && index < n) xy.set([held.u, held.v], 2 * index);
    for (let i = 0; i < n; i++) {
      if (xy[2 * i] === drawn[2 * i] && xy[2 * i + 1] === drawn[2 * i + 1]) continue;
      place(i, xy[2 * i], xy[2 * i + 1]);
      stirred ||= i !== index;
    }
    // One stop for Tab: the chosen point, or the plot itself while it is empty.
    const chosen = dot(index);
    const before = dots.querySelector(".cl-chosen") ?? undefined;
    if (stirred || before !== chosen) drawCrowd(roles, codes, chosen);
    if (before && before !== chosen) set(before, { class: "cl-handle", tabindex: -1 });
    if (chosen) set(chosen, { class: "cl-handle cl-chosen", tabindex: 0, style: `--tone:${colour(roles[codes[index] ?? 0])}` });
    if (handles && !n) set(surface, { tabindex: 0 });
    // The focus must not fall to the notebook, which would read the next key as a command.
    const fallen = !dots.contains(document.activeElement);
    const target = chosen ?? surface;
    if (focused && target !== document.activeElement && (fallen || lab.settled())) target.focus({ preventScroll: true });
    if (!handles || n) set(surface, { tabindex: null });
  }

  /** Where the pointer is, also under a CSS scale. @param {MouseEvent} event */
  function locate({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(dots.getScreenCTM()?.inverse());
    return { u: x / size.w, v: 1 - y / size.h };
  }

  /** The handle nearest to the pointer, or −1. @param {MouseEvent} event @param {number} reach in em */
  function nearest(event, reach) {
    const { u, v } = locate(event);
    let [best, least] = [-1, reach * size.em];
    for (let i = 0; i < drawn.length; i += 2) {
      const distance = Math.hypot((drawn[i] - u) * size.w, (drawn[i + 1] - v) * size.h);
      if (distance < least) [best, least] = [i / 2, distance];
    }
    return best;
  }

  surface.onpointerdown = (event) => {
    const index = nearest(event, event.pointerType === "touch" ? 1.8 : 1);
    if (index < 0 || event.button || typeof held?.pointer === "number") return;
    const [at, u, v] = [locate(event), drawn[2 * index], drawn[2 * index + 1]];
    const slip = event.pointerType === "touch" ? 2 * SLIP : SLIP; // 0 once the drag has begun
    held = { index, u, v, du: u - at.u, dv: v - at.v, pointer: event.pointerId, slip };
    surface.setPointerCapture(event.pointerId);
    lab.send({ type: "choose", panel, index, by: 0 });
    draw(false);
  };
  surface.onmousedown = (event) => {
    const index = held?.index ?? nearest(event, 1);
    if (index < 0) return;
    event.preventDefault(); // or the notebook would take the focus and start selecting text
    event.stopPropagation();
    dot(index)?.focus(/** @type {FocusOptions} */ ({ preventScroll: true, focusVisible: false }));
  };
  surface.onpointermove = (event) => {
    if (held?.pointer !== event.pointerId || !current()) return;
    const at = locate(event);
    const [u, v] = [current().upright ? held.u : at.u + held.du, at.v + held.dv];
    if (Math.hypot((u - held.u) * size.w, (v - held.v) * size.h) < held.slip) return;
    Object.assign(held, { u, v, slip: 0 });
    set(dots, { class: "cl-dots cl-dragging" });
    lab.send({ type: "move", panel, index: held.index, u: held.u, v: held.v }, true);
    place(held.index, held.u, held.v);
  };
  surface.onlostpointercapture = (event) => {
    if (held?.pointer !== event.pointerId) return;
    held.pointer = null;
    set(dots, { class: "cl-dots" });
    if (held.slip) held = null;
    else lab.send({ type: "drop", panel, index: held.index }, true);
  };
  surface.ondblclick = (event) => {
    const [index, { u, v }] = [nearest(event, 0.7), locate(event)];
    if (index >= 0) lab.send({ type: "remove", panel, index });
    else if (Math.min(u, v) >= 0 && Math.max(u, v) <= 1) lab.send({ type: "add", panel, u, v });
  };
  // A screen reader can put the focus on any point. An SVG element that listened for the focus
  // would become a stop for Tab.
  picture.addEventListener("focusin", ({ target }) => {
    const index = [...dots.children].indexOf(/** @type {Element} */ (target));
    if (index >= 0 && !held && index !== current().chosen) lab.send({ type: "choose", panel, index, by: 0 });
  });
  surface.onkeydown = (event) => {
    if (!current() || event.ctrlKey || event.metaKey || event.altKey) return;
    const { key, shiftKey } = event;
    const across = (Number(key === "ArrowRight") - Number(key === "ArrowLeft")) * (shiftKey ? 10 : 1);
    const up = (Number(key === "ArrowUp") - Number(key === "ArrowDown")) * (shiftKey ? 10 : 1);
    const by = { " ": shiftKey ? -1 : 1, PageDown: 1, PageUp: -1 }[key];
    if (across || up) {
      lab.send({ type: "step", panel, across, up }, event.timeStamp - steppedAt < PAUSE_MS);
      steppedAt = event.timeStamp;
    } else if (by) lab.send({ type: "choose", panel, by });
    else if (["Enter", "Insert", "+"].includes(key) && !shiftKey) lab.send({ type: "add", panel });
    else if (["Delete", "Backspace"].includes(key)) lab.send({ type: "remove", panel });
    else return;
    if (!across && !up) steppedAt = 0;
    event.preventDefault();
  };
  return draw;
}
