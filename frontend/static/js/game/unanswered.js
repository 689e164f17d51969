/** @import { Move } from "../protocol.js" */

/** This player's moves that are on their way, and what the board shows for them meanwhile. */
export class Unanswered {
  /** @type {Map<number, string>} the flags that they set or lift */
  marks = new Map();
  /** @type {Set<number>} the cells that they open */
  opening = new Set();
  /** @type {Map<string, {move: Move, opening: number[]}>} */
  #moves = new Map();

  /**
   * @param {Move} move
   * @param {number[]} opening
   */
  add(move, opening) {
    this.#moves.set(move.id, { move, opening });
    this.#rebuild();
  }

  /**
   * Gives the cells that the move touched.
   * @param {string} id
   */
  remove(id) {
    const waiting = this.#moves.get(id);
    this.#moves.delete(id);
    this.#rebuild();
    return waiting ? [waiting.move.cell, ...waiting.opening] : [];
  }

  clear() {
    this.#moves.clear();
    this.#rebuild();
  }

  #rebuild() {
    this.marks.clear();
    this.opening.clear();
    for (const { move, opening } of this.#moves.values()) {
      for (const cell of opening) this.opening.add(cell);
      if (this.opening.has(move.cell)) continue;
      if (move.type === "flag") this.marks.set(move.cell, "F");
      if (move.type === "unflag") this.marks.set(move.cell, "#");
    }
  }
}
