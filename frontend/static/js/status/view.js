// The counters above the board, and the dig/flag switch below it.

/** @import { App } from "../main.js" */
import { find, replay } from "../dom.js";
import { clockTime, finalTime } from "../words.js";

/** @param {App} app */
export function showStatus({ game, party, preferences }) {
  const clock = find("#clock");
  let timer = 0;
  showLabel(game);

  const tick = () => {
    clearTimeout(timer);
    const elapsed = game.elapsed();
    if (clock.textContent !== clockTime(elapsed)) clock.textContent = clockTime(elapsed);
    if (game.status === "playing" && game.live) timer = setTimeout(tick, 1000 - (elapsed % 1000));
  };
  const update = () => {
    setCounter(find("#mines-left"), game.minesLeft);
    setCounter(find("#lives-left"), Math.max(0, game.lives - game.hits.length));
    find("#lives").hidden = game.lives === 1;
    // A racer whose time ran out has hit nothing.
    const stopped = game.status === "lost" && game.hits.length < game.lives;
    find("#restart").dataset.mood = stopped ? "ready" : game.status;
    const { status, rules, race, playable } = game;
    const choosing = status === "ready" && game.role === "host" && !rules.supplied && !race;
    find("#no-guess").hidden = !choosing;
    find("#no-guess").setAttribute("aria-pressed", String(rules.no_guess));
    find("#no-guess-sign").hidden = !rules.no_guess;
    find("#hint").hidden =
      !playable || status === "ready" || !party.hints || Boolean(race ?? rules.daily);
    find("#assisted-sign").hidden = !game.assisted;
    tick();
  };
  party.changed.on(update);
  game.changed.on(update);
  game.replaced.on(() => {
    document.body.dataset.role = game.role;
    update();
  });
  document.addEventListener("visibilitychange", tick);

  /** @type {NodeListOf<HTMLInputElement>} */
  const modes = document.querySelectorAll("#mode input");
  for (const input of modes) {
    input.checked = (input.value === "flag") === preferences.values.flagMode;
    input.onchange = () => preferences.set("flagMode", input.value === "flag");
  }
}

/**
 * Says what kind of board this is, unless it is an ordinary one.
 * @param {App["game"]} game
 */
function showLabel(game) {
  const { dataset, classList } = document.body;
  let toBeat = Number(dataset.toBeat);
  let practice = "practice" in dataset;
  let dailyBegun = false;
  const noteStart = () => (dailyBegun ||= game.rules.daily !== null && game.status !== "ready");
  game.changed.on(noteStart);
  game.replaced.on(({ fresh }) => {
    const { daily, start } = game.rules;
    practice ||= fresh && dailyBegun;
    noteStart();
    // The challenge's board has given way to another.
    if (start === null) toBeat = 0;
    let label = "A board played before, with its opening. Unranked.";
    if (toBeat) label = `The time to beat is ${finalTime(toBeat)}. Unranked.`;
    if (daily) label = `Daily board, ${daily}${practice ? ", for practice" : ""}`;
    find("#label").textContent = start !== null && game.live ? label : "";
    classList.toggle("daily", daily !== null);
  });
}

/**
 * @param {HTMLElement} counter
 * @param {number} value
 */
function setCounter(counter, value) {
  if (counter.textContent === String(value)) return;
  counter.textContent = String(value);
  replay(counter, "bumped");
}
