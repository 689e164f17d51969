// What the solver found, drawn on the board: rings on cells, and a heat map.

/** @import { Game } from "../game/model.js" */
/** @import { Finding, Review } from "../net/api.js" */
import { placeInWords } from "../board/faces.js";
import { find } from "../dom.js";
import { loadStyles } from "../load.js";

export const styled = loadStyles("review");

/**
 * @param {Game} game
 * @param {Finding | null} finding
 * @param {"safe" | "risky"} [kind] of the finding's own cell
 */
export function showMarks(game, finding, kind = "risky") {
  const { cell, numbers = [], mines = [] } = finding ?? {};
  const groups = { number: numbers, mine: mines, safe: [finding && safeAlternative(finding)] };
  const marks = [...Object.entries(groups), /** @type {const} */ ([kind, [cell]])];
  const rings = marks.flatMap(([name, cells]) =>
    cells.flatMap((at) => (typeof at === "number" ? [ring(game, at, name)] : [])),
  );
  find("#marks").replaceChildren(...rings);
}

/**
 * The cell that could have been opened instead, at no risk.
 * @param {Finding} finding
 */
function safeAlternative({ cell, best_cell: best, best_risk: risk }) {
  return risk === 0 && best !== cell ? best : null;
}

/**
 * A review's sentence, with a word on the green ring where it has none.
 * @param {Review} review
 */
export function verdictOf(review) {
  const unexplained = review.verdict === "provable_mine" && safeAlternative(review) !== null;
  return review.sentence + (unexplained ? " The green cell was safe." : "");
}

/**
 * @param {Game} game
 * @param {number} cell
 * @param {string} kind
 */
function ring(game, cell, kind) {
  const { x, y } = game.geometry.place(cell);
  const element = document.createElement("i");
  element.className = `mark on-cell ${kind}`;
  element.dataset.marks = String(cell);
  element.style.setProperty("--x", String(x));
  element.style.setProperty("--y", String(y));
  return element;
}

/**
 * Where the rings are, for those who cannot see them.
 * @param {Game} game
 * @param {Finding} finding
 */
export function marksInWords(game, finding) {
  const groups = {
    "This cell": [finding.cell],
    Safe: [safeAlternative(finding)],
    Numbers: finding.numbers ?? [],
  };
  const sentences = Object.entries(groups).map(([name, cells]) => {
    const places = cells.flatMap((it) => (typeof it === "number" ? placeInWords(game, it) : []));
    return places.length ? ` ${name}: ${places.join("; ")}.` : "";
  });
  return sentences.join("");
}

/**
 * What the heat map's figures mean.
 * @param {Review} review
 */
export function legendOf({ exact }) {
  return exact
    ? "Coloured cells show the % chance of a mine before the move: 0 is safe, 100 is a mine."
    : "Coloured cells show the % chance of a mine before the move. A ~ marks an estimate.";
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
