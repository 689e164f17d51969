// Starts what a shared game needs.

/** @import { App } from "../main.js" */
import { find, loadStyles } from "../dom.js";
import { clearToast, toast } from "../notices.js";
import { isolated } from "../words.js";
import { runPlayersDialog } from "./dialog.js";
import { showPointers } from "./pointers.js";
import { showReplaysInRoom } from "./replays.js";
import { showStrip } from "./strip.js";

const CURSOR_EVERY_MS = 100;

/** @type {Record<string, string>} */
const NEW_ROLE = {
  host: "You are the host now.",
  player: "You are a player now.",
  spectator: "The host has made you a spectator.",
};

/** @param {App} app */
export async function start(app) {
  await loadStyles("party");
  document.body.classList.add("shared");
  showStrip(app);
  runPlayersDialog(app);
  showPointers(app);
  sendPointers(app);
  tellNews(app);
  showReplaysInRoom(app);
}

/** @param {App} app */
function sendPointers({ game, party, aim, socket }) {
  /** @type {number | null} */
  let latest = null;
  let timer = 0;
  aim.moved.on((cell) => {
    latest = cell;
    if (!party.company || game.race || game.role === "spectator") return;
    timer ||= setTimeout(() => {
      timer = 0;
      socket.tell({ type: "cursor", cell: latest });
    }, CURSOR_EVERY_MS);
  });
  aim.pinged.on((cell) => game.role !== "spectator" && socket.tell({ type: "ping", cell }));

  const button = find("#point");
  button.onclick = () => {
    aim.setPinging(!aim.pinging);
    if (aim.pinging) toast("Pick the cell that your friends should look at.");
  };
  aim.pinged.on(clearToast);
  aim.pingingChanged.on(() => button.setAttribute("aria-pressed", String(aim.pinging)));
}

/** @param {App} app */
function tellNews({ game, party, socket }) {
  let role = game.role;
  let seated = new Set(party.players.map(({ player }) => player));
  let hostAway = party.hostAway;
  party.changed.on(() => {
    if (party.hostAway && !hostAway && game.role === "player") {
      toast("The host is away, so any player can start and end games.");
    }
    hostAway = party.hostAway;
    const newcomers = party.players.filter(({ player }) => !seated.has(player));
    seated = new Set(party.players.map(({ player }) => player));
    if (game.role !== role) toast(NEW_ROLE[game.role]);
    // A whole class arriving is not news one by one.
    else if (newcomers.length && seated.size <= 8 && !game.race)
      toast(`${isolated(newcomers[0].name)} joined.`);
    role = game.role;
  });
  socket.received.on(({ event }) => {
    if (event.type === "assisted" && event.by !== game.you) {
      toast(`${party.subject(event.by, game.you)} took a hint.`);
    }
    if (event.type === "error" && event.code === "too_many_pings") toast(event.message);
    if (
      event.type === "snapshot" &&
      event.by &&
      !event.race &&
      event.by !== game.you &&
      game.role !== "spectator"
    ) {
      toast(`${party.subject(event.by, game.you)} started a new game.`);
    }
  });
}
