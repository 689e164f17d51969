// The counters above the board, and the dig/flag switch below it.

/** @import { App } from "../main.js" */
import { find, replay } from "../dom.js";
import { clockTime, finalTime } from "../words.js";

/** @param {App} app */
export function showStatus({ game, party, preferences }) {
  const clock = find("#clock");
  let timer = 0;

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
    document.body.classList.toggle("leads", party.leads(game.role));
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
    find("#why-watching").textContent = game.you
      ? "You are watching: the host made you a spectator."
      : "You are watching";
    find("#label").textContent = game.live ? labelOf(game) : "";
    document.body.classList.toggle("daily", game.rules.daily !== null);
    update();
  });
  document.addEventListener("visibilitychange", tick);

  /** @type {NodeListOf<HTMLInputElement>} */
  const modes = document.querySelectorAll("#mode input");
  for (const input of modes) {
    const show = () => (input.checked = (input.value === "flag") === preferences.values.flagMode);
    preferences.changed.on(show);
    show();
    input.onchange = () => preferences.set("flagMode", input.value === "flag");
  }
}

/**
 * Says what kind of board this is, unless it is an ordinary one.
 * @param {App["game"]} game
 */
function labelOf({ rules, race }) {
  const { daily, practice, to_beat: toBeat, repeats, supplied, start } = rules;
  if (daily) return practice ? `Daily board, ${daily}, for practice` : `Daily board, ${daily}`;
  if (race || !supplied) return "";
  if (toBeat?.assisted)
    return `The time to beat is ${finalTime(toBeat.elapsed_ms)}, with a hint. Unranked.`;
  if (toBeat) return `The time to beat is ${finalTime(toBeat.elapsed_ms)}. Unranked.`;
  if (start === null) return "A supplied board, unranked. The first click may be a mine.";
  return repeats
    ? "A board played before, with its opening. Unranked."
    : "A supplied board, with its opening. Unranked.";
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
