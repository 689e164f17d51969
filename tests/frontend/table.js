// The page's models, with the test in the server's place.
import { Game } from "../../frontend/static/js/game/model.js";
import { Moves } from "../../frontend/static/js/game/moves.js";
import { Preferences } from "../../frontend/static/js/settings/model.js";

export const K_SOLUTION = ["*2*10", "12110", "00011", "0012*", "001*2"];

export function snapshot(fields = {}) {
  const { width = 5, height = 5 } = fields;
  return {
    ...{ type: "snapshot", room: "r1", game: 1, seq: 0, role: "host", you: "p1", preset: null },
    ...{ width, height, mines: 4, lives: 1, status: "ready", elapsed_ms: 0 },
    ...{ rows: Array(height).fill("#".repeat(width)), cleared_by: {}, marked_by: {}, start: null },
    ...fields,
  };
}

export function sitDown(fields = {}, stored = {}) {
  const game = new Game();
  const sent = [];
  const newId = () => `a${sent.length + 1}`;
  const moves = new Moves(game, new Preferences(stored), newId, (move) => sent.push(move));
  game.load(snapshot(fields));
  const diff = (changes, more = {}, now = undefined) => {
    const event = {
      ...{ type: "diff", game: 1, seq: game.seq + 1, id: "other", by: "p1" },
      ...{ cells: Object.keys(changes).map(Number), values: Object.values(changes).join("") },
      ...{ status: "playing", elapsed_ms: 0, ...more },
    };
    game.apply(event, now);
    return event;
  };
  return { game, moves, sent, diff };
}
