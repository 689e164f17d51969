/** Have the browser keep a page to show when the server cannot be reached. */
export function start() {
  const files = new URL("../..", import.meta.url).pathname;
  // Plain HTTP has no service workers, and the browser's own error page will do there.
  navigator.serviceWorker?.register(`/offline-worker.js?files=${files}`).catch(() => {});
}
