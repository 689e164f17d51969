// A race: its lobby, its countdown and its clock.

/** @import { App } from "../main.js" */
import { closeDialogs, find, loadStyles, replay } from "../dom.js";
import { announce, confirmed, toast } from "../notices.js";
import { clockTime, counted } from "../words.js";
import { showInvitation } from "./invitation.js";
import { fitsBeside, placeStandings } from "./placing.js";
import { CROWD, outcomeInWords, showStandings } from "./view.js";

/** @type {Record<string, string>} */
const NEWS = { lobby: "Race lobby.", countdown: "The race starts in 3 seconds.", running: "Go!" };

/** @param {App} app */
export async function start(app) {
  await Promise.all([loadStyles("race"), loadStyles("race-placing")]);
  const { game, party, board, socket, difficulty } = app;
  let expanded = false;
  let phase = "";
  let timer = 0;

  const place = () => placeStandings(game, expanded);
  const render = () => game.race && showStandings(app);

  const follow = () => {
    const { race } = game;
    const moved = (race?.phase ?? "") !== phase;
    if (moved) {
      phase = race?.phase ?? "";
      expanded = phase === "over" && (!fitsBeside(game) || party.players.length > CROWD);
      if (phase === "countdown" && game.role !== "spectator") closeDialogs();
      if (phase in NEWS) announce(NEWS[phase]);
      if (phase === "lobby") showInvitation(app);
    }
    clearTimeout(timer);
    if (race) tick(Date.now() + (phase === "countdown" ? race.starts_in_ms : race.ends_in_ms));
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
  party.changed.on(() => phase === "lobby" && showInvitation(app));
  game.ranked.on(() => {
    render();
    if (phase === "over") announce(outcomeInWords(app));
  });
  addEventListener("resize", place);
  find("#race-expand").onclick = () => {
    expanded = !expanded;
    place();
  };
  find("#race-start").onclick = () => difficulty.restart();
  find("#race-lobby").onclick = () => difficulty.startOrExplain({ lobby: true });
  find("#race-leave").onclick = () => difficulty.startOrExplain({ mode: "coop" });
  find("#race-end").onclick = async () => {
    if (!(await confirmed("End the race now?", "Racers rank by what they have cleared.", "End it")))
      return;
    const answer = await socket.ask("end_race", { game: game.number });
    if (answer.type === "error") toast(answer.message);
  };
  find("#race-options").onchange = () => {
    const [lives, limit, noGuess] = options();
    const wish = { lives: Number(lives.value), time_limit: Number(limit.value), lobby: true };
    difficulty.startOrExplain({ ...wish, no_guess: noGuess.checked });
  };
  follow();
}

function options() {
  return /** @type {HTMLInputElement[]} */ ([...find("#race-options").querySelectorAll("[name]")]);
}

/** @param {App} app */
function showOptions({ game }) {
  const { width, height, mines, lives, rules } = game;
  const [livesField, limit, noGuess] = options();
  livesField.value = String(lives);
  limit.value = String(rules.time_limit);
  noGuess.checked = rules.no_guess;
  noGuess.disabled = rules.supplied;
  const facts = [`${width}x${height}`, counted(mines, "mine"), counted(lives, "life", "lives")];
  facts.push(clockTime(1000 * (rules.time_limit ?? 0)), ...(rules.no_guess ? ["no guess"] : []));
  const waiting = game.role === "host" ? "" : " The host starts the race.";
  find("#race-facts").textContent = `${facts.join(", ")}.${waiting}`;
}
