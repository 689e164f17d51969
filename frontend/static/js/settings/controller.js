/** @import { App } from "../main.js" */
/** @import { Action, Preferences, Values } from "./model.js" */
import { CustomBoard } from "../difficulty/custom-view.js";
import { find, loadStyles, stamp } from "../dom.js";
import { bindRoomOptions } from "../party/options.js";
import { runTabs } from "../tabs.js";
import { DEFAULT_KEYS } from "./model.js";

/** @type {Record<Action, string>} */
const ACTION_NAMES = {
  dig: "Open, or chord a number",
  mark: "Flag",
  chord: "Chord",
  restart: "New game",
  up: "Move up",
  down: "Move down",
  left: "Move left",
  right: "Move right",
  ping: "Point a cell out to friends",
  hint: "Hint",
  around: "Say the cells around",
  status: "Say mines and time",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  zoomReset: "Reset the zoom",
};
/** @type {Record<string, string>} */
const KEY_NAMES = { " ": "Space", ArrowUp: "↑", ArrowDown: "↓", ArrowLeft: "←", ArrowRight: "→" };
const NOT_KEYS = ["Shift", "Control", "Alt", "AltGraph", "Meta", "CapsLock", "Dead", "Tab", "?"];

const styled = loadStyles("settings");
/** @type {HTMLDialogElement} */
const dialog = find("#settings");
/** @type {{showTab: (name: string) => void, custom: CustomBoard} | undefined} */
let parts;

/**
 * @param {App} app
 * @param {string} tab
 */
export async function openSettings(app, tab) {
  await styled;
  if (!parts) {
    parts = { showTab: runTabs(dialog), custom: new CustomBoard(app, dialog) };
    bindPreferences(app.preferences);
    bindKeys(app.preferences);
    bindRoomOptions(app, dialog);
  }
  find("[role=tab][value=board]", dialog).hidden = app.game.role === "spectator";
  parts.custom.fill();
  dialog.showModal();
  parts.showTab(tab);
}

/** @param {Preferences} preferences */
function bindPreferences(preferences) {
  /** @type {NodeListOf<HTMLInputElement>} */
  const inputs = dialog.querySelectorAll("[data-preference]");
  for (const input of inputs) {
    const name = /** @type {keyof Values} */ (input.name);
    const value = preferences.values[name];
    if (input.type === "range") input.value = String(value);
    else input.checked = input.type === "radio" ? input.value === value : value === true;
    input.oninput = () => {
      const typed = { range: input.valueAsNumber, radio: input.value }[input.type];
      preferences.set(name, typed ?? input.checked);
    };
  }
  const showHold = () => (find("#hold-value").textContent = `${preferences.values.holdMs} ms`);
  preferences.changed.on((name) => {
    const detail = preferences.values.theme;
    if (name === "theme") document.dispatchEvent(new CustomEvent("theme", { detail }));
    showHold();
  });
  showHold();
}

/** @param {Preferences} preferences */
function bindKeys(preferences) {
  const actions = /** @type {Action[]} */ (Object.keys(ACTION_NAMES));
  /** @type {Action | null} */
  let listening = null;
  const rows = actions.map((action) => {
    const row = stamp("#key-row");
    find("span", row).textContent = ACTION_NAMES[action];
    const button = find("button", row);
    button.onclick = () => {
      // Safari does not focus a button that is clicked.
      button.focus();
      listen(action);
    };
    button.onblur = () => listen(null);
    button.onkeydown = (event) => {
      if (listening !== action || NOT_KEYS.includes(event.key)) return;
      event.preventDefault();
      if (event.key !== "Escape") preferences.bind(action, event.key);
      // Firefox would click the button when Space comes up.
      button.addEventListener("keyup", (up) => up.preventDefault(), { once: true });
      listen(null);
    };
    return row;
  });

  /** @param {Action | null} action */
  function listen(action) {
    listening = action;
    actions.forEach((each, index) => {
      const key = preferences.values.keys[each];
      const name = KEY_NAMES[key] ?? (key.length === 1 ? key.toUpperCase() : key);
      const button = find("button", rows[index]);
      button.textContent = each === listening ? "Press a key" : name;
      button.setAttribute("aria-label", `${ACTION_NAMES[each]}: ${button.textContent}`);
      button.classList.toggle("listening", each === listening);
    });
  }

  find("#key-list").replaceChildren(...rows);
  find("#reset-keys").onclick = () => {
    preferences.set("keys", DEFAULT_KEYS);
    listen(null);
  };
  listen(null);
}
