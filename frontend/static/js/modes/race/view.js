// The list of racers, and the podium.

/** @import { App } from "../../app.js" */
/** @import { Race } from "./model.js" */
/** @import { Row } from "./ranking.js" */
import { find, stamp } from "../../dom.js";
import { dress, syncChildren } from "../../party/avatar.js";
import { counted } from "../../words.js";
import { holders, placeInWords, progress, rowsToList, scoreInWords } from "./ranking.js";

// More racers than this are listed in columns.
export const CROWD = 8;

/**
 * @param {App} app
 * @param {Race} race
 */
export function showStandings(app, race) {
  const { party } = app;
  const { phase } = race;
  const rows = rowsToList(race, party);
  const waiting = rows.filter(({ absent }) => !absent);
  const count = phase === "lobby" ? counted(waiting.length, "racer") : "";
  if (find("#race-count").textContent !== count) find("#race-count").textContent = count;
  const list = find("#racers");
  list.classList.toggle("crowd", rows.length > CROWD);
  const keys = rows.map(({ player }) => player);
  const items = syncChildren(list, keys, () => stamp("#racer"));
  items.forEach((item, index) => showRow(item, rows[index], app, race));
  showPodium(app, race);
  const late = phase === "running" && !race.racing && party.role !== "spectator";
  find("#race-late").hidden = !late;
  find("#race-away").hidden = !party.hostAway;
}

/**
 * @param {HTMLElement} item
 * @param {Row} row
 * @param {App} app
 * @param {Race} race
 */
function showRow(item, { player, standing, absent = false }, { game, party }, race) {
  const { phase, tally, standings } = race;
  const over = phase === "over";
  const safe = game.safeCells;
  const total = phase === "lobby" || over ? tally[player] : 0;
  const earned = over && standing?.points;
  const lives = standing?.status === "playing" && game.rules.lives > 1 && standing.lives;
  const note = absent ? "not racing" : "";
  dress(item, party, player);
  item.dataset.outcome = standing?.status ?? "";
  item.classList.toggle("you", player === party.you);
  item.classList.toggle("away", absent);
  item.style.setProperty("--progress", String(standing ? progress(standing, safe) : 0));
  find(".place", item).textContent = standing ? placeInWords(standing, standings) : "";
  const score = standing ? scoreInWords(standing, safe, over) : note;
  const here = party.players.some((it) => it.player === player && it.present);
  const awaited = phase === "running" && standing?.status === "playing" && !here;
  find(".score", item).textContent = awaited ? `away at ${score}` : score;
  find(".lives", item).textContent = lives ? counted(lives, "life", "lives") : "";
  find(".earned", item).textContent = earned ? `+${earned}` : "";
  find(".points", item).textContent = total || over ? `${total ?? 0} pt` : "";
  const link = find("a", item);
  link.hidden = !standing?.replay;
  link.setAttribute("href", `/replay/${standing?.replay}`);
  link.setAttribute("aria-label", `Replay of ${party.name(player)}`);
}

/**
 * One step for each of the first three places, with all who share it.
 * @param {App} app
 * @param {Race} race
 */
function showPodium({ party }, { phase, standings }) {
  const places = phase === "over" ? [1, 2, 3] : [];
  const taken = places.filter((place) => holders(standings, place).length);
  const steps = syncChildren(find("#podium"), taken.map(String), () => stamp("#podium-step"));
  steps.forEach((step, index) => {
    const players = holders(standings, taken[index]);
    step.dataset.place = String(taken[index]);
    step.style.setProperty("--holders", String(players.length));
    step.classList.toggle("tied", players.length > 1);
    find("b", step).textContent = `${players.length > 1 ? "=" : ""}${taken[index]}`;
    const names = syncChildren(find("ul", step), players, () => stamp("#podium-racer"));
    names.forEach((name, at) => dress(name, party, players[at]));
  });
}
