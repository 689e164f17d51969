const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];
// Each button's bit in `MouseEvent.buttons`.
const BITS = [1, 4, 2];

/** @typedef {"dig" | "chord"} Intent */
/**
 * @typedef {object} MouseActions
 * @property {(cell: number) => void} dig
 * @property {(cell: number) => void} chord
 * @property {(cell: number) => boolean} mark false if the cell takes no mark
 * @property {(cell: number) => void} waste
 * @property {() => void} beginChord after a mark, with its button still down
 * @property {(cell: number | null, intent: Intent | null) => void} preview
 */

/** The mouse as the classic game reads it. A cell is null when the pointer is off the board. */
export class Mouse {
  #actions;
  /** @type {Set<number>} */
  #held = new Set();
  /** @type {Intent | null} what the next release does */
  #armed = null;
  /** @type {number | null} a right press on an open cell: a wasted click, unless a chord follows */
  #wasted = null;
  /** The press that is held has marked a cell. */
  #marked = false;

  /** @param {MouseActions} actions */
  constructor(actions) {
    this.#actions = actions;
  }

  get busy() {
    return this.#held.size > 0;
  }

  /**
   * @param {number} button
   * @param {number | null} cell
   */
  down(button, cell, { ctrlKey = false, shiftKey = false } = {}) {
    if (button > RIGHT) return;
    this.#held.add(button);
    const marked = this.#marked;
    this.#wasted = null;
    this.#marked = false;
    if (this.#held.size > 1 || button === MIDDLE || (button === LEFT && shiftKey)) {
      this.#armed = "chord";
      if (marked && this.#held.size > 1) this.#actions.beginChord();
    } else if (button === RIGHT || ctrlKey) {
      this.#armed = null;
      this.#marked = cell !== null && this.#actions.mark(cell);
      if (!this.#marked) this.#wasted = cell;
    } else {
      this.#armed = "dig";
    }
    this.#actions.preview(cell, this.#armed);
  }

  /**
   * @param {number | null} cell
   * @param {number} buttons those that are really down: a release outside the window can go unseen
   */
  move(cell, buttons) {
    if ([...this.#held].some((button) => !(buttons & BITS[button]))) {
      this.#held = new Set([...this.#held].filter((button) => buttons & BITS[button]));
      this.#armed = null;
    }
    this.#actions.preview(cell, this.#armed);
  }

  /**
   * @param {number} button
   * @param {number | null} cell
   */
  up(button, cell) {
    if (!this.#held.delete(button)) return;
    const armed = this.#armed;
    this.#armed = null;
    if (armed && cell !== null) this.#actions[armed](cell);
    else if (this.#wasted !== null) this.#actions.waste(this.#wasted);
    this.#actions.preview(cell, null);
  }

  cancel() {
    this.move(null, 0);
  }
}
