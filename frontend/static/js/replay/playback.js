/** @import { Replay } from "../backends/replay.js" */
/** @import { Recording } from "../net/api.js" */
import { Signal } from "../signal.js";

// Nobody wants to watch a player think for longer than this.
const LONGEST_PAUSE_MS = 3000;
const SHORTEST_PAUSE_MS = 15;

/** Steps through a replay at the pace at which it was played. */
export class Playback {
  changed = new Signal();
  speed = 1;
  #timer = 0;
  #replay;
  #moves;

  /**
   * @param {Replay} replay
   * @param {Recording} recording
   */
  constructor(replay, { moves }) {
    this.#replay = replay;
    this.#moves = moves;
  }

  get position() {
    return this.#replay.position;
  }

  get length() {
    return this.#moves.length;
  }

  get playing() {
    return this.#timer !== 0;
  }

  play() {
    if (!this.length) return;
    if (this.position === this.length) this.seek(0);
    this.#schedule();
    this.changed.emit();
  }

  pause() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.changed.emit();
  }

  /** @param {number} position */
  seek(position) {
    this.#replay.seek(position);
    this.changed.emit();
  }

  #schedule() {
    const gap = this.position
      ? this.#moves[this.position].elapsed_ms - this.#moves[this.position - 1].elapsed_ms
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
}
