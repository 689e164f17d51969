import assert from "node:assert/strict";
import { test } from "node:test";
import { faceOf } from "../../frontend/static/js/board/faces.js";
import { Clock } from "../../frontend/static/js/game/clock.js";
import { K_SOLUTION, sitDown, snapshot } from "./table.js";

const types = (sent) => sent.map(({ type }) => type);

test("a flag shows and counts before its answer, and yields to a refusal", () => {
  const { game, moves, hear } = sitDown();
  moves.mark(0);
  assert.deepEqual([game.cells.symbol(0), game.minesLeft], ["F", 3]);
  hear({ type: "error", id: "a1", code: "stale_game" });
  assert.deepEqual([game.cells.symbol(0), game.minesLeft], ["#", 4]);
});

test("two marks within one round trip end without a flag, and never flicker", () => {
  const { game, moves, sent, diff } = sitDown();
  moves.mark(0);
  moves.mark(0);
  assert.deepEqual(types(sent), ["flag", "unflag"]);
  diff({ 0: "F" }, { id: "a1" });
  assert.equal(game.cells.symbol(0), "#");
  diff({ 0: "#" }, { id: "a2" });
  assert.equal(game.cells.symbol(0), "#");
});

test("a teammate who opens a cell wins over an unanswered flag on it", () => {
  const { game, moves, diff } = sitDown();
  moves.mark(6);
  diff({ 6: "2" }, { by: "p2" });
  assert.deepEqual([game.cells.symbol(6), game.minesLeft], ["2", 4]);
});

test("a teammate's diff with the same id answers nothing of ours", () => {
  const { game, moves, diff } = sitDown();
  moves.mark(0);
  diff({ 6: "2" }, { by: "p2", id: "a1" });
  assert.equal(game.cells.symbol(0), "F");
});

test("a cell that is being opened takes no flag, and a click on it chords", () => {
  const { game, moves, sent } = sitDown();
  moves.dig(6);
  moves.mark(6);
  moves.dig(6);
  assert.deepEqual([game.cells.symbol(6), game.cells.isOpening(6)], ["#", true]);
  assert.deepEqual(types(sent), ["open", "flag", "chord"]);
});

test("a chord presses its cells only when the flags add up, and says what was seen", () => {
  const { game, moves, sent, diff } = sitDown();
  diff({ 5: "1" });
  moves.chord(5);
  assert.equal(game.cells.isOpening(1), false);
  moves.mark(0);
  moves.chord(5);
  assert.deepEqual(
    [game.cells.isOpening(0), game.cells.isOpening(1), sent.at(-1).seen],
    [false, true, 1],
  );
});

test("a plain click on a number chords unless that is switched off", () => {
  for (const [clickChords, type] of [
    [true, "chord"],
    [false, "open"],
  ]) {
    const { moves, sent, diff } = sitDown({}, { clickChords });
    diff({ 5: "1" });
    moves.dig(5);
    assert.deepEqual(types(sent), [type]);
  }
});

test("an opened mine counts as a flag", () => {
  const { game, diff } = sitDown({ lives: 3 });
  diff({ 0: "X" }, { by: "p2" });
  assert.deepEqual(
    [game.minesLeft, game.cells.hits, game.cells.lastHitBy, game.cells.marksAround(5)],
    [3, [0], "p2", 1],
  );
});

test("question marks follow flags and reach the server only as clicks", () => {
  const { game, moves, sent } = sitDown({}, { questionMarks: true });
  const faces = [1, 2, 3].map(() => (moves.mark(0), faceOf(game, 0)));
  assert.deepEqual(faces, ["F", "?", "#"]);
  assert.deepEqual(types(sent), ["flag", "unflag", "unflag"]);
});

test("spectators and finished games send nothing", () => {
  for (const fields of [{ role: "spectator" }, { status: "lost" }]) {
    const { moves, sent } = sitDown(fields);
    moves.dig(0);
    moves.mark(1);
    assert.deepEqual(sent, []);
  }
});

test("a snapshot keeps the unanswered moves of its own game only", () => {
  const { game } = sitDown();
  const flag = (number, cell) => ({ type: "flag", id: `f${cell}`, game: number, cell });
  game.load(snapshot({ game: 2 }), [flag(1, 0), flag(2, 1)]);
  assert.deepEqual([game.cells.symbol(0), game.cells.symbol(1)], ["#", "F"]);
});

test("a loss shows the hit mine, the other mines, the wrong flags and every number", () => {
  const { game, diff } = sitDown();
  diff({ 1: "F", 2: "F" });
  diff({ 0: "X" }, { status: "lost", solution: K_SOLUTION });
  assert.deepEqual(
    [0, 1, 2, 3, 19].map((cell) => faceOf(game, cell)),
    ["X", "W", "F", "~1", "*"],
  );
});

test("the clock follows the server, is not turned back by a slow answer, and stops", () => {
  const clock = new Clock(true);
  const diff = (status, ms, now) => clock.follow({ type: "diff", status, elapsed_ms: ms }, now);
  diff("playing", 0, 1_000_000);
  diff("playing", 5000, 1_005_300);
  assert.equal(clock.elapsed(2_200_000), 1_200_000);
  diff("lost", 7000, 2_300_000);
  assert.equal(clock.elapsed(9_000_000), 7000);
});

test("neighbours never cross an edge", () => {
  const { game } = sitDown({ width: 5, height: 30 });
  assert.deepEqual(game.geometry.neighbours(4), [3, 8, 9]);
  assert.deepEqual(game.geometry.neighbours(145), [140, 141, 146]);
});
