// The page is two programs, each with its own rooms. This loads one when it is first needed, and
// holds what they share.

const PROGRAMS = ["solving", "mathematics"];

/** @type {Map<string, Promise<void>>} */
const started = new Map();
/** @type {Map<string, string>} */
const memory = new Map();

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** Waits for the next frame to be drawn, which in a hidden tab would be for ever. */
function painted() {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 100);
  });
}

function isKeptOffline() {
  try {
    return Boolean(navigator.serviceWorker?.controller);
  } catch {
    // A sandboxed frame may not even ask.
    return false;
  }
}

/** @param {string} name */
async function start(name) {
  // The static HTML shows the home page, which a link to a room should not flash.
  const isLink = location.hash.length > "#/".length;
  document.body.classList.toggle("opening-link", isLink);
  document.body.classList.toggle("first-visit", started.size === 0 && !isKeptOffline());
  try {
    if (isLink) await painted();
    const [bindings, wasm] = await Promise.all([
      import(`./${name}.js`),
      fetch(new URL(`${name}_bg.wasm`, import.meta.url)),
    ]);
    await bindings.default({ module_or_path: wasm });
  } catch (error) {
    // In a browser that is too old, a reload would not help, and it has been told so.
    if (element("browser-notice").hidden) element("load-notice").hidden = false;
    console.error(error);
  }
  document.body.classList.remove("opening-link");
}

/** @param {string} name */
export function showProgram(name) {
  for (const program of PROGRAMS) element(program).hidden = program !== name;
  if (!started.has(name)) started.set(name, start(name));
  return started.get(name);
}

/** @param {string} key */
export const recall = (key) => memory.get(key);

/**
 * @param {string} key
 * @param {string | undefined} text
 */
export function remember(key, text) {
  if (text === undefined) memory.delete(key);
  else memory.set(key, text);
}

export const rememberedKeys = () => [...memory.keys()];
