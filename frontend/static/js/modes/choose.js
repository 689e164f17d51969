// The cards by which a room goes on to another mode.

/** @import { App } from "../app.js" */
import { closeDialogs, find } from "../dom.js";
import { loadDialog } from "../load.js";
import { USUAL_PENALTY } from "./mine-rule.js";

/** @param {App} app */
export async function chooseMode({ game, modes, starter }) {
  await loadDialog("modes", "places");
  /** @type {HTMLDialogElement} */
  const dialog = find("#choose-mode");
  for (const card of find(".mode-cards", dialog).querySelectorAll("button")) {
    const mode = card.value;
    card.ariaCurrent = mode === modes.name ? "true" : null;
    card.onclick = async () => {
      closeDialogs();
      if (mode === modes.name || !(await starter.mayAbandon())) return;
      const { penalty, lives } = game.rules;
      starter.startOrExplain({
        mode,
        lobby: true,
        penalty: penalty || (lives > 1 ? 0 : USUAL_PENALTY),
      });
    };
  }
  closeDialogs();
  dialog.showModal();
}
