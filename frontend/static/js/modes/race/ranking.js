// What the standings say: places, ties, progress and points.

/** @import { Party } from "../../party/model.js" */
/** @import { Standing } from "../../protocol.js" */
/** @import { Race } from "./model.js" */
import { finalTime } from "../../words.js";

/** @typedef {{player: string, standing?: Standing, absent?: boolean}} Row */

/**
 * The racers, and after them whoever else has points in the room's totals.
 * @param {Race} race
 * @param {Party} party
 * @returns {Row[]}
 */
export function rowsToList(race, party) {
  const { you } = party;
  const ranked = [...race.standings]
    .sort((a, b) => b.points - a.points)
    .map((standing) => ({ player: standing.player, standing }));
  if (race.phase === "running") return ranked;
  const waiting = party.players
    .filter(({ role, present }) => role !== "spectator" && present)
    .sort((a, b) => Number(b.player === you) - Number(a.player === you))
    .map(({ player }) => ({ player }));
  if (race.phase === "countdown") return waiting;
  const racers = race.phase === "over" ? ranked : waiting;
  const others = Object.keys(race.tally)
    .filter((player) => !racers.some((racer) => racer.player === player))
    .sort((a, b) => race.tally[b] - race.tally[a]);
  return [...racers, ...others.map((player) => ({ player, absent: true }))];
}

/**
 * All who hold a place. A racer who has opened nothing has no points, and holds none.
 * @param {Standing[]} standings
 * @param {number} place
 */
export function holders(standings, place) {
  return standings.filter((it) => it.points > 0 && it.place === place).map((it) => it.player);
}

/**
 * "2", "=2" for a tie, or a dash.
 * @param {Standing} standing
 * @param {Standing[]} standings
 */
export function placeInWords({ place, points }, standings) {
  if (!points) return "–";
  return holders(standings, place).length > 1 ? `=${place}` : String(place);
}

/**
 * The share of what the opening left to clear.
 * @param {Standing} standing
 * @param {number} safe how many cells have no mine
 */
export function progress({ opened, gained }, safe) {
  return opened === safe ? 1 : gained / (gained + safe - opened);
}

/**
 * @param {Standing} standing
 * @param {number} safe
 * @param {boolean} over then nobody is in, so it is no news who is out
 */
export function scoreInWords(standing, safe, over = false) {
  const { status, lives, elapsed_ms: ms } = standing;
  if (status === "won") return finalTime(ms ?? 0).replace("seconds", "s");
  // 0.29 * 100 is a little less than 29.
  const share = `${Math.floor(100 * progress(standing, safe) + 1e-9)}%`;
  return lives || over ? share : `out at ${share}`;
}

/**
 * @param {Standing[]} standings
 * @param {Party} party
 */
export function outcomeInWords(standings, party) {
  const winners = holders(standings, 1).map((player) => party.subject(player));
  const news = `The race is over. First: ${winners.join(", ") || "nobody"}.`;
  const own = standings.find(({ player }) => player === party.you);
  if (!own?.points || own.place === 1) return news;
  return holders(standings, own.place).length > 1
    ? `${news} You share place ${own.place} of ${standings.length}.`
    : `${news} You came in place ${own.place} of ${standings.length}.`;
}

/**
 * @param {Standing[]} standings
 * @param {string | null} you
 */
export function ownPlaceInWords(standings, you) {
  const own = standings.find(({ player }) => player === you);
  if (!own?.points) return "The race is over";
  return holders(standings, own.place).length > 1
    ? `Joint place ${own.place} of ${standings.length}`
    : `Place ${own.place} of ${standings.length}`;
}
