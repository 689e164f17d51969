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
  const hostIsHere = party.players.some(({ role, present }) => role === "host" && present);
  if (game.role !== "host" && hostIsHere) return true;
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
  };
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
  find("#no-guess").onclick = () => {
    const no_guess = !game.rules.no_guess;
    preferences.set("noGuess", no_guess ? "on" : "off");
    difficulty.startOrExplain({ no_guess });
    toast(
      no_guess ? "No guess: logic alone can clear each board." : "Classic: you may have to guess.",
    );
  };
  socket.received.on(({ event }) => event.type === "config" && followAdmin(app));
  let reconnecting = false;
  socket.connected.on((connected) => {
    if (connected && (reconnecting || !difficulty.config)) difficulty.load();
    reconnecting = !connected;
  });
  difficulty.load();
}

/**
 * A board that nobody has touched takes on its preset's new shape. Any other keeps its own.
 * @param {App} app
 */
async function followAdmin(app) {
  const { game, difficulty } = app;
  const before = difficulty.preset;
  await difficulty.load();
  const after = difficulty.preset;
  if (!before || !after || game.role !== "host" || game.seq > 0 || game.race) return;
  const same = before.lives === after.lives && before.no_guess === after.no_guess;
  if (!same || !sameBoard(before, after)) difficulty.start(toTaste(app, after.slug));
}

/**
 * A preset, with the lives and the kind of board that the player has chosen before.
 * @param {App} app
 * @param {string} preset
 */
function toTaste({ game, preferences }, preset) {
  if (game.race) return { preset, lives: game.lives, no_guess: game.rules.no_guess };
  const { lives, noGuess } = preferences.values;
  return { preset, lives: lives || undefined, no_guess: noGuess ? noGuess === "on" : undefined };
}
