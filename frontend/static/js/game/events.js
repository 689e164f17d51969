/** @import { App } from "../app.js" */
/** @import { Move, Request } from "../backends/backend.js" */
import { toast } from "../notices.js";
import { USUAL_CURSOR_PAUSE_MS } from "../party/model.js";

/**
 * Apply the backend's events to the models.
 * @param {App} app
 */
export function followBackend({ backend, game, party, modes }) {
  backend.connected.on(() => (party.cursorPauseMs = USUAL_CURSOR_PAUSE_MS));
  backend.received.on(({ event, answers }) => {
    const move = answers && isMove(answers) ? answers : undefined;
    modes.receive(event);
    if (event.type === "snapshot") {
      party.seat(event);
      game.load(event, backend.unanswered.filter(isMove));
      party.update(event.party);
    } else if (event.type === "party") party.update(event);
    else if (event.type === "diff") game.apply(event, move);
    else if (event.type === "assisted") game.assist();
    else if (event.type === "pace") party.cursorPauseMs = event.cursor_ms;
    else if (move) {
      game.withdraw(move);
      // A move that a new game overtook needs no explaining: the new board is there to see.
      if (event.type === "error" && event.code !== "stale_game") toast(event.message);
    }
  });
}

/**
 * @param {Request} request
 * @returns {request is Move}
 */
function isMove(request) {
  return "cell" in request;
}
