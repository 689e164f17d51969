/** @import { App } from "../main.js" */

/**
 * Tie a dialog's switches to the room's options, which only the host sees.
 * @param {App} app
 * @param {HTMLElement} dialog
 */
export function bindRoomOptions({ party, socket }, dialog) {
  /** @type {NodeListOf<HTMLInputElement>} */
  const inputs = dialog.querySelectorAll("[data-room-option]");
  const show = () => {
    for (const input of inputs)
      input.checked = input.name === "locked" ? party.locked : party.hideLinks;
  };
  for (const input of inputs) {
    input.onchange = async () => {
      const answer = await socket.ask("set_room", { [input.name]: input.checked });
      if (answer.type === "error") show();
    };
  }
  party.changed.on(show);
  show();
}
