/** @import { Diff, Snapshot } from "../protocol.js" */

/** Who may not move after a mistake, and until when by the wall clock. */
export class Freezes {
  /** @type {Map<string, number>} */
  #until = new Map();

  /** @param {Snapshot | Diff} event */
  follow(event, now = Date.now()) {
    if (event.type === "snapshot" || event.status !== "playing") this.#until.clear();
    const news = event.type === "snapshot" ? event.frozen : { [event.by]: event.frozen_ms };
    for (const [player, ms] of Object.entries(news ?? {}))
      if (ms) this.#until.set(player, now + ms);
  }

  /** @param {string | null} player */
  leftMs(player, now = Date.now()) {
    return Math.max(0, (this.#until.get(player ?? "") ?? 0) - now);
  }
}
