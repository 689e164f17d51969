// The server's rules for a custom board, so that the dialog can explain them as the player types.

/** @import { Config, Shape } from "../net/api.js" */

const MAX_LIVES = 9;

/** @param {Shape} shape */
export function maxMines({ width, height }) {
  return Math.floor((width * height) / 2) - 1;
}

/**
 * @param {Shape} shape
 * @param {Pick<Config, "device" | "limits">} config
 * @returns {{field: keyof Shape, message: string} | null}
 */
export function problemWith(shape, { device, limits }) {
  const { width, height, mines, lives } = shape;
  for (const field of /** @type {const} */ (["width", "height", "mines", "lives"])) {
    if (!Number.isInteger(shape[field]))
      return { field, message: `Give the ${field} as a whole number.` };
  }
  const [short, long] = [limits.max_width, limits.max_height].sort((a, b) => a - b);
  /** @type {[keyof Shape, keyof Shape]} */
  const [shorter, longer] = width <= height ? ["width", "height"] : ["height", "width"];
  if (shape[shorter] < limits.min_side) {
    return {
      field: shorter,
      message: `A board is at least ${limits.min_side} cells wide and high.`,
    };
  }
  if (shape[longer] > long || shape[shorter] > short) {
    const message = `A board on a ${deviceNoun(device)} is at most ${limits.max_width}x${limits.max_height}.`;
    return { field: shape[longer] > long ? longer : shorter, message };
  }
  if (mines < 1) return { field: "mines", message: "A board needs at least 1 mine." };
  if (mines > maxMines(shape)) {
    return {
      field: "mines",
      message: `A ${width}x${height} board holds at most ${maxMines(shape)} mines.`,
    };
  }
  if (lives < 1 || lives > MAX_LIVES)
    return { field: "lives", message: `A game has 1 to ${MAX_LIVES} lives.` };
  return null;
}

/** @param {Config["device"]} device */
export function deviceNoun(device) {
  return device === "mobile" ? "phone" : device;
}

/** @param {Shape} shape */
export function densityOf({ width, height, mines }) {
  const percent = (100 * mines) / (width * height);
  const feel =
    percent < 14 ? "gentle" : percent < 18 ? "moderate" : percent < 24 ? "tough" : "fierce";
  return { percent, words: `${percent.toFixed(1)}% mines: ${feel}` };
}
