// A race: its phases, its countdown and its clock.

/** @import { App } from "../main.js" */
import { closeDialogs, find, loadStyles, replay } from "../dom.js";
import { announce, confirmed, toast } from "../notices.js";
import { clockTime } from "../words.js";
import { offerInvitation } from "./invitation.js";
import { runLobby, showFacts, showOptions } from "./lobby.js";
import { fitStandings, placeStandings } from "./placing.js";
import { outcomeInWords } from "./ranking.js";
import { CROWD, showStandings } from "./view.js";

/** @type {Record<string, string>} */
const NEWS = { lobby: "Race lobby.", countdown: "The race starts in 3 seconds.", running: "Go!" };

/** @param {App} app */
export async function start(app) {
  await Promise.all(["race", "race-podium", "race-placing"].map(loadStyles));
  const { game, party, board, socket, difficulty } = app;
  let expanded = false;
  let phase = "";
  let timer = 0;

  const place = () => {
    placeStandings(game, expanded);
    fitStandings();
  };
  const render = () => {
    if (!game.race) return;
    showFacts(app);
    showStandings(app);
    fitStandings();
  };

  const follow = () => {
    const { race } = game;
    const moved = (race?.phase ?? "") !== phase;
    if (moved) {
      phase = race?.phase ?? "";
      // A racer's board stays where it is, but the screen of a crowd's host is often the wall.
      expanded = phase === "over" && game.role === "host" && party.players.length > CROWD;
      if (phase === "countdown" && game.role !== "spectator") closeDialogs();
      if (phase in NEWS) announce(NEWS[phase]);
    }
    clearTimeout(timer);
    // The snapshot may be much older than this module, which is fetched because of it.
    if (race) tick(game.receivedAt + (phase === "countdown" ? race.starts_in_ms : race.ends_in_ms));
    else find("#countdown").textContent = "";
    showOptions(app);
    place();
    render();
    // Each phase hides the controls of the one before it. A finger needs no focus ring.
    const fingers = matchMedia("(pointer: coarse)").matches;
    if (moved && !fingers && !document.querySelector("dialog[open]")) {
      if (document.body.dataset.standings === "stage") find("#race-title").focus();
      else if (game.role !== "spectator") board.grid.focus(board.grid.current);
    }
  };

  /** @param {number} until */
  const tick = (until) => {
    const left = Math.max(0, until - Date.now());
    const seconds = Math.ceil(left / 1000);
    const counting = phase === "countdown";
    find("#countdown").textContent = counting ? String(Math.max(1, seconds)) : "";
    if (counting) replay(find("#countdown"), "beat");
    const titles = {
      lobby: "Race lobby",
      countdown: "Get ready",
      running: `${clockTime(seconds * 1000)} left`,
      over: "Results",
    };
    find("#race-title").textContent = titles[/** @type {keyof typeof titles} */ (phase)] ?? "";
    if (left && (counting || phase === "running"))
      timer = setTimeout(() => tick(until), left % 1000 || 1000);
  };

  game.replaced.on(follow);
  party.changed.on(render);
  game.ranked.on(() => {
    render();
    if (phase === "over") announce(outcomeInWords(game, party));
  });
  addEventListener("resize", place);
  // It comes later than the rest, and takes room from the list.
  new ResizeObserver(() => requestAnimationFrame(fitStandings)).observe(find("#race-invitation"));
  find("#race-expand").onclick = () => {
    expanded = !expanded;
    place();
  };
  find("#race-lobby").onclick = () => difficulty.startOrExplain({ lobby: true });
  find("#race-end").onclick = async () => {
    const { number } = game;
    if (!(await confirmed("End the race now?", "Racers rank by what they have cleared.", "End it")))
      return;
    const answer = await socket.ask("end_race", { game: number });
    if (answer.type === "error") toast(answer.message);
  };
  runLobby(app);
  offerInvitation(app);
  follow();
}
