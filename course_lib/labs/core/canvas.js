// Draws the frames that Python sends (see encode.py), and reports what the user does.
// It computes no statistic. Positions travel as fractions (u, v) of the plot.

/**
 * @typedef {Record<string, any>} Parts
 * @typedef {{type: string, [key: string]: any}} Report
 * @typedef {{label: string, ticks: [number, string][], named: boolean}} Axis
 * @typedef {{kind: string, role: string, weight: number, xy: string, texts: string[], align: string}} Layer
 * @typedef {{node: HTMLElement, update(changed: Parts): void, dispose?(): void}} Panel
 * @typedef {object} Lab
 * @property {Parts} frame the newest of every part
 * @property {string} id
 * @property {(event: Report, continues?: boolean) => void} send
 * @property {() => boolean} settled whether Python has answered everything sent
 */

const IN_FLIGHT = 4; // with one, the server's Nagle delay holds a drag to 20 answers a second
const SLOW_MS = 30; // a kernel that takes longer than this gets one event at a time
const STALE_MS = 700;
const REST_MS = 600;

// Elements. Text always goes in as text, never as markup.

/** @template {Element} E @param {E} node @param {Parts} attributes @returns {E} */
function set(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) node.removeAttribute(name);
    else if (node.getAttribute(name) !== String(value)) node.setAttribute(name, value);
  }
  return node;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag @param {Parts} attributes @param {(Node | string)[]} children
 */
function html(tag, attributes = {}, ...children) {
  const node = set(document.createElement(tag), attributes);
  node.append(...children);
  return node;
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag @param {Parts} attributes @param {(Node | string)[]} children
 */
function svg(tag, attributes = {}, ...children) {
  const node = set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
  node.append(...children);
  return node;
}

/** @param {Element} node @param {string} text */
function write(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** Gives a parent n children, keeping those it has.
 * @template {Element} E @param {Element} parent @param {number} n @param {(i: number) => E} make
 */
function children(parent, n, make) {
  while (parent.children.length > n) parent.lastElementChild?.remove();
  for (let i = parent.children.length; i < n; i++) parent.append(make(i));
  return /** @type {E[]} */ ([...parent.children]);
}

/** @param {string} pattern @param {Parts} values */
const fill = (pattern, values) => pattern.replace(/\{(\w+)\}/g, (_, name) => values[name]);

/** @param {string} role */
const colour = (role) => (role ? `var(--cl-${role})` : "transparent");

/** @param {string} packed */
function unpack(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Float32Array(bytes.buffer);
}

// Marks

/** The outline of a point, drawn from its centre. @param {string} shape @param {number} r */
function outline(shape, r) {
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
function trace(kind, xy, w, h, point) {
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
function paint(lab, kind, role, weight, em) {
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
function hatching(lab) {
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
const drawLegend = (lab, legend, entries) => legend.replaceChildren(...entries.map((e) => legendEntry(lab, e)));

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

// Panels

/** @param {Lab} lab @param {number} p @returns {Panel} */
function scenePanel(lab, p) {
  const axes = svg("g", { "aria-hidden": true });
  const marks = svg("svg", { class: "cl-marks", "aria-hidden": true });
  const dots = svg("g", { class: "cl-dots" });
  const plot = svg("g", {}, axes, marks, dots);
  const surface = svg("svg", {}, plot);
  const title = html("div", { class: "cl-title" });
  const picture = html("div", { class: "cl-picture" }, surface);
  const legend = html("div", { class: "cl-legend" });
  const node = html("div", { class: "cl-panel cl-scene" }, title, picture, legend);
  const size = { w: 0, h: 0, em: 14 };
  const handles = handleLayer(lab, p, surface, dots, size);

  function drawAxes() {
    const { x, y } = /** @type {{x: Axis, y: Axis}} */ (lab.frame[p]);
    const em = parseFloat(getComputedStyle(picture).fontSize) || 14;
    const letter = 0.52 * em;
    const ys = y.ticks.map(([, text]) => cut(text, y.named ? 14 : 30));
    const left = (y.label ? 2 : 0.8) * em + letter * Math.max(0, ...ys.map((text) => text.length));
    const w = Math.max(picture.clientWidth - left - em, 1);
    const xs = spaced(x, w, letter);
    const below = xs.some(([, , row]) => row) ? 3 * em : 2 * em; // from the axis to its label
    const h = Math.max(picture.clientHeight - below - 1.3 * em, 1);
    Object.assign(size, { w, h, em });
    set(plot, { transform: `translate(${left},${0.6 * em})` });
    set(marks, { width: w, height: h });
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
  }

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
      drawAxes();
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

/** The movable points of a scene. Returns the function that redraws them.
 * @param {Lab} lab @param {number} panel @param {SVGSVGElement} surface @param {SVGGElement} dots
 * @param {{w: number, h: number, em: number}} size
 */
function handleLayer(lab, panel, surface, dots, size) {
  /** @type {{index: number, u: number, v: number, du: number, dv: number, pointer: number | null} | null} */
  let held = null; // drawn where the pointer left it, until Python has caught up
  let [drawn, look, steppedAt] = [new Float32Array(), "", 0];
  const current = () => lab.frame[`${panel}.handles`];
  const dot = (/** @type {number} */ i) => /** @type {SVGPathElement | undefined} */ (dots.children[i]);

  /** @param {number} i @param {number} u @param {number} v */
  function place(i, u, v) {
    [drawn[2 * i], drawn[2 * i + 1]] = [u, v];
    const inside = (/** @type {number} */ f) => Math.min(Math.max(f, 0), 1);
    dot(i)?.setAttribute("transform", `translate(${inside(u) * size.w},${(1 - inside(v)) * size.h})`);
  }

  /** @param {boolean} resized */
  function draw(resized) {
    const handles = current();
    const xy = unpack(handles?.xy ?? "");
    const n = xy.length / 2;
    const focused = surface.contains(document.activeElement);
    const described = handles ? `${lab.id}-keys` : null;
    set(surface, { role: handles ? "application" : "img", "aria-describedby": described });
    if (held?.pointer === null && lab.settled()) held = null;
    const newLook = JSON.stringify([n, handles?.roles, handles?.codes]);
    if (resized || newLook !== look) {
      [look, drawn] = [newLook, new Float32Array(2 * n).fill(NaN)];
      const { words, styles } = lab.frame;
      const fixed = { class: "cl-handle", role: "button", "aria-roledescription": words.movable, tabindex: -1 };
      children(dots, n, (i) => svg("path", { ...fixed, "aria-label": fill(words.point, { i: i + 1 }) })).forEach(
        (node, i) => {
          const role = handles.roles[handles.codes[i] ?? 0];
          const d = `M0,0${outline(styles[role].shape, 0.52 * size.em * handles.size)}`;
          set(node, { d, style: `fill:${colour(role)}` });
        },
      );
    }
    if (held && held.index < n) xy.set([held.u, held.v], 2 * held.index);
    for (let i = 0; i < 2 * n; i += 2) {
      if (xy[i] !== drawn[i] || xy[i + 1] !== drawn[i + 1]) place(i / 2, xy[i], xy[i + 1]);
    }
    // One stop for Tab: the chosen point, or the plot itself while it is empty.
    const chosen = dot(held?.index ?? handles?.chosen);
    const before = dots.querySelector(".cl-chosen");
    if (before && before !== chosen) set(before, { class: "cl-handle", tabindex: -1 });
    if (chosen) set(chosen, { class: "cl-handle cl-chosen", tabindex: 0 });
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
    held = { index, u, v, du: u - at.u, dv: v - at.v, pointer: event.pointerId };
    surface.setPointerCapture(event.pointerId);
    lab.send({ type: "choose", panel, index, by: 0 });
  };
  surface.onmousedown = (event) => {
    const index = held?.index ?? nearest(event, 1);
    if (index < 0) return;
    event.preventDefault(); // or the notebook would take the focus and start selecting text
    event.stopPropagation();
    dot(index)?.focus(/** @type {FocusOptions} */ ({ preventScroll: true, focusVisible: false }));
  };
  surface.onpointermove = (event) => {
    if (held?.pointer !== event.pointerId) return;
    const { u, v } = locate(event);
    if (!current().upright) held.u = u + held.du;
    held.v = v + held.dv;
    lab.send({ type: "move", panel, index: held.index, u: held.u, v: held.v }, true);
    place(held.index, held.u, held.v);
  };
  surface.onlostpointercapture = (event) => {
    if (held?.pointer !== event.pointerId) return;
    held.pointer = null;
    lab.send({ type: "drop", panel, index: held.index }, true);
  };
  surface.ondblclick = (event) => {
    const [index, { u, v }] = [nearest(event, 0.7), locate(event)];
    if (index >= 0) lab.send({ type: "remove", panel, index });
    else if (Math.min(u, v) >= 0 && Math.max(u, v) <= 1) lab.send({ type: "add", panel, u, v });
  };
  // A screen reader can put the focus on any point.
  dots.addEventListener("focusin", ({ target }) => {
    const index = [...dots.children].indexOf(/** @type {Element} */ (target));
    if (!held && index !== current().chosen) lab.send({ type: "choose", panel, index, by: 0 });
  });
  surface.onkeydown = (event) => {
    if (!current() || event.ctrlKey || event.metaKey || event.altKey) return;
    const { key, shiftKey } = event;
    const across = (Number(key === "ArrowRight") - Number(key === "ArrowLeft")) * (shiftKey ? 10 : 1);
    const up = (Number(key === "ArrowUp") - Number(key === "ArrowDown")) * (shiftKey ? 10 : 1);
    const by = { " ": shiftKey ? -1 : 1, PageDown: 1, PageUp: -1 }[key];
    if (across || up) {
      lab.send({ type: "step", panel, across, up }, event.timeStamp - steppedAt < REST_MS);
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

/** @param {Lab} lab @param {number} panel @returns {Panel} */
function gridPanel(lab, panel) {
  const title = html("div", { class: "cl-title", id: `${lab.id}-${panel}` });
  const body = html("tbody");
  const table = html("table", { "aria-labelledby": title.id }, body);
  const legend = html("div", { class: "cl-legend" });
  const node = html("div", { class: "cl-panel cl-grid" }, title, table, legend);
  let shape = "";

  /** @param {Parts} part @param {number} i @param {number} j */
  function makeCell(part, i, j) {
    const note = html("div", { id: `${title.id}-${i}-${j}` });
    const entry = html("div", { class: "cl-entry" }, part.edit ? makeField(part, [i, j], note.id) : html("span"));
    if (part.remove) {
      entry.append(html("button", { type: "button" }, "×"));
      entry.lastElementChild?.addEventListener("click", () => lab.send({ type: "remove", panel, cell: [i, j] }));
    }
    const heads = part.header && (i || j);
    return html(heads ? "th" : "td", heads ? { scope: i ? "row" : "col" } : {}, entry, note);
  }

  /** @param {Parts} part @param {number[]} cell @param {string} note */
  function makeField(part, cell, note) {
    const inputmode = part.header ? "text" : "numeric";
    const field = html("input", { type: "text", inputmode, autocomplete: "off", "aria-describedby": note });
    let typing = false; // what is typed in one visit is undone together
    const report = () => {
      lab.send({ type: "edit", panel, cell, text: field.value }, typing);
      typing = true;
    };
    field.oninput = report;
    field.onfocus = () => field.select();
    field.onblur = () => {
      typing = false;
      if (lab.settled()) queueMicrotask(() => update({}));
    };
    field.onkeydown = (event) => {
      const by = Number(event.key === "ArrowUp") - Number(event.key === "ArrowDown");
      if (!by || part.header || !/^\d+$/.test(field.value)) return;
      event.preventDefault();
      field.value = String(Math.max(Number(field.value) + by * (event.shiftKey ? 10 : 1), 0));
      report();
    };
    return field;
  }

  /** @param {Parts} changed */
  function update(changed) {
    const { frame } = lab;
    const rows = /** @type {Parts[][]} */ (frame[`${panel}.cells`]);
    if (frame.panels[panel] !== "grid") return;
    write(title, frame[panel].title);
    if (`${panel}.legend` in changed) drawLegend(lab, legend, frame[`${panel}.legend`]);
    const newShape = JSON.stringify(rows.map((row) => row.map((c) => [c.header, c.edit, c.remove])));
    if (newShape !== shape) {
      const focused = body.contains(document.activeElement);
      shape = newShape;
      body.replaceChildren(...rows.map((row, i) => html("tr", {}, ...row.map((c, j) => makeCell(c, i, j)))));
      if (focused) body.querySelector("input")?.focus();
    }
    const counts = rows.flat().filter((part) => part.edit && !part.header && !part.invalid);
    const digits = Math.max(4, ...counts.map((part) => part.text.length));
    rows.forEach((row, i) =>
      row.forEach((part, j) => {
        const cell = body.children[i].children[j];
        const [[content, remove], note] = [cell.children[0].children, cell.children[1]];
        const style = `--tone:${colour(part.role)};--tint:${40 * part.tint}%`;
        set(cell, { class: part.lit ? "cl-lit" : null, style });
        write(set(note, { class: part.warning ? "cl-note cl-warning" : "cl-note" }), part.note);
        if (remove) set(remove, { "aria-label": fill(frame.words.remove, { name: part.text }) });
        if (!(content instanceof HTMLInputElement)) return write(content, part.text);
        const letters = part.header ? Math.max(part.text.length + 1, 4) : digits;
        set(content, { "aria-label": part.name, "aria-invalid": part.invalid, style: `--letters:${letters}` });
        const typing = content === document.activeElement && changed.typed;
        if (lab.settled() && !typing && content.value !== part.text) content.value = part.text;
      }),
    );
  }
  return { node, update };
}

// Controls

/** Keeps the elements while only values change, so that the focus stays where it is.
 * @param {Lab} lab @param {HTMLElement} parent @param {Parts[]} controls
 */
function drawControls(lab, parent, controls) {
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

// The line to Python

/** Sends events in order, a few at a time. While they wait, a newer position replaces an older.
 * @param {any} model @param {string} view @param {(stale: boolean) => void} onStale
 */
function connect(model, view, onStale) {
  const waiting = /** @type {Report[]} */ ([]);
  let flying = /** @type {Report[]} */ ([]);
  let [count, gesture, most, timer, patience] = [0, 0, IN_FLIGHT, 0, STALE_MS];
  let seen = -1; // the number of the last frame; −1 until a whole one has come

  function flush() {
    while (waiting.length && flying.length < most) {
      flying.push(...waiting.splice(0, 1));
      try {
        model.send({ ...flying.at(-1), whole: seen < 0 });
      } catch {
        onStale(true); // the kernel is gone
      }
    }
    if (flying.length) timer ||= window.setTimeout(knock, patience);
  }

  /** No answer has come, and the message may be lost: ask again, ever more rarely. */
  function knock() {
    onStale(true);
    [flying, timer, patience] = [[], 0, 2 * patience];
    send({ type: "hello" }, true);
  }

  /** @param {Report} event @param {boolean} continues whether it is undone with the last one */
  function send(event, continues = false) {
    const replaces = ["move", "edit", "hello"].includes(event.type) && waiting.at(-1)?.type === event.type;
    if (!continues) gesture++;
    else if (replaces) waiting.pop();
    waiting.push({ ...event, view, id: ++count, gesture: `${view}-${gesture}` });
    flush();
  }

  /** Whether a reply can be drawn, and which event of this view it answers. @param {Parts} reply */
  function receive(reply) {
    // Changes are no use without the frame before them, which a dropped connection may have lost.
    const usable = !reply.failed && (reply.whole || (seen >= 0 && reply.number === seen + 1));
    if (!reply.failed) seen = usable ? reply.number : -1;
    const event = reply.view === view ? flying.find(({ id }) => id === reply.id) : undefined;
    if (reply.view === view) {
      clearTimeout(timer);
      flying = flying.filter(({ id }) => id > reply.id);
      [most, timer, patience] = [reply.ms > SLOW_MS ? 1 : IN_FLIGHT, 0, STALE_MS];
      onStale(!usable);
      flush();
    }
    if (seen < 0 && !reply.failed && !flying.length) send({ type: "hello" }, true);
    return { usable, event };
  }

  return { send, receive, settled: () => !waiting.length && !flying.length, close: () => clearTimeout(timer) };
}

/** @param {{model: any, el: HTMLElement}} context */
function render({ model, el }) {
  const id = `cl${Math.random().toString(36).slice(2)}`;
  const frame = { ...model.get("opening") };
  const { words } = frame;
  const part = (/** @type {string} */ name, attributes = {}) => html("div", { class: `cl-${name}`, ...attributes });
  const [task, controls, stage, message] = ["task", "controls", "panels", "message"].map((name) => part(name));
  const [tools, keys] = [part("tools"), part("keys", { id: `${id}-keys` })];
  const notice = part("notice", { role: "alert", hidden: "" });
  const [where, what] = [html("div"), html("div")];
  const voice = html("div", { class: "cl-unseen", "aria-live": "polite" }, where, what);
  const readouts = html("dl", { class: "cl-readouts" });
  const challenges = html("ul", { class: "cl-challenges", "aria-label": words.challenges });
  const fullScreen = html("button", { type: "button" }, words.fullScreen);
  const code = html("textarea", { readonly: "", rows: 4, spellcheck: false });
  const codeBox = html("label", { class: "cl-code", hidden: "" }, words.code, code);
  const root = html(
    "div",
    { class: "cl-lab", role: "group", "aria-labelledby": `${id}-task` },
    html("div", { class: "cl-head" }, set(task, { id: `${id}-task` }), controls),
    html("div", { class: "cl-stage" }, stage, readouts),
    notice,
    message,
    keys,
    html("div", { class: "cl-foot" }, challenges, html("div", { class: "cl-control" }, tools, html("div", { class: "cl-tools" }, fullScreen))),
    codeBox,
    voice,
  );
  const line = connect(model, id, (stale) => {
    root.classList.toggle("cl-stale", stale);
    write(set(notice, { hidden: stale ? null : "" }), stale ? words.stale : "");
  });
  /** @type {Lab} */
  const lab = {
    frame,
    id,
    settled: line.settled,
    send(event, continues) {
      line.send(event, continues);
      set(root, { "data-settled": false });
    },
  };
  /** @type {Panel[]} */
  let panels = [];
  let [resting, spoken] = [0, ""];

  /** @param {Parts} changed */
  function draw(changed) {
    write(task, frame.task);
    write(message, frame.message);
    drawControls(lab, controls, frame.controls);
    drawControls(lab, tools, frame.tools);
    if (stage.dataset.kinds !== frame.panels.join()) {
      const kept = (stage.dataset.kinds ?? "").split(",").findIndex((kind, p) => kind !== frame.panels[p]);
      for (const old of kept < 0 ? [] : panels.splice(kept)) [old.dispose?.(), old.node.remove()];
      for (let p = panels.length; p < frame.panels.length; p++) {
        panels.push((frame.panels[p] === "grid" ? gridPanel : scenePanel)(lab, p));
        stage.append(panels[p].node);
      }
      [stage.dataset.kinds, changed] = [frame.panels.join(), frame];
    }
    for (const panel of panels) panel.update(changed);
    const editable = panels.some((_, p) => frame[`${p}.handles`]?.editable);
    write(keys, editable ? `${words.keys} ${words.editKeys}` : words.keys);
    children(readouts, frame.readouts.length, () => html("div", {}, html("dt"), html("dd"))).forEach((row, i) => {
      const { stat, label, text, role } = frame.readouts[i];
      write(set(row, { style: `--tone:${role ? colour(role) : "var(--rule)"}` }).children[0], label);
      write(set(row.children[1], { "data-stat": stat }), text);
    });
    const blank = () => html("li", {}, html("span", { class: "cl-unseen" }), html("span"));
    children(challenges, frame.challenges.length, blank).forEach((item, i) => {
      const { text, met } = frame.challenges[i];
      write(set(item, { class: met ? "cl-met" : null }).children[0], `${met ? words.met : words.unmet} `);
      write(item.children[1], text);
    });
  }

  /** What a screen reader hears once the user rests. */
  function summary() {
    const numbers = frame.readouts.map((/** @type {Parts} */ r) => `${r.label} ${r.text}`).join(", ");
    const met = frame.challenges.filter((/** @type {Parts} */ c) => c.met);
    return [`${numbers}.`, frame.message, ...met.map((/** @type {Parts} */ c) => `${words.met} ${c.text}`)].join(" ");
  }

  /** @param {Report} event */
  function announce(event) {
    const position = frame[`${event.panel}.handles`]?.said;
    if (position && event.type !== "move") write(where, position);
    clearTimeout(resting);
    resting = window.setTimeout(() => {
      if (summary() !== spoken) write(what, (spoken = summary()));
    }, REST_MS);
  }

  /** @param {Parts} reply */
  function receive(reply) {
    const { usable, event } = line.receive(reply);
    if (!usable) return;
    Object.assign(frame, reply.parts);
    draw({ ...reply.parts, typed: event?.type === "edit" });
    set(root, { "data-settled": line.settled() });
    if (event?.type === "hello") spoken = summary();
    else if (event) announce(event);
    if (event && reply.code) {
      set(codeBox, { hidden: null });
      code.value = reply.code;
      code.select();
      navigator.clipboard?.writeText(reply.code).catch(() => {}); // it is selected, to copy by hand
    } else if (event?.type !== "choose" && Object.keys(reply.parts).length) set(codeBox, { hidden: "" });
  }

  fullScreen.onclick = () => (document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen());
  root.onfullscreenchange = () => write(fullScreen, document.fullscreenElement ? words.leave : words.fullScreen);
  root.onkeydown = (event) => {
    const command = event.ctrlKey || event.metaKey;
    // JupyterLab would take arrows and letters as its own. It hears only the key that saves.
    if (!command || event.code !== "KeyS") event.stopPropagation();
    if (!command || event.code !== "KeyZ" || event.shiftKey) return;
    event.preventDefault();
    lab.send({ type: "use", key: "undo", value: 0 });
  };
  root.append(hatching(lab));
  el.append(root);
  draw(frame);
  const inbox = model.get("layout"); // see Canvas.answer
  inbox.on("msg:custom", receive);
  lab.send({ type: "hello" });
  return () => {
    inbox.off("msg:custom", receive);
    line.close();
    for (const panel of panels) panel.dispose?.();
  };
}

export default { render };
