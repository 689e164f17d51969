import assert from "node:assert/strict";
import { test } from "node:test";
import { Mouse } from "../../frontend/static/js/input/mouse.js";

const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];

function hand(takesMarks = true) {
  const made = [];
  const state = { made };
  const note = (name) => (cell) => made.push(`${name} ${cell}`);
  const preview = (cell, intent) => (state.pressed = intent && `${intent} ${cell}`);
  state.mouse = new Mouse({
    dig: note("dig"),
    chord: note("chord"),
    mark: (cell) => takesMarks && note("mark")(cell),
    waste: note("waste"),
    beginChord: () => (state.beganChord = true),
    preview,
  });
  return state;
}

test("the press follows the pointer, and the release opens where it is", () => {
  const it = hand();
  it.mouse.down(LEFT, 1);
  it.mouse.move(2, 1);
  assert.equal(it.pressed, "dig 2");
  it.mouse.up(LEFT, 2);
  assert.deepEqual([it.made, it.pressed], [["dig 2"], null]);
});

test("a release off the board opens nothing", () => {
  const { mouse, made } = hand();
  mouse.down(LEFT, 1);
  mouse.up(LEFT, null);
  assert.deepEqual([made, mouse.busy], [[], false]);
});

test("a release that the window missed leaves no button stuck", () => {
  const { mouse, made } = hand();
  mouse.down(LEFT, 1);
  mouse.move(1, 0);
  mouse.down(RIGHT, 1);
  assert.deepEqual(made, ["mark 1"]);
});

test("a right click on a number is a wasted click, unless it only begins a chord", () => {
  const { mouse, made } = hand(false);
  mouse.down(RIGHT, 5);
  mouse.up(RIGHT, 5);
  mouse.down(RIGHT, 6);
  mouse.down(LEFT, 6);
  mouse.up(LEFT, 6);
  mouse.up(RIGHT, 6);
  assert.deepEqual(made, ["waste 5", "chord 6"]);
});

test("a release without a press does nothing", () => {
  const { mouse, made } = hand();
  mouse.up(LEFT, 1);
  assert.deepEqual(made, []);
});

for (const [first, second] of [
  [LEFT, RIGHT],
  [RIGHT, LEFT],
]) {
  test(`both buttons chord once, when button ${first} comes up first`, () => {
    const { mouse, made } = hand();
    mouse.down(LEFT, 5);
    mouse.down(RIGHT, 5);
    mouse.up(first, 5);
    assert.deepEqual(made, ["chord 5"]);
    mouse.up(second, 5);
    assert.deepEqual(made, ["chord 5"]);
  });
}

test("the 1.5 click flags and then chords, and a further click chords again", () => {
  const { mouse, made } = hand();
  mouse.down(RIGHT, 0);
  for (const cell of [5, 6]) {
    mouse.move(cell, 2);
    mouse.down(LEFT, cell);
    mouse.up(LEFT, cell);
  }
  mouse.up(RIGHT, 6);
  assert.deepEqual(made, ["mark 0", "chord 5", "chord 6"]);
});

for (const [name, button, keys, expected] of [
  ["a middle click chords", MIDDLE, {}, ["chord 5"]],
  ["Shift+click chords", LEFT, { shiftKey: true }, ["chord 5"]],
  ["Ctrl+click flags once", LEFT, { ctrlKey: true }, ["mark 5"]],
  ["Ctrl+click flags once where it comes as a right click", RIGHT, { ctrlKey: true }, ["mark 5"]],
  ["the back button does nothing", 3, {}, []],
]) {
  test(name, () => {
    const { mouse, made } = hand();
    mouse.down(button, 5, keys);
    mouse.up(button, 5);
    assert.deepEqual(made, expected);
  });
}
