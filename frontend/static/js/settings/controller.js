/** @import { App } from "../app.js" */
/** @import { Action, Preferences, Values } from "./model.js" */
import { CustomBoard } from "../difficulty/custom-view.js";
import { find, stamp } from "../dom.js";
import { loadDialog } from "../load.js";
import { isShortcut, keycapOf } from "../input/keyboard.js";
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
const MODIFIERS = ["Shift", "Control", "Alt", "AltGraph", "Meta", "CapsLock"];
const NOT_KEYS = [...MODIFIERS, "Dead", "Process", "Unidentified", "Tab", "?"];

/** @type {{showTab: (name: string) => void, custom: CustomBoard} | undefined} */
let parts;

/**
 * @param {App} app
 * @param {string} tab
 */
export async function openSettings(app, tab) {
  await loadDialog("settings", "settings");
  /** @type {HTMLDialogElement} */
  const dialog = find("#settings");
  if (!parts) {
    parts = { showTab: runTabs(dialog), custom: new CustomBoard(app, dialog) };
    bindPreferences(app.preferences);
    bindCellSize(app);
    bindKeys(app.preferences);
  }
  find("[role=tab][value=board]", dialog).hidden = app.party.role === "spectator";
  offerWhatApplies(tab);
  parts.custom.fill();
  dialog.showModal();
  parts.showTab(tab);
}

/**
 * Leave out what this device has no use for.
 * @param {string} tab
 */
function offerWhatApplies(tab) {
  const touchFirst = matchMedia("(pointer: coarse)").matches;
  const touchOnly = touchFirst && !matchMedia("(any-pointer: fine)").matches;
  // Whoever asked for the keys by pressing one has a keyboard after all.
  find("#settings [role=tab][value=keys]").hidden = touchOnly && tab !== "keys";
  // A desktop's browser has the function too, and nothing to shake.
  find("#vibration-switch").hidden = !("vibrate" in navigator && navigator.maxTouchPoints > 0);
  find("#turn-switch").hidden = !touchFirst;
}

/** @param {Preferences} preferences */
function bindPreferences(preferences) {
  /** @type {NodeListOf<HTMLInputElement>} */
  const inputs = document.querySelectorAll("[data-preference]");
  const nameOf = (/** @type {HTMLInputElement} */ input) =>
    /** @type {keyof Values} */ (input.name);
  const show = () => {
    for (const input of inputs) {
      const value = preferences.values[nameOf(input)];
      if (input.type === "range") input.value = String(value);
      else input.checked = input.type === "radio" ? input.value === value : value === true;
    }
    find("#hold-value").textContent = `${preferences.values.holdMs} ms`;
  };
  for (const input of inputs) {
    input.oninput = () => {
      const typed = { range: input.valueAsNumber, radio: input.value }[input.type];
      preferences.set(nameOf(input), typed ?? input.checked);
    };
  }
  preferences.changed.on((name) => {
    const detail = preferences.values.theme;
    if (name === "theme") document.dispatchEvent(new CustomEvent("theme", { detail }));
    show();
  });
  show();
}

/**
 * While the board is fitted, the slider shows the size that this gives.
 * @param {App} app
 */
function bindCellSize({ preferences, board }) {
  /** @type {HTMLInputElement} */
  const fit = find("#fit-board");
  /** @type {HTMLInputElement} */
  const slider = find("#cell-size");
  const show = () => {
    const size = preferences.values.cellSize || Math.round(board.viewport.cell);
    fit.checked = !preferences.values.cellSize;
    slider.value = String(size);
    find("#cell-size-value").textContent = `${size} px`;
  };
  fit.oninput = () => preferences.set("cellSize", fit.checked ? 0 : slider.valueAsNumber);
  slider.oninput = () => preferences.set("cellSize", slider.valueAsNumber);
  preferences.changed.on(show);
  board.viewport.moved.on(show);
  show();
}

/** @param {string} key */
function keyInWords(key) {
  return KEY_NAMES[key] ?? (key.length === 1 ? key.toUpperCase() : key);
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
      tellOfSwap();
      listen(action);
    };
    button.onblur = () => listen(null);
    button.onkeydown = (event) => {
      if (listening !== action || NOT_KEYS.includes(event.key) || isShortcut(event)) return;
      event.preventDefault();
      if (event.key !== "Escape") tellOfSwap(preferences.bind(action, event.key, keycapOf(event)));
      // Firefox would click the button when Space comes up.
      button.addEventListener("keyup", (up) => up.preventDefault(), { once: true });
      listen(null);
    };
    return row;
  });

  /** @param {Action} [other] the action that has lost its key to another */
  function tellOfSwap(other) {
    const outcome = find("#key-outcome");
    outcome.textContent = other
      ? `That key was taken, so the two were swapped: “${ACTION_NAMES[other]}” is now ${keyInWords(preferences.values.keys[other])}.`
      : "";
  }

  /** @param {Action | null} action */
  function listen(action) {
    listening = action;
    actions.forEach((each, index) => {
      const name = keyInWords(preferences.values.keys[each]);
      const button = find("button", rows[index]);
      button.textContent = each === listening ? "Press a key" : name;
      button.setAttribute("aria-label", `${ACTION_NAMES[each]}: ${button.textContent}`);
      button.classList.toggle("listening", each === listening);
    });
  }

  find("#key-list").replaceChildren(...rows);
  find("#reset-keys").onclick = () => {
    preferences.set("keys", DEFAULT_KEYS);
    tellOfSwap();
  };
  preferences.changed.on((name) => name === "keys" && listen(listening));
  listen(null);
}
