import assert from "node:assert/strict";
import { test } from "node:test";
import { isDone } from "../../frontend/static/js/board/faces.js";
import { sitDown } from "./table.js";

for (const [row, status, done, why] of [
  ["F11##", "playing", true, "its mine is flagged and the rest is open"],
  ["X11##", "playing", true, "its mine cost a spare life"],
  ["F1###", "playing", false, "a neighbour is closed"],
  ["F1F##", "playing", false, "it has a flag too many"],
  ["X11##", "lost", false, "its mine lost the game"],
]) {
  test(`a number is ${done ? "done" : "not done"} when ${why}`, () => {
    const { game } = sitDown({ height: 1, rows: [row], status });
    assert.equal(isDone(game, 1), done);
  });
}
