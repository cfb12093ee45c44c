// The service worker. The server comes first, so that a new version is played at once; a whole copy
// of the last version stands in when the server cannot be reached. `lintel pack` puts `release`
// before this.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Other games may share the site. */
const family = `lintel ${scope} `;
const cacheName = family + release.version;

/** How long a poor connection may keep the page waiting. */
const patienceMs = 4000;
/** The latest page came from the copy, so its other files must too, or two versions might mix. */
let isOffline = false;

async function install() {
  const cache = await caches.open(cacheName);
  // It stores all of them or none.
  await cache.addAll(release.files.map((name) => new Request(name, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function clearOthers() {
  for (const name of await caches.keys()) {
    if (name.startsWith(family) && name !== cacheName) await caches.delete(name);
  }
}

/**
 * @param {Request} request
 * @param {string} name
 */
async function answer(request, name) {
  const copy = await caches.match(name, { cacheName, ignoreVary: true });
  const isPage = request.mode === "navigate";
  if (copy && isOffline && !isPage) return copy;
  // The browser's own cache might give last week's scripts to this week's page.
  const fresh = fetch(new Request(request, { cache: "no-cache" }));
  if (!copy) return fresh;
  const late = new Promise((resolve) => isPage && setTimeout(resolve, patienceMs));
  const response = await Promise.race([fresh, late]).catch(() => undefined);
  const isGood = response instanceof Response && response.status < 500;
  if (isPage) isOffline = !isGood;
  // A host may redirect index.html to its folder, and a page cannot be a response that says so.
  return isGood ? response : new Response(copy.body, copy);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(clearOthers()));
worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const name = address.slice(scope.length) || "index.html";
  if (event.request.method === "GET" && address.startsWith(scope) && release.files.includes(name))
    event.respondWith(answer(event.request, name));
});
