// Says what the page is waiting for, whenever that is not the player, or why it cannot go on.

/** @import { App } from "../app.js" */
/** @import { HttpRefusal } from "../net/http.js" */
import { closeDialogs, find } from "../dom.js";
import { patiently } from "../net/http.js";

/** @param {App} app */
export function showConnection({ backend, game, starter }) {
  const { dataset, classList } = document.body;
  const show = () => {
    if (backend.state === "connecting" || dataset.connection === "refused") return;
    dataset.connection = backend.state === "lost" ? "lost" : "live";
    classList.toggle("stalled", backend.state !== "live");
    classList.toggle("restarting", starter.waiting);
    const asked = backend.unanswered.map(({ type }) => type);
    const starting = asked.includes("new_game");
    const dealing = game.status === "ready" && game.rules.no_guess && asked.includes("open");
    if (backend.state !== "live") say(troubleInWords(backend.state === "slow", starting));
    else if (dealing) say("Finding a board that needs no guess…");
    else say(starting ? "Dealing the board…" : "");
  };
  backend.changed.on(show);
  find("#dead-end-retry").onclick = () => location.reload();
  for (const button of document.querySelectorAll("[data-solo]")) {
    button.addEventListener("click", () => location.assign("/?solo"));
  }
}

/** For a request over HTTP that has found no server. */
function showUnreachable() {
  if (find("#board").dataset.where === "device") return;
  document.body.dataset.connection = "lost";
  say(navigator.onLine ? "Reconnecting…" : "You are offline.");
}

/**
 * @param {boolean} slow
 * @param {boolean} starting
 */
function troubleInWords(slow, starting) {
  let trouble = slow ? "The server is not answering." : "Reconnecting…";
  if (!navigator.onLine) trouble = "You are offline.";
  const next = starting
    ? "The new game starts as soon as the server is back."
    : "Your moves are kept.";
  return `${trouble} ${next}`;
}

/** @param {string} text */
function say(text) {
  const banner = find("#connection");
  if (banner.textContent !== text) banner.textContent = text;
}

/**
 * Repeat a step until the server has judged it. A refusal is a dead end.
 * @param {() => Promise<void>} step
 */
export function orDeadEnd(step) {
  patiently(step, showUnreachable).catch((/** @type {HttpRefusal} */ { code, message }) => {
    if (/^unknown_|link_replaced/.test(code)) {
      deadEnd("This link does not work", `${message} Ask your friend for a new link.`);
    } else {
      deadEnd("You cannot play here", message);
    }
  });
}

/**
 * @param {string} title
 * @param {string} reason
 */
export function deadEnd(title, reason) {
  closeDialogs();
  document.body.dataset.connection = "refused";
  document.body.classList.remove("awaits-mode");
  say("");
  find("#dead-end p").textContent = reason;
  find("#dead-end h2").textContent = title;
  find("#dead-end").hidden = false;
  find("#dead-end h2").focus();
}
