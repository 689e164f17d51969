// The device's storage. What it refuses stays in memory, for as long as the page is open.

import { Signal } from "../signal.js";
import { recall, remember } from "../storage.js";

const PREFIX = "device:";
/** @type {Map<string, any>} */
const unsaved = new Map();

export const storageFailed = new Signal();

/**
 * @param {string} key
 * @returns {any}
 */
export function read(key) {
  return unsaved.get(key) ?? recall("localStorage", PREFIX + key);
}

/**
 * @param {string} key
 * @param {unknown} value null forgets it
 */
export function write(key, value) {
  unsaved.delete(key);
  if (remember("localStorage", PREFIX + key, value) || value === null) return;
  // Or a reload would bring back a game that has since been lost.
  if (key === "game") remember("localStorage", PREFIX + key, null);
  unsaved.set(key, structuredClone(value));
  storageFailed.emit();
}

export function keysFrom(start = "") {
  const keys = new Set(unsaved.keys());
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    for (const key of ours) keys.add(key.slice(PREFIX.length));
  } catch {
    // Storage is forbidden.
  }
  return [...keys].filter((key) => key.startsWith(start));
}
