// The page's models, with the test as their backend.
import { Outbox } from "../../frontend/static/js/backends/outbox.js";
import { followBackend } from "../../frontend/static/js/game/events.js";
import { Game } from "../../frontend/static/js/game/model.js";
import { Moves } from "../../frontend/static/js/game/moves.js";
import { Starter } from "../../frontend/static/js/game/starter.js";
import { Party } from "../../frontend/static/js/party/model.js";
import { Preferences } from "../../frontend/static/js/settings/model.js";
import { Signal } from "../../frontend/static/js/signal.js";
import { Modes } from "../../frontend/static/js/modes/modes.js";

export const K_SOLUTION = ["*2*10", "12110", "00011", "0012*", "001*2"];

export function snapshot(fields = {}) {
  const { width = 5, height = 5 } = fields;
  return {
    ...{ type: "snapshot", room: "r1", game: 1, seq: 0, role: "host", you: "p1", preset: null },
    ...{ width, height, mines: 4, lives: 1, status: "ready", elapsed_ms: 0 },
    ...{ rows: Array(height).fill("#".repeat(width)), cleared_by: {}, marked_by: {}, start: null },
    ...{ mode: "coop", party: { players: [] } },
    ...fields,
  };
}

export function modelsOn(backend, stored = {}) {
  const app = { backend, game: new Game(backend.live), party: new Party() };
  app.preferences = new Preferences(stored);
  app.modes = new Modes(app);
  app.starter = new Starter(app);
  app.moves = new Moves(app);
  followBackend(app);
  return app;
}

export function sitDown(fields = {}, stored = {}) {
  const sent = [];
  const outbox = new Outbox();
  const backend = {
    live: true,
    received: new Signal(),
    connected: new Signal(),
    get unanswered() {
      return outbox.requests;
    },
    newId: () => `a${sent.length + 1}`,
    send(move) {
      sent.push(move);
      return outbox.add(move);
    },
  };
  const app = modelsOn(backend, stored);
  const hear = (event) =>
    backend.received.emit({ event, answers: outbox.takeAnswered(event, "p1") });
  hear(snapshot(fields));
  const diff = (changes, more = {}) => {
    const event = {
      ...{ type: "diff", game: 1, seq: app.game.seq + 1, id: "other", by: "p1" },
      ...{ cells: Object.keys(changes).map(Number), values: Object.values(changes).join("") },
      ...{ status: "playing", elapsed_ms: 0, ...more },
    };
    hear(event);
    return event;
  };
  return { ...app, sent, hear, diff };
}
