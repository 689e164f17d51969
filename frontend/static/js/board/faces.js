// What a cell looks like, and how to say it. Past the symbols of the protocol there are
// "?" (a question mark), "*" (a mine nobody found), "W" (a wrong flag) and "~0" to "~8"
// (a number nobody opened), "S" (the cell to start on) and "%" with a chance of a mine.
// The canvas alone also has "pressed", and "=1" to "=8" (a number that is done, and dimmed).

/** @import { Game } from "../game/model.js" */

/**
 * @param {Game} game
 * @param {number} cell
 */
export function faceOf(game, cell) {
  if (game.notes.odds[cell]) return `%${game.notes.odds[cell]}`;
  if (cell === game.start) return "S";
  const symbol = game.cells.symbol(cell);
  const truth = game.solution[cell];
  if (!truth) return symbol === "#" && game.notes.questions.has(cell) ? "?" : symbol;
  if (symbol === "F") return truth === "*" ? "F" : "W";
  if (symbol !== "#") return symbol;
  if (truth !== "*") return `~${truth}`;
  return game.isCleared ? "F" : "*";
}

/**
 * Whether a number has nothing more to tell: all its mines are marked, and all else is open.
 * The mine that lost the game counts as unmarked, so that the numbers which show it stay bright.
 * @param {Game} game
 * @param {number} cell
 */
export function isDone(game, cell) {
  const shown = Number(game.cells.symbol(cell));
  if (!shown) return false;
  const around = game.geometry.neighbours(cell).map((other) => game.cells.symbol(other));
  if (around.includes("#") || (game.status === "lost" && around.includes("X"))) return false;
  return game.cells.marksAround(cell) === shown;
}

/** @type {Record<string, string>} */
const WORDS = {
  "#": "closed",
  "?": "question mark",
  "*": "mine",
  S: "start here",
  F: "flag",
  W: "wrong flag",
  X: "exploded mine",
  0: "empty",
};

/**
 * @param {string} face
 * @returns {string}
 */
export function faceInWords(face) {
  if (face[0] === "%") return `${face.slice(1).replace("~", "about ")}% chance of a mine`;
  return face[0] === "~" ? `not opened, ${faceInWords(face[1])}` : (WORDS[face] ?? face);
}

/**
 * @param {Game} game
 * @param {number} cell
 */
export function placeInWords(game, cell) {
  const { x, y } = game.geometry.place(cell);
  return `row ${y + 1}, column ${x + 1}`;
}

/**
 * The state comes first: it is what a player who runs along a row is listening for.
 * @param {Game} game
 * @param {number} cell
 */
export function cellInWords(game, cell) {
  return `${stateInWords(game, cell)}, ${placeInWords(game, cell)}`;
}

/**
 * @param {Game} game
 * @param {number} cell
 */
export function stateInWords(game, cell) {
  const face = faceOf(game, cell);
  const owner = face === "F" && game.ownerOf?.(cell);
  return owner ? `mine of ${owner.name}` : faceInWords(face);
}
