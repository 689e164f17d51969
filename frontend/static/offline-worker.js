// Shows a page of our own when the server cannot be reached. It stores nothing of a game.

// The types of a service worker cannot be loaded beside those of the DOM.
const worker = /** @type {any} */ (self);
// The static files' folder: it changes with each version, and so renews this worker.
const FILES = new URLSearchParams(location.search).get("files") ?? "";
const KEPT = [
  "css/themes.css",
  "css/controls.css",
  "css/header.css",
  "js/theme.js",
  "img/icon.svg",
].map((name) => FILES + name);

async function keep() {
  for (const name of await caches.keys()) await caches.delete(name);
  await (await caches.open("offline")).addAll(["/offline", ...KEPT]);
  worker.skipWaiting();
}

/**
 * @param {Request} request
 * @param {string} fallback
 */
async function fetchOr(request, fallback) {
  return fetch(request).catch(
    async () => (await caches.match(fallback, { ignoreVary: true })) ?? Response.error(),
  );
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(keep());
worker.onfetch = (/** @type {any} */ event) => {
  const { request } = event;
  const path = new URL(request.url).pathname;
  if (request.mode === "navigate" && request.method === "GET")
    event.respondWith(fetchOr(request, "/offline"));
  else if (KEPT.includes(path)) event.respondWith(fetchOr(request, path));
};
