/** @import { Game } from "./model.js" */
import { recall, remember } from "../storage.js";

/** What this reader alone sees on the cells: question marks, and a heat map. */
export class Notes {
  /** @type {Set<number>} */
  questions = new Set();
  /** @type {(string | null)[]} each cell's chance of a mine, as it is to be shown */
  odds = [];
  #game;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    game.replaced.on(({ fresh }) => {
      this.odds = [];
      if (fresh) this.questions = new Set(this.#recall());
      this.save();
    });
  }

  /**
   * @param {number} cell
   * @param {boolean} questioned
   */
  question(cell, questioned) {
    if (questioned) this.questions.add(cell);
    else this.questions.delete(cell);
    this.#game.changed.emit({ cells: [cell], origin: cell });
  }

  /** @param {(string | null)[]} odds */
  showOdds(odds) {
    this.odds = odds;
    this.#game.changed.emit({ cells: [...Array(this.#game.geometry.area).keys()], origin: 0 });
  }

  /** No backend hears of question marks, so the tab keeps each room's. */
  save() {
    const { room, number } = this.#game;
    const kept = { owner: `${room}/${number}`, cells: [...this.questions] };
    remember("sessionStorage", `questions:${room}`, kept);
  }

  /** @returns {number[]} */
  #recall() {
    const { room, number } = this.#game;
    // The second key is that of the first release, which had one for all rooms.
    const kept =
      recall("sessionStorage", `questions:${room}`) ?? recall("sessionStorage", "questions");
    return kept?.owner === `${room}/${number}` ? kept.cells : [];
  }
}
