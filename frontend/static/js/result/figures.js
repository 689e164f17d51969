/** @import { Figures } from "../net/api.js" */

/**
 * A game's figures as speed players give them. After a loss they count the 3BV that was done.
 * @param {Pick<Figures, "elapsed_ms" | "bbbv" | "bbbv_done" | "clicks">} figures
 * @returns {[string, string][]}
 */
export function figuresInWords({ elapsed_ms: ms, bbbv, bbbv_done: done, clicks }) {
  return [
    ["3BV", done === bbbv ? `${bbbv}` : `${done}/${bbbv}`],
    ["3BV/s", ms ? ((1000 * done) / ms).toFixed(2) : "–"],
    ["Clicks", `${clicks}`],
    ["Efficiency", `${Math.round((100 * done) / clicks)}%`],
  ];
}
