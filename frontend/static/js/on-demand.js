// The parts of the page that the first move does not need, and when each is fetched.

/** @import { App } from "./main.js" */
import { find } from "./dom.js";
import { toast } from "./notices.js";

/** @param {App} app */
export function fetchOnDemand(app) {
  const { game, party, preferences, aim } = app;
  const { way } = document.body.dataset;
  const always = () => true;

  /**
   * @param {() => Promise<{start: (app: App) => unknown}>} load
   * @param {() => boolean} wanted
   * @param {{on: (listener: () => void) => void}[]} signals after which it may be wanted
   */
  const startOnce = (load, wanted, ...signals) => {
    let started = false;
    const check = () => {
      if (started || !wanted()) return;
      started = true;
      whenLoaded(load(), (it) => it.start(app));
    };
    for (const signal of signals) signal.on(check);
  };
  const effects = () => import("./effects/controller.js");
  const offlinePage = () => import("./net/offline.js");
  const company = () => import("./party/controller.js");
  const race = () => import("./race/controller.js");
  const details = () => import("./result/details.js");
  const rulers = () => import("./board/coordinates.js");
  startOnce(effects, always, aim.moved, game.changed);
  startOnce(offlinePage, always, game.moved);
  startOnce(company, () => party.shared || party.invited, party.changed);
  startOnce(race, () => game.race !== undefined, game.replaced);
  startOnce(details, () => game.replay !== null, game.replaced, game.changed);
  startOnce(rulers, () => preferences.values.coordinates, game.replaced, preferences.changed);
  if (way === "replay") whenLoaded(import("./replay/controller.js"), (it) => it.start(app));

  const openJoin = () => whenLoaded(import("./invite/join.js"), (it) => it.openJoin());
  if (way === "join") openJoin();
  for (const it of document.querySelectorAll("[data-join]")) it.addEventListener("click", openJoin);
  find("#hint").onclick = () => whenLoaded(import("./review/hint.js"), (it) => it.askForHint(app));
  find("#custom").onclick = () => openSettings(app, "board");
  find("#open-settings").onclick = () => openSettings(app, "look");
  find("#open-help").onclick = () => /** @type {HTMLDialogElement} */ (find("#help")).showModal();
  find("#open-invite").onclick = () =>
    whenLoaded(import("./invite/controller.js"), (it) => it.openInvite(app));
  for (const type of ["dragover", "drop", "paste"]) {
    addEventListener(type, (event) => takeBoardFile(app, event));
  }
}

/**
 * @param {App} app
 * @param {string} tab
 */
export function openSettings(app, tab) {
  whenLoaded(import("./settings/controller.js"), (it) => it.openSettings(app, tab));
}

/**
 * A board may be dropped or pasted anywhere but into a field.
 * @param {App} app
 * @param {Event} event
 */
function takeBoardFile(app, event) {
  if (event.target instanceof HTMLInputElement || app.game.role === "spectator") return;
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

/**
 * @template T
 * @param {Promise<T>} loading
 * @param {(module: T) => unknown} use
 */
function whenLoaded(loading, use) {
  loading.then(use, () => toast("That part of the page could not be loaded. Reload to get it."));
}
