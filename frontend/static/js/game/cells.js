/** @import { Move } from "../backends/backend.js" */
/** @import { Diff, Snapshot } from "../protocol.js" */
/** @import { Geometry } from "./geometry.js" */

/** What each cell shows and who played it, with this player's unanswered moves laid over that. */
export class Cells {
  #geometry;
  #symbols;
  /** @type {Map<string, {move: Move, opening: number[]}>} by id */
  #unanswered = new Map();
  /** @type {Map<number, string>} the flags that those set or lift */
  #flags = new Map();
  /** @type {Set<number>} the cells that those open */
  #opening = new Set();

  /**
   * @param {Geometry} geometry
   * @param {Partial<Snapshot>} [snapshot] without one, all cells are closed
   */
  constructor(geometry, snapshot = {}) {
    this.#geometry = geometry;
    this.#symbols = [...(snapshot.rows?.join("") ?? "#".repeat(geometry.area))];
    this.clearedBy = { ...snapshot.cleared_by };
    /** Who set each flag and opened each mine. */
    this.markedBy = { ...snapshot.marked_by };
    this.lastHitBy = snapshot.last_hit_by ?? "";
  }

  /** The opened mines. */
  get hits() {
    return Object.keys(this.markedBy)
      .map(Number)
      .filter((cell) => this.#symbols[cell] === "X");
  }

  get cleared() {
    return Object.values(this.clearedBy).reduce((sum, cells) => sum + cells, 0);
  }

  /** How many flags and opened mines show. */
  get marked() {
    const candidates = new Set([...Object.keys(this.markedBy).map(Number), ...this.#flags.keys()]);
    return [...candidates].filter((cell) => this.#isMarked(cell)).length;
  }

  /** @param {number} cell */
  symbol(cell) {
    const known = this.#symbols[cell];
    return known === "#" || known === "F" ? (this.#flags.get(cell) ?? known) : known;
  }

  /** @param {number} cell */
  isOpening(cell) {
    return this.#opening.has(cell) && this.symbol(cell) === "#";
  }

  /** @param {number} cell */
  closedAround(cell) {
    return this.#geometry.neighbours(cell).filter((other) => this.symbol(other) === "#");
  }

  /** @param {number} cell */
  marksAround(cell) {
    return this.#geometry.neighbours(cell).filter((other) => this.#isMarked(other)).length;
  }

  /** @param {Pick<Diff, "cells" | "values" | "by">} diff */
  write({ cells, values, by }) {
    cells.forEach((cell, index) => {
      const symbol = (this.#symbols[cell] = values[index]);
      if (symbol === "#") delete this.markedBy[cell];
      else if ("FX".includes(symbol)) this.markedBy[cell] = by;
      else this.clearedBy[by] = (this.clearedBy[by] ?? 0) + 1;
    });
    if (values.includes("X")) this.lastHitBy = by;
  }

  /**
   * Show a move before its answer. Gives the cells that it touches.
   * @param {Move} move
   */
  expect(move) {
    const { type, cell } = move;
    /** @type {number[]} */
    let opening = [];
    if (type === "open" && this.symbol(cell) === "#") opening = [cell];
    if (type === "chord" && this.symbol(cell) === String(this.marksAround(cell))) {
      opening = this.closedAround(cell);
    }
    this.#unanswered.set(move.id, { move, opening });
    this.#layOver();
    return [cell, ...opening];
  }

  /**
   * Stop showing a move. Gives the cells that it touched.
   * @param {string} id
   */
  withdraw(id) {
    const waiting = this.#unanswered.get(id);
    if (!waiting) return [];
    this.#unanswered.delete(id);
    this.#layOver();
    return [waiting.move.cell, ...waiting.opening];
  }

  withdrawAll() {
    this.#unanswered.clear();
    this.#layOver();
  }

  #layOver() {
    this.#flags.clear();
    this.#opening.clear();
    for (const { move, opening } of this.#unanswered.values()) {
      for (const cell of opening) this.#opening.add(cell);
      if (this.#opening.has(move.cell)) continue;
      if (move.type === "flag") this.#flags.set(move.cell, "F");
      if (move.type === "unflag") this.#flags.set(move.cell, "#");
    }
  }

  /** @param {number} cell */
  #isMarked(cell) {
    return "FX".includes(this.symbol(cell));
  }
}
