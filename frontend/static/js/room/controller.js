/** @import { App } from "../main.js" */
/** @import { HttpRefusal } from "../net/http.js" */
import { closeDialogs, find } from "../dom.js";
import { call, csrfHeader, deviceFacts, patiently } from "../net/http.js";
import { entrance, goSolo, keptRoom } from "./address.js";
import { say, showUnreachable } from "./connection.js";

const { way = "", token = "" } = document.body.dataset;

/** @type {Record<number, [string, string]>} */
const CLOSE_REASONS = {
  4403: ["You are out of this room", "The host has removed you, and can let you back in."],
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
export function enterRoom({ socket, game }) {
  socket.refused.on((code) => (code === 4404 ? explainLink() : deadEnd(...CLOSE_REASONS[code])));
  socket.received.on(({ event }) => {
    if (event.type === "error" && event.code === "day_over") goToTodaysBoard();
  });
  find("#dead-end-retry").onclick = () => location.reload();
  for (const it of document.querySelectorAll("[data-solo]")) it.addEventListener("click", goSolo);
  if (way === "replay") return;
  if (entrance) socket.open(entrance);
  else {
    const settings = { again: token || undefined, ...deviceFacts() };
    orDeadEnd(async () => socket.open((await call("POST", "/api/rooms", settings)).room));
  }

  let triedSeat = false;
  function explainLink() {
    // Nobody asked for this room: it was only where the tab had been.
    if (keptRoom && !game.room) return location.replace("/?solo");
    orDeadEnd(async () => {
      const { room } = await call("GET", `/api/links/${game.you ? game.room : entrance}`);
      if (triedSeat) return deadEnd("This link does not work", "Ask your friend for a new one.");
      triedSeat = true;
      history.replaceState(null, "", `/room/${room}${location.search}`);
      socket.open(room);
    });
  }
}

async function goToTodaysBoard() {
  const answer = await fetch("/daily", { method: "POST", headers: csrfHeader() }).catch(() => null);
  location.replace(answer?.url ?? "/daily");
}

/**
 * Repeat a step until the server has judged it. A refusal ends the page's way.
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
function deadEnd(title, reason) {
  closeDialogs();
  document.body.dataset.connection = "refused";
  say("");
  find("#dead-end p").textContent = reason;
  find("#dead-end h2").textContent = title;
  find("#dead-end").hidden = false;
  find("#dead-end h2").focus();
}
