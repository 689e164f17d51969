import assert from "node:assert/strict";
import { test } from "node:test";
import { MOST_POINTS, pointAt, unpack } from "../../frontend/static/js/hand/path.js";
import { Track } from "../../frontend/static/js/hand/track.js";

const placeAt = (body, ms) => pointAt(unpack(body.points), ms).slice(1).map(Math.round);

test("a pointer that rests is played back at rest", () => {
  const track = new Track();
  for (const point of [
    [0, 8, 8],
    [5000, 20, 8],
    [5020, 40, 8],
  ])
    track.add(point);
  const body = track.finish(6000);
  assert.deepEqual(
    [4900, 5020, 6000].map((ms) => placeAt(body, ms)),
    [
      [8, 8],
      [40, 8],
      [40, 8],
    ],
  );
});

test("an hour of restless motion fits the cap, and keeps its start, its end and its order", () => {
  const track = new Track();
  const place = (ms) => [240 + 200 * Math.sin(ms / 3000), 128 + 90 * Math.cos(ms / 7000)];
  for (let ms = 0; ms <= 3_600_000; ms += 40) track.add([ms, ...place(ms).map(Math.round)]);
  const body = track.finish(3_600_000);
  const points = unpack(body.points);
  assert.ok(points.length <= MOST_POINTS && JSON.stringify(body).length < 64_000);
  assert.ok(points.every(([ms], at) => !at || ms > points[at - 1][0]));
  assert.deepEqual([points[0][0], points.at(-1)[0]], [0, 3_600_000]);
  for (let ms = 0; ms < 3_600_000; ms += 9973) {
    const [[x, y], [trueX, trueY]] = [placeAt(body, ms), place(ms)];
    assert.ok(Math.hypot(x - trueX, y - trueY) < 16, `at ${ms} ms`);
  }
});

test("on a slow line the pointer is still on a cell when that is clicked", () => {
  const track = new Track();
  track.add([0, 8, 8], true);
  for (const [id, ms, x] of [
    ["a", 700, 40],
    ["b", 900, 72],
  ]) {
    track.made(id, ms);
    track.add([ms, x, 8], true);
    track.answered(id, ms + 300);
  }
  track.add([1100, 99, 99]);
  const body = track.finish(1200);
  assert.deepEqual(
    [0, 1000, 1200].map((ms) => placeAt(body, ms)),
    [
      [8, 8],
      [40, 8],
      [72, 8],
    ],
  );
});
