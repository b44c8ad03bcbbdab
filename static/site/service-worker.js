// Keeps one whole build for offline use. `src/seal` fills in the id and the list of files.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const BUILD = "__BUILD__";

/** @type {[path: string, integrity: string][]} */
const FILES = [];

// Several copies of the app may share one origin, each under its own path.
const PREFIX = `cubarium ${worker.registration.scope} `;
const CACHE = PREFIX + BUILD;

/** @type {Promise<void> | undefined} */
let filling;

/** Fetches what the cache lacks: all of it or none. The hashes refuse a site that is half uploaded. */
async function fetchMissing() {
  const cache = await caches.open(CACHE);
  const held = new Set((await cache.keys()).map(({ url }) => url));
  const requests = FILES.map(([path, integrity]) => new Request(path, { integrity, cache: "no-cache" }));
  await cache.addAll(requests.filter(({ url }) => !held.has(url)));
}

/** Several tabs may ask at once, and share one download. */
function fill() {
  filling ??= fetchMissing().finally(() => {
    filling = undefined;
  });
  return filling;
}

/** @param {Request} request */
async function cached(request) {
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname;
  const isPage = [worker.registration.scope, `${worker.registration.scope}index.html`].includes(address);
  const own = await caches.match(isPage ? worker.registration.scope : address, { cacheName: CACHE, ignoreVary: true });
  // A tab that still runs an older build asks for files in that build's own folder.
  return own ?? (isPage ? undefined : caches.match(address, { ignoreVary: true }));
}

/**
 * Adds the headers that let a proof's workers share memory, which a static host does not send.
 * @param {Response} response
 */
function isolated(response) {
  if (response.type !== "basic") return response;
  const headers = new Headers(response.headers);
  headers.set("Cross-Origin-Opener-Policy", "same-origin");
  headers.set("Cross-Origin-Embedder-Policy", "require-corp");
  return new Response(response.body, { status: response.status, statusText: response.statusText, headers });
}

/** Deletes the other builds, once the only open tab runs this one and no update needs its own. */
async function deleteOtherBuilds() {
  // Listed first, so that an update that begins meanwhile is not among them.
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  const tabs = await worker.clients.matchAll();
  if (tabs.length > 1 || worker.registration.installing || worker.registration.waiting) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}

worker.addEventListener("install", (event) => event.waitUntil(fill()));

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  if (event.request.method !== "GET") return;
  const found = cached(event.request).catch(() => undefined);
  const response = found.then((response) => response ?? fetch(event.request));
  // Other files stay as they are, since a browser keeps its compiled code only for those.
  const startsCode = ["document", "worker"].includes(event.request.destination);
  event.respondWith(startsCode ? response.then(isolated) : response);
});

worker.addEventListener("message", (event) => {
  if (event.data.type === "activate") event.waitUntil(worker.skipWaiting());
  // Without a connection this fails, and the page asks again when there is one.
  if (event.data.type === "fill") event.waitUntil(fill().catch(() => {}));
  if (event.data.type === "started" && event.data.build === BUILD) event.waitUntil(deleteOtherBuilds());
});
