/** @import { Figures } from "../net/api.js" */
import { find, make, setText } from "../dom.js";

/** @typedef {[name: string, value: string]} Figure */

/**
 * A game's figures as speed players give them. After a loss they count the 3BV that was done.
 * @param {Pick<Figures, "elapsed_ms" | "bbbv" | "bbbv_done" | "clicks">} figures
 * @returns {Figure[]}
 */
export function figuresInWords({ elapsed_ms: ms, bbbv, bbbv_done: done, clicks }) {
  return [
    ["3BV", done === bbbv ? `${bbbv}` : `${done}/${bbbv}`],
    ["3BV/s", ms ? ((1000 * done) / ms).toFixed(2) : "–"],
    ["Clicks", `${clicks}`],
    ["Efficiency", clicks ? `${Math.round((100 * done) / clicks)}%` : "–"],
  ];
}

/**
 * None for a game whose clicks are not known by kind.
 * @param {Pick<Figures, `${"left" | "right" | "chord" | "wasted"}_clicks`>} figures
 * @returns {Figure[]}
 */
export function clicksInWords(figures) {
  if (typeof figures.left_clicks !== "number") return [];
  return [
    ["Left", `${figures.left_clicks}`],
    ["Right", `${figures.right_clicks}`],
    ["Chords", `${figures.chord_clicks}`],
    ["Wasted", `${figures.wasted_clicks}`],
  ];
}

/**
 * Fill a <dl>. What has not changed is left alone, as a replay does this in every frame.
 * @param {HTMLElement} list
 * @param {Figure[]} figures
 */
export function showFigures(list, figures) {
  while (list.children.length > figures.length) list.lastElementChild?.remove();
  figures.forEach(([name, value], index) => {
    const pair = list.children[index] ?? list.appendChild(make("div", {}));
    if (!pair.firstChild) pair.append(make("dt", {}), make("dd", {}));
    setText(find("dt", pair), name);
    setText(find("dd", pair), value);
  });
}

/**
 * 7.3 s or 2:05.0, as an estimate has no use for milliseconds.
 * @param {number} ms
 */
export function roughTime(ms) {
  const tenths = Math.round(ms / 100);
  const seconds = ((tenths % 600) / 10).toFixed(1);
  return tenths < 600 ? `${seconds} s` : `${Math.floor(tenths / 600)}:${seconds.padStart(4, "0")}`;
}
