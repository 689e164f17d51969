// Start a shared game, enter a code, or go back to a room.

/** @import { App } from "../app.js" */
/** @import { HttpRefusal } from "../net/http.js" */
import { closeDialogs, find } from "../dom.js";
import { loadDialog, parseMarkup } from "../load.js";
import { call, deviceFacts } from "../net/http.js";
import { remember } from "../storage.js";

let going = false;

/**
 * @param {App} app
 * @param {boolean} forCode
 */
export async function openFriends({ game, presets }, forCode) {
  await loadDialog("friends", "places");
  /** @type {HTMLDialogElement} */
  const dialog = find("#friends");
  /** @type {HTMLInputElement} */
  const code = find("#join-code");
  for (const button of find("#modes").querySelectorAll("button")) {
    button.onclick = () =>
      goTo(async () => {
        const preset = presets.named(game.rules.preset)?.slug;
        const settings = { mode: button.value, preset, shared: true };
        const { room } = await call("POST", "/api/rooms", { ...settings, ...deviceFacts() });
        remember("sessionStorage", "invite", room);
        return `/room/${room}`;
      });
  }
  find("#join").onsubmit = (event) => {
    event.preventDefault();
    goTo(async () => (await call("POST", "/api/join", { code: code.value })).path);
  };
  going = false;
  find("#friends-problem").textContent = "";
  closeDialogs();
  dialog.showModal();
  if (forCode) code.focus();
  const answer = await fetch("/places").catch(() => null);
  if (!answer?.ok) return;
  // The server's own template, in which names are text.
  find("#places").replaceChildren(...parseMarkup(await answer.text()));
  const here = dialog.querySelector(`[href="/room/${game.room}"]`);
  here?.setAttribute("aria-current", "true");
}

/**
 * One at a time, or a double click would make two rooms.
 * @param {() => Promise<string>} findPath
 */
async function goTo(findPath) {
  if (going) return;
  going = true;
  try {
    location.assign(await findPath());
    closeDialogs();
  } catch (error) {
    find("#friends-problem").textContent = /** @type {HttpRefusal} */ (error).message;
    going = false;
  }
}
