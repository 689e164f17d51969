// Browsers may refuse storage. The game then plays on, and only forgets.

/**
 * @param {"localStorage" | "sessionStorage"} store
 * @param {string} key
 * @returns {any}
 */
export function recall(store, key) {
  try {
    return JSON.parse(globalThis[store].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {"localStorage" | "sessionStorage"} store
 * @param {string} key
 * @param {unknown} value null forgets it
 * @returns {boolean} false if storage is full or forbidden
 */
export function remember(store, key, value) {
  try {
    if (value === null) globalThis[store].removeItem(key);
    else globalThis[store].setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
