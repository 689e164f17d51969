/** @import { Game } from "../game/model.js" */
/** @import { Diff, Figures, MoveType, Rules, Shape, Snapshot } from "../protocol.js" */
import { Signal } from "../signal.js";

/** @typedef {Omit<Diff, "type" | "id" | "game" | "seq"> & {kind: MoveType, cell: number}} RecordedMove */
/** @typedef {{player: string, name: string, colour: number}} RecordedPlayer */
/** @typedef {Shape & Rules & Figures & {moves: RecordedMove[], players: RecordedPlayer[]}} Recording */

// Nobody wants to watch a player think for longer than this.
const LONGEST_PAUSE_MS = 3000;
const SHORTEST_PAUSE_MS = 15;

/** Feeds a recorded game to the page's own model, as the server once did. */
export class Playback {
  changed = new Signal();
  /** How many moves have been made. */
  position = 0;
  speed = 1;
  #timer = 0;
  #game;
  #recording;

  /**
   * @param {Game} game
   * @param {Recording} recording
   */
  constructor(game, recording) {
    this.#game = game;
    this.#recording = recording;
    game.live = false;
  }

  get length() {
    return this.#recording.moves.length;
  }

  get playing() {
    return this.#timer !== 0;
  }

  play() {
    if (this.position === this.length) this.seek(0);
    this.#schedule();
    this.changed.emit();
  }

  pause() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.changed.emit();
  }

  /** @param {number} wanted */
  seek(wanted) {
    const position = Math.max(0, Math.min(this.length, wanted));
    const oneOn = position === this.position + 1 && this.#game.odds.length === 0;
    this.position = position;
    if (oneOn) this.#game.apply(this.#diff(position - 1));
    else
      this.#game.jump(
        this.#blank(),
        Array.from({ length: position }, (_, at) => this.#diff(at)),
      );
    this.changed.emit();
  }

  #schedule() {
    const { moves } = this.#recording;
    const gap = this.position
      ? moves[this.position].elapsed_ms - moves[this.position - 1].elapsed_ms
      : 600;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(
      () => {
        this.seek(this.position + 1);
        if (this.position < this.length) this.#schedule();
        else this.pause();
      },
      Math.max(SHORTEST_PAUSE_MS, Math.min(gap, LONGEST_PAUSE_MS) / this.speed),
    );
  }

  /**
   * @param {number} index
   * @returns {Diff}
   */
  #diff(index) {
    return { ...this.#recording.moves[index], type: "diff", id: "", game: 1, seq: index + 1 };
  }

  /** @returns {Snapshot} */
  #blank() {
    const { width, height } = this.#recording;
    const nobody = { players: [], watching: 0, watchers: [], link_ids: { play: 0, watch: 0 } };
    return {
      ...this.#recording,
      ...{ type: "snapshot", room: "", role: "spectator", you: null, game: 1, seq: 0 },
      ...{ status: "ready", elapsed_ms: 0, rows: ["#".repeat(width * height)] },
      ...{ cleared_by: {}, marked_by: {}, last_hit_by: null },
      party: {
        ...nobody,
        ...{ locked: false, hide_links: false, hints: false },
        ...{ removed: [], host_away: false, shared: false },
      },
    };
  }
}
