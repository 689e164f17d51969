// The difficulty switch and the restart buttons.

/** @import { App } from "../main.js" */
import { find, make } from "../dom.js";
import { confirmed, toast } from "../notices.js";
import { sameBoard } from "./model.js";

/**
 * One stray tap must not end a game.
 * @param {App} app
 */
export async function mayAbandon({ game, party }) {
  // The server will refuse, and say why.
  if (!party.leads(game.role)) return true;
  if (game.status !== "playing" && game.race?.phase !== "running") return true;
  let detail = game.race ? "The race ends here, for everyone." : "The game on the board ends here.";
  if (game.rules.daily) detail += " Only your first attempt at a daily board counts.";
  return confirmed("Start a new game?", detail, "New game");
}

/** @param {App} app */
export function offerDifficulties(app) {
  const { game, difficulty, socket, preferences } = app;
  const list = find("#presets");

  const markCurrent = () => {
    for (const button of list.querySelectorAll("button")) {
      button.setAttribute("aria-pressed", String(button.value === game.rules.preset));
    }
    find("#custom").classList.toggle("chosen", game.area > 0 && !difficulty.preset);
    list
      .querySelector("[aria-pressed=true]")
      ?.scrollIntoView({ block: "nearest", inline: "center" });
    markEdges();
  };
  const markEdges = () => {
    list.classList.toggle("more-before", list.scrollLeft > 1);
    list.classList.toggle("more-after", list.scrollWidth - list.clientWidth - list.scrollLeft > 1);
  };
  list.onscroll = markEdges;
  new ResizeObserver(markCurrent).observe(list);
  difficulty.changed.on(() => {
    const focused = list.querySelector(":focus")?.getAttribute("value");
    const buttons = (difficulty.config?.presets ?? []).map(({ slug, name, width, height, mines }) =>
      make("button", {
        value: slug,
        textContent: name,
        title: `${width} × ${height}, ${mines} mines`,
        onclick: async () => {
          if (await mayAbandon(app)) difficulty.startOrExplain(toTaste(app, slug));
        },
      }),
    );
    list.replaceChildren(...buttons);
    buttons.find(({ value }) => value === focused)?.focus();
    markCurrent();
  });
  game.replaced.on(markCurrent);
  difficulty.refused.on(toast);

  find("#restart").onclick = async () => (await mayAbandon(app)) && difficulty.restart();
  /** @type {HTMLInputElement} */
  const noGuess = find("#no-guess input");
  noGuess.onchange = async () => {
    const no_guess = noGuess.checked;
    const usual = no_guess === Boolean(difficulty.preset?.no_guess);
    preferences.set("noGuess", usual ? "" : no_guess ? "on" : "off");
    toast(
      no_guess ? "No guess: logic alone can clear each board." : "Classic: you may have to guess.",
    );
    const preset = usual && difficulty.preset?.slug;
    const lives = game.rules.chosen.lives ?? undefined;
    await difficulty.startOrExplain(preset ? { preset, lives } : { no_guess });
    noGuess.checked = game.rules.no_guess;
  };
  game.replaced.on(() => (noGuess.checked = game.rules.no_guess));

  socket.received.on(({ event }) => event.type === "config" && difficulty.load());
  let connections = 0;
  socket.connected.on(() => (connections++ || !difficulty.config) && difficulty.load());
  difficulty.changed.on(() => followAdmin(app));
  socket.connected.on(() => setTimeout(followAdmin, 0, app));
  difficulty.load();
}

/**
 * A board that nobody has touched follows its preset. Any other keeps its settings.
 * @param {App} app
 */
function followAdmin({ game, difficulty }) {
  const { config, preset } = difficulty;
  const { chosen, no_guess } = game.rules;
  const untouched = game.seq === 0 && !game.race && !game.restarting;
  if (!config || !untouched || game.role !== "host" || !game.rules.preset) return;
  if (chosen.device !== config.device) return;
  const current =
    preset &&
    sameBoard(preset, game) &&
    game.lives === (chosen.lives ?? preset.lives) &&
    no_guess === (chosen.no_guess ?? preset.no_guess);
  if (!current) difficulty.restart();
}

/**
 * A preset, with what the player has said of guessing, or the host in a race's lobby.
 * @param {App} app
 * @param {string} preset
 */
function toTaste({ game, preferences }, preset) {
  const { lives, no_guess } = game.rules.chosen;
  if (game.race) return { preset, lives: lives ?? undefined, no_guess: no_guess ?? undefined };
  const { noGuess } = preferences.values;
  return { preset, no_guess: noGuess ? noGuess === "on" : undefined };
}
