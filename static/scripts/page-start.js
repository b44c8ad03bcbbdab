// The page's entry: starts the app, then keeps it for offline use and offers updates.

import { element, showProgram } from "./programs.js";

const UPDATE_INTERVAL_MS = 60 * 60 * 1000;

/** In the order of the kinds of their packed links, from 1. */
const ROOMS = ["solve", "numbers", "tartan", "sudoku", "magic", "analyse"];

/**
 * The room that a fragment seems to open. Only the app can tell whether the link is whole.
 * @param {string} fragment
 */
function roomOf(fragment) {
  const firstByte = fragment.match(/^#p\/([A-Za-z\d]{2})/)?.[1];
  if (firstByte) return ROOMS[atob(firstByte).charCodeAt(0) - 1];
  return ROOMS.find((room) => fragment.startsWith(`#/${room}`));
}

async function keepOffline() {
  const workers = navigator.serviceWorker;
  const registration = await workers.register("service-worker.js");
  const notice = element("update-notice");
  let controlled = workers.controller !== null;
  let accepted = false;

  const offerIfWaiting = () => {
    if (registration.waiting && registration.active) notice.hidden = false;
  };
  const watch = () => registration.installing?.addEventListener("statechange", offerIfWaiting);
  offerIfWaiting();
  watch();
  registration.addEventListener("updatefound", watch);

  element("update").addEventListener("click", () => {
    accepted = true;
    if (registration.waiting) registration.waiting.postMessage({ type: "activate" });
    else location.reload();
  });
  workers.addEventListener("controllerchange", () => {
    // If another tab took the update, this one goes on with its own build until asked.
    if (accepted) location.reload();
    else if (controlled) notice.hidden = false;
    controlled = true;
  });

  // A browser may clear the caches and keep the workers, which then never install again.
  const refill = () => {
    for (const worker of [registration.active, registration.waiting]) worker?.postMessage({ type: "fill" });
  };
  const check = () => {
    if (document.hidden) return;
    refill();
    registration.update().catch(() => {});
  };
  refill();
  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
  setInterval(check, UPDATE_INTERVAL_MS);
  workers.controller?.postMessage({ type: "started", build: "__BUILD__" });
}

const isEmbedded = location.hash.startsWith("#/embed");
document.body.classList.toggle("embedded", isEmbedded);
const room = roomOf(location.hash);
const program = !room || ["solve", "analyse"].includes(room) ? "solving" : "mathematics";
if (room) {
  element(program).prepend(/** @type {HTMLTemplateElement} */ (element(`heading-${room}`)).content.cloneNode(true));
}

// Following it as a link would replace the route in the fragment.
element("skip").addEventListener("click", () => element("main").focus());

// A trap leaves the app's memory in an unknown state. Saved work is whole, so a reload mends it.
/** @param {unknown} error */
function showCrash(error) {
  if (error instanceof WebAssembly.RuntimeError) element("crash-notice").hidden = false;
}
addEventListener("error", (event) => showCrash(event.error));
addEventListener("unhandledrejection", (event) => showCrash(event.reason));
for (const button of document.querySelectorAll("[data-reload]")) {
  button.addEventListener("click", () => location.reload());
}
for (const button of document.querySelectorAll("[data-dismiss]")) {
  button.addEventListener("click", () => button.parentElement?.toggleAttribute("hidden", true));
}

await showProgram(program);
// Without a service worker (plain HTTP, denied storage) the app still works online.
// A frame in another site leaves nothing behind.
if (!isEmbedded) keepOffline().catch(() => {});
