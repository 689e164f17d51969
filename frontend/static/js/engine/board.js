// The rules of one board, as in game/engine. tests/engine/test_port.py holds the two together.

/** @import { Move } from "../backends/backend.js" */
/** @import { Geometry } from "../game/geometry.js" */
/** @import { Status } from "../protocol.js" */

/** @typedef {Map<number, string>} Change cells and their new symbols, in the order reached */

export class Board {
  /** @type {Status} */
  status = "ready";
  /** A mine, or the number that the cell shows. Empty until the layout is known. */
  solution = "";
  symbols;
  #geometry;
  #safeLeft;
  #livesLeft;

  /**
   * @param {Geometry} geometry
   * @param {{mines: number, lives: number}} rules
   */
  constructor(geometry, { mines, lives }) {
    this.#geometry = geometry;
    this.symbols = Array.from({ length: geometry.area }, () => "#");
    this.#safeLeft = geometry.area - mines;
    this.#livesLeft = lives;
  }

  get ended() {
    return this.status === "won" || this.status === "lost";
  }

  /** @param {string} layout * for a mine, and . for a safe cell */
  lay(layout) {
    const minesAround = (/** @type {number} */ cell) =>
      this.#geometry.neighbours(cell).filter((other) => layout[other] === "*").length;
    this.solution = [...layout].map((it, cell) => (it === "*" ? it : minesAround(cell))).join("");
  }

  /**
   * @param {Move["type"]} type
   * @param {number} cell
   * @returns {Change}
   */
  move(type, cell) {
    const change = this.ended ? new Map() : this.#changeOf(type, cell);
    for (const [at, symbol] of change) {
      this.symbols[at] = symbol;
      if (symbol === "X") this.#livesLeft--;
      else if (/\d/.test(symbol)) this.#safeLeft--;
      if (symbol !== "F" && symbol !== "#") this.status = "playing";
    }
    if (this.#livesLeft <= 0) this.status = "lost";
    else if (!this.#safeLeft) this.status = "won";
    return change;
  }

  /**
   * @param {Move["type"]} type
   * @param {number} cell
   * @returns {Change}
   */
  #changeOf(type, cell) {
    const symbol = this.symbols[cell];
    if (type === "flag") return new Map(symbol === "#" ? [[cell, "F"]] : []);
    if (type === "unflag") return new Map(symbol === "F" ? [[cell, "#"]] : []);
    if (type === "open") return this.#cascade([cell]);
    const around = this.#geometry.neighbours(cell);
    const marked = around.filter((other) => "FX".includes(this.symbols[other])).length;
    return this.#cascade(symbol === String(marked) ? around : []);
  }

  /**
   * Open closed cells, and spread from each 0. Flags stop it.
   * @param {number[]} starts
   */
  #cascade(starts) {
    /** @type {Change} */
    const change = new Map();
    const open = (/** @type {number} */ cell) =>
      this.symbols[cell] === "#" && change.set(cell, this.solution[cell].replace("*", "X"));
    starts.forEach(open);
    // A map's loop also visits what is added on the way.
    for (const [cell, symbol] of change) {
      if (symbol === "0") this.#geometry.neighbours(cell).forEach(open);
    }
    return change;
  }
}

/**
 * Mines spread evenly over all cells but `start` and its neighbours.
 * @param {Geometry} geometry
 * @param {number} mines
 * @param {number} start
 */
export function randomLayout(geometry, mines, start, random = Math.random) {
  const spared = [start, ...geometry.neighbours(start)];
  const layout = Array.from({ length: geometry.area }, () => ".");
  const free = [...layout.keys()].filter((cell) => !spared.includes(cell));
  for (let laid = 0; laid < mines; laid++) {
    const [cell] = free.splice(Math.floor(random() * free.length), 1);
    layout[cell] = "*";
  }
  return layout.join("");
}
