// Keeps one whole build for offline use. The build fills in the id and the list of files.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const BUILD = "__BUILD__";

/** @type {[path: string, integrity: string][]} */
const FILES = [];

// Several copies of the app may share one origin, each under its own path.
const PREFIX = `cubarium ${worker.registration.scope} `;
const CACHE = PREFIX + BUILD;

async function install() {
  // All files or none. The hashes refuse a deployment that is only half uploaded.
  const requests = FILES.map(([path, integrity]) => new Request(path, { integrity, cache: "no-cache" }));
  await caches.delete(CACHE);
  try {
    await (await caches.open(CACHE)).addAll(requests);
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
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

/** Deletes earlier builds, once the only open tab runs this one. Later ones are waiting to be taken. */
async function deleteOlderBuilds() {
  if ((await worker.clients.matchAll()).length > 1) return;
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const older = names.slice(0, Math.max(0, names.indexOf(CACHE)));
  await Promise.all(older.map((name) => caches.delete(name)));
}

worker.addEventListener("install", (event) => event.waitUntil(install()));

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  if (event.request.method !== "GET") return;
  const found = cached(event.request).catch(() => undefined);
  event.respondWith(found.then((response) => response ?? fetch(event.request)));
});

worker.addEventListener("message", (event) => {
  if (event.data.type === "activate") event.waitUntil(worker.skipWaiting());
  if (event.data.type === "started" && event.data.build === BUILD) event.waitUntil(deleteOlderBuilds());
});
