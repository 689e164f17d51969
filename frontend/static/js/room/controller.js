/** @import { App } from "../main.js" */
/** @import { HttpRefusal } from "../net/http.js" */
import { closeDialogs, find } from "../dom.js";
import { call, deviceFacts } from "../net/http.js";
import { remember } from "../storage.js";

const { way = "", token = "" } = document.body.dataset;

/** @type {Record<number, [string, string]>} */
const CLOSE_REASONS = {
  4403: ["You are out of this room", "The host has removed you."],
  4423: ["This room is locked", "Ask the host to unlock it, then try again."],
  4503: [
    "There is no room for you",
    "The room or the server is full. Ask for the watch link, or try later.",
  ],
};

/**
 * Get onto a board: the link's, the guest's own, or a new one.
 * @param {App} app
 */
export function enterRoom({ socket, party, game }) {
  socket.connected.on(showConnection);
  socket.refused.on((code) => (code === 4404 ? explainLink() : deadEnd(...CLOSE_REASONS[code])));
  find("#dead-end-retry").onclick = () => location.reload();
  for (const button of document.querySelectorAll("[data-play-alone]")) {
    button.addEventListener("click", () => whileUnreachable(() => createRoom().then(goHome)));
  }
  if (way === "replay") return;
  if (token && way !== "challenge") socket.open(token);
  else whileUnreachable(newRoom);

  async function newRoom() {
    const room = await createRoom(token || undefined);
    if (token) history.replaceState(null, "", `/room/${room}`);
    socket.open(room);
  }

  let triedSeat = false;
  function explainLink() {
    whileUnreachable(async () => {
      const { room } = await call("GET", `/api/links/${game.you ? game.room : token}`);
      if (triedSeat) return deadEnd("This link does not work", "Ask your friend for a new one.");
      triedSeat = true;
      hideToken(room);
      socket.open(room);
    });
  }

  /** @type {number | undefined} */
  let firstLink;
  party.changed.on(() => {
    firstLink ??= party.linkIds.play;
    const stale = party.linkIds.play !== firstLink;
    if (party.hideLinks || stale || game.role === "spectator") hideToken(game.room);
    remember("sessionStorage", "board", { path: location.pathname, shared: party.shared });
  });
}

/**
 * @param {string} [again] a challenge's token
 * @returns {Promise<string>}
 */
async function createRoom(again) {
  return (await call("POST", "/api/rooms", { again, ...deviceFacts() })).room;
}

function goHome() {
  location.assign("/");
}

/** @param {string} room */
function hideToken(room) {
  if (way === "play") history.replaceState(null, "", `/room/${room}${location.search}`);
}

/**
 * Repeat a step until the server has judged it.
 * @param {() => Promise<void>} step
 */
export function whileUnreachable(step) {
  step().catch((/** @type {HttpRefusal} */ { code, message }) => {
    if (code === "unreachable") {
      showConnection(false);
      setTimeout(() => whileUnreachable(step), 2000);
    } else if (/^unknown_|link_replaced|no_seat|room_expired/.test(code)) {
      deadEnd("This link does not work", `${message} Ask your friend for a new link.`);
    } else {
      deadEnd("You cannot play here", message);
    }
  });
}

/** @param {boolean} connected */
export function showConnection(connected) {
  document.body.dataset.connection = connected ? "live" : "lost";
  const lost = navigator.onLine ? "Reconnecting…" : "You are offline.";
  const text = connected ? "" : `${lost} Your moves are kept.`;
  const banner = find("#connection");
  if (banner.textContent !== text) banner.textContent = text;
}

/**
 * @param {string} title
 * @param {string} reason
 */
function deadEnd(title, reason) {
  closeDialogs();
  document.body.dataset.connection = "refused";
  find("#connection").textContent = "";
  find("#dead-end p").textContent = reason;
  find("#dead-end h2").textContent = title;
  find("#dead-end").hidden = false;
  find("#dead-end h2").focus();
}
