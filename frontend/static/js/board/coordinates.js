// Column and row numbers along the board's edges.

/** @import { App } from "../app.js" */
import { find, make } from "../dom.js";
import { loadStyles } from "../load.js";

/** @param {App} app */
export async function start({ preferences, board: { viewport } }) {
  await loadStyles("coordinates");
  const follow = () => {
    if (!preferences.values.coordinates) return;
    fill(find("#columns div"), viewport.columns, viewport.cell, `${-viewport.view.left}px 0`);
    fill(find("#rows div"), viewport.rows, viewport.cell, `0 ${-viewport.view.top}px`);
  };
  const toggle = () => {
    find("#board-area").classList.toggle("with-coordinates", preferences.values.coordinates);
    viewport.layOut();
  };
  viewport.moved.on(follow);
  preferences.changed.on((name) => name === "coordinates" && toggle());
  toggle();
}

/**
 * @param {HTMLElement} ruler
 * @param {number} count
 * @param {number} cell its size in pixels
 * @param {string} shift
 */
function fill(ruler, count, cell, shift) {
  if (ruler.children.length !== count) {
    const numbers = Array.from({ length: count }, (_, at) =>
      make("span", { textContent: `${at + 1}` }),
    );
    ruler.replaceChildren(...numbers);
  }
  ruler.style.setProperty("--length", `${count * cell}px`);
  ruler.style.translate = shift;
  ruler.classList.toggle("sparse", cell < 16);
}
