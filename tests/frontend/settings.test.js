import assert from "node:assert/strict";
import { test } from "node:test";
import { cellSize, liesBetterTurned } from "../../frontend/static/js/board/sizes.js";
import { problemWith } from "../../frontend/static/js/difficulty/custom-model.js";
import { keycapOf } from "../../frontend/static/js/input/keyboard.js";
import { Preferences } from "../../frontend/static/js/settings/model.js";

const PHONE = { device: "mobile", limits: { min_side: 5, max_width: 16, max_height: 30 } };

for (const [width, height, mines, lives, field, words] of [
  [5, 5, 11, 1, undefined, undefined],
  [30, 16, 99, 9, undefined, undefined],
  [5, 5, 12, 1, "mines", "A 5x5 board holds at most 11 mines."],
  [5, 5, 0, 1, "mines", "A board needs at least 1 mine."],
  [9, 4, 3, 1, "height", "A board is at least 5 cells wide and high."],
  [17, 17, 9, 1, "width", "A board on a phone is at most 16x30."],
  [10, 31, 9, 1, "height", "A board on a phone is at most 16x30."],
  [9, 9, 9, 10, "lives", "A game has 1 to 9 lives."],
  [9.5, 9, 9, 1, "width", "Give the width as a whole number."],
  [9, NaN, 9, 1, "height", "Give the height as a whole number."],
]) {
  test(`${width}x${height} with ${mines} mines and ${lives} lives: ${words ?? "fine"}`, () => {
    const problem = problemWith({ width, height, mines, lives }, PHONE);
    assert.deepEqual([problem?.field, problem?.message], [field, words]);
  });
}

test("stored preferences of the wrong type give way to the defaults", () => {
  const { values } = new Preferences({
    theme: "dark",
    holdMs: "long",
    keys: { mark: "m", dig: 3 },
  });
  assert.deepEqual(
    [values.theme, values.holdMs, values.keys.mark, values.keys.dig],
    ["dark", 300, "m", " "],
  );
});

test("binding a key that is taken swaps the two", () => {
  const preferences = new Preferences(null);
  preferences.bind("mark", "C");
  assert.deepEqual([preferences.actionOf("c"), preferences.actionOf("F")], ["mark", "chord"]);
});

test("a cell is a whole number of device pixels at any ratio", () => {
  for (const ratio of [0.67, 1, 1.1, 1.25, 1.5, 2.625, 3]) {
    const pixels = cellSize({ fit: 31.7, zoom: null, touch: false, ratio }) * ratio;
    assert.ok(Math.abs(pixels - Math.floor(31.7 * ratio)) < 1e-9, `${pixels} at ${ratio}`);
  }
});

test("a board too small for a finger is enlarged, and can be zoomed out until it is whole", () => {
  const size = (zoom) => cellSize({ fit: 12, zoom, touch: true, ratio: 1 });
  assert.deepEqual([size(null), size(3), size(500)], [30, 12, 96]);
});

test("only a tall board turns, and only for clearly larger cells", () => {
  const turns = (width, height, room) => liesBetterTurned({ width, height }, room, 56);
  const [sideways, upright] = [
    { width: 480, height: 380 },
    { width: 380, height: 600 },
  ];
  assert.equal(turns(12, 18, sideways), true);
  assert.equal(turns(9, 10, sideways), false);
  assert.equal(turns(5, 6, sideways), false);
  assert.equal(turns(12, 18, upright), false);
  assert.equal(turns(30, 16, upright), false);
});

test("two tabs keep each other's changes, and hear of them", (context) => {
  const items = new Map([["preferences", '{"lives": 3, "noGuess": "on"}']]);
  const value = { getItem: (key) => items.get(key), setItem: (key, text) => items.set(key, text) };
  Object.defineProperty(globalThis, "localStorage", { value, configurable: true });
  context.after(() => delete globalThis.localStorage);
  const [older, newer, heard] = [new Preferences(), new Preferences(), []];
  newer.set("theme", "dark");
  older.set("sound", false);
  const { theme, sound, noGuess } = new Preferences().values;
  assert.deepEqual([theme, sound, noGuess], ["dark", false, "on"]);
  older.changed.on((name) => heard.push(name));
  older.catchUp();
  assert.deepEqual([heard, older.values.theme], [["theme"], "dark"]);
});

for (const [layout, key, code, keycap] of [
  ["Russian", "а", "KeyF", "f"],
  ["an input method", "Process", "KeyF", "f"],
  ["AZERTY", "à", "Digit0", "0"],
  ["AZERTY", "a", "KeyQ", "a"],
  ["AZERTY", ",", "KeyM", ","],
  ["Turkish F", "ı", "KeyR", "ı"],
]) {
  test(`under ${layout}, ${key} on ${code} stands for ${keycap}`, () => {
    assert.equal(keycapOf({ key, code, shiftKey: false }), keycap);
  });
}

test("a key that is taken under its Latin name is swapped too", () => {
  const preferences = new Preferences(null);
  assert.equal(preferences.bind("chord", "а", "f"), "mark");
  assert.deepEqual([preferences.actionOf("а"), preferences.actionOf("c")], ["chord", "mark"]);
});
