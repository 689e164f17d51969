// A finger may wander this many pixels and still tap.
const SLOP = 10;

/** @typedef {{x: number, y: number}} Point */
/**
 * @typedef {object} TouchActions
 * @property {(cell: number) => void} tap
 * @property {(cell: number) => void} hold
 * @property {(cell: number | null) => void} preview
 * @property {(dx: number, dy: number) => void} pan
 * @property {(factor: number, centre: Point) => void} pinch
 * @property {() => void} letGo ends a pan by one finger
 */

/** Tells taps, holds, pans and pinches apart. Only the first two ever make a move. */
export class Touch {
  #actions;
  #holdMs;
  /** @type {Map<number, Point>} */
  #fingers = new Map();
  /** @type {number | null} the cell under a finger that may still tap or hold */
  #candidate = null;
  #panning = false;
  #timer = 0;

  /**
   * @param {TouchActions} actions
   * @param {() => number} holdMs
   */
  constructor(actions, holdMs) {
    this.#actions = actions;
    this.#holdMs = holdMs;
  }

  /**
   * @param {number} finger
   * @param {Point} point
   * @param {number | null} cell
   */
  down(finger, point, cell) {
    this.#fingers.set(finger, point);
    this.disarm();
    this.#panning = false;
    if (this.#fingers.size > 1 || cell === null) return;
    this.#candidate = cell;
    this.#actions.preview(cell);
    this.#timer = setTimeout(() => {
      this.disarm();
      this.#actions.hold(cell);
    }, this.#holdMs());
  }

  /**
   * @param {number} finger
   * @param {Point} point
   */
  move(finger, point) {
    const last = this.#fingers.get(finger);
    if (!last || (this.#candidate !== null && distance(last, point) <= SLOP)) return;
    this.disarm();
    this.#fingers.set(finger, point);
    const other = [...this.#fingers].find(([id]) => id !== finger)?.[1];
    const share = this.#fingers.size;
    this.#panning = !other;
    this.#actions.pan((last.x - point.x) / share, (last.y - point.y) / share);
    if (!other) return;
    const centre = { x: (point.x + other.x) / 2, y: (point.y + other.y) / 2 };
    this.#actions.pinch(
      Math.max(1, distance(point, other)) / Math.max(1, distance(last, other)),
      centre,
    );
  }

  /** @param {number} finger */
  up(finger) {
    const cell = this.#candidate;
    if (!this.#fingers.has(finger)) return;
    if (cell !== null) this.#actions.tap(cell);
    if (this.#panning) this.#actions.letGo();
    this.cancel(finger);
  }

  /** @param {number} finger */
  cancel(finger) {
    this.#fingers.delete(finger);
    this.#panning = false;
    this.disarm();
  }

  /** Whatever the fingers that are down do from here on, it is no move. */
  disarm() {
    clearTimeout(this.#timer);
    if (this.#candidate !== null) this.#actions.preview(null);
    this.#candidate = null;
  }
}

/**
 * @param {Point} a
 * @param {Point} b
 */
function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
