import { Signal } from "../signal.js";

/** The cell that the player is pointing at, by mouse or by keyboard. */
export class Aim {
  /** @type {Signal<number | null>} */
  moved = new Signal();
  /** @type {Signal<number>} */
  pinged = new Signal();
  pingingChanged = new Signal();
  /** @type {number | null} under the mouse, unless the keyboard has moved since */
  hovered = null;
  /** The next tap or click is a ping and not a move. */
  pinging = false;

  /** @param {number | null} cell */
  hover(cell) {
    if (cell !== this.hovered) this.moved.emit(cell);
    this.hovered = cell;
  }

  /** @param {number | null} cell */
  focus(cell) {
    this.hovered = null;
    this.moved.emit(cell);
  }

  /** @param {boolean} pinging */
  setPinging(pinging) {
    this.pinging = pinging;
    this.pingingChanged.emit();
  }

  /** @param {number} cell */
  ping(cell) {
    this.setPinging(false);
    this.pinged.emit(cell);
  }
}
