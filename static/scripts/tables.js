// The cache of solver tables, in IndexedDB. Every table can be rebuilt, so failures are silent.
// The worker loads and saves tables; the settings page lists and deletes them. A table may be in
// several records, whose keys add a piece's number after "#", or ".checksum".

const BYTES = "bytes";
// Sizes have their own store, so that listing does not read hundreds of megabytes.
const SIZES = "sizes";

// Some browsers never answer when storage is blocked.
const OPEN_TIMEOUT_MS = 5000;

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("cubarium-tables", 1);
    setTimeout(reject, OPEN_TIMEOUT_MS);
    request.onupgradeneeded = () => {
      request.result.createObjectStore(BYTES);
      request.result.createObjectStore(SIZES);
    };
    request.onsuccess = () => resolve(request.result);
    request.onerror = reject;
  });
}

/**
 * Runs one transaction, and gives the result of its last request, or nothing if it failed.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(bytes: IDBObjectStore, sizes: IDBObjectStore) => IDBRequest<T>} act
 * @returns {Promise<T | undefined>}
 */
async function transact(mode, act) {
  let database;
  try {
    database = await openDatabase();
    const transaction = database.transaction([BYTES, SIZES], mode, { durability: "relaxed" });
    const request = act(transaction.objectStore(BYTES), transaction.objectStore(SIZES));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = reject;
    });
    return request.result;
  } catch {
    return undefined;
  } finally {
    database?.close();
  }
}

/**
 * @param {string} key
 * @returns {Promise<unknown>}
 */
export function loadTable(key) {
  return transact("readonly", (bytes) => bytes.get(key));
}

/**
 * @param {string} key
 * @param {Uint8Array} table
 * @returns {Promise<boolean>} whether it was kept
 */
export async function saveTable(key, table) {
  const kept = await transact("readwrite", (bytes, sizes) => {
    bytes.put(table, key);
    return sizes.put([key, table.length], key);
  });
  return kept !== undefined;
}

/** @returns {Promise<[key: string, size: number][]>} every table, without its checksums */
export async function listTables() {
  const records = (await transact("readonly", (_, sizes) => sizes.getAll())) ?? [];
  /** @type {Map<string, number>} */
  const tables = new Map();
  for (const [key, size] of records.filter(([key]) => !key.endsWith(".checksum"))) {
    const [table] = key.split("#");
    tables.set(table, (tables.get(table) ?? 0) + size);
  }
  return [...tables];
}

/** @param {string} key */
export async function deleteTable(key) {
  await transact("readwrite", (bytes, sizes) => {
    for (const records of [IDBKeyRange.bound(`${key}#`, `${key}$`), `${key}.checksum`]) {
      bytes.delete(records);
      sizes.delete(records);
    }
    bytes.delete(key);
    return sizes.delete(key);
  });
}

/** Only a page that the service worker has isolated from other origins can. */
export const canShareMemory = () => globalThis.crossOriginIsolated === true;

/** A first visit, or a hard reload, does not pass through the service worker. */
export function couldShareAfterReload() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return self === top && visit?.workerStart === 0 && Boolean(navigator.serviceWorker?.controller);
}

/**
 * Shared memory lasts until it is collected, so a proof that starts again takes up what is still there.
 * @type {Map<string, WeakRef<SharedArrayBuffer>>}
 */
const shared = new Map();

/**
 * @param {string} name what it is to hold
 * @param {number} size
 * @returns {Uint8Array | undefined} room that workers can share, unless the browser refuses
 */
export function sharedMemory(name, size) {
  if (!canShareMemory()) return undefined;
  try {
    const buffer = shared.get(`${name} ${size}`)?.deref() ?? new SharedArrayBuffer(size);
    shared.set(`${name} ${size}`, new WeakRef(buffer));
    return new Uint8Array(buffer);
  } catch {
    return undefined;
  }
}

/** Shared memory puts no pressure on the garbage collector. A plain buffer does, and costs nothing unused. */
export function askForCollection() {
  if (shared.size > 0) setTimeout(() => new ArrayBuffer(200_000_000), 500);
}
