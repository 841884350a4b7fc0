// The strip that offers a lab's saved work, and says so if work cannot be saved (see keeper.py).

import { drawControls } from "./controls.js";
import { html, set, write } from "./dom.js";

/** Returns what draws it. An offer that the lab opens with comes first, in plain sight. One that
 * Reset brings comes last, where it moves nothing from under the pointer.
 * @param {import("./lab.js").Lab} lab
 */
export function keptStrip(lab) {
  const [text, controls] = [html("span", { role: "status" }), html("div")];
  const offer = html("div", { class: "cl-kept" }, text, controls);
  const notice = html("div", { class: "cl-unkept", role: "alert" });
  lab.root[lab.frame.kept?.text ? "prepend" : "append"](offer);
  lab.root.prepend(notice);
  return () => {
    const { kept = { text: "", controls: [], notice: "" } } = lab.frame;
    write(text, kept.text);
    drawControls(lab, controls, kept.controls);
    set(offer, { hidden: kept.text ? null : "" });
    write(set(notice, { hidden: kept.notice ? null : "" }), kept.notice);
  };
}
