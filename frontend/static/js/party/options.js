/** @import { App } from "../app.js" */

/**
 * Tie a dialog's switches to the room's options, which only the host sees.
 * @param {App} app
 * @param {HTMLElement} dialog
 */
export function bindRoomOptions({ party, backend }, dialog) {
  /** @type {NodeListOf<HTMLInputElement>} */
  const inputs = dialog.querySelectorAll("[data-room-option]");
  const show = () => {
    /** @type {Record<string, boolean>} */
    const options = {
      locked: party.locked,
      hide_links: party.hideLinks,
      hints: party.hints,
      reactions: party.reactions,
    };
    for (const input of inputs) input.checked = options[input.name];
  };
  for (const input of inputs) {
    input.onchange = async () => {
      const answer = await backend.send({ type: "set_room", [input.name]: input.checked });
      if (answer.type === "error") show();
    };
  }
  party.changed.on(show);
  show();
}
