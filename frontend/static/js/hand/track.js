/** @import { Point } from "./path.js" */
import { MOST_POINTS, pack, thinned } from "./path.js";

const SAMPLE_MS = 15;
// After this long without news, the pointer has rested and not crept.
const REST_MS = 60;

/** The path of one game, while it is played. */
export class Track {
  /** @type {Point[]} */
  #points = [];
  /** @type {Point | undefined} the newest, which may have come too soon to be kept */
  #latest;
  /** @type {Map<string, number>} when each unanswered move was made */
  #madeAt = new Map();
  /** @type {number[]} */
  #delays = [];

  /**
   * @param {Point} point
   * @param {boolean} [clicked] such a point is kept, however soon it comes
   */
  add(point, clicked = false) {
    const [ms] = point;
    const latest = this.#latest;
    if (latest && ms - latest[0] > REST_MS) {
      this.#keep(latest);
      this.#keep([ms - SAMPLE_MS, latest[1], latest[2]]);
    }
    this.#latest = point;
    if (clicked || ms - (this.#points.at(-1)?.[0] ?? -Infinity) >= SAMPLE_MS) this.#keep(point);
    if (this.#points.length > 2 * MOST_POINTS) this.#points = thinned(this.#points);
  }

  /**
   * @param {string} id of a move
   * @param {number} ms by the page's clock
   */
  made(id, ms) {
    this.#madeAt.set(id, ms);
  }

  /**
   * @param {string} id
   * @param {number} ms the same move's time by the backend's clock
   */
  answered(id, ms) {
    const madeAt = this.#madeAt.get(id);
    if (madeAt !== undefined) this.#delays.push(ms - madeAt);
    this.#madeAt.delete(id);
  }

  /**
   * The upload. The page's clock starts with the first answer, and so is a round trip behind the
   * times of the moves. The path is put back by as much, or the hand would leave before its clicks.
   * @param {number} endMs
   */
  finish(endMs) {
    if (this.#latest) this.#keep(this.#latest);
    const delay = this.#delays.sort((a, b) => a - b)[this.#delays.length >> 1] ?? 0;
    /** @type {Point[]} */
    const points = [];
    for (const [ms, x, y] of this.#points) {
      const shifted = ms && Math.max(0, Math.min(endMs, Math.round(ms + delay)));
      if (shifted > (points.at(-1)?.[0] ?? -1)) points.push([shifted, x, y]);
    }
    return points.length ? { points: pack(thinned(points)) } : null;
  }

  /** @param {Point} point */
  #keep(point) {
    if (point[0] > (this.#points.at(-1)?.[0] ?? -1)) this.#points.push(point);
  }
}
