// The wire in Jupyter: the only module that knows anywidget. Those in page/ run anywhere.

/** anywidget loads one script, from a blob, where an import by file name cannot work. So each
 * module gets a blob of its own, and its imports are pointed at the others. All the widgets of a
 * page share these, or each would compile them again.
 * @param {Record<string, string>} sources @param {string} entry
 */
async function load(sources, entry) {
  const versions = (/** @type {any} */ (globalThis)[Symbol.for("course_lib.modules")] ??= {});
  const version = JSON.stringify(sources);
  // As anywidget's `_css`, the styles would be set again by each widget, and the notebook restyled.
  if (!versions[version]) document.head.append(Object.assign(document.createElement("style"), { textContent: sources.css }));
  const urls = (versions[version] ??= {});
  /** @param {string} name @returns {string} */
  function url(name) {
    const linked = () => sources[name].replace(/ from "\.\/(.+)";/g, (_, other) => ` from "${url(other)}";`);
    return (urls[name] ??= URL.createObjectURL(new Blob([linked()], { type: "text/javascript" })));
  }
  return import(url(entry));
}

/** It runs for every widget, even one that is never scrolled into view. @param {{model: any}} context */
async function initialize({ model }) {
  /** @type {typeof import("./page/saving.js")} */
  const { follow } = await load(model.get("modules"), "saving.js");
  const hear = follow(model.widget_manager.context, () => model.send({ type: "rest" }));
  // Only a lab's picture changes. A form is saved as its question.
  if (model.get("opening").panels) model.get("layout").on("msg:custom", hear);
}

/** @param {{model: any, el: HTMLElement}} context */
async function render({ model, el }) {
  /** @type {typeof import("./page/lab.js")} */
  const { mount } = await load(model.get("modules"), model.get("entry"));
  const { receive, close } = mount(el, model.get("opening"), (event) => model.send(event));
  const inbox = model.get("layout"); // see Wire.answer
  const hear = (/** @type {any} */ reply) => reply.still || receive(reply);
  inbox.on("msg:custom", hear);
  return () => {
    inbox.off("msg:custom", hear);
    close();
  };
}

export default { initialize, render };
