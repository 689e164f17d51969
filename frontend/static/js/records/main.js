// The little that the server cannot do for these pages: local times, copying and a dialog.

import { copyText } from "../clipboard.js";
import { keysFrom, write } from "../device/store.js";
import { find } from "../dom.js";
import "../submit-once.js";

const MINUTE = 60_000;

/** @param {HTMLTimeElement} time */
function localise(time) {
  const at = new Date(time.dateTime);
  const thisYear = at.getFullYear() === new Date().getFullYear();
  time.title = time.textContent ?? "";
  time.textContent = at.toLocaleString(undefined, {
    day: "numeric",
    month: "short",
    ...(thisYear ? { hour: "numeric", minute: "2-digit" } : { year: "numeric" }),
  });
}

/** @param {HTMLTimeElement} time */
function countDown(time) {
  const minutes = Math.ceil((Date.parse(time.dateTime) - Date.now()) / MINUTE);
  const hours = minutes >= 60 ? `${Math.floor(minutes / 60)} h ` : "";
  time.textContent = minutes > 0 ? `in ${hours}${minutes % 60} min` : "when you reload";
  if (minutes > 0) setTimeout(countDown, MINUTE, time);
}

/** @param {HTMLElement} button */
function copyOnClick(button) {
  const label = find("span", button);
  const resting = label.textContent;
  button.addEventListener("click", async () => {
    const copied = await copyText(button.dataset.copy ?? "");
    label.textContent = copied ? "Copied" : "Could not copy";
    setTimeout(() => (label.textContent = resting), 2000);
  });
}

for (const time of document.querySelectorAll("time")) {
  if ("local" in time.dataset) localise(time);
  if ("countdown" in time.dataset) countDown(time);
}
for (const button of document.querySelectorAll("button")) {
  const { copy, opens } = button.dataset;
  if (copy) copyOnClick(button);
  if (opens) button.onclick = () => /** @type {HTMLDialogElement} */ (find(opens)).showModal();
}
// Or this device's games would go to the next profile.
document.querySelector("#deletion .danger")?.addEventListener("click", () => {
  for (const key of keysFrom()) write(key, null);
});
if (location.pathname === "/games" && keysFrom("upload:").length) showDeviceGames();

/** Some have not reached the server yet, and so are missing from this page. */
async function showDeviceGames() {
  const { sendUploads, uploaded } = await import("../device/uploads.js");
  let arrived = false;
  uploaded.on(() => (arrived = true));
  await sendUploads();
  if (arrived) location.reload();
}
