/** @import { App } from "../main.js" */
import { closeDialogs } from "../dom.js";
import { confirmed, toast } from "../notices.js";

/**
 * Give up the seat, and go back to one's own game.
 * @param {App} app
 */
export async function leave({ game, party, socket }) {
  const dropsGame = game.playable && game.status === "playing";
  if (dropsGame && (game.race || party.players.length === 1)) {
    const detail = game.race ? "Your race ends here." : "Nobody is left to finish this game.";
    if (!(await confirmed("Leave the room?", detail, "Leave"))) return;
  }
  closeDialogs();
  if (game.you) {
    if (socket.state !== "live") toast("You leave as soon as the server is back.");
    await socket.ask("leave", {});
  }
  socket.close();
  // Back must not lead to the link, which would take a new seat.
  location.replace("/?solo");
}
