// What goes into a saved notebook, in JupyterLab and Notebook 7. A live view is of no use there:
// without its kernel it opens as an error box. So the file gets the output's picture, brought up
// to date. The page keeps its live view, since to change an output is to draw it afresh.

/** @typedef {import("./line.js").Parts} Parts */

const VIEW = "application/vnd.jupyter.widget-view+json";
const SHARED = Symbol.for("course_lib.saving"); // each widget loads this module for itself
const REST_MS = 1500;
const PATIENCE_MS = 3000; // a busy kernel must not hold up a save

/** Follows one widget's replies, and asks for a new picture when it rests or the notebook is saved.
 * @param {any} context the notebook's document, where there is one @param {() => void} ask
 * @returns {(reply: Parts) => void}
 */
export function follow(context, ask) {
  const notebook = context?.model?.cells && (context[SHARED] ??= intercept(context));
  let [timer, arrived] = [0, () => {}];
  let drawing = /** @type {Promise<unknown>} */ (Promise.resolve());

  function refresh() {
    if (timer) {
      clearTimeout(timer);
      timer = 0;
      drawing = new Promise((done) => {
        arrived = () => done(null);
        setTimeout(done, PATIENCE_MS);
        ask();
      }).catch(console.warn);
    }
    return drawing;
  }
  notebook?.refreshers.push(refresh);

  return (reply) => {
    if (reply.still && notebook) {
      notebook.stills.set(reply.model_id, reply.still);
      context.model.dirty = true;
      arrived();
    } else if (reply.parts && reply.type !== "hello") {
      clearTimeout(timer);
      // A point that is held still will move again, and must not wait for a picture.
      timer = window.setTimeout(refresh, reply.type === "move" ? 10 * REST_MS : REST_MS);
    }
  };
}

/** @param {any} context */
function intercept(context) {
  const stills = new Map();
  const refreshers = /** @type {(() => Promise<unknown>)[]} */ ([]);
  const [save, toJSON] = [context.save.bind(context), context.model.toJSON.bind(context.model)];

  /** @param {Parts} output */
  function stored(output) {
    if (!output.metadata?.course_lib?.lab || !output.data[VIEW]) return output;
    const { [VIEW]: view, ...data } = output.data;
    return { ...output, data, ...stills.get(view.model_id) };
  }

  context.save = async () => {
    await Promise.all(refreshers.map((refresh) => refresh()));
    return save();
  };
  context.model.toJSON = () => {
    const notebook = toJSON();
    for (const cell of notebook.cells) cell.outputs &&= cell.outputs.map(stored);
    return notebook;
  };
  return { stills, refreshers };
}
