import { Signal } from "../signal.js";
import { recall, remember } from "../storage.js";

export const DEFAULT_KEYS = {
  up: "ArrowUp",
  down: "ArrowDown",
  left: "ArrowLeft",
  right: "ArrowRight",
  dig: " ",
  mark: "f",
  chord: "c",
  ping: "p",
  hint: "h",
  around: "a",
  status: "s",
  zoomIn: "+",
  zoomOut: "-",
  zoomReset: "0",
  restart: "F2",
};
/** @typedef {keyof typeof DEFAULT_KEYS} Action */

const DEFAULTS = {
  theme: "system",
  calm: false,
  sound: true,
  vibration: true,
  coordinates: false,
  questionMarks: false,
  clickChords: true,
  holdMs: 300,
  flagMode: false,
  // 0 and "" leave these two to the difficulty.
  lives: 0,
  noGuess: "",
  keys: DEFAULT_KEYS,
};
/** @typedef {typeof DEFAULTS} Values */

/** What this browser remembers of the player's taste. */
export class Preferences {
  /** @type {Signal<keyof Values>} */
  changed = new Signal();
  /** @type {Values} */
  values;

  constructor(stored = recall("localStorage", "preferences")) {
    this.values = withDefaults(DEFAULTS, stored);
    this.values.keys = withDefaults(DEFAULT_KEYS, stored?.keys);
  }

  /**
   * @template {keyof Values} K
   * @param {K} name
   * @param {Values[K]} value
   */
  set(name, value) {
    this.values[name] = value;
    remember("localStorage", "preferences", this.values);
    this.changed.emit(name);
  }

  /**
   * If another action had the key, it gets this one's old key, so that none is left without.
   * @param {Action} action
   * @param {string} key
   */
  bind(action, key) {
    const keys = { ...this.values.keys };
    const other = this.actionOf(key);
    if (other) keys[other] = keys[action];
    this.set("keys", { ...keys, [action]: key });
  }

  /** @param {string} key */
  actionOf(key) {
    const actions = /** @type {Action[]} */ (Object.keys(DEFAULT_KEYS));
    return actions.find((action) => this.values.keys[action].toLowerCase() === key.toLowerCase());
  }
}

/**
 * @template {object} T
 * @param {T} defaults
 * @param {any} stored
 * @returns {T}
 */
function withDefaults(defaults, stored) {
  const entries = Object.entries(defaults).map(([name, value]) => [
    name,
    typeof stored?.[name] === typeof value ? stored[name] : value,
  ]);
  return Object.fromEntries(entries);
}
