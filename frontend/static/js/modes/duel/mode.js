// A duel: players take turns on one board, and hunt its mines.

/** @import { App } from "../../app.js" */
/** @import { Mode } from "../mode.js" */
import { find, make } from "../../dom.js";
import { announce, toast } from "../../notices.js";
import { startHunt } from "../hunt/start.js";

const WORDS = {
  lobby: "Duel lobby",
  start: "Start the duel",
  end: "End duel",
  endQuestion: "End the duel now?",
  over: "The duel is over",
  how: "Open a mine to score and go again. A safe cell passes the turn. Up to four play at once.",
};
const HURRY_AT_S = 5;

/**
 * @param {App} app
 * @returns {Promise<Partial<Mode>>}
 */
export async function start(app) {
  const { game, party, modes, backend } = app;
  /** @type {string | null} */
  let turn = null;
  /** @type {number | null} */
  let lastMove = null;
  const isMine = () => turn !== null && turn === party.you;
  const turnInWords = () => (isMine() ? "Your turn" : `Turn of ${party.subject(turn ?? "")}`);
  const whoseTurn = () => (turn ? `${turnInWords()}.` : "");

  /** @param {number} seconds */
  const title = (seconds) => {
    document.body.classList.toggle("hurry", isMine() && seconds <= HURRY_AT_S);
    return `${seconds} s · ${isMine() ? turnInWords() : party.subject(turn ?? "")}`;
  };
  const order = () => Object.keys(hunt.scores);
  const rules = { words: WORDS, fewest: 2, title, turn: () => turn, order };
  const { contest, hunt, hooks } = await startHunt(app, rules, false);

  const ring = find("#board-sheet").appendChild(
    make("i", { id: "last-move", className: "on-cell" }),
  );
  const usualTitle = document.title;
  let wasMine = false;
  const show = () => {
    ring.hidden = lastMove === null;
    const { x, y } = game.geometry.place(lastMove ?? 0);
    ring.style.setProperty("--x", String(x));
    ring.style.setProperty("--y", String(y));
    document.body.classList.toggle("your-turn", isMine());
    document.title = isMine() ? `● Your turn · ${usualTitle}` : usualTitle;
    if (isMine() && !wasMine) modes.called.emit();
    wasMine = isMine();
  };
  game.replaced.on(() => {
    show();
    if (turn && !game.seq) announce(whoseTurn());
  });
  game.changed.on(({ diff }) => {
    show();
    if (!diff?.by || diff.cells.length || game.ended) return;
    if (diff.by === party.you)
      toast("Your time ran out. Miss two turns in a row, and you are out.");
  });

  return {
    ...hooks,
    receive(event, at) {
      hooks.receive(event, at);
      if (!("turn" in event)) return;
      turn = event.turn;
      if (turn) contest.deadline = at + event.turn_ms;
      lastMove = event.type === "snapshot" ? event.last_move : (event.cells[0] ?? lastMove);
    },
    leave() {
      turn = lastMove = null;
      hooks.leave();
    },
    // Until a move is answered, nobody knows whose turn it is.
    mayPlay: () =>
      isMine() && !backend.unanswered.some((it) => "cell" in it && game.cells.isOpening(it.cell)),
    // Whatever the button, the only move is to open.
    moveFor: (usual) => (usual === "open" || usual === "flag" ? "open" : null),
    moveInWords(usual, diff) {
      const passed = diff.by && !diff.cells.length ? `${party.subject(diff.by)} made no move.` : "";
      return `${passed || hooks.moveInWords(usual, diff)} ${whoseTurn()}`;
    },
    statusInWords: () => `${hooks.statusInWords()} ${whoseTurn()}`,
    costOfLeaving: () => (contest.racing && turn ? "You forfeit the duel." : ""),
  };
}
