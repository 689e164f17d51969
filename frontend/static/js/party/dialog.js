// The list of everyone in the room, with the host's controls.

/** @import { App } from "../app.js" */
/** @import { Draft } from "../backends/backend.js" */
/** @import { SetRole } from "../protocol.js" */
import { find, stamp } from "../dom.js";
import { confirmed, toast } from "../notices.js";
import { counted, isolated } from "../words.js";
import { dress, syncChildren } from "./avatar.js";
import { offerBots } from "./bots.js";
import { leave } from "./leave.js";
import { bindRoomOptions } from "./options.js";

/** @type {Record<string, (name: string) => [string, string, string]>} */
const QUESTIONS = {
  host: (name) => [`Make ${name} the host?`, "You stay on as a player.", "Hand over"],
  removed: (name) => [
    `Remove ${name}?`,
    "They stay out until you let them back in. To keep out their other browsers too, lock the room.",
    "Remove",
  ],
};

/** @param {App} app */
export function runPlayersDialog(app) {
  const { game, party, modes, backend } = app;
  /** @type {HTMLDialogElement} */
  const dialog = find("#players");
  /** @type {HTMLInputElement} */
  const name = find("#your-name");

  /** @param {Draft} request */
  const ask = async (request) => {
    const answer = await backend.send(request);
    find("#players-problem").textContent = answer.type === "error" ? answer.message : "";
    return answer.type !== "error";
  };

  /** @param {string} player */
  const createRow = (player) => {
    const row = stamp("#player-row");
    const [toggle, ...actions] = row.querySelectorAll("button");
    toggle.onclick = () => {
      const open = toggle.getAttribute("aria-expanded") !== "true";
      toggle.setAttribute("aria-expanded", String(open));
    };
    for (const button of actions) {
      button.onclick = async () => {
        const role = /** @type {SetRole["role"]} */ (button.value);
        const isBot = party.players.some((it) => it.player === player && it.bot);
        const question = !isBot && QUESTIONS[role]?.(isolated(party.name(player)));
        if (!question || (await confirmed(...question))) ask({ type: "set_role", player, role });
      };
    }
    return row;
  };

  const render = () => {
    if (!dialog.open) return;
    const keys = party.players.map(({ player }) => player);
    syncChildren(find("#player-list"), keys, createRow).forEach((row, index) => {
      const { player, role, present, name, bot } = party.players[index];
      dress(row, party, player);
      const facts = [player === party.you && "you", role !== "player" && role, !present && "away"];
      if (bot) facts.push("computer player");
      if (modes.current.sharedBoard && !modes.current.hasLobby)
        facts.push(`${counted(game.cells.clearedBy[player] ?? 0, "cell")} cleared`);
      find("small", row).textContent = facts.filter(Boolean).join(" · ");
      row.classList.toggle("away", !present);
      const [toggle, seat, promote] = row.querySelectorAll("button");
      promote.hidden = bot !== null;
      toggle.hidden = party.role !== "host" || player === party.you;
      toggle.setAttribute("aria-label", `Options for ${name}`);
      seat.value = role === "spectator" ? "player" : "spectator";
      seat.textContent = `Make ${seat.value}`;
    });
    find("#removed").hidden = party.removed.length === 0;
    const removed = party.removed.map(({ player }) => player);
    syncChildren(find("#removed ul"), removed, () => stamp("#removed-row")).forEach(
      (row, index) => {
        const { player, name } = party.removed[index];
        find("bdi", row).textContent = name;
        find("button", row).onclick = () => ask({ type: "set_role", player, role: "player" });
      },
    );
    // The button that had the focus may have gone with its player, or with the host's role.
    if (!dialog.querySelector(":focus")?.clientWidth && !find("#confirm").hasAttribute("open")) {
      find(".heading button", dialog).focus();
    }
    const unnamed = party.watching - party.watchers.length;
    const names = party.watchers.map(isolated).join(", ") + (unnamed ? ` and ${unnamed} more` : "");
    find("#watchers").textContent = party.watching ? `Watching: ${names}` : "";
  };

  let typed = false;
  name.oninput = () => (typed = true);
  // A child types a name, and closes the dialog.
  dialog.addEventListener("close", async () => {
    if (!typed || !name.value.trim()) return;
    const answer = await backend.send({ type: "rename", name: name.value });
    if (answer.type === "error") toast(answer.message);
  });

  const open = () => {
    typed = false;
    find("#name-form").hidden = party.you === null || party.public;
    name.value = party.me?.name ?? "";
    find("#players-problem").textContent = "";
    dialog.showModal();
    render();
  };
  let onlyForName = false;
  find("#party").onclick = () => {
    onlyForName = false;
    open();
  };
  find("#type-name").onclick = () => {
    onlyForName = true;
    open();
    name.focus();
    name.select();
  };
  find("#name-form").onsubmit = async (event) => {
    event.preventDefault();
    typed = false;
    if ((await ask({ type: "rename", name: name.value })) && onlyForName) dialog.close();
  };
  find("#leave").onclick = () => leave(app);
  party.changed.on(render);
  game.changed.on(render);
  bindRoomOptions(app, dialog);
  offerBots(app, dialog);
}
