// Puts the page together. What the first move does not need is fetched when it is first used.
import { showBoard } from "./board/controller.js";
import { BoardView } from "./board/view.js";
import { offerDifficulties } from "./difficulty/controller.js";
import { Difficulty } from "./difficulty/model.js";
import { find } from "./dom.js";
import { followServer } from "./game/controller.js";
import { Game } from "./game/model.js";
import { Moves } from "./game/moves.js";
import { Aim } from "./input/aim.js";
import { listenToKeys } from "./input/keyboard.js";
import { listenToPointers } from "./input/pointers.js";
import { Socket } from "./net/socket.js";
import { toast, whenLoaded } from "./notices.js";
import { Party } from "./party/model.js";
import { showResult } from "./result/view.js";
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
listenToKeys(app, () => openSettings("keys"));
enterRoom(app);

/** @param {string} tab */
function openSettings(tab) {
  whenLoaded(import("./settings/controller.js"), (it) => it.openSettings(app, tab));
}

/** @param {Event} event a board may be dropped or pasted anywhere but into a field */
function takeBoardFile(event) {
  if (event.target instanceof HTMLInputElement || game.role === "spectator") return;
  event.preventDefault();
  const { dataTransfer, clipboardData } = /** @type {DragEvent & ClipboardEvent} */ (event);
  const data = dataTransfer ?? clipboardData;
  const source = event.type !== "dragover" && (data?.files[0] ?? data?.getData("text"));
  if (!source) return;
  whenLoaded(import("./files/open.js"), async (it) => {
    const problem = await it.openBoard(app, source);
    if (problem) toast(problem);
  });
}

function openJoin() {
  whenLoaded(import("./invite/join.js"), (it) => it.openJoin());
}

find("#hint").onclick = () => whenLoaded(import("./review/hint.js"), (it) => it.askForHint(app));
for (const type of ["dragover", "drop", "paste"]) addEventListener(type, takeBoardFile);
find("#custom").onclick = () => openSettings("board");
find("#open-settings").onclick = () => openSettings("look");
find("#open-help").onclick = () => /** @type {HTMLDialogElement} */ (find("#help")).showModal();
find("#open-invite").onclick = () =>
  whenLoaded(import("./invite/controller.js"), (it) => it.openInvite(app));
for (const button of document.querySelectorAll("[data-join]"))
  button.addEventListener("click", openJoin);
if (document.body.dataset.way === "join") openJoin();
for (const dialog of document.querySelectorAll("dialog")) {
  // Only the backdrop is the dialog itself: its content covers the rest.
  let onBackdrop = false;
  dialog.onpointerdown = (event) => void (onBackdrop = event.target === dialog);
  dialog.onclick = (event) => void (onBackdrop && event.target === dialog && dialog.close());
}

/**
 * Fetch a part of the page the first time that it is wanted.
 * @param {{on: (listener: () => void) => void}[]} signals
 * @param {() => boolean} wanted
 * @param {() => Promise<{start: (app: App) => void}>} load
 */
function startWhen(signals, wanted, load) {
  let started = false;
  const check = () => {
    if (started || !wanted()) return;
    started = true;
    whenLoaded(load(), (it) => it.start(app));
  };
  for (const signal of signals) signal.on(check);
}

startWhen(
  [party.changed],
  () => party.shared || party.invited,
  () => import("./party/controller.js"),
);
startWhen(
  [app.aim.moved, game.changed],
  () => true,
  () => import("./effects/controller.js"),
);
startWhen(
  [game.replaced, preferences.changed],
  () => preferences.values.coordinates,
  () => import("./board/coordinates.js"),
);
startWhen(
  [game.moved],
  () => true,
  () => import("./net/offline.js"),
);
startWhen(
  [game.replaced, game.changed],
  () => game.replay !== null,
  () => import("./result/details.js"),
);
startWhen(
  [game.replaced],
  () => game.race !== undefined,
  () => import("./race/controller.js"),
);
if (document.body.dataset.way === "replay")
  whenLoaded(import("./replay/controller.js"), (it) => it.start(app));
