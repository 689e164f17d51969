// The card under the board once a game has ended.

/** @import { App } from "../main.js" */
import { find, make } from "../dom.js";
import { counted, finalTime } from "../words.js";

/** @param {App} app */
export function showResult(app) {
  const { game, party, difficulty, board } = app;
  const card = find("#result");

  const update = () => {
    if (!game.ended && card.contains(document.activeElement)) board.grid.focus(board.grid.current);
    card.hidden = !game.ended || !game.live;
    if (card.hidden) return;
    const again = find("#play-again");
    again.textContent = againInWords(app);
    again.hidden = Boolean(game.race) && (game.role !== "host" || game.race?.phase !== "over");
    card.dataset.outcome = game.race?.phase === "over" ? "ranked" : game.status;
    find("h2", card).textContent = headline(app);
    find("p", card).textContent = detail(app);
    find("ul", card).replaceChildren(...contributions(app));
  };
  game.replaced.on(update);
  game.changed.on(update);
  game.ranked.on(update);
  party.changed.on(update);
  find("#play-again").onclick = () => difficulty.restart();
}

/** @param {App} app */
function againInWords({ game: { race, rules }, difficulty }) {
  if (race) return "Rematch";
  if (rules.daily) return "Practise";
  if (difficulty.leavesRepeat) return "New board";
  return rules.supplied ? "Try again" : "Play again";
}

/** @param {App} app */
function headline({ game, party }) {
  if (game.race?.phase === "over") {
    const own = game.standings.find(({ player }) => player === game.you);
    return own?.moved ? `Place ${own.place} of ${game.standings.length}` : "The race is over";
  }
  if (game.race) return game.status === "won" ? "You finished!" : "You are out";
  if (game.status === "lost") return `${party.subject(game.lastHitBy, game.you)} hit a mine`;
  return game.role === "spectator" ? "Board cleared!" : "You won!";
}

/** @param {App} app */
function detail({ game }) {
  if (game.race?.racing === false) return "";
  const time = finalTime(game.elapsed()) + (game.assisted ? ", with a hint" : "");
  if (game.status === "won") return `Cleared in ${time}`;
  return `${Math.floor((100 * game.cleared) / (game.area - game.mines))}% cleared in ${time}`;
}

/** @param {App} app */
function contributions({ game, party }) {
  const players = new Set([...Object.keys(game.clearedBy), ...Object.values(game.markedBy)]);
  if (game.race || (party.players.length < 2 && players.size < 2)) return [];
  const cleared = (/** @type {string} */ player) => game.clearedBy[player] ?? 0;
  return [...players]
    .sort((a, b) => cleared(b) - cleared(a))
    .map((player) => {
      const marks = Object.keys(game.markedBy)
        .map(Number)
        .filter((cell) => game.markedBy[cell] === player && game.solution[cell] === "*");
      const hits = marks.filter((cell) => game.symbol(cell) === "X").length;
      const parts = [counted(cleared(player), "cell")];
      if (marks.length > hits) parts.push(counted(marks.length - hits, "flag"));
      if (hits) parts.push(`${counted(hits, "mine")} hit`);
      const item = make("li", {});
      item.style.setProperty("--player", party.colour(player));
      item.append(make("bdi", { textContent: party.name(player) }), ` ${parts.join(", ")}`);
      return item;
    });
}
