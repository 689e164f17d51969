// A second tap on a slow line would cancel the form's first request, and lose its answer.

// The page is not told when its loading is stopped, so the form has to wake up by itself.
const PATIENCE_MS = 8000;

let sentAt = -Infinity;

addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  const method = event.submitter?.getAttribute("formmethod") ?? form.getAttribute("method");
  if (event.defaultPrevented || method !== "post") return;
  if (event.timeStamp - sentAt < PATIENCE_MS) event.preventDefault();
  else sentAt = event.timeStamp;
});
// Back may bring the page out of the browser's cache, as it was left.
addEventListener("pagehide", () => (sentAt = -Infinity));
