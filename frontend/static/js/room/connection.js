// Says what the page is waiting for, whenever that is not the player.

/** @import { App } from "../main.js" */
import { find } from "../dom.js";

/** @param {App} app */
export function showConnection({ socket, game }) {
  const { dataset, classList } = document.body;
  const show = () => {
    if (socket.state === "connecting" || dataset.connection === "refused") return;
    dataset.connection = socket.state === "lost" ? "lost" : "live";
    classList.toggle("stalled", socket.state !== "live");
    classList.toggle("restarting", game.restarting);
    const asked = socket.outbox.requests.map(({ type }) => type);
    const starting = asked.includes("new_game");
    const dealing = game.status === "ready" && game.rules.no_guess && asked.includes("open");
    if (socket.state !== "live") say(troubleInWords(socket.state === "slow", starting));
    else if (dealing) say("Finding a board that needs no guess…");
    else say(starting ? "Dealing the board…" : "");
  };
  for (const signal of [socket.changed, socket.outbox.changed]) signal.on(show);
}

/** For a request over HTTP that has found no server. */
export function showUnreachable() {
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
export function say(text) {
  const banner = find("#connection");
  if (banner.textContent !== text) banner.textContent = text;
}
