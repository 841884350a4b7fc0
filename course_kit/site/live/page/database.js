// The work file in the browser: one text in IndexedDB, which all the site's tabs share.

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const outcome = (request) =>
  new Promise((done, fail) => {
    request.onsuccess = () => done(request.result);
    request.onerror = () => fail(request.error);
  });

/** Gives the function that reads the file and replaces it in one transaction, so that no other tab
 * can write in between. Its `change` returns nothing to leave the file as it is.
 * @param {string} name
 */
export function database(name) {
  /** @type {IDBDatabase | undefined} */
  let opened;

  /** @param {(content: string) => string | undefined} change */
  async function update(change) {
    if (!opened) {
      const request = indexedDB.open(name);
      request.onupgradeneeded = () => request.result.createObjectStore("files");
      opened = await outcome(request);
    }
    const transaction = opened.transaction("files", "readwrite");
    const files = transaction.objectStore("files");
    const content = change((await outcome(files.get("my-work.json"))) ?? "");
    if (content === undefined) return;
    files.put(content, "my-work.json");
    await new Promise((done, fail) => Object.assign(transaction, { oncomplete: done, onabort: fail }));
  }

  return (/** @type {Parameters<typeof update>[0]} */ change) =>
    update(change).catch((error) => {
      opened = undefined; // a browser may close the connection of a tab that sleeps
      throw error;
    });
}
