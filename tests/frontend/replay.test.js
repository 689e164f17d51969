import assert from "node:assert/strict";
import { test } from "node:test";
import { faceOf } from "../../frontend/static/js/board/faces.js";
import { Replay } from "../../frontend/static/js/backends/replay.js";
import { K_SOLUTION, modelsOn } from "./table.js";

const move = (by, cells, values, ms) => ({ by, cells, values, status: "playing", elapsed_ms: ms });
const RECORDING = {
  ...{ width: 5, height: 5, mines: 4, lives: 1, start: null, mode: "race" },
  players: [
    { player: "p1", name: "Ada" },
    { player: "p2", name: "Zoë" },
  ],
  moves: [
    move("p1", [3, 4, 8, 9], "1010", 0),
    move("p2", [1], "F", 900),
    move("p2", [6], "2", 1500),
    { ...move("p1", [0], "X", 2000), status: "lost", solution: K_SOLUTION },
  ],
};

function shownAfter(positions) {
  const replay = new Replay();
  const { game, party, modes, moves } = modelsOn(replay);
  replay.open(RECORDING);
  for (const position of positions) replay.seek(position);
  const { clearedBy, markedBy, lastHitBy } = game.cells;
  return {
    faces: Array.from({ length: 25 }, (_, cell) => faceOf(game, cell)),
    ...{ clearedBy, markedBy, lastHitBy, status: game.status, ms: game.clock.elapsed() },
    ...{ name: party.name("p2"), ready: modes.ready, allowed: moves.allowed },
  };
}

test("a jump in a replay shows what stepping there shows", () => {
  for (const steps of [[1], [1, 2], [1, 2, 3], [1, 2, 3, 4]]) {
    assert.deepEqual(shownAfter([4, steps.at(-1)]), shownAfter(steps));
  }
});

test("a replay names its players, stops its clock, takes no move and needs no mode's script", () => {
  const { name, ms, allowed, ready } = shownAfter([2]);
  assert.deepEqual([name, ms, allowed, ready], ["Zoë", 900, false, true]);
});
