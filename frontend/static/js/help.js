import { find } from "./dom.js";
import { loadDialog } from "./load.js";

export async function openHelp() {
  await loadDialog("help", "help");
  /** @type {HTMLDialogElement} */ (find("#help")).showModal();
}
