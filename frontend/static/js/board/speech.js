// What a screen reader is told.

/** @import { Game } from "../game/model.js" */
/** @import { Party } from "../party/model.js" */
/** @import { Diff } from "../protocol.js" */
import { clockTime, counted, finalTime } from "../words.js";
import { cellInWords, faceInWords, faceOf, placeInWords } from "./faces.js";

/**
 * One announcement for a whole move, with the end of the game if it brought that.
 * @param {Game} game
 * @param {Party} party
 * @param {Diff} diff
 */
export function moveInWords(game, party, { by, cells, values }) {
  const who = party.subject(by, game.you);
  const left = `${counted(game.minesLeft, "mine")} left.`;
  if (values === "F") return `${who} flagged ${placeInWords(game, cells[0])}. ${left}`;
  if (values === "#") return `${who} unflagged ${placeInWords(game, cells[0])}. ${left}`;
  if (values.includes("X")) {
    const lives = `${counted(game.lives - game.hits.length, "life", "lives")} left.`;
    const lost = game.race ? "You are out." : "Game over.";
    const outcome = { lost, won: winInWords(game) }[String(game.status)] ?? lives;
    return `${who} hit a mine at ${placeInWords(game, cells[values.indexOf("X")])}. ${outcome}`;
  }
  const opened =
    cells.length > 3
      ? `${cells.length} cells from ${placeInWords(game, cells[0])}`
      : cells.map((cell) => cellInWords(game, cell)).join("; ");
  const sentence = `${who} opened ${opened}.`;
  return game.status === "won" ? `${sentence} ${winInWords(game)}` : sentence;
}

/** @param {Game} game */
function winInWords(game) {
  const outcome = game.role === "spectator" ? "Cleared" : game.race ? "You finished" : "You won";
  return `${outcome}, in ${finalTime(game.elapsed())}!`;
}

/** @param {Game} game */
export function newGameInWords({ width, height, mines }) {
  return `New game: ${height} rows, ${width} columns, ${counted(mines, "mine")}.`;
}

/** @param {Game} game */
export function statusInWords(game) {
  const lives =
    game.lives > 1 ? `${counted(game.lives - game.hits.length, "life", "lives")}, ` : "";
  const safe = counted(game.area - game.mines - game.cleared, "safe cell");
  return `${counted(game.minesLeft, "mine")}, ${lives}${safe} left. Time ${clockTime(game.elapsed())}.`;
}

const SIDES = ["up left", "up", "up right", "left", "", "right", "down left", "down", "down right"];

/**
 * @param {Game} game
 * @param {number} cell
 * @param {Pick<Game, "place">} [screen] where the cells lie, so that the sides match the arrow keys
 */
export function surroundingsInWords(game, cell, screen = game) {
  const centre = screen.place(cell);
  const parts = game.neighbours(cell).map((other) => {
    const { x, y } = screen.place(other);
    return `${SIDES[(y - centre.y + 1) * 3 + x - centre.x + 1]} ${faceInWords(faceOf(game, other))}`;
  });
  return `${parts.join(", ")}.`;
}

/**
 * Why a move changed nothing.
 * @param {Game} game
 * @param {number} cell
 */
export function noChangeInWords(game, cell) {
  const symbol = game.symbol(cell);
  if (!/\d/.test(symbol)) return `No change: ${cellInWords(game, cell)}.`;
  return `No change: this ${symbol} touches ${counted(game.marksAround(cell), "flag")} and ${counted(game.closedAround(cell).length, "closed cell")}.`;
}
