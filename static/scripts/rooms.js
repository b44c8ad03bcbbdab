// Each room's views are a wasm module of their own, which fills in gaps in the page's wasm.
// `src/xtask/split` makes them.

/** In the order of the kinds of their packed links, from 1. */
const ROOMS = ["solve", "numbers", "tartan", "sudoku", "magic"];

/**
 * The room that a fragment seems to open. Only the app can tell whether the link is whole.
 * @param {string} fragment
 */
export function roomOf(fragment) {
  const firstByte = fragment.match(/^#p\/([A-Za-z\d]{2})/)?.[1];
  if (firstByte) return ROOMS[atob(firstByte).charCodeAt(0) - 1];
  return ROOMS.find((room) => fragment.startsWith(`#/${room}`));
}

/** @type {Map<string, Promise<WebAssembly.Module>>} */
const modules = new Map();

/**
 * Starts to fetch a room, unless that is under way. A failure is forgotten, so it can be tried again.
 * @param {string} room
 */
export function fetchRoom(room) {
  const compile = async () => {
    const response = await fetch(new URL(`room-${room}.wasm`, import.meta.url));
    return WebAssembly.compile(await response.arrayBuffer());
  };
  const module = modules.get(room) ?? compile();
  modules.set(room, module);
  module.catch(() => modules.delete(room));
  return module;
}

/**
 * @param {string} room
 * @param {WebAssembly.ModuleImports} page the exports of the page's wasm
 */
export async function loadRoom(room, page) {
  await WebAssembly.instantiate(await fetchRoom(room), { page });
}
