// A race: everyone gets their own copy of one board.

/** @import { App } from "../../app.js" */
/** @import { Mode } from "../mode.js" */
import { find } from "../../dom.js";
import { fetchMarkup, loadStyles } from "../../load.js";
import { finalTime } from "../../words.js";
import { Race } from "./model.js";
import { runPanel } from "./panel.js";
import { ownPlaceInWords } from "./ranking.js";

const WAITING = "The others race on.";

/**
 * @param {App} app
 * @returns {Promise<Partial<Mode>>}
 */
export async function start(app) {
  const { game, party, moves } = app;
  const [[panel, countdown]] = await Promise.all([
    fetchMarkup(new URL("panel.html", import.meta.url)),
    loadStyles("dialogs"),
    loadStyles(new URL("style.css", import.meta.url)),
  ]);
  find("#board-area").before(panel);
  find("#board-frame").after(countdown);
  const race = new Race();
  runPanel(app, race);

  return {
    solo: false,
    hasLobby: true,
    sharedBoard: false,
    hints: false,
    receive: (event, at) => race.receive(event, at),
    leave: () => race.leave(),
    mayPlay: () => race.racing,
    card(usual) {
      const time = race.racing ? usual.time : "";
      if (race.phase !== "over") {
        const headline = game.status === "won" ? "You finished!" : "You are out";
        return { outcome: usual.outcome, headline, time: time || WAITING, button: "" };
      }
      const headline = ownPlaceInWords(race.standings, party.you);
      return { outcome: "ranked", headline, time, button: party.leads ? "Rematch" : "" };
    },
    endInWords(usual) {
      if (game.status === "lost") return "You are out.";
      if (party.role === "spectator") return usual;
      return `You finished, in ${finalTime(game.clock.elapsed())}!`;
    },
    costOfNewGame: (usual) =>
      usual || race.phase === "running" ? "The race ends here, for everyone." : "",
    costOfLeaving: () => (moves.allowed && game.status === "playing" ? "Your race ends here." : ""),
  };
}
