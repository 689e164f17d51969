import { find } from "./dom.js";
import { loadDialog } from "./load.js";

export async function openHelp() {
  await loadDialog("help", "help");
  find("#help-mode").textContent =
    document.querySelector("[data-phase] #contest-how")?.textContent ?? "";
  /** @type {HTMLDialogElement} */ (find("#help")).showModal();
}
