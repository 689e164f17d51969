// What to do when the server turns this tab away.

/** @import { Socket } from "../backends/socket.js" */
import { call, csrfHeader } from "../net/http.js";
import { deadEnd, orDeadEnd } from "./connection.js";

/** @type {Record<number, [string, string]>} */
const CLOSE_REASONS = {
  4403: [
    "You are out of this room",
    "The host has removed you. Try again once they let you back in.",
  ],
  4423: ["This room is locked", "Ask the host to unlock it, then try again."],
  4503: [
    "There is no room for you",
    "The room or the server is full. This page keeps trying, or you can ask for the watch link.",
  ],
};

let triedSeat = false;

/**
 * @param {Socket} socket
 * @param {number} code that it was closed with
 * @param {string} token the link or the room that was refused
 */
export function explainClose(socket, code, token) {
  if (document.body.dataset.connection === "refused") return;
  if (code in CLOSE_REASONS) return deadEnd(...CLOSE_REASONS[code]);
  orDeadEnd(async () => {
    const { room } = await call("GET", `/api/links/${token}`);
    if (triedSeat) return deadEnd("This link does not work", "Ask your friend for a new one.");
    triedSeat = true;
    history.replaceState(null, "", `/room/${room}${location.search}`);
    socket.open(room);
  });
}

export async function goToTodaysBoard() {
  const answer = await fetch("/daily", { method: "POST", headers: csrfHeader() }).catch(() => null);
  location.replace(answer?.url ?? "/daily");
}
