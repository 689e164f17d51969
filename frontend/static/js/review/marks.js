// What the solver found, drawn on the board: rings on cells, and a heat map.

/** @import { Game } from "../game/model.js" */
/** @import { Finding, Review } from "../protocol.js" */
import { placeInWords } from "../board/faces.js";
import { find, loadStyles } from "../dom.js";

await loadStyles("review");

/**
 * @param {Game} game
 * @param {Finding | null} finding
 * @param {"safe" | "risky"} [kind] of the finding's own cell
 */
export function showMarks(game, finding, kind = "risky") {
  const { cell, best_cell: best, numbers = [], mines = [] } = finding ?? {};
  const groups = { number: numbers, mine: mines, safe: best === cell ? [] : [best] };
  const marks = [...Object.entries(groups), /** @type {const} */ ([kind, [cell]])];
  const rings = marks.flatMap(([name, cells]) =>
    cells.flatMap((at) => (typeof at === "number" ? [ring(game, at, name)] : [])),
  );
  find("#marks").replaceChildren(...rings);
}

/**
 * @param {Game} game
 * @param {number} cell
 * @param {string} kind
 */
function ring(game, cell, kind) {
  const { x, y } = game.place(cell);
  const element = document.createElement("i");
  element.className = `mark ${kind}`;
  element.dataset.marks = String(cell);
  element.style.translate = `${x * 100}% ${y * 100}%`;
  return element;
}

/**
 * The sentence, and where its cells are for those who cannot see the rings.
 * @param {Game} game
 * @param {Finding} finding
 */
export function findingInWords(game, { sentence, cell, best_cell: best, numbers = [] }) {
  const places = (/** @type {number[]} */ cells) =>
    cells.map((it) => placeInWords(game, it)).join("; ");
  const marked = typeof best === "number" && best !== cell ? [best, ...numbers] : numbers;
  const where = typeof cell === "number" ? ` This cell: ${places([cell])}.` : "";
  return sentence + where + (marked.length ? ` Marked: ${places(marked)}.` : "");
}

/**
 * Only a certainty shows as 0 or 100, and an estimate has a tilde.
 * @param {Review} review
 */
export function oddsOf({ chances = [], exact }) {
  return chances.map((chance) => {
    if (chance === null) return null;
    if (chance === 0 || chance === 1) return String(chance * 100);
    return (exact ? "" : "~") + Math.max(1, Math.min(99, Math.round(chance * 100)));
  });
}
