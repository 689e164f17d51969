// The list of racers, and the podium.

/** @import { App } from "../main.js" */
/** @import { Standing } from "../protocol.js" */
import { find, stamp } from "../dom.js";
import { dress, syncChildren } from "../party/avatar.js";
import { counted, finalTime } from "../words.js";

// More racers than this are listed in columns.
export const CROWD = 12;

/** @param {App} app */
export function showStandings({ game, party }) {
  const phase = game.race?.phase;
  const waiting = party.players
    .filter(({ role, present }) => role !== "spectator" && present)
    .sort((a, b) => Number(b.player === game.you) - Number(a.player === game.you));
  const count = phase === "lobby" ? counted(waiting.length, "racer") : "";
  if (find("#race-count").textContent !== count) find("#race-count").textContent = count;
  /** @type {(Partial<Standing> & {player: string})[]} */
  const racers = phase === "lobby" || phase === "countdown" ? waiting : game.standings;
  const list = find("#racers");
  const safe = game.area - game.mines;
  list.classList.toggle("crowd", racers.length > CROWD);
  const keys = racers.map(({ player }) => player);
  syncChildren(list, keys, () => stamp("#racer")).forEach((row, index) => {
    const { player, place, opened = 0, status, lives, replay } = racers[index];
    const points = game.race?.tally[player];
    dress(row, party, player);
    row.dataset.outcome = status ?? "";
    row.classList.toggle("you", player === game.you);
    row.style.setProperty("--progress", String(opened / safe));
    find(".place", row).textContent = place ? String(place) : "";
    find(".score", row).textContent = scoreInWords(racers[index], safe);
    const spare = status === "playing" && game.lives > 1;
    find(".lives", row).textContent = spare ? counted(lives ?? 0, "life", "lives") : "";
    find(".points", row).textContent = points && phase !== "running" ? `${points} pt` : "";
    find("a", row).hidden = !replay;
    find("a", row).setAttribute("href", `/replay/${replay}`);
    find("a", row).setAttribute("aria-label", `Replay of ${party.name(player)}`);
  });

  const top = phase === "over" ? game.standings.filter(({ moved }) => moved).slice(0, 3) : [];
  const steps = top.map(({ player }) => player);
  syncChildren(find("#podium"), steps, () => stamp("#podium-step")).forEach((step, index) => {
    dress(step, party, top[index].player);
    step.dataset.place = find("b", step).textContent = String(top[index].place);
  });
  const late = phase === "running" && !game.race?.racing && game.role !== "spectator";
  find("#race-late").hidden = !late;
}

/**
 * @param {Partial<Standing>} standing
 * @param {number} safe
 */
function scoreInWords({ status, opened = 0, lives = 0, elapsed_ms: ms }, safe) {
  const share = `${Math.floor((100 * opened) / safe)}%`;
  if (status === "won") return finalTime(ms ?? 0).replace("seconds", "s");
  if (status === "lost") return lives ? share : `out at ${share}`;
  return status ? share : "";
}

/** @param {App} app */
export function outcomeInWords({ game: { standings, you }, party }) {
  const winners = standings.filter(({ place, moved }) => place === 1 && moved);
  const own = standings.find(({ player }) => player === you);
  const first = winners.map(({ player }) => party.subject(player, you)).join(", ");
  const place =
    own && own.place > 1 ? ` You came in place ${own.place} of ${standings.length}.` : "";
  return `The race is over. First: ${first || "nobody"}.${place}`;
}
