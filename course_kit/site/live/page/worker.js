// Python's thread: it loads Pyodide, and passes the page's requests to browser/tab.py in order.

import { database } from "./database.js";

/** Pyodide waits for ever if a file fails, and tells nothing of its progress. So we watch its fetches.
 * @param {(share: number) => void} report @param {number} total bytes @returns {Promise<never>}
 */
function watchFetches(report, total) {
  const plain = fetch;
  let arrived = 0;
  return new Promise((_, fail) => {
    /** @param {RequestInfo | URL} url */
    async function whole(url) {
      const response = await plain(url);
      if (!response.ok || !response.body) throw new Error(`${url}: ${response.status}`);
      const [reader, chunks] = [response.body.getReader(), /** @type {BlobPart[]} */ ([])];
      for (let part; !(part = await reader.read()).done; ) {
        chunks.push(part.value);
        report((arrived += part.value.length) / total);
      }
      // Not every host knows this type, and only Pyodide's own binary is asked for it.
      return new Response(new Blob(chunks), { headers: { "Content-Type": "application/wasm" } });
    }
    self.fetch = (url) => whole(url).catch((error) => (fail(error), Promise.reject(error)));
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = (...given) => instantiateStreaming(...given).catch((error) => (fail(error), Promise.reject(error)));
  });
}

/** @param {{python: string, course: string, language: string}} settings */
async function load({ python, course, language }) {
  const read = async (/** @type {string} */ url) => (await fetch(url)).arrayBuffer();
  const boot = async () => {
    const [{ loadPyodide }, binary] = await Promise.all([import(`${python}pyodide.js`), import(`${python}pyodide.asm.js`)]);
    return loadPyodide({ indexURL: python, createPyodideModule: binary.default });
  };
  const [pyodide, ...archives] = await Promise.all([boot(), read(`${python}packages.zip`), read(`${course}course.zip`)]);
  for (const archive of archives) pyodide.unpackArchive(archive, "zip");
  return pyodide.pyimport("tab").Tab(language);
}

/** @type {any} */
let tab;
/** @type {ReturnType<typeof database>} */
let update;
let queue = Promise.resolve();

/** Merges this tab's work with the browser's. Gives a notice if it could not be kept. */
async function save() {
  const done = await update((content) => tab.merge(content)).then(() => true, () => false);
  return tab.saved(done);
}

/** A reply leaves only when the work in it has been written. @param {any[]} request */
async function answer(request) {
  const [name, , event] = request;
  if (name === "start") {
    const [, settings] = request;
    const failure = watchFetches((progress) => postMessage({ progress }), settings.bytes);
    [tab, update] = [await Promise.race([load(settings), failure]), database(settings.database)];
    return { outcome: "{}", notice: await save() };
  }
  if (name === "forget") await update(() => "").catch(console.warn);
  else if (event?.type !== "move") await save(); // another tab may have added to the work
  const outcome = tab.ask(JSON.stringify(request));
  return { outcome, notice: tab.unsaved() ? await save() : tab.notice() };
}

self.onmessage = ({ data: { id, request } }) => {
  queue = queue.then(async () => {
    const failed = (/** @type {unknown} */ error) => ({ outcome: JSON.stringify({ error: String(error) }), broken: true });
    postMessage({ id, ...(await answer(request).catch(failed)) });
  });
};
