/** @import { Diff, Snapshot } from "../protocol.js" */

/** A game's time. It reads the wall clock, which runs on while a phone sleeps. */
export class Clock {
  running = false;
  #live;
  #elapsed = 0;
  #startedAt = 0;

  /** @param {boolean} live whether it runs between events */
  constructor(live) {
    this.#live = live;
  }

  elapsed(now = Date.now()) {
    return this.running ? Math.max(0, now - this.#startedAt) : this.#elapsed;
  }

  /** @param {(Snapshot | Diff) & {paused?: boolean}} event */
  follow({ type, status, elapsed_ms: elapsed, paused }, now = Date.now()) {
    this.running = this.#live && status === "playing" && !paused;
    this.#elapsed = elapsed;
    // A slow answer must not turn the clock back by a moment.
    const late = now - elapsed - this.#startedAt;
    if (type === "snapshot" || elapsed === 0 || late < 0 || late > 1000) {
      this.#startedAt = now - elapsed;
    }
  }
}
