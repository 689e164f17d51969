// Puts the page together.
import { showBoard } from "./board/controller.js";
import { BoardView } from "./board/view.js";
import { offerDifficulties } from "./difficulty/controller.js";
import { Difficulty } from "./difficulty/model.js";
import { followServer } from "./game/controller.js";
import { Game } from "./game/model.js";
import { Moves } from "./game/moves.js";
import { Aim } from "./input/aim.js";
import { listenToKeys } from "./input/keyboard.js";
import { listenToPointers } from "./input/pointers.js";
import { Socket } from "./net/socket.js";
import { placeMessages } from "./notices.js";
import { fetchOnDemand, openSettings } from "./on-demand.js";
import { Party } from "./party/model.js";
import { showResult } from "./result/view.js";
import { keepAddress } from "./room/address.js";
import { showConnection } from "./room/connection.js";
import { enterRoom } from "./room/controller.js";
import { Preferences } from "./settings/model.js";
import { showStatus } from "./status/view.js";

const socket = new Socket();
const game = new Game();
const party = new Party();
const preferences = new Preferences();
const app = {
  socket,
  game,
  party,
  preferences,
  aim: new Aim(),
  difficulty: new Difficulty(game, socket),
  moves: new Moves(
    game,
    preferences,
    () => socket.outbox.newId(),
    (move) => socket.send(move),
  ),
  board: new BoardView(game, preferences),
};
/** @typedef {typeof app} App */

const applyCalm = () => document.body.classList.toggle("calm", preferences.values.calm);
preferences.changed.on(applyCalm);
applyCalm();

followServer(app);
showBoard(app);
showStatus(app);
showResult(app);
offerDifficulties(app);
listenToPointers(app);
listenToKeys(app, () => openSettings(app, "keys"));
fetchOnDemand(app);
placeMessages(app.board.viewport.moved);
showConnection(app);
keepAddress(app);
enterRoom(app);

for (const dialog of document.querySelectorAll("dialog")) {
  // Only the backdrop is the dialog itself: its content covers the rest.
  let onBackdrop = false;
  dialog.onpointerdown = (event) => void (onBackdrop = event.target === dialog);
  dialog.onclick = (event) => void (onBackdrop && event.target === dialog && dialog.close());
}
