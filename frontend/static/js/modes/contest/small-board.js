// A racer's board as the wall shows it. It is drawn from their counts alone: which cells they have
// opened would tell every other racer that those are safe.

/** @import { Standing } from "../../protocol.js" */

const [COLUMNS, ROWS] = [12, 8];
const TILE = 20;
/** @type {Map<string, number[]>} */
const orders = new Map();

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Standing} standing
 * @param {number} progress
 * @param {string} colour
 */
export function drawSmallBoard(canvas, { player, mistakes }, progress, colour) {
  const filled = Math.ceil(progress * COLUMNS * ROWS);
  const tile = Math.max(TILE, Math.ceil((canvas.clientWidth * devicePixelRatio) / COLUMNS));
  const picture = `${filled} ${mistakes} ${tile}`;
  if (canvas.dataset.picture === picture) return;
  Object.assign(canvas, { width: COLUMNS * tile, height: ROWS * tile });
  canvas.dataset.picture = picture;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(tile, tile);
  orderOf(player).forEach((cell, turn) => {
    const [x, y] = [cell % COLUMNS, Math.floor(cell / COLUMNS)];
    pen.fillStyle = turn < filled ? colour : "#8088b040";
    pen.beginPath();
    pen.roundRect(x + 0.05, y + 0.05, 0.9, 0.9, 0.18);
    pen.fill();
    // The mines that were hit lie at the edge of what is done.
    if (turn < Math.max(0, filled - mistakes) || turn >= Math.max(filled, mistakes)) return;
    pen.fillStyle = "#e5263f";
    pen.fill();
    pen.fillStyle = "#fff";
    pen.beginPath();
    pen.arc(x + 0.5, y + 0.5, 0.25, 0, 2 * Math.PI);
    pen.fill();
  });
}

/**
 * A ragged patch that grows from the middle.
 * @param {string} player
 */
function orderOf(player) {
  const distances = Array.from({ length: COLUMNS * ROWS }, (_, cell) => {
    const [x, y] = [(cell % COLUMNS) + 0.5, Math.floor(cell / COLUMNS) + 0.5];
    return Math.hypot(x - COLUMNS / 2, y - ROWS / 2) + 2.5 * Math.random();
  });
  const order =
    orders.get(player) ?? [...distances.keys()].sort((a, b) => distances[a] - distances[b]);
  orders.set(player, order);
  return order;
}
