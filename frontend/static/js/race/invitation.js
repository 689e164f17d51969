// How to join, in the host's lobby, which a class reads from the wall.

/** @import { App } from "../main.js" */
/** @import { Invitation } from "../invite/controller.js" */
import { find } from "../dom.js";
import { codeInWords, joinAddress } from "../invite/view.js";
import { call } from "../net/http.js";

// A code that is handed out lasts at least ten minutes.
const RENEW_MS = 5 * 60_000;
let shownFor = "";
let timer = 0;

/** @param {App} app */
export async function showInvitation(app) {
  const { game, party } = app;
  const box = find("#race-invitation");
  const wanted =
    game.role === "host" && game.race?.phase === "lobby" && !party.hideLinks && !party.locked;
  const link = wanted ? String(party.linkIds.play) : "";
  if (link === shownFor) return;
  shownFor = link;
  box.hidden = true;
  clearTimeout(timer);
  if (!wanted) return;
  /** @type {Invitation | null} */
  const invitation = await call("POST", `/api/rooms/${game.room}/invite`).catch(() => null);
  if (link !== shownFor || !invitation?.play) return;
  find("img", box).setAttribute("src", invitation.play.qr);
  find("b", box).textContent = joinAddress(invitation);
  find("strong", box).textContent = codeInWords(invitation.play.code);
  box.hidden = false;
  timer = setTimeout(() => {
    shownFor = "";
    showInvitation(app);
  }, RENEW_MS);
}
