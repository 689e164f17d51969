/** @import { Move, MoveType } from "../protocol.js" */
/** @import { Preferences } from "../settings/model.js" */
/** @import { Game } from "./model.js" */

/** Turns what a player does to a cell into the move that it means there. */
export class Moves {
  #game;
  #preferences;
  #newId;
  #send;
  /** @type {number[]} clicks meant for a new game that has not arrived yet */
  #early = [];
  #earlySize = "";

  /**
   * @param {Game} game
   * @param {Preferences} preferences
   * @param {() => string} newId
   * @param {(move: Move) => void} send
   */
  constructor(game, preferences, newId, send) {
    this.#game = game;
    this.#preferences = preferences;
    this.#newId = newId;
    this.#send = send;
    game.restarted.on((dealt) => {
      const cells = this.#early.splice(0);
      if (dealt && this.#earlySize === this.#size())
        cells.forEach((cell) => this.#make("open", cell));
    });
  }

  /**
   * Open a closed cell, or chord a number.
   * @param {number} cell
   */
  dig(cell, mayChord = this.#preferences.values.clickChords) {
    if (this.#game.restarting) {
      this.#early.push(cell);
      this.#earlySize = this.#size();
    } else if (mayChord && this.showsNumber(cell)) this.chord(cell);
    else this.#make("open", cell);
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
    const game = this.#game;
    if (!game.playable || !"#F".includes(game.symbol(cell))) return false;
    if (game.symbol(cell) === "F") {
      if (this.#preferences.values.questionMarks) game.question(cell, true);
      this.#make("unflag", cell);
    } else if (game.symbol(cell) === "#" && game.questions.has(cell)) {
      game.question(cell, false);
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
    return /\d/.test(this.#game.symbol(cell)) || this.#game.isOpening(cell);
  }

  #size() {
    return `${this.#game.width}x${this.#game.height}`;
  }

  /**
   * Sent even if it looks useless here: an unanswered move may give it a use.
   * @param {MoveType} type
   * @param {number} cell
   */
  #make(type, cell) {
    const game = this.#game;
    if (!game.playable || (game.start !== null && type !== "open")) return;
    /** @type {Move} */
    const move = { type, id: this.#newId(), game: game.number, cell: game.start ?? cell };
    if (type === "chord") move.seen = game.seq;
    if (game.start !== null && game.rules.daily && !game.rules.practice) move.attempt = true;
    this.#send(move);
    game.expect(move);
  }
}
