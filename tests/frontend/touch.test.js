import assert from "node:assert/strict";
import { test } from "node:test";
import { Touch } from "../../frontend/static/js/input/touch.js";

const at = (x, y = 0) => ({ x, y });

function hand({ mock }, holdMs = 300) {
  mock.timers.enable({ apis: ["setTimeout"] });
  const [moves, camera] = [[], []];
  const actions = {
    tap: (cell) => moves.push(`tap ${cell}`),
    hold: (cell) => moves.push(`hold ${cell}`),
    pan: (dx, dy) => camera.push(["pan", dx, dy]),
    pinch: (factor, centre) => camera.push(["pinch", factor, centre]),
    letGo: () => camera.push(["let go"]),
    preview() {},
  };
  return {
    touch: new Touch(actions, () => holdMs),
    moves,
    camera,
    wait: (ms) => mock.timers.tick(ms),
  };
}

test("a finger that wobbles still taps", (context) => {
  const { touch, moves, wait } = hand(context);
  touch.down(1, at(0), 7);
  touch.move(1, at(6, 6));
  touch.up(1);
  wait(1000);
  assert.deepEqual(moves, ["tap 7"]);
});

test("a hold comes once, after the chosen time, with no tap behind it", (context) => {
  const { touch, moves, wait } = hand(context, 700);
  touch.down(1, at(0), 7);
  wait(699);
  assert.deepEqual(moves, []);
  wait(2000);
  touch.up(1);
  assert.deepEqual(moves, ["hold 7"]);
});

test("a slide pans and makes no move, even if it comes back", (context) => {
  const { touch, moves, camera, wait } = hand(context);
  touch.down(1, at(0), 7);
  touch.move(1, at(30));
  touch.move(1, at(0));
  wait(1000);
  touch.up(1);
  assert.deepEqual([moves, camera], [[], [["pan", -30, 0], ["pan", 30, 0], ["let go"]]]);
});

test("two fingers pinch about their middle and make no move", (context) => {
  const { touch, moves, camera, wait } = hand(context);
  touch.down(1, at(0), 7);
  touch.down(2, at(50), 8);
  touch.move(2, at(100));
  touch.up(2);
  wait(1000);
  touch.up(1);
  assert.deepEqual([moves, camera.at(-1)], [[], ["pinch", 2, at(50)]]);
});

test("a cancelled touch makes no move, and the next tap works", (context) => {
  const { touch, moves, wait } = hand(context);
  touch.down(1, at(0), 7);
  touch.cancel(1);
  wait(1000);
  touch.down(2, at(0), 8);
  touch.up(2);
  assert.deepEqual(moves, ["tap 8"]);
});

test("two thumbs make two moves, though the second lands before the first lifts", (context) => {
  const { touch, moves, wait } = hand(context);
  touch.down(1, at(0), 7);
  wait(60);
  touch.down(2, at(200), 8);
  touch.move(2, at(204));
  touch.up(1);
  touch.down(3, at(30), 9);
  touch.up(2);
  touch.up(3);
  assert.deepEqual(moves, ["tap 7", "tap 8", "tap 9"]);
});

test("one thumb holds while the other taps", (context) => {
  const { touch, moves, wait } = hand(context);
  touch.down(1, at(0), 7);
  touch.down(2, at(200), 8);
  touch.up(2);
  wait(300);
  touch.up(1);
  assert.deepEqual(moves, ["tap 8", "hold 7"]);
});

test("two fingers that rest, and one that joins a pan, make no move", (context) => {
  const { touch, moves, wait } = hand(context);
  touch.down(1, at(0), 7);
  touch.down(2, at(50), 8);
  wait(1000);
  touch.up(1);
  touch.up(2);
  touch.down(3, at(0), 7);
  touch.move(3, at(40));
  touch.down(4, at(90), 8);
  touch.up(4);
  touch.up(3);
  assert.deepEqual(moves, []);
});
