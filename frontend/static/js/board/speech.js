// What a screen reader is told.

/** @import { App } from "../app.js" */
/** @import { Game } from "../game/model.js" */
/** @import { Diff } from "../protocol.js" */
import { clockTime, counted, finalTime } from "../words.js";
import { cellInWords, placeInWords, stateInWords } from "./faces.js";

/**
 * One announcement for a whole move, with the end of the game if it brought that.
 * @param {App} app
 * @param {Diff} diff
 */
export function moveInWords(app, { by, cells, values, frozen_ms: frozenMs }) {
  const { game, party, modes } = app;
  if (!cells.length) return "";
  const end = game.ended ? modes.current.endInWords(usualEnd(app)) : null;
  const who = party.subject(by);
  const left = `${counted(game.minesLeft, "mine")} left.`;
  if (values === "F") return `${who} flagged ${placeInWords(game, cells[0])}. ${left}`;
  if (values === "#") return `${who} unflagged ${placeInWords(game, cells[0])}. ${left}`;
  if (values.includes("X")) {
    const outcome =
      end ??
      (frozenMs ? freezeInWords(frozenMs) : `${counted(game.livesLeft, "life", "lives")} left.`);
    return `${who} hit a mine at ${placeInWords(game, cells[values.indexOf("X")])}. ${outcome}`;
  }
  const opened =
    cells.length > 3
      ? `${cells.length} cells from ${placeInWords(game, cells[0])}`
      : cells.map((cell) => cellInWords(game, cell)).join("; ");
  const sentence = `${who} opened ${opened}.`;
  return game.status === "won" ? `${sentence} ${end}` : sentence;
}

/** @param {number} ms */
export function freezeInWords(ms) {
  return `Frozen for ${counted(Math.ceil(ms / 1000), "second")}.`;
}

/** @param {App} app */
function usualEnd({ game, party }) {
  if (game.status === "lost") return "Game over.";
  const outcome = party.role === "spectator" ? "Cleared" : "You won";
  return `${outcome}, in ${finalTime(game.clock.elapsed())}!`;
}

/** @param {Game} game */
export function newGameInWords({ rules: { width, height, mines } }) {
  return `New game: ${height} rows, ${width} columns, ${counted(mines, "mine")}.`;
}

/** @param {Game} game */
export function statusInWords(game) {
  const lives =
    game.rules.lives > 1 && !game.rules.penalty
      ? `${counted(game.livesLeft, "life", "lives")}, `
      : "";
  const safe = counted(game.safeCells - game.cells.cleared, "safe cell");
  return `${counted(game.minesLeft, "mine")}, ${lives}${safe} left. Time ${clockTime(game.clock.elapsed())}.`;
}

const SIDES = ["up left", "up", "up right", "left", "", "right", "down left", "down", "down right"];

/**
 * @param {Game} game
 * @param {number} cell
 * @param {Pick<Game["geometry"], "place">} [screen] where the cells lie, so that the sides match the arrow keys
 */
export function surroundingsInWords(game, cell, screen = game.geometry) {
  const centre = screen.place(cell);
  const parts = game.geometry.neighbours(cell).map((other) => {
    const { x, y } = screen.place(other);
    return `${SIDES[(y - centre.y + 1) * 3 + x - centre.x + 1]} ${stateInWords(game, other)}`;
  });
  return `${parts.join(", ")}.`;
}

/**
 * Why a move changed nothing.
 * @param {Game} game
 * @param {number} cell
 */
export function noChangeInWords(game, cell) {
  const symbol = game.cells.symbol(cell);
  if (!/\d/.test(symbol)) return `No change: ${cellInWords(game, cell)}.`;
  return `No change: this ${symbol} touches ${counted(game.cells.marksAround(cell), "flag")} and ${counted(game.cells.closedAround(cell).length, "closed cell")}.`;
}
