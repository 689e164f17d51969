// Whose each cell is, on a board whose mines are claimed.

/** @import { App } from "../../app.js" */
/** @import { Owners } from "../../game/model.js" */

// How far from a claimed mine the open cells take its colour.
const REACH = 2;
const OFFSETS = Array.from({ length: 2 * REACH + 1 }, (_, index) => index - REACH);
const STEPS = OFFSETS.flatMap((dy) => OFFSETS.map((dx) => [dx, dy])).sort(
  (a, b) => Math.hypot(...a) - Math.hypot(...b),
);

/**
 * Gives what to make the game's `ownerOf`, and keeps the board up to date for as long as it is.
 * @param {App} app
 * @param {boolean} withLand whether open cells belong to the nearest claim, as on a map
 * @returns {Owners}
 */
export function followOwners({ game, party, board }, withLand) {
  const claimant = (/** @type {number} */ cell) =>
    game.cells.symbol(cell) === "F" ? game.cells.markedBy[cell] : undefined;

  /** @param {number} cell nearest first */
  const around = (cell) => {
    const { width, height } = game.geometry;
    const { x, y } = game.geometry.place(cell);
    return (withLand ? STEPS : STEPS.slice(0, 1))
      .filter(([dx, dy]) => x + dx >= 0 && x + dx < width && y + dy >= 0 && y + dy < height)
      .map(([dx, dy]) => cell + dy * width + dx);
  };

  /** @type {Owners} */
  const ownerOf = (cell) => {
    const near = /\d/.test(game.cells.symbol(cell)) ? around(cell) : [cell];
    const player = near.map(claimant).find(Boolean);
    if (!player) return null;
    return {
      colour: party.colour(player),
      hue: party.hue(player),
      initials: party.initials(player),
      name: party.name(player),
    };
  };

  let looks = "";
  party.changed.on(() => {
    const before = looks;
    looks = String(party.players.map(({ player, colour, name }) => [player, colour, name]));
    if (game.ownerOf === ownerOf && looks !== before) board.repaint();
  });
  game.replaced.on(() => game.ownerOf === ownerOf && board.repaint());
  game.changed.on(({ diff }) => {
    if (game.ownerOf === ownerOf && diff?.values === "F") board.repaint(around(diff.cells[0]));
  });
  return ownerOf;
}
