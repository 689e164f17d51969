/** @import { Diff, Move, Race, Role, Rules, Snapshot, Standing, Status } from "../protocol.js" */
import { Signal } from "../signal.js";
import { Unanswered } from "./unanswered.js";

/** The board as the server has it, with this player's unanswered moves laid over it. */
export class Game {
  /** @type {Signal<{fresh: boolean}>} `fresh` is false when the same game was only sent again */
  replaced = new Signal();
  /** @type {Signal<{cells: number[], origin: number, diff?: Diff}>} */
  changed = new Signal();

  /** @type {Signal<Move>} this player's own, as they are made */
  moved = new Signal();
  ranked = new Signal();
  /** @type {Signal<boolean>} `restarting` is over, with a new game or without */
  restarted = new Signal();

  room = "";
  number = 0;
  seq = 0;
  width = 0;
  height = 0;
  mines = 0;
  lives = 1;
  /** @type {Rules} */
  rules = {
    preset: null,
    supplied: false,
    no_guess: false,
    start: null,
    time_limit: null,
    daily: null,
    practice: false,
    chosen: { device: null, lives: null, no_guess: null },
    repeats: null,
    to_beat: null,
  };
  /** When the latest snapshot came, which its times count from. */
  receivedAt = 0;
  /** @type {Race | undefined} */
  race;
  /** @type {Standing[]} */
  standings = [];
  assisted = false;
  /** @type {string | null} its token, once the round has ended */
  replay = null;
  /** @type {(string | null)[]} a heat map: each cell's chance of a mine, as it is to be shown */
  odds = [];
  /** A replay moves the clock itself. */
  live = true;
  /** This player's own `new_game` is on its way. */
  restarting = false;
  /** @type {Status} */
  status = "ready";
  /** @type {Role} */
  role = "spectator";
  /** @type {string | null} */
  you = null;
  solution = "";
  /** @type {Record<string, number>} */
  clearedBy = {};
  /** @type {Record<number, string>} who set each flag and opened each mine */
  markedBy = {};
  lastHitBy = "";
  /** @type {Set<number>} private to this player */
  questions = new Set();

  /** @type {string[]} */
  #cells = [];
  #unanswered = new Unanswered();
  #elapsed = 0;
  #startedAt = 0;

  get area() {
    return this.#cells.length;
  }

  get ended() {
    return this.status === "won" || this.status === "lost";
  }

  get playable() {
    return this.role !== "spectator" && !this.ended && this.race?.racing !== false;
  }

  /** The cell that the game must begin with, while it has not begun. */
  get start() {
    return this.status === "ready" ? this.rules.start : null;
  }

  get hits() {
    return Object.keys(this.markedBy)
      .map(Number)
      .filter((cell) => this.#cells[cell] === "X");
  }

  get cleared() {
    return Object.values(this.clearedBy).reduce((sum, cells) => sum + cells, 0);
  }

  get minesLeft() {
    if (this.status === "won") return 0;
    const candidates = new Set([
      ...Object.keys(this.markedBy).map(Number),
      ...this.#unanswered.marks.keys(),
    ]);
    return this.mines - [...candidates].filter((cell) => this.isMarked(cell)).length;
  }

  /** The wall clock, unlike `performance.now`, runs on while a phone sleeps. */
  elapsed(now = Date.now()) {
    return this.status === "playing" && this.live
      ? Math.max(0, now - this.#startedAt)
      : this.#elapsed;
  }

  /** @param {number} cell */
  symbol(cell) {
    const known = this.#cells[cell];
    return known === "#" || known === "F" ? (this.#unanswered.marks.get(cell) ?? known) : known;
  }

  /** @param {number} cell */
  isOpening(cell) {
    return this.#unanswered.opening.has(cell) && this.symbol(cell) === "#";
  }

  /** @param {number} cell */
  isMarked(cell) {
    return "FX".includes(this.symbol(cell));
  }

  /** @param {number} cell */
  place(cell) {
    return { x: cell % this.width, y: Math.floor(cell / this.width) };
  }

  /** @param {number} cell */
  neighbours(cell) {
    const { x, y } = this.place(cell);
    const found = [];
    for (let row = Math.max(0, y - 1); row <= Math.min(this.height - 1, y + 1); row++) {
      for (let column = Math.max(0, x - 1); column <= Math.min(this.width - 1, x + 1); column++) {
        if (row !== y || column !== x) found.push(row * this.width + column);
      }
    }
    return found;
  }

  /** @param {number} cell */
  closedAround(cell) {
    return this.neighbours(cell).filter((other) => this.symbol(other) === "#");
  }

  /** @param {number} cell */
  marksAround(cell) {
    return this.neighbours(cell).filter((other) => this.isMarked(other)).length;
  }

  /**
   * @param {Snapshot} snapshot
   * @param {Move[]} unanswered
   */
  load(snapshot, unanswered = [], now = Date.now()) {
    const fresh = this.#replace(snapshot, now);
    for (const move of unanswered) if (move.game === this.number) this.#note(move);
    this.replaced.emit({ fresh });
  }

  /**
   * Go to a point in a recorded game, in one step.
   * @param {Snapshot} snapshot
   * @param {Diff[]} diffs
   */
  jump(snapshot, diffs) {
    const fresh = this.#replace(snapshot, 0);
    for (const diff of diffs) this.#write(diff, 0);
    this.replaced.emit({ fresh });
  }

  /**
   * Says whether it is another game.
   * @param {Snapshot} snapshot
   * @param {number} now
   */
  #replace(snapshot, now) {
    const fresh = snapshot.game !== this.number || snapshot.room !== this.room;
    const { room, width, height, mines, lives, role, you, race, assisted } = snapshot;
    Object.assign(this, { room, width, height, mines, lives, role, you, race, assisted });
    this.rules = snapshot;
    this.receivedAt = now;
    this.odds = [];
    this.number = snapshot.game;
    this.#cells = [...snapshot.rows.join("")];
    this.clearedBy = { ...snapshot.cleared_by };
    this.markedBy = { ...snapshot.marked_by };
    this.lastHitBy = snapshot.last_hit_by ?? "";
    if (fresh) Object.assign(this, { questions: new Set(), standings: [] });
    this.#unanswered.clear();
    this.#advance(snapshot, now);
    return fresh;
  }

  /**
   * Show a move before its answer.
   * @param {Move} move
   */
  expect(move) {
    this.changed.emit({ cells: [move.cell, ...this.#note(move)], origin: move.cell });
    this.moved.emit(move);
  }

  /**
   * Take back a move that changed nothing or was refused.
   * @param {string} id
   */
  withdraw(id) {
    const cells = this.#unanswered.remove(id);
    if (cells.length) this.changed.emit({ cells, origin: cells[0] });
  }

  /** @param {Diff} diff */
  apply(diff, now = Date.now()) {
    const mine = diff.by === this.you ? this.#unanswered.remove(diff.id) : [];
    this.#write(diff, now);
    const cells = [...new Set([...diff.cells, ...mine])];
    this.changed.emit({ cells, origin: mine[0] ?? diff.cells[0], diff });
  }

  /**
   * @param {Diff} diff
   * @param {number} now
   */
  #write(diff, now) {
    diff.cells.forEach((cell, index) => {
      const symbol = (this.#cells[cell] = diff.values[index]);
      if (symbol === "#") delete this.markedBy[cell];
      else if ("FX".includes(symbol)) this.markedBy[cell] = diff.by;
      else this.clearedBy[diff.by] = (this.clearedBy[diff.by] ?? 0) + 1;
    });
    if (diff.values.includes("X")) this.lastHitBy = diff.by;
    this.#advance(diff, now);
  }

  /** @param {Standing[]} standings */
  rank(standings) {
    this.standings = standings;
    this.ranked.emit();
  }

  assist() {
    this.assisted = true;
    this.changed.emit({ cells: [], origin: 0 });
  }

  /** @param {(string | null)[]} odds */
  showOdds(odds) {
    this.odds = odds;
    this.changed.emit({ cells: [...this.#cells.keys()], origin: 0 });
  }

  /**
   * @param {number} cell
   * @param {boolean} questioned
   */
  question(cell, questioned) {
    if (questioned) this.questions.add(cell);
    else this.questions.delete(cell);
    this.changed.emit({ cells: [cell], origin: cell });
  }

  /**
   * @param {Snapshot | Diff} event
   * @param {number} now
   */
  #advance(event, now) {
    this.seq = event.seq;
    this.status = event.status;
    this.solution = event.solution?.join("") ?? "";
    this.replay = event.replay ?? null;
    this.#elapsed = event.elapsed_ms;
    // A slow answer must not turn the clock back by a moment.
    const late = now - event.elapsed_ms - this.#startedAt;
    if (event.type === "snapshot" || event.elapsed_ms === 0 || late < 0 || late > 1000) {
      this.#startedAt = now - event.elapsed_ms;
    }
    if (this.ended) this.#unanswered.clear();
  }

  /** @param {Move} move */
  #note(move) {
    const { type, cell } = move;
    /** @type {number[]} */
    let opening = [];
    if (type === "open" && this.symbol(cell) === "#") opening = [cell];
    if (type === "chord" && this.symbol(cell) === String(this.marksAround(cell))) {
      opening = this.closedAround(cell);
    }
    if (!this.ended) this.#unanswered.add(move, opening);
    return opening;
  }
}
