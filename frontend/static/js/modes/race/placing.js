// Where the standings go: beside the board, in a strip above it, or on the whole stage.

/** @import { App } from "../../app.js" */
/** @import { Geometry } from "../../game/geometry.js" */
/** @import { Race } from "./model.js" */
import { find } from "../../dom.js";

// In pixels: the panel with the page's margins, all that is above and below the board, and a
// width that is enough for any board.
const [PANEL, AROUND, WIDE] = [360, 200, 840];
const SMALLEST_TYPE = 10;

/**
 * From the window alone: the board's own size depends on the answer.
 * @param {Geometry} geometry
 */
function fitsBeside({ width, height }) {
  const wanted = Math.min(WIDE, ((innerHeight - AROUND) * width) / height);
  return innerHeight >= 500 && innerWidth - PANEL >= wanted;
}

/**
 * @param {App} app
 * @param {Race} race
 * @param {boolean} expanded the racer looks at all the standings, and not at their board
 */
export function placeStandings({ game, party }, race, expanded) {
  const { dataset } = document.body;
  let layout = expanded ? "stage" : fitsBeside(game.geometry) ? "beside" : "strip";
  // The board of someone who is about to race already lies where it will.
  if (race.phase !== "countdown" && !race.racing) layout = "stage";
  else if (party.role === "spectator" && !race.racing) layout = "none";
  find("#race").hidden = !race.phase || layout === "none";
  if (race.phase) Object.assign(dataset, { race: race.phase, standings: layout });
  else for (const name of ["race", "standings"]) delete dataset[name];
  find("#race-expand").hidden = !race.racing || (layout === "beside" && race.phase !== "over");
  const all = race.phase === "over" && layout === "strip" ? "Podium" : "All";
  find("#race-expand").textContent = expanded ? "My board" : all;
}

/** Nobody can scroll a projector, so the type shrinks until everyone shows. A phone scrolls. */
export function fitStandings() {
  const [panel, list] = [find("#race"), find("#racers")];
  panel.style.removeProperty("font-size");
  if (document.body.dataset.standings !== "stage" || innerWidth < 800 || innerHeight < 500) return;
  const overflows = () => [panel, list].some((it) => it.scrollHeight > it.clientHeight);
  let size = parseFloat(getComputedStyle(panel).fontSize);
  while (size > SMALLEST_TYPE && overflows()) {
    size = Math.max(SMALLEST_TYPE, size * 0.94);
    panel.style.fontSize = `${size}px`;
  }
}
