// Moves the page to a game on the device, and gets ready for that while the server is there.

/** @import { App } from "../app.js" */
/** @import { Switch } from "../backends/switch.js" */
/** @import { Deal } from "./saved.js" */
import { Device } from "../backends/device.js";
import { find } from "../dom.js";
import { fetchMarkup, loadStyles, markupPath } from "../load.js";
import { toast } from "../notices.js";
import { offerDevice } from "./offer.js";
import { runPause } from "./pause.js";
import { topUp } from "./stock.js";
import { storageFailed } from "./store.js";
import { offerTakeBack } from "./take-back.js";
import { sendUploads, uploadFailed } from "./uploads.js";

const PATH = "/solo";

/** @type {Device | undefined} */
let device;
/** @type {Promise<Element[]> | undefined} */
let controls;
let prepared = false;

/**
 * A game on the server stays there, and Back leads to it.
 * @param {App} app
 * @param {Switch} backend
 * @param {Deal} [dealt] in place of the saved game
 */
export async function playOnDevice(app, backend, dealt) {
  const { game, presets, preferences, starter } = app;
  if (!device) {
    const first = (device = new Device(presets));
    tellOfFailures(app, first);
    loadControls().then(([button, cover]) => runPause(app, first, button, cover));
    history[game.room ? "pushState" : "replaceState"](null, "", PATH);
    presets.recall();
    if (!presets.config) await new Promise((loaded) => presets.changed.on(loaded));
    backend.use(first);
    starter.forget();
  } else if (!dealt) return;
  if (dealt) return device.begin(dealt);
  const { noGuess } = preferences.values;
  await device.open({
    preset: presets.named(game.rules.preset)?.slug,
    no_guess: noGuess ? noGuess === "on" : undefined,
  });
}

/**
 * @param {App} app
 * @param {Switch} backend
 */
export async function prepare(app, backend) {
  if (prepared) return;
  prepared = true;
  const { party, presets, preferences } = app;
  const play = (/** @type {Deal | undefined} */ dealt) => playOnDevice(app, backend, dealt);
  preferences.changed.on((name) => {
    // Not when another tab has changed it.
    if (name !== "onDevice" || !document.querySelector("#settings[open]")) return;
    if (!preferences.values.onDevice && device) location.assign("/?solo");
    else if (preferences.values.onDevice && !party.shared) play(undefined);
  });
  addEventListener("online", sendUploads);
  sendUploads();
  const [, , offer, takeBack] = await loadControls();
  offerDevice(app, offer, () => play(undefined));
  offerTakeBack(app, takeBack, play);
  // Without a service worker, as over plain HTTP, these let a game end well after the line has died.
  await Promise.all([import("../result/view.js"), loadStyles("review")]).catch(console.warn);
  if (!(await navigator.serviceWorker?.register("/offline-worker.js").catch(console.warn))) return;
  const stockUp = async () => {
    for (const preset of presets.all) await topUp(preset);
  };
  addEventListener("online", stockUp);
  presets.changed.on(stockUp);
  stockUp();
}

function loadControls() {
  const load = async () =>
    (await Promise.all([fetchMarkup(markupPath("device")), loadStyles("device")]))[0];
  return (controls ??= load());
}

/**
 * @param {App} app
 * @param {Device} device
 */
function tellOfFailures({ game }, device) {
  let told = false;
  storageFailed.on(() => {
    if (!told)
      toast(
        "This browser saves nothing just now. You can play on, but closing the tab loses the game.",
      );
    told = true;
  });
  uploadFailed.on(({ id, refusal, final }) => {
    if (final) toast(`The server did not take a game from this device. ${refusal.message}`);
    if (final || id !== device.game?.saved.id || !game.ended) return;
    find("#verdict").textContent =
      "The review needs the server. This game waits on your device, and is sent later.";
  });
  game.replaced.on(({ fresh }) => fresh && find("#verdict").replaceChildren());
}
