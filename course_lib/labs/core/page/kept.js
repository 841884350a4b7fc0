// The strip that offers a lab's saved work, and says so if work cannot be saved (see keeper.py).

import { drawControls } from "./controls.js";
import { html, set, write } from "./dom.js";

/** Puts it last in the lab, where it moves nothing when it appears, and returns what draws it.
 * @param {import("./lab.js").Lab} lab
 */
export function keptStrip(lab) {
  const [text, controls] = [html("span", { role: "status" }), html("div")];
  const offer = html("div", { class: "cl-kept" }, text, controls);
  const notice = html("div", { class: "cl-unkept", role: "alert" });
  lab.root.append(offer, notice);
  return () => {
    const { kept = { text: "", controls: [], notice: "" } } = lab.frame;
    write(text, kept.text);
    drawControls(lab, controls, kept.controls);
    set(offer, { hidden: kept.text ? null : "" });
    write(set(notice, { hidden: kept.notice ? null : "" }), kept.notice);
  };
}
