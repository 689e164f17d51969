// The line of players above the board.

/** @import { App } from "../main.js" */
import { find, stamp } from "../dom.js";
import { dress, syncChildren } from "./avatar.js";

/** @param {App} app */
export function showStrip({ game, party }) {
  const strip = find("#party");
  let scheduled = false;

  const render = () => {
    scheduled = false;
    const playing = party.players.filter(({ role }) => role !== "spectator");
    const rank = (/** @type {(typeof playing)[0]} */ it) =>
      it.player === game.you ? 0 : it.present ? 1 : 2;
    const shown = playing
      .sort((a, b) => rank(a) - rank(b))
      .slice(0, Math.min(innerWidth, innerHeight) < 500 ? 3 : 6);
    const keys = shown.map(({ player }) => player);
    syncChildren(find("#party-chips"), keys, () => stamp("#chip")).forEach((chip, index) => {
      const { player, present } = shown[index];
      dress(chip, party, player);
      if (player === game.you) find("bdi", chip).textContent = "You";
      find("b", chip).textContent = String(game.clearedBy[player] ?? 0);
      chip.classList.toggle("away", !present);
    });
    const demoted = party.players.filter(({ role, present }) => role === "spectator" && present);
    const watching = party.watching + demoted.length;
    find("#party-more").textContent = `+${playing.length - shown.length}`;
    find("#party-more").hidden = playing.length === shown.length;
    find("#party-watching b").textContent = String(watching);
    find("#party-watching").hidden = watching === 0;
    find("#party-waiting").hidden = party.shared;
    strip.hidden = false;
  };
  const renderSoon = () => {
    if (!scheduled) requestAnimationFrame(render);
    scheduled = true;
  };
  party.changed.on(renderSoon);
  game.changed.on(renderSoon);
  addEventListener("resize", renderSoon);
  render();
}
