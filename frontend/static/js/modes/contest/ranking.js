// What the standings say: places, ties and the match's points.

/** @import { Party } from "../../party/model.js" */
/** @import { Standing } from "../../protocol.js" */
/** @import { Contest } from "./model.js" */
import { counted } from "../../words.js";

/** @typedef {Pick<Standing, "player" | "place" | "points">} Place */
/** @typedef {{player: string, standing?: Standing, absent?: boolean}} Row */

/**
 * The players, and after them whoever else has points in the match.
 * @param {Contest} contest
 * @param {Party} party
 * @returns {Row[]}
 */
export function rowsToList({ phase, standings, tally }, party) {
  const { you } = party;
  if (showsChampion(phase, party)) return matchPlaces(tally).map(({ player }) => ({ player }));
  const ranked = [...standings]
    .sort((a, b) => b.points - a.points)
    .map((standing) => ({ player: standing.player, standing }));
  if (phase === "running") return ranked;
  const total = (/** @type {string} */ player) => tally[player] ?? 0;
  const waiting = entrants(party)
    .sort((a, b) => total(b) - total(a) || Number(b === you) - Number(a === you))
    .map((player) => ({ player }));
  if (phase === "countdown") return waiting;
  const players = phase === "over" ? ranked : waiting;
  const others = matchPlaces(tally).filter((it) => !players.some((at) => at.player === it.player));
  return [...players, ...others.map(({ player }) => ({ player, absent: true }))];
}

/**
 * Who would play if a round began now.
 * @param {Party} party
 */
export function entrants({ players }) {
  return players
    .filter((it) => it.role !== "spectator" && it.present && !it.sits_out)
    .map(({ player }) => player);
}

/**
 * @param {Contest["phase"]} phase
 * @param {Party} party
 */
export function showsChampion(phase, party) {
  return party.matchOver && (phase === "lobby" || phase === "over");
}

/**
 * The best first.
 * @param {Contest["tally"]} tally
 * @returns {Place[]}
 */
export function matchPlaces(tally) {
  const totals = Object.entries(tally).sort((a, b) => b[1] - a[1]);
  return totals.map(([player, points]) => {
    return { player, points, place: 1 + totals.findIndex(([, other]) => other === points) };
  });
}

/**
 * All who hold a place. A player who took no part has no points, and holds none.
 * @param {Place[]} places
 * @param {number} place
 */
export function holders(places, place) {
  return places.filter((it) => it.points > 0 && it.place === place).map((it) => it.player);
}

/**
 * "2", "=2" for a tie, or a dash.
 * @param {Place} own
 * @param {Place[]} places
 */
export function placeInWords({ place, points }, places) {
  if (!points) return "–";
  return holders(places, place).length > 1 ? `=${place}` : String(place);
}

/**
 * @param {Place[]} places
 * @param {Party} party
 */
export function outcomeInWords(places, party) {
  const winners = holders(places, 1).map((player) => party.subject(player));
  const news = `The game is over. First: ${winners.join(", ") || "nobody"}.`;
  const own = places.find(({ player }) => player === party.you);
  if (!own?.points || own.place === 1) return news;
  return holders(places, own.place).length > 1
    ? `${news} You share place ${own.place} of ${places.length}.`
    : `${news} You came in place ${own.place} of ${places.length}.`;
}

/**
 * Empty for someone without a place.
 * @param {Place[]} places
 * @param {string | null} you
 */
export function ownPlaceInWords(places, you) {
  const own = places.find(({ player }) => player === you);
  if (!own?.points) return "";
  return holders(places, own.place).length > 1
    ? `Joint place ${own.place} of ${places.length}`
    : `Place ${own.place} of ${places.length}`;
}

/**
 * @param {Contest["tally"]} tally
 * @param {Party} party
 */
export function matchInWords(tally, party) {
  const [first, ...level] = holders(matchPlaces(tally), 1);
  if (!first) return "";
  const [name, points] = [party.subject(first), counted(tally[first], "point")];
  if (level.length) {
    return party.matchOver
      ? `${level.length + 1} champions share the match, with ${points} each.`
      : `${level.length + 1} players lead the match, with ${points} each.`;
  }
  if (first === party.you) {
    return party.matchOver
      ? `You are the champion, with ${points}!`
      : `You lead the match with ${points}.`;
  }
  return party.matchOver
    ? `${name} is the champion, with ${points}!`
    : `${name} leads the match with ${points}.`;
}
