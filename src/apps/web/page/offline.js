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
/**
 * Where each open page came from. Its other files must be of the same version.
 * @type {Map<string, "copy" | "same version" | "other version">}
 */
const origins = new Map();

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
 * @param {FetchEvent} event
 * @param {string} name
 */
async function answer({ request, clientId, resultingClientId }, name) {
  const isPage = request.mode === "navigate";
  const origin = isPage ? undefined : origins.get(clientId);
  const copy = await caches.match(name, { cacheName, ignoreVary: true });
  if (copy && origin === "copy") return copy;
  // The browser's own cache might give last week's scripts to this week's page.
  const fresh = fetch(new Request(request, { cache: "no-cache" }));
  if (!copy || origin === "other version") return fresh;
  const late = new Promise((resolve) => setTimeout(resolve, patienceMs));
  const response = await Promise.race([fresh, late]).catch(() => undefined);
  if (!(response instanceof Response) || response.status >= 500) {
    if (isPage) origins.set(resultingClientId, "copy");
    // A host may redirect index.html to its folder, and a page cannot be a response that says so.
    return new Response(copy.body, copy);
  }
  if (isPage) {
    const isSame = (await response.clone().text()).includes(release.version);
    origins.set(resultingClientId, isSame ? "same version" : "other version");
  }
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(clearOthers()));
worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const name = address.slice(scope.length) || "index.html";
  if (event.request.method === "GET" && address.startsWith(scope) && release.files.includes(name))
    event.respondWith(answer(event, name));
});
