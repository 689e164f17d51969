import assert from "node:assert/strict";
import { test } from "node:test";
import {
  holders,
  outcomeInWords,
  placeInWords,
  rowsToList,
} from "../../frontend/static/js/modes/contest/ranking.js";
import { scoreInWords } from "../../frontend/static/js/modes/race/progress.js";

const standings = [
  { player: "p1", place: 1, points: 5 },
  { player: "p2", place: 2, points: 2 },
  { player: "p3", place: 2, points: 2 },
  { player: "p4", place: 2, points: 2 },
  { player: "p5", place: 2, points: 0 },
];

test("a tie is shown, and a racer who opened nothing has no place", () => {
  const places = standings.map((it) => placeInWords(it, standings));
  assert.deepEqual(places, ["1", "=2", "=2", "=2", "–"]);
  assert.deepEqual(holders(standings, 2), ["p2", "p3", "p4"]);
});

test("a screen reader hears of a tie too", () => {
  const said = (you) => outcomeInWords(standings, { you, subject: (id) => id });
  assert.equal(said("p3"), "The game is over. First: p1. You share place 2 of 5.");
  assert.equal(said("p5"), "The game is over. First: p1.");
});

test("progress counts from after the opening", () => {
  const score = (gained, lives) => scoreInWords({ opened: 62 + gained, gained, lives }, 162);
  assert.deepEqual([score(0, 1), score(29, 1), score(99, 0)], ["0%", "29%", "out at 99%"]);
});

test("the totals list those who missed the race, the best first", () => {
  const party = { players: [{ player: "p1", role: "host", present: true }] };
  const listed = (phase) => {
    const race = { phase, tally: { p1: 5, p8: 1, p9: 7 } };
    return rowsToList({ ...race, standings: standings.slice(0, 1) }, party).map((it) => it.player);
  };
  for (const phase of ["lobby", "over"]) assert.deepEqual(listed(phase), ["p1", "p9", "p8"]);
  for (const phase of ["countdown", "running"]) assert.deepEqual(listed(phase), ["p1"]);
});
