// The card under the board once a game has ended.

/** @import { App } from "../main.js" */
import { find } from "../dom.js";
import { finalTime } from "../words.js";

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
    again.hidden = Boolean(game.race) && (!party.leads(game.role) || game.race?.phase !== "over");
    card.dataset.outcome = game.race?.phase === "over" ? "ranked" : game.status;
    find("h2", card).textContent = headline(app);
    find("#result-title + p").textContent = timeInWords(app);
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
    if (!own?.points) return "The race is over";
    const tied = game.standings.some((it) => it !== own && it.points && it.place === own.place);
    const count = game.standings.length;
    return tied ? `Joint place ${own.place} of ${count}` : `Place ${own.place} of ${count}`;
  }
  if (game.race) return game.status === "won" ? "You finished!" : "You are out";
  if (game.status === "lost") return `${party.subject(game.lastHitBy, game.you)} hit a mine`;
  return game.role === "spectator" ? "Board cleared!" : "You won!";
}

/** @param {App} app */
function timeInWords({ game }) {
  if (game.status !== "won" || game.race?.racing === false) return "";
  const time = finalTime(game.elapsed());
  return game.assisted ? `${time}, with a hint` : time;
}
