// Start a shared game, enter a code, or go back to a room.

/** @import { App } from "../app.js" */
import { closeDialogs, find } from "../dom.js";
import { loadDialog, parseMarkup } from "../load.js";
import { USUAL_PENALTY } from "../modes/mine-rule.js";
import { call, deviceFacts } from "../net/http.js";
import { remember } from "../storage.js";
import { goTo } from "./go-to.js";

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
  const problem = find("#friends-problem");
  for (const button of find(".mode-cards", dialog).querySelectorAll("button")) {
    button.onclick = () =>
      goTo(async () => {
        const preset = "stock" in button.dataset ? null : presets.named(game.rules.preset)?.slug;
        const settings = { mode: button.value, preset, penalty: USUAL_PENALTY, shared: true };
        const { room } = await call("POST", "/api/rooms", { ...settings, ...deviceFacts() });
        remember("sessionStorage", "invite", room);
        return `/room/${room}`;
      }, problem);
  }
  find("#join").onsubmit = (event) => {
    event.preventDefault();
    goTo(async () => (await call("POST", "/api/join", { code: code.value })).path, problem);
  };
  problem.textContent = "";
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
