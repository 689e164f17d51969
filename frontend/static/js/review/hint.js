/** @import { App } from "../app.js" */
import { find } from "../dom.js";
import { announce, clearToast, toast } from "../notices.js";
import { marksInWords, showMarks, styled } from "./marks.js";

/** @type {number | null} */
let hinted = null;
let listening = false;
let asking = false;

/**
 * The hint stays until its cell is open, or a guess's odds have changed.
 * @param {App} app
 */
export async function askForHint(app) {
  const { game, moves, backend, board, aim } = app;
  if (asking || !moves.allowed) return;
  if (!listening) listen(app);
  asking = true;
  const answer = await backend.send({ type: "hint", game: game.number, near: board.grid.current });
  await styled;
  asking = false;
  if (answer.type === "error") toast(answer.message);
  if (answer.type !== "hint" || answer.game !== game.number || game.ended) return;
  const { cell, chance, sentence } = answer;
  if (cell === null) return toast(sentence);
  if (!"#F".includes(game.cells.symbol(cell))) return;
  hinted = chance ? null : cell;
  showMarks(game, answer, chance ? "risky" : "safe");
  clearToast();
  find("#advice").textContent = sentence;
  announce(sentence + marksInWords(game, answer));
  board.viewport.bringIntoView(cell);
  board.grid.focus(cell);
  // The keys now act on the hinted cell, until the mouse moves again.
  board.hover(null);
  aim.focus(cell);
}

/** @param {App} app */
function listen({ game }) {
  listening = true;
  const clear = () => {
    if (!find("#advice").textContent) return;
    find("#advice").textContent = "";
    showMarks(game, null);
  };
  game.replaced.on(({ fresh }) => fresh && clear());
  game.changed.on(({ diff }) => {
    if (!diff || !/[\dX]/.test(diff.values)) return;
    if (game.ended || hinted === null || diff.cells.includes(hinted)) clear();
  });
  find("#advice").onclick = clear;
  addEventListener("keydown", ({ key }) => key === "Escape" && clear());
}
