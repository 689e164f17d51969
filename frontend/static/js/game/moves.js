/** @import { App } from "../app.js" */
/** @import { Move } from "../backends/backend.js" */
import { Signal } from "../signal.js";

/** Turns what a player does to a cell into the move that it means there, and sends that. */
export class Moves {
  /** @type {Signal<Move>} */
  made = new Signal();
  #app;
  /** @type {number[]} clicks meant for a new game that has not arrived yet */
  #early = [];
  #earlySize = "";

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    app.starter.answered.on((dealt) => {
      const cells = this.#early.splice(0);
      if (dealt && this.#earlySize === this.#size())
        cells.forEach((cell) => this.#make("open", cell));
    });
  }

  /** @returns {boolean} */
  get allowed() {
    const { game, party, modes } = this.#app;
    const free = !game.ended && !game.freezes.leftMs(party.you);
    return party.role !== "spectator" && free && modes.current.mayPlay();
  }

  /**
   * Open a closed cell, or chord a number.
   * @param {number} cell
   */
  dig(cell, mayChord = this.#app.preferences.values.clickChords) {
    if (this.#app.starter.waiting) {
      this.#early.push(cell);
      this.#earlySize = this.#size();
    } else if (this.#flagCertainMines(cell)) return;
    else if (mayChord && this.showsNumber(cell)) this.chord(cell);
    else this.#make("open", cell);
  }

  /**
   * Says whether it did. Ranked games get no such help.
   * @param {number} cell
   */
  #flagCertainMines(cell) {
    const { game, preferences, backend } = this.#app;
    if (!preferences.values.tapFlags || backend.where !== "device") return false;
    const closed = game.cells.closedAround(cell);
    const most = closed.length + game.cells.marksAround(cell);
    if (!closed.length || game.cells.symbol(cell) !== String(most)) return false;
    for (const mine of closed) this.#make("flag", mine);
    return true;
  }

  /** @param {number} cell */
  chord(cell) {
    this.#make("chord", cell);
  }

  /**
   * Step through flag, question mark (if those are on) and nothing. False on an open cell.
   * @param {number} cell
   */
  mark(cell) {
    const { game, modes, preferences } = this.#app;
    if (!this.allowed || !"#F".includes(game.cells.symbol(cell))) return false;
    if (game.cells.symbol(cell) === "F") {
      if (!modes.current.moveFor("unflag")) return false;
      if (preferences.values.questionMarks) game.notes.question(cell, true);
      this.#make("unflag", cell);
    } else if (game.cells.symbol(cell) === "#" && game.notes.questions.has(cell)) {
      game.notes.question(cell, false);
      this.#make("unflag", cell);
    } else {
      this.#make("flag", cell);
    }
    return true;
  }

  /**
   * A right click on an open cell changes nothing, but it is a click, and the server counts those.
   * @param {number} cell
   */
  waste(cell) {
    this.#make("flag", cell);
  }

  /**
   * A cell whose opening is on its way counts, so that a slow line changes no click's meaning.
   * @param {number} cell
   */
  showsNumber(cell) {
    const { cells } = this.#app.game;
    return /\d/.test(cells.symbol(cell)) || cells.isOpening(cell);
  }

  #size() {
    const { width, height } = this.#app.game.geometry;
    return `${width}x${height}`;
  }

  /**
   * Sent even if it looks useless here: an unanswered move may give it a use.
   * @param {Move["type"]} meant
   * @param {number} cell
   */
  #make(meant, cell) {
    const { game, modes, backend } = this.#app;
    const type = modes.current.moveFor(meant);
    if (!type || !this.allowed || (game.start !== null && type !== "open")) return;
    /** @type {Move} */
    const move = { type, id: backend.newId(), game: game.number, cell: game.start ?? cell };
    if (move.type === "chord") move.seen = game.seq;
    const counts = game.start !== null && game.rules.daily && !game.rules.practice;
    if (move.type === "open" && counts) move.attempt = true;
    backend.send(move);
    game.expect(move);
    this.made.emit(move);
  }
}
