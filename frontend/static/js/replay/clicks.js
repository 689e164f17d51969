/** @import { Recording } from "../net/api.js" */
import { countUntil } from "../hand/path.js";

/** @type {Record<string, "left" | "right" | "chord">} */
const KINDS = { open: "left", flag: "right", unflag: "right", chord: "chord" };

/** A replay's clicks in order, wasted ones too, with the figures after each. */
export class Clicks {
  #moves;
  #bbbv;

  /** @param {Recording} recording */
  constructor({ moves, wasted, bbbv }) {
    this.#moves = moves;
    this.#bbbv = bbbv;
    const totals = { left: 0, right: 0, chord: 0, wasted: 0 };
    // A wasted click lies between two positions.
    const placed = [
      ...moves.map((it, index) => ({ ...it, place: index + 1, wasted: false })),
      ...wasted.map((it) => ({ ...it, place: it.after + 0.5, wasted: true })),
    ];
    this.all = placed
      .sort((a, b) => a.place - b.place)
      .map(({ kind, cell, by, elapsed_ms: ms, place, wasted }) => {
        totals[KINDS[kind]]++;
        totals.wasted += Number(wasted);
        return { kind: KINDS[kind], cell, by, ms, place, wasted, totals: { ...totals } };
      });
  }

  /**
   * How many have been made. Several moves may share a millisecond, so the time is not enough.
   * @param {{position: number, ms: number}} moment
   */
  countAt({ position, ms }) {
    const byPlace = countUntil(this.all, (it) => it.place, position + 0.5);
    return Math.min(
      byPlace,
      countUntil(this.all, (it) => it.ms, ms),
    );
  }

  /** @param {{position: number, ms: number}} moment */
  figuresAt(moment) {
    const clicks = this.countAt(moment);
    const { left = 0, right = 0, chord = 0, wasted = 0 } = this.all[clicks - 1]?.totals ?? {};
    return {
      elapsed_ms: Math.max(0, Math.floor(moment.ms)),
      bbbv: this.#bbbv,
      bbbv_done: this.#moves[moment.position - 1]?.bbbv_done ?? 0,
      clicks,
      left_clicks: left,
      right_clicks: right,
      chord_clicks: chord,
      wasted_clicks: wasted,
    };
  }
}
