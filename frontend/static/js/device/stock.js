// No-guess layouts, which only the server can make, kept for when it is away.

/** @import { Shape } from "../net/api.js" */
import { Geometry } from "../game/geometry.js";
import { call } from "../net/http.js";
import { keysFrom, read, write } from "./store.js";

/** @typedef {Omit<Shape, "lives">} Size */
/** @typedef {{start: number, layouts: string[], used: string[], at: number}} Stock */

const ENOUGH = 6;
const MOST_SIZES = 12;
// The server may hand the same layouts out again for a moment.
const USED_REMEMBERED = 16;

/** @param {Size} size */
const keyOf = ({ width, height, mines }) => `stock:${width}x${height}-${mines}`;

/**
 * @param {Size} size
 * @returns {Stock}
 */
const stockOf = (size) => read(keyOf(size)) ?? { start: 0, layouts: [], used: [], at: 0 };

/**
 * Rejects with an HttpRefusal if there is none, and the server gives none.
 * @param {Size} size
 */
export async function takeLayout(size) {
  if (!stockOf(size).layouts.length) await refill(size, true);
  const { start, layouts, used } = stockOf(size);
  const [layout, ...rest] = layouts;
  write(keyOf(size), {
    start,
    layouts: rest,
    used: [layout, ...used].slice(0, USED_REMEMBERED),
    at: Date.now(),
  });
  topUp(size);
  return mirrored(size, layout, start);
}

/** @param {Size} size */
export async function topUp(size) {
  if (stockOf(size).layouts.length < ENOUGH) await refill(size, false).catch(() => null);
}

/**
 * @param {Size} size
 * @param {boolean} needed then a layout that was played is better than none
 */
async function refill(size, needed) {
  const { width, height, mines } = size;
  /** @type {{start: number, layouts: string[]}} */
  const offered = await call("POST", "/api/stock", { width, height, mines });
  const { layouts, used } = stockOf(size);
  const all = [...new Set([...layouts, ...offered.layouts.filter((it) => !used.includes(it))])];
  const kept = all.length || !needed ? all : offered.layouts.slice(0, 1);
  write(keyOf(size), { start: offered.start, layouts: kept, used, at: Date.now() });
  const newestFirst = keysFrom("stock:").sort((a, b) => read(b)?.at - read(a)?.at);
  for (const key of newestFirst.slice(MOST_SIZES)) write(key, null);
}

/**
 * Flipped at random, so that two who were handed the same layout do not know each other's.
 * @param {Size} size
 * @param {string} layout
 * @param {number} start
 */
function mirrored(size, layout, start) {
  const geometry = new Geometry(size);
  const [across, down] = [Math.random() < 0.5, Math.random() < 0.5];
  const image = (/** @type {number} */ cell) => {
    const { x, y } = geometry.place(cell);
    return (down ? size.height - 1 - y : y) * size.width + (across ? size.width - 1 - x : x);
  };
  return {
    layout: [...layout].map((_, cell) => layout[image(cell)]).join(""),
    start: image(start),
  };
}
