// Plays the games on standard input by the page's rules, and prints every change.
import { readFileSync } from "node:fs";
import { Board } from "../../frontend/static/js/engine/board.js";
import { Geometry } from "../../frontend/static/js/game/geometry.js";

const played = JSON.parse(readFileSync(0, "utf8")).map(({ layout, moves, ...rules }) => {
  const board = new Board(new Geometry(rules), rules);
  board.lay(layout);
  return moves.map(([type, cell]) => [[...board.move(type, cell)], board.status]);
});
process.stdout.write(JSON.stringify(played));
