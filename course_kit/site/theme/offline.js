// The service worker. Online, a page always comes from the host, so it is the newest. Offline, it
// comes from the last version that arrived whole. Other files never change under one address.
const VERSION = "@course-version@";
/** Each file's hash. A page has none, since some hosts rewrite pages: it names its version. */
const FILES = /** @type {Record<string, string>} */ ({/* files */});
const PATIENCE_MS = 4000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
const PREFIX = `course ${scope} `; // other sites may share this origin, and so its caches
const CACHE = PREFIX + VERSION;

/** @param {string} name */
const address = (name) => scope + name.split("/").map(encodeURIComponent).join("/");
const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** @param {string} name */
async function fromAnyVersion(name) {
  for (const cacheName of await ownCaches()) {
    const found = await caches.match(address(name), { cacheName });
    if (found) return found;
  }
}

/** @param {string} name */
async function download(name) {
  const integrity = FILES[name];
  if (integrity) return (await fromAnyVersion(name)) ?? fetch(address(name), { integrity });
  const page = await (await fetch(address(name), { cache: "no-cache" })).text();
  if (!page.includes(VERSION)) throw new Error(`${name} is of another version`);
  return new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

async function install() {
  const cache = await caches.open(CACHE);
  const waiting = Object.keys(FILES);
  const lane = async () => {
    for (let name; (name = waiting.pop()); ) await cache.put(address(name), await download(name));
  };
  // If a file fails, the worker before stays in charge, and the next visit carries on from here.
  await Promise.all([lane(), lane(), lane(), lane()]);
  await cache.put(scope, new Response("whole"));
  await worker.skipWaiting();
}

async function activate() {
  // The version before stays for the sake of tabs that still show it. Later ones are on their way.
  const names = await ownCaches();
  let spared = false;
  for (const cacheName of names.slice(0, names.indexOf(CACHE)).reverse()) {
    if (!spared && (await caches.match(scope, { cacheName }))) spared = true;
    else await caches.delete(cacheName);
  }
  await worker.clients.claim();
}

/** @param {Request} request @param {string} name */
async function page(request, name) {
  const fresh = fetch(request, { cache: "no-cache" });
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = /** @type {Response | undefined} */ (await Promise.race([fresh, late]).catch(() => {}));
  if (answer && answer.status < 500) return answer;
  return (await caches.match(address(name), { cacheName: CACHE })) ?? fresh;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = request.url.split(/[?#]/)[0];
  if (request.method !== "GET" || !url.startsWith(scope)) return;
  const path = decodeURIComponent(url.slice(scope.length));
  const name = [path, `${path}index.html`, `${path}.html`].find((name) => FILES[name] === "");
  if (name) event.respondWith(page(request, name));
  else if (/^([^/]+\/)?(live|fonts|files|static-\w+)\//.test(path)) {
    event.respondWith(fromAnyVersion(path).then((found) => found ?? fetch(request)));
  }
});
