// What duels and territory share on the page: one board, on which mines are claimed.

/** @import { App } from "../../app.js" */
/** @import { Standing } from "../../protocol.js" */
/** @import { Rules } from "../contest/rules.js" */
/** @import { Mode } from "../mode.js" */
import { cellInWords, placeInWords } from "../../board/faces.js";
import { freezeInWords } from "../../board/speech.js";
import { counted } from "../../words.js";
import { ownPlaceInWords } from "../contest/ranking.js";
import { startContest } from "../contest/start.js";
import { followOwners } from "./owners.js";

/**
 * @param {App} app
 * @param {Omit<Rules, "count" | "progress" | "score">} rules
 * @param {boolean} withLand
 */
export async function startHunt(app, rules, withLand) {
  const { game, party } = app;
  const hunt = {
    /** @type {Record<string, number>} */
    scores: {},
    /** @type {string[]} */
    winners: [],
  };
  // The scores come with each move, and the standings a moment later.
  const scoreOf = (/** @type {Standing} */ it) => hunt.scores[it.player] ?? 0;
  const { contest, hooks } = await startContest(app, {
    ...rules,
    count: (players) => counted(players, "player"),
    progress: (it) => scoreOf(it) / Math.max(1, ...Object.values(hunt.scores)),
    score: (it) => (it.lives ? String(scoreOf(it)) : `${scoreOf(it)} (out)`),
  });
  const ownerOf = followOwners(app, withLand);

  const headline = () => {
    const [winner, ...level] = hunt.winners;
    if (level.length) return "It is a tie";
    if (!winner) return rules.words.over;
    return winner === party.you ? "You won!" : `${party.subject(winner)} won`;
  };

  /** @satisfies {Partial<Mode>} */
  const huntHooks = {
    ...hooks,
    receive(event, at) {
      game.ownerOf = ownerOf;
      hooks.receive(event, at);
      if (!("scores" in event)) return;
      Object.assign(hunt, { scores: event.scores, winners: event.winners ?? [] });
      // A public room takes newcomers in mid-game.
      contest.racing = (party.you ?? "") in hunt.scores || contest.racing;
    },
    leave() {
      game.ownerOf = null;
      hooks.leave();
    },
    card() {
      const won = hunt.winners.includes(party.you ?? "");
      const time = won ? "" : ownPlaceInWords(contest.standings, party.you);
      const button = party.leads ? "Rematch" : "";
      return { outcome: won ? "won" : "ranked", headline: headline(), time, button };
    },
    endInWords: () => `${headline()}.`,
    moveInWords(usual, { by, cells, values, frozen_ms: frozenMs }) {
      // In a crowd, a screen reader could not keep up with everyone's moves.
      if (by !== party.you && Object.keys(hunt.scores).length > 4 && !game.ended) return "";
      if (!by || !cells.length) return "";
      if (frozenMs && !values.includes("X")) {
        return `${party.subject(by)} flagged a safe cell: ${cellInWords(game, cells[0])}. ${freezeInWords(frozenMs)}`;
      }
      if (values !== "F") return usual;
      return `${party.subject(by)} claimed the mine at ${placeInWords(game, cells[0])}. Score: ${hunt.scores[by]}.`;
    },
    statusInWords() {
      const best = Object.entries(hunt.scores).sort((a, b) => b[1] - a[1]);
      const told = best.filter(([player], index) => index < 4 || player === party.you);
      const scores = told.map(([player, score]) => `${party.subject(player)}: ${score}.`);
      return `${counted(game.minesLeft, "mine")} left. ${scores.join(" ")}`;
    },
  };
  return { contest, hunt, hooks: huntHooks };
}
