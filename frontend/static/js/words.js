/**
 * @param {number} count
 * @param {string} one
 */
export function counted(count, one, many = `${one}s`) {
  return `${count} ${count === 1 ? one : many}`;
}

/**
 * 0:07, 20:00 or 1:02:03.
 * @param {number} ms
 */
export function clockTime(ms) {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const two = (/** @type {number} */ part) => String(part % 60).padStart(2, "0");
  const start = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`;
  return `${start}:${two(seconds)}`;
}

/** @param {number} ms */
export function finalTime(ms) {
  const seconds = (ms / 1000).toFixed(3);
  return ms < 60_000 ? `${seconds} seconds` : clockTime(ms) + seconds.slice(-4);
}

/**
 * Keeps a right-to-left name from turning the sentence around it.
 * @param {string} name
 */
export function isolated(name) {
  return `\u2068${name}\u2069`;
}
