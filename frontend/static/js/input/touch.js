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

/**
 * Tells taps, holds, pans and pinches apart. Only the first two ever make a move.
 * Taps may overlap, as two thumbs' do. Once any finger slides, none of them taps.
 */
export class Touch {
  #actions;
  #holdMs;
  /** @type {Map<number, Point>} */
  #fingers = new Map();
  /** @type {Map<number, {cell: number, timer: number}>} the fingers that may still tap or hold */
  #candidates = new Map();
  /** No move comes until all fingers have lifted. */
  #disarmed = false;
  #panning = false;

  /**
   * @param {TouchActions} actions
   * @param {() => number} holdMs
   */
  constructor(actions, holdMs) {
    this.#actions = actions;
    this.#holdMs = holdMs;
  }

  /**
   * Whether this finger is on the board together with another.
   * @param {number} finger
   */
  overlaps(finger) {
    return this.#fingers.has(finger) && this.#fingers.size > 1;
  }

  /**
   * @param {number} finger
   * @param {Point} point
   * @param {number | null} cell
   */
  down(finger, point, cell) {
    this.cancel(finger);
    if (!this.#fingers.size) this.#disarmed = false;
    this.#fingers.set(finger, point);
    this.#panning = false;
    if (cell === null) this.disarm();
    if (cell === null || this.#disarmed) return;
    const timer = setTimeout(() => {
      // Two fingers that rest are about to pinch.
      if (this.overlaps(finger)) return this.disarm();
      this.#withdraw(finger);
      this.#actions.hold(cell);
    }, this.#holdMs());
    this.#candidates.set(finger, { cell, timer });
    this.#actions.preview(cell);
  }

  /**
   * @param {number} finger
   * @param {Point} point
   */
  move(finger, point) {
    const last = this.#fingers.get(finger);
    if (!last || (!this.#disarmed && distance(last, point) <= SLOP)) return;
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
    if (!this.#fingers.has(finger)) return;
    const candidate = this.#candidates.get(finger);
    if (candidate) this.#actions.tap(candidate.cell);
    if (this.#panning) this.#actions.letGo();
    this.#withdraw(finger);
    this.#fingers.delete(finger);
    this.#panning = false;
  }

  /**
   * The system has taken a finger for a gesture of its own.
   * @param {number} finger
   */
  cancel(finger) {
    if (!this.#fingers.delete(finger)) return;
    this.#panning = false;
    this.disarm();
  }

  /** Whatever the fingers that are down do from here on, it is no move. */
  disarm() {
    this.#disarmed = true;
    for (const finger of this.#candidates.keys()) this.#withdraw(finger);
  }

  /** @param {number} finger */
  #withdraw(finger) {
    clearTimeout(this.#candidates.get(finger)?.timer);
    if (!this.#candidates.delete(finger)) return;
    const [other] = this.#candidates.values();
    this.#actions.preview(other?.cell ?? null);
  }
}

/**
 * @param {Point} a
 * @param {Point} b
 */
function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
