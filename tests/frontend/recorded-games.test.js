// Recorded games, through the mouse, the moves and the model.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { Mouse } from "../../frontend/static/js/input/mouse.js";
import { sitDown } from "./table.js";

const FILES = {
  "simulated players": new URL("../known_answers/played.jsonl", import.meta.url),
  "real players": new URL("../../../shared/data/played.jsonl", import.meta.url),
};
const BUTTONS = { l: 0, m: 1, r: 2, s: 0 };

/** The rules in a few lines, standing in for the server. */
function referee(game, layout) {
  const cells = Array(layout.length).fill("#");
  const count = (cell, has) => game.geometry.neighbours(cell).filter(has).length;
  const clicks = { left: 0, right: 0, double: 0, wasted: 0 };
  let pressedInVain = false;
  const judge = ({ type, cell, or_chord: orChord, began_chord: beganChord }) => {
    const change = {};
    const isOpen = /\d/.test(cells[cell]);
    if (orChord && isOpen) type = "chord";
    if (beganChord && pressedInVain) for (const name of ["right", "wasted"]) clicks[name]--;
    pressedInVain = isOpen && type.endsWith("flag");
    const open = (at) => {
      if (cells[at] !== "#") return;
      const number = count(at, (other) => layout[other] === "*");
      change[at] = cells[at] = layout[at] === "*" ? "X" : String(number);
      if (cells[at] === "0") game.geometry.neighbours(at).forEach(open);
    };
    if (type === "open") open(cell);
    if (type === "flag" && cells[cell] === "#") change[cell] = cells[cell] = "F";
    if (type === "unflag" && cells[cell] === "F") change[cell] = cells[cell] = "#";
    if (type === "chord" && cells[cell] === String(count(cell, (other) => cells[other] === "F"))) {
      game.geometry.neighbours(cell).forEach(open);
    }
    clicks[{ open: "left", chord: "double" }[type] ?? "right"]++;
    if (!Object.keys(change).length) clicks.wasted++;
    const cleared = cells.every((symbol, at) => !"#F".includes(symbol) || layout[at] === "*");
    return { change, status: cells.includes("X") ? "lost" : cleared ? "won" : "playing" };
  };
  return { judge, clicks };
}

/** @param lag how many moves stay unanswered at any time */
function replay({ rows, mouse: events, cell_px: size }, lag, clickChords = false) {
  const [width, height] = [rows[0].length, rows.length];
  const { game, moves, sent, hear, diff } = sitDown({ width, height }, { clickChords });
  const { judge, clicks } = referee(game, rows.join(""));
  let answered = 0;
  const answerUpTo = (count) => {
    while (answered < count && !game.ended) {
      const move = sent[answered++];
      const { change, status } = judge(move);
      if (Object.keys(change).length) diff(change, { id: move.id, status });
      else hear({ type: "noop", id: move.id });
    }
  };
  const mouse = new Mouse({
    dig: (cell) => moves.dig(cell),
    chord: (cell) => moves.chord(cell),
    mark: (cell) => moves.mark(cell),
    waste: (cell) => moves.waste(cell),
    beginChord: () => moves.beginChord(),
    preview() {},
  });
  for (const [, [button, action], px, py] of events) {
    const [x, y] = [Math.floor(px / size), Math.floor(py / size)];
    const cell = x >= 0 && x < width && y >= 0 && y < height ? y * width + x : null;
    if (action === "c") mouse.down(BUTTONS[button], cell, { shiftKey: button === "s" });
    else mouse.up(BUTTONS[button], cell);
    answerUpTo(sent.length - lag);
  }
  answerUpTo(sent.length);
  return { status: game.status, clicks };
}

const gamesIn = (file) =>
  readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

for (const [who, file] of Object.entries(FILES)) {
  const skip = who === "real players" && !existsSync(file) && "Their optional folder is absent.";

  test(`${who}' moves are the clicks that speed players' programs count`, { skip }, () => {
    // They also count a release off the board, which is no move here.
    const games = gamesIn(file).filter(({ rows, mouse, cell_px: size }) =>
      mouse.every(([, , x, y]) => x < rows[0].length * size && y < rows.length * size),
    );
    assert.ok(games.length > 30);
    assert.deepEqual(
      games.map((game) => replay(game, 0).clicks).map((it) => [it.left, it.right, it.double]),
      games.map(({ left, right, double }) => [left, right, double]),
    );
  });

  for (const clickChords of [false, true]) {
    const setting = clickChords ? "chords" : "does not chord";
    test(`${who}' clicks count the same at any lag, if a click ${setting}`, { skip }, () => {
      for (const [index, game] of gamesIn(file).entries()) {
        const prompt = replay(game, 0, clickChords);
        for (const lag of [1, 10]) {
          assert.deepEqual(replay(game, lag, clickChords), prompt, `game ${index}, lag ${lag}`);
        }
      }
    });
  }

  for (const lag of [0, 3]) {
    test(`${who}' games end as they did for them, ${lag} moves behind`, { skip }, () => {
      const games = gamesIn(file);
      assert.deepEqual(
        games.map((game) => replay(game, lag).status),
        games.map(({ won }) => (won ? "won" : "lost")),
      );
    });
  }
}

test("a game played with flags and both buttons is won", () => {
  const click = (cell, ...codes) => codes.map((code) => [0, code, cell % 5, Math.floor(cell / 5)]);
  const mouse = [...click(20, "lc", "lr"), ...click(0, "rc"), ...click(5, "lc", "lr", "rr")];
  mouse.push(...click(4, "lc", "lr"), ...click(24, "lc", "lr"));
  const rows = ["*.*..", ".....", ".....", "....*", "...*."];
  assert.equal(replay({ rows, mouse, cell_px: 1 }, 2).status, "won");
});

test("a right press that only begins a chord is no click, though its cell still looked closed", () => {
  const at = (cell, ...codes) => codes.map((code) => [0, code, cell % 5, Math.floor(cell / 5)]);
  const mouse = [...at(20, "lc", "lr"), ...at(6, "rc", "lc", "lr", "rr"), ...at(5, "rc", "rr")];
  const rows = ["*.*..", ".....", ".....", "....*", "...*."];
  for (const lag of [0, 9]) {
    const { clicks } = replay({ rows, mouse, cell_px: 1 }, lag);
    assert.deepEqual(clicks, { left: 1, right: 1, double: 1, wasted: 2 });
  }
});
