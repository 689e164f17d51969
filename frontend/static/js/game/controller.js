/** @import { App } from "../main.js" */
/** @import { Move, Request } from "../protocol.js" */
/** @import { Game } from "./model.js" */
import { toast } from "../notices.js";
import { recall, remember } from "../storage.js";

/**
 * Keep the game and the party in step with the server.
 * @param {App} app
 */
export function followServer({ game, party, socket }) {
  socket.received.on(({ event, answers }) => {
    if (event.type === "snapshot") {
      game.load(event, socket.outbox.requests.filter(isMove));
      party.update(event.party);
    } else if (event.type === "party") party.update(event);
    else if (event.type === "diff") game.apply(event);
    else if (event.type === "assisted") game.assist();
    else if (event.type === "standings") game.rank(event.players);
    else if (answers && isMove(answers)) {
      game.withdraw(answers.id);
      // A move that a new game overtook needs no explaining: the new board is there to see.
      if (event.type === "error" && event.code !== "stale_game") toast(event.message);
    }
  });
  keepQuestions(game);
}

/**
 * @param {Request} request
 * @returns {request is Move}
 */
function isMove(request) {
  return "cell" in request;
}

/**
 * The server never hears of question marks, so the tab keeps each room's.
 * @param {Game} game
 */
function keepQuestions(game) {
  const owner = () => `${game.room}/${game.number}`;
  const save = () =>
    remember("sessionStorage", `questions:${game.room}`, {
      owner: owner(),
      cells: [...game.questions],
    });
  game.replaced.on(({ fresh }) => {
    // The second key is that of the first release, which had one for all rooms.
    const kept =
      recall("sessionStorage", `questions:${game.room}`) ?? recall("sessionStorage", "questions");
    if (fresh && kept?.owner === owner()) game.questions = new Set(kept.cells);
    save();
  });
  addEventListener("pagehide", save);
}
