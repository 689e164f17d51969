/** @import { RaceState, ServerEvent, Standing } from "../../protocol.js" */
import { Signal } from "../../signal.js";

/** The room's race, as its snapshots and standings tell it. */
export class Race {
  ranked = new Signal();
  /** @type {RaceState["phase"] | ""} empty while the room is in another mode */
  phase = "";
  /** Whether this reader has a board in it. */
  racing = false;
  /** When the countdown ends, or else the race, by the wall clock. */
  deadline = 0;
  /** @type {RaceState["tally"]} */
  tally = {};
  /** @type {Standing[]} */
  standings = [];
  #round = 0;

  /**
   * @param {ServerEvent} event
   * @param {number} at when it came, which its times count from
   */
  receive(event, at) {
    if (event.type === "snapshot" && "race" in event) {
      const { phase, racing, tally, starts_in_ms: startsIn, ends_in_ms: endsIn } = event.race;
      this.phase = phase;
      this.racing = racing;
      this.tally = tally;
      this.deadline = at + (phase === "countdown" ? startsIn : endsIn);
      if (event.game !== this.#round) this.standings = [];
      this.#round = event.game;
    } else if (event.type === "standings") {
      this.standings = event.players;
      this.ranked.emit();
    }
  }

  leave() {
    this.phase = "";
    this.racing = false;
  }
}
