/** @import { App } from "../main.js" */
/** @import { Game } from "../game/model.js" */
import { statusInWords, surroundingsInWords } from "../board/speech.js";
import { find } from "../dom.js";
import { announce } from "../notices.js";

/** @type {Record<string, [number, number]>} */
const STEPS = {
  up: [0, -1],
  down: [0, 1],
  left: [-1, 0],
  right: [1, 0],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
  PageUp: [0, -Infinity],
  PageDown: [0, Infinity],
  first: [-Infinity, -Infinity],
  last: [Infinity, Infinity],
};
/** @type {Record<string, string>} Keys that work unless the player has bound them. */
const SPARE_KEYS = { Enter: "dig", "=": "zoomIn", "?": "keys" };

/**
 * Where a step leads. It stops at the edge.
 * @param {Game} game
 * @param {number} cell
 * @param {[number, number]} step
 */
function stepFrom(game, cell, [dx, dy]) {
  const { x, y } = game.place(cell);
  const column = Math.max(0, Math.min(game.width - 1, x + dx));
  return Math.max(0, Math.min(game.height - 1, y + dy)) * game.width + column;
}

/**
 * @param {App} app
 * @param {() => void} showKeys
 */
export function listenToKeys(app, showKeys) {
  const { game, moves, board, aim, preferences, difficulty } = app;
  const { grid, viewport } = board;
  /** @type {Record<string, () => void>} */
  const anywhere = {
    // A restart ends everyone's race, or the day's one attempt, so there even the key asks first.
    restart: () =>
      game.race || game.rules.daily ? find("#restart").click() : difficulty.restart(),
    hint: () => find("#hint").click(),
    status: () => announce(statusInWords(game)),
    zoomIn: () => viewport.zoom(1.25),
    zoomOut: () => viewport.zoom(0.8),
    zoomReset: () => viewport.resetZoom(),
    keys: showKeys,
  };
  /** @type {Record<string, (cell: number) => void>} */
  const onCell = {
    dig: (cell) => (aim.pinging ? aim.ping(cell) : moves.dig(cell, true)),
    mark: (cell) => moves.mark(cell),
    chord: (cell) => moves.chord(cell),
    ping: (cell) => aim.ping(cell),
    around: (cell) => announce(surroundingsInWords(game, cell)),
  };

  game.replaced.on(({ fresh }) => fresh && (aim.hovered ?? 0) >= game.area && aim.hover(null));
  addEventListener("keydown", (event) => {
    if (event.key === "Tab") aim.focus(null);
    if (event.key === "Escape") aim.setPinging(false);
    if (!game.area || document.querySelector("dialog[open]")) return;
    const action = actionOf(event);
    const focused = grid.cellAt(event.target);
    // Enter still presses a focused button, wherever the mouse rests.
    const cell = event.key === "Enter" ? focused : (aim.hovered ?? focused);
    if (action in anywhere) {
      if (!event.repeat || action.startsWith("zoom")) anywhere[action]();
    } else if (action in STEPS && (focused !== null || event.target === document.body)) {
      const next = focused === null ? grid.current : stepFrom(game, focused, STEPS[action]);
      grid.focus(next);
      viewport.bringIntoView(next);
      aim.focus(next);
    } else if (action in onCell && cell !== null) {
      grid.focus(cell);
      if (!event.repeat) onCell[action](cell);
    } else {
      return;
    }
    event.preventDefault();
  });

  /** @param {KeyboardEvent} event */
  function actionOf({ key, ctrlKey, metaKey, altKey }) {
    if (ctrlKey) return { Home: "first", End: "last" }[key] ?? "";
    if (metaKey || altKey) return "";
    return preferences.actionOf(key) ?? SPARE_KEYS[key] ?? key;
  }
}
