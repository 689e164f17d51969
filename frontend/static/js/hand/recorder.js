// Follows the mouse through each game, and hands its path in when the game is over.

/** @import { App } from "../app.js" */
import { find } from "../dom.js";
import { call, patiently } from "../net/http.js";
import { CELL_UNITS } from "./path.js";
import { Track } from "./track.js";

/** @param {App} app */
export function start({ game, moves, party, board, backend }) {
  const sheet = find("#board-sheet");
  let track = new Track();
  /** @type {{x: number, y: number} | null} in the window */
  let mouse = null;
  /** Whether the last thing done to the page was done with a mouse. */
  let byMouse = false;
  /** A game that was played without the mouse has no path, wherever that lay. */
  let clicked = false;

  const note = (click = false) => {
    if (!mouse) return;
    const { viewport } = board;
    const box = sheet.getBoundingClientRect();
    const onScreen = [mouse.x - box.x, mouse.y - box.y].map((it) => it / viewport.cell);
    const [x, y] = viewport.turned ? onScreen.reverse() : onScreen;
    const { width, height } = game.geometry;
    track.add([game.clock.elapsed(), inUnits(x, width), inUnits(y, height)], click);
  };

  for (const type of /** @type {const} */ (["pointermove", "pointerdown", "pointerup"])) {
    const follow = (/** @type {PointerEvent} */ event) => {
      byMouse = event.pointerType === "mouse";
      if (!byMouse) return;
      // A phone's screen reader poses as a mouse, but one that never moves.
      if (mouse || type === "pointermove") mouse = { x: event.x, y: event.y };
      if (game.clock.running) note();
    };
    addEventListener(type, follow, { capture: true, passive: true });
  }
  addEventListener("keydown", () => (byMouse = false), true);
  board.viewport.moved.on(() => game.clock.running && note());

  moves.made.on(({ id, type }) => {
    if (game.clock.running) track.made(id, game.clock.elapsed());
    if (!byMouse || !mouse) return;
    clicked = true;
    if (game.clock.running || type === "open") note(true);
  });

  const handIn = () => {
    const onDevice = backend.where === "device";
    const token = game.replayToken;
    if (!clicked || !(onDevice ? game.ended : token)) return;
    clicked = false;
    const body = party.you ? track.finish(game.clock.elapsed()) : null;
    if (!body) return;
    if (onDevice) return backend.keepPath?.(body);
    // A replay does without its path, so a refusal is not worth a message.
    patiently(() => call("POST", `/api/replays/${token}/path`, body)).catch(() => {});
  };
  game.changed.on(({ diff }) => {
    if (!diff) return;
    if (diff.by === party.you) track.answered(diff.id, diff.elapsed_ms);
    handIn();
  });
  game.replaced.on(({ fresh }) => {
    // A race ends with a snapshot, and so may any game after a drop.
    if (!fresh && backend.where !== "device") handIn();
    if (fresh) [track, clicked] = [new Track(), false];
  });
}

/**
 * At most one cell beyond the board.
 * @param {number} cells
 * @param {number} side
 */
function inUnits(cells, side) {
  return Math.floor(Math.max(-1, Math.min(side + 1, cells)) * CELL_UNITS);
}
