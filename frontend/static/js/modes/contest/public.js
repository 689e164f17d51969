// A public room: nobody starts its rounds, so the panel says what comes next.

/** @import { App } from "../../app.js" */
/** @import { HttpRefusal } from "../../net/http.js" */
/** @import { Contest } from "./model.js" */
import { find, setText } from "../../dom.js";
import { call } from "../../net/http.js";
import { toast } from "../../notices.js";

// A mode that takes newcomers in mid-game has done so by then.
const JOINS_WITHIN_MS = 1500;

/**
 * @param {App} app
 * @param {Contest} contest
 */
export function runPublicRoom({ game, party, modes }, contest) {
  let timer = 0;
  const findGame = async () => {
    try {
      const { room } = await call("POST", "/api/match", { mode: modes.name });
      if (room !== game.room) location.replace(`/room/${room}`);
    } catch (error) {
      toast(/** @type {HttpRefusal} */ (error).message);
    }
  };
  const isLeftOut = () => contest.phase === "running" && !contest.racing && !party.me?.sits_out;
  const follow = () => {
    const resting = party.public && Boolean(party.me?.sits_out);
    const waits = party.public && (contest.phase === "lobby" || contest.phase === "over");
    const next =
      contest.phase === "over"
        ? "The next game starts in a moment."
        : "Computer players take the seats that stay empty.";
    find("#contest-next").hidden = !resting && !waits;
    setText(find("#contest-next span"), resting ? "You are sitting out." : next);
    find("#contest-next button").hidden = !resting;
    clearTimeout(timer);
    // Whoever has just missed a start is better off in another room than waiting in this one.
    if (party.public && isLeftOut())
      timer = setTimeout(() => isLeftOut() && findGame(), JOINS_WITHIN_MS);
  };
  find("#contest-next button").onclick = findGame;
  party.changed.on(follow);
  game.replaced.on(follow);
}
