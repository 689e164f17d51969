/** @import { ContestState, ServerEvent, Standing } from "../../protocol.js" */
/** @import { Rules } from "./rules.js" */
import { Signal } from "../../signal.js";

/** The room's contest, as its snapshots and standings tell it. */
export class Contest {
  /** @type {Signal<Standing[]>} new standings, given those that they replace */
  ranked = new Signal();
  /** @type {ContestState["phase"] | ""} empty while the room is in another mode */
  phase = "";
  /** Whether this reader is one of its players. */
  racing = false;
  /** When the countdown ends, or else the round or the turn, by the wall clock. */
  deadline = 0;
  /** @type {ContestState["tally"]} */
  tally = {};
  /** @type {Standing[]} */
  standings = [];
  /** When those came. */
  rankedAt = 0;
  #round = 0;

  /** @param {Rules} rules those of the room's mode */
  constructor(rules) {
    this.rules = rules;
  }

  /**
   * @param {ServerEvent} event
   * @param {number} at when it came, which its times count from
   */
  receive(event, at) {
    if (event.type === "snapshot" && "contest" in event) {
      const { phase, racing, tally, starts_in_ms: startsIn, ends_in_ms: endsIn } = event.contest;
      this.phase = phase;
      this.racing = racing;
      this.tally = tally;
      this.deadline = at + (phase === "countdown" ? startsIn : endsIn);
      if (event.game !== this.#round) this.standings = [];
      this.#round = event.game;
    } else if (event.type === "standings") {
      const before = this.standings;
      this.standings = event.players;
      this.rankedAt = at;
      this.ranked.emit(before);
    }
  }

  leave() {
    this.phase = "";
    this.racing = false;
  }
}
