// The counters above the board, and the dig/flag switch below it.

/** @import { App } from "../main.js" */
import { find, replay } from "../dom.js";
import { clockTime } from "../words.js";

/** @param {App} app */
export function showStatus({ game, preferences }) {
  const clock = find("#clock");
  let timer = 0;

  const tick = () => {
    clearTimeout(timer);
    const elapsed = game.elapsed();
    if (clock.textContent !== clockTime(elapsed)) clock.textContent = clockTime(elapsed);
    if (game.status === "playing") timer = setTimeout(tick, 1000 - (elapsed % 1000));
  };
  const update = () => {
    setCounter(find("#mines-left"), game.minesLeft);
    setCounter(find("#lives-left"), Math.max(0, game.lives - game.hits.length));
    find("#lives").hidden = game.lives === 1;
    find("#restart").dataset.mood = game.status;
    tick();
  };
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
 * @param {HTMLElement} counter
 * @param {number} value
 */
function setCounter(counter, value) {
  if (counter.textContent === String(value)) return;
  counter.textContent = String(value);
  replay(counter, "bumped");
}
