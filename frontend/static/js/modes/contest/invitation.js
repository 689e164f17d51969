// How to join, in the host's lobby and on a projector, which a class reads from the wall.

/** @import { App } from "../../app.js" */
/** @import { Invitation } from "../../net/api.js" */
/** @import { Contest } from "./model.js" */
import { find } from "../../dom.js";
import { codeInWords, joinAddress } from "../../invite/view.js";
import { call } from "../../net/http.js";

// A code that is handed out lasts at least ten minutes.
const RENEW_MS = 5 * 60_000;
const RETRY_MS = 5000;

/**
 * @param {App} app
 * @param {Contest} contest
 */
export function offerInvitation({ game, party }, contest) {
  const box = find("#contest-invitation");
  /** @type {Invitation | null} */
  let invitation = null;
  let loadedFor = "";
  let timer = 0;

  const render = () => {
    const play = party.hideLinks ? undefined : invitation?.play;
    box.dataset.shows = party.locked ? "lock" : play ? "code" : "address";
    if (play) find("img", box).setAttribute("src", play.qr);
    else find("img", box).removeAttribute("src");
    find("strong", box).textContent = play ? codeInWords(play.code) : "";
    const address = invitation ? joinAddress(invitation) : `${location.host}/join`;
    for (const it of box.querySelectorAll("b")) it.textContent = address;
  };

  /**
   * The server gives the code only to a browser that has a seat to play from, so a host's
   * projector shows it, and a mere watcher cannot take a seat with it.
   * @param {string} link
   */
  const load = async (link) => {
    const answer = await call("POST", `/api/rooms/${game.room}/invite`).catch((error) => error);
    if (link !== loadedFor) return;
    const unreachable = answer.code === "unreachable";
    invitation = answer instanceof Error ? null : answer;
    clearTimeout(timer);
    if (invitation || unreachable)
      timer = setTimeout(() => load(link), unreachable ? RETRY_MS : RENEW_MS);
    render();
    box.hidden = false;
  };

  const follow = () => {
    const projects = !party.you || (party.role === "host" && party.me?.sits_out);
    const wanted =
      contest.phase && (projects || (contest.phase === "lobby" && party.role === "host"));
    const link = wanted ? String(party.linkIds.play) : "";
    if (link !== loadedFor) {
      loadedFor = link;
      invitation = null;
      box.hidden = true;
      clearTimeout(timer);
      if (link) load(link);
    }
    render();
  };
  party.changed.on(follow);
  game.replaced.on(follow);
}
