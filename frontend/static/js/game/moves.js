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
  #beganChord = false;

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
    else this.#make("open", cell, mayChord);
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
  mark(cell, mayChord = false) {
    const { game, modes, preferences } = this.#app;
    if (!this.allowed || !"#F".includes(game.cells.symbol(cell))) return false;
    if (game.cells.symbol(cell) === "F") {
      if (!modes.current.moveFor("unflag")) return false;
      if (preferences.values.questionMarks) game.notes.question(cell, true);
      this.#make("unflag", cell, mayChord);
    } else if (game.cells.symbol(cell) === "#" && game.notes.questions.has(cell)) {
      game.notes.question(cell, false);
      this.#make("unflag", cell);
    } else {
      this.#make("flag", cell, mayChord);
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
   * The press that made the last mark goes on to a chord. If that cell proves to have been open
   * already, the press was no click, and the next move tells the server so.
   */
  beginChord() {
    this.#beganChord = true;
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
   * @param {boolean} mayChord whether it would have been a chord, had the cell shown a number
   */
  #make(meant, cell, mayChord = false) {
    const { game, party, modes, backend } = this.#app;
    const type = modes.current.moveFor(meant);
    if (!type || !this.allowed || (game.start !== null && type !== "open")) return;
    /** @type {Move} */
    const move = { type, id: backend.newId(), game: game.number, cell: game.start ?? cell };
    if (move.type === "chord") move.seen = game.seq;
    const counts = game.start !== null && game.rules.daily && !game.rules.practice;
    if (move.type === "open" && counts) move.attempt = true;
    // A cascade may be on its way to this cell. Among teammates, it could be one of theirs.
    const alone = party.players.length < 2 || !modes.current.sharedBoard;
    const unsure = alone && game.start === null && backend.unanswered.length > 0;
    if (mayChord && unsure) move.or_chord = true;
    if (this.#beganChord) move.began_chord = true;
    this.#beganChord = false;
    backend.send(move);
    game.expect(move);
    this.made.emit(move);
  }
}
