// A lobby's options and buttons.

/** @import { App } from "../../app.js" */
import { find } from "../../dom.js";
import { clockTime, counted } from "../../words.js";
import { DEFAULT_MODE } from "../modes.js";

/** @param {App} app */
export function runLobby({ starter }) {
  const start = find("#race-start");
  let dealing = false;

  /** @param {boolean} busy */
  const showDealing = (busy) => {
    dealing = busy;
    // Not `disabled`, which would take the focus away.
    start.setAttribute("aria-disabled", String(busy));
    start.textContent = busy ? "Dealing the board…" : "Start the race";
    // Either would be handled after the start, and call the race off.
    find("#race-options").inert = find("#race-leave").inert = busy;
  };
  start.onclick = async () => {
    if (dealing) return;
    showDealing(true);
    await starter.restart();
    showDealing(false);
  };
  find("#race-leave").onclick = () => starter.startOrExplain({ mode: DEFAULT_MODE });
  find("#race-options").onchange = () => {
    const [lives, limit, noGuess] = options();
    starter.startOrExplain({
      lives: Number(lives.value),
      // A limit that was set through the API may be none of those on offer.
      time_limit: Number(limit.value) || undefined,
      no_guess: noGuess.checked,
      lobby: true,
    });
  };
}

function options() {
  return /** @type {HTMLInputElement[]} */ ([...find("#race-options").querySelectorAll("[name]")]);
}

/** @param {App} app */
export function showOptions({ game: { rules } }) {
  const [livesField, limit, noGuess] = options();
  livesField.value = String(rules.lives);
  limit.value = String(rules.time_limit);
  noGuess.checked = rules.no_guess;
  noGuess.disabled = rules.supplied;
}

/** @param {App} app */
export function showFacts({ game, party }) {
  const { rules } = game;
  const { width, height, mines, lives } = rules;
  const facts = [`${width}x${height}`, counted(mines, "mine"), counted(lives, "life", "lives")];
  facts.push(clockTime(1000 * (rules.time_limit ?? 0)), ...(rules.no_guess ? ["no guess"] : []));
  const starter = party.hostAway ? "Any player can start the race." : "The host starts the race.";
  find("#race-facts").textContent = `${facts.join(", ")}. ${party.role === "host" ? "" : starter}`;
}
