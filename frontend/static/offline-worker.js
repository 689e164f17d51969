// Keeps one whole version of the page, so that it opens without the server.

// The types of a service worker cannot be loaded beside those of the DOM.
const worker = /** @type {any} */ (self);
/** @type {{folder: string, files: string[]}} The server puts it ahead of this script. */
const { folder, files } = worker.version;
const [GAME, NOTICE] = ["/solo", "/offline"];
// A page that has stayed open over some upgrades still finds its own files.
const VERSIONS_KEPT = 3;
// A line that is all but dead takes longer than this to say so.
const GIVE_UP_MS = 8000;

/** Fails, and leaves the last version in charge, unless all of this one has come. */
async function keep() {
  const cache = await caches.open(folder);
  await cache.addAll([GAME, NOTICE, ...files]);
  const page = await (await cache.match(GAME, { ignoreVary: true }))?.text();
  if (!page?.includes(folder)) throw new Error("The server has changed its version meanwhile.");
  await worker.skipWaiting();
}

async function takeOver() {
  const older = (await caches.keys()).filter((name) => name !== folder);
  for (const name of older.slice(0, 1 - VERSIONS_KEPT)) await caches.delete(name);
  await worker.clients.claim();
}

/** @param {Request} request */
async function openPage(request) {
  const isSolo = ["/", GAME].includes(new URL(request.url).pathname);
  const kept = () => caches.match(isSolo ? GAME : NOTICE, { cacheName: folder, ignoreVary: true });
  // A proxy answers for a server that is away.
  const asked = fetch(request).then((it) => (isSolo && [502, 504].includes(it.status) ? null : it));
  const late = new Promise((passed) => isSolo && setTimeout(passed, GIVE_UP_MS));
  const answer = await Promise.race([asked, late]).catch(() => null);
  return answer ?? (await kept()) ?? fetch(request);
}

/** @param {Request} request whose address names its version */
async function openFile(request) {
  const kept = () => caches.match(request, { ignoreVary: true });
  // Under `serve --dev` the files change and their folder does not.
  if (folder.includes("/dev/")) return fetch(request).catch(kept);
  return (await kept()) ?? fetch(request);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(keep());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(takeOver());
worker.onfetch = (/** @type {any} */ event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const { pathname } = new URL(request.url);
  if (request.mode === "navigate") event.respondWith(openPage(request));
  else if (/^\/(static|dialogs)\//.test(pathname)) event.respondWith(openFile(request));
};
