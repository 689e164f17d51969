// A race: everyone gets their own copy of one board.

/** @import { App } from "../../app.js" */
/** @import { Mode } from "../mode.js" */
import { counted, finalTime } from "../../words.js";
import { ownPlaceInWords } from "../contest/ranking.js";
import { startContest } from "../contest/start.js";
import { progress, scoreInWords } from "./progress.js";

const WAITING = "The others race on.";
const WORDS = {
  lobby: "Race lobby",
  start: "Start the race",
  end: "End race",
  endQuestion: "End the race now?",
  over: "The race is over",
  how: "Everyone gets the same board. The first to clear it wins.",
};

/**
 * @param {App} app
 * @returns {Promise<Partial<Mode>>}
 */
export async function start(app) {
  const { game, party } = app;
  const { contest, hooks } = await startContest(app, {
    words: WORDS,
    count: (players) => counted(players, "racer"),
    fewest: 1,
    progress: (standing) => progress(standing, game.safeCells),
    score: (standing) => scoreInWords(standing, game.safeCells, contest.phase === "over"),
  });

  return {
    ...hooks,
    sharedBoard: false,
    card(usual) {
      const time = contest.racing ? usual.time : "";
      if (contest.phase !== "over") {
        const headline = game.status === "won" ? "You finished!" : "You are out";
        return { outcome: usual.outcome, headline, time: time || WAITING, button: "" };
      }
      const headline = ownPlaceInWords(contest.standings, party.you) || WORDS.over;
      return { outcome: "ranked", headline, time, button: party.leads ? "Rematch" : "" };
    },
    endInWords(usual) {
      if (game.status === "lost") return "You are out.";
      if (party.role === "spectator") return usual;
      return `You finished, in ${finalTime(game.clock.elapsed())}!`;
    },
    costOfLeaving: () =>
      contest.racing && game.status === "playing" ? "Your race ends here." : "",
  };
}
