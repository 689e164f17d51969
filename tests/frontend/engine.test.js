import assert from "node:assert/strict";
import { test } from "node:test";
import { randomLayout } from "../../frontend/static/js/engine/board.js";
import { Geometry } from "../../frontend/static/js/game/geometry.js";

test("a layout spares the first cell and its neighbours, and favours no other", () => {
  const geometry = new Geometry({ width: 5, height: 5 });
  let state = 1;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const counts = Array(25).fill(0);
  for (let round = 0; round < 4000; round++) {
    const layout = randomLayout(geometry, 8, 6, random);
    assert.equal(layout.replaceAll(".", "").length, 8);
    [...layout].forEach((symbol, cell) => (counts[cell] += symbol === "*"));
  }
  const spared = [6, ...geometry.neighbours(6)];
  // Each of the other 16 cells holds a mine half of the time.
  counts.forEach((count, cell) =>
    assert.ok(spared.includes(cell) ? count === 0 : Math.abs(count - 2000) < 130, `cell ${cell}`),
  );
});
