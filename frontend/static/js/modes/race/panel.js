// The race's panel: its phases, its countdown and its clock.

/** @import { App } from "../../app.js" */
/** @import { Race } from "./model.js" */
import { closeDialogs, find, restartAnimation } from "../../dom.js";
import { announce, confirmed, toast } from "../../notices.js";
import { clockTime } from "../../words.js";
import { offerInvitation } from "./invitation.js";
import { runLobby, showFacts, showOptions } from "./lobby.js";
import { fitStandings, placeStandings } from "./placing.js";
import { outcomeInWords } from "./ranking.js";
import { CROWD, showStandings } from "./view.js";

/** @type {Record<string, string>} */
const NEWS = { lobby: "Race lobby.", countdown: "The race starts in 3 seconds.", running: "Go!" };

/**
 * @param {App} app
 * @param {Race} race
 */
export function runPanel(app, race) {
  const { game, party, modes, starter, board, backend } = app;
  let expanded = false;
  let phase = "";
  let timer = 0;

  const place = () => {
    placeStandings(app, race, expanded);
    fitStandings();
  };
  const render = () => {
    if (!race.phase) return;
    showFacts(app);
    showStandings(app, race);
    fitStandings();
  };

  const follow = () => {
    const moved = race.phase !== phase;
    if (moved) {
      phase = race.phase;
      // A racer's board stays where it is, but the screen of a crowd's host is often the wall.
      expanded = phase === "over" && party.role === "host" && party.players.length > CROWD;
      if (phase === "countdown" && party.role !== "spectator") closeDialogs();
      if (phase in NEWS) announce(NEWS[phase]);
    }
    clearTimeout(timer);
    if (phase) tick();
    else find("#countdown").textContent = "";
    showOptions(app);
    place();
    render();
    // Each phase hides the controls of the one before it. A finger needs no focus ring.
    const fingers = matchMedia("(pointer: coarse)").matches;
    if (moved && !fingers && !document.querySelector("dialog[open]")) {
      if (document.body.dataset.standings === "stage") find("#race-title").focus();
      else if (party.role !== "spectator") board.grid.focus(board.grid.current);
    }
  };

  const tick = () => {
    const left = Math.max(0, race.deadline - Date.now());
    const seconds = Math.ceil(left / 1000);
    const counting = phase === "countdown";
    find("#countdown").textContent = counting ? String(Math.max(1, seconds)) : "";
    if (counting) restartAnimation(find("#countdown"), "beat");
    const titles = {
      lobby: "Race lobby",
      countdown: "Get ready",
      running: `${clockTime(seconds * 1000)} left`,
      over: "Results",
    };
    find("#race-title").textContent = titles[/** @type {keyof typeof titles} */ (phase)] ?? "";
    if (left && (counting || phase === "running")) timer = setTimeout(tick, left % 1000 || 1000);
  };

  game.replaced.on(follow);
  party.changed.on(render);
  race.ranked.on(() => {
    render();
    modes.changed.emit();
    if (phase === "over") announce(outcomeInWords(race.standings, party));
  });
  addEventListener("resize", place);
  // It comes later than the rest, and takes room from the list.
  new ResizeObserver(() => requestAnimationFrame(fitStandings)).observe(find("#race-invitation"));
  find("#race-expand").onclick = () => {
    expanded = !expanded;
    place();
  };
  find("#race-lobby").onclick = () => starter.startOrExplain({ lobby: true });
  find("#race-end").onclick = async () => {
    const { number } = game;
    if (!(await confirmed("End the race now?", "Racers rank by what they have cleared.", "End it")))
      return;
    const answer = await backend.send({ type: "end_race", game: number });
    if (answer.type === "error") toast(answer.message);
  };
  runLobby(app);
  offerInvitation(app, race);
}
