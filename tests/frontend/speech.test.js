import assert from "node:assert/strict";
import { test } from "node:test";
import { moveInWords, surroundingsInWords } from "../../frontend/static/js/board/speech.js";
import { clockTime } from "../../frontend/static/js/words.js";
import { sitDown } from "./table.js";

for (const [changes, more, words, lives = 1] of [
  [{ 6: "2" }, {}, "You opened 2, row 2, column 2."],
  [{ 3: "1", 4: "0", 8: "1", 9: "0" }, {}, "You opened 4 cells from row 1, column 4."],
  [{ 0: "F" }, { by: "p2" }, "\u2068Zoë\u2069 flagged row 1, column 1. 3 mines left."],
  [{ 0: "X" }, {}, "You hit a mine at row 1, column 1. 1 life left.", 2],
  [{ 0: "X" }, { status: "lost" }, "You hit a mine at row 1, column 1. Game over."],
  [
    { 1: "2" },
    { status: "won", elapsed_ms: 4209 },
    "You opened 2, row 1, column 2. You won, in 4.209 seconds!",
  ],
]) {
  test(`a move is announced as: ${words}`, () => {
    const table = sitDown({ lives });
    table.party.update({ players: [{ player: "p2", name: "Zoë" }] });
    assert.equal(moveInWords(table, table.diff(changes, more)), words);
  });
}

test("the cells around a corner are said with their sides", () => {
  const { game, diff } = sitDown();
  diff({ 5: "1", 1: "F" });
  assert.equal(surroundingsInWords(game, 0), "right flag, down 1, down right closed.");
});

test("the clock has no upper limit", () => {
  assert.deepEqual([7999, 1_200_000, 3_723_000].map(clockTime), ["0:07", "20:00", "1:02:03"]);
});
