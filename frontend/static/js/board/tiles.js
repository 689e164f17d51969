// How one tile is drawn: at rest, and at each moment of each of its animations.
// A tile never draws outside its own square, so it can be redrawn alone.

/**
 * @callback Stamp draws a sprite on the tile
 * @param {string} sprite
 * @param {number} [scale]
 * @param {number} [alpha]
 * @param {number} [drop] how far down, in tiles
 * @returns {void}
 */
/** @typedef {(stamp: Stamp, t: number, face: string, from: string) => void} Frame */

const BLANK = new Set(["#", "0", "~0", "pressed"]);
const DONE_ALPHA = 0.35;

/** @param {string} face */
export function isRaised(face) {
  return "#F?S".includes(face);
}

/**
 * What a loss uncovers is small and of one colour, on a tile that still looks closed. That leaves
 * the eye to the mine that was hit, to wrong flags, and to the numbers that the player saw.
 * @param {string} face
 */
function isVeiled(face) {
  return face[0] === "~" || face === "*";
}

/**
 * @param {Stamp} stamp
 * @param {string} face
 */
function ground(stamp, face, scale = 1, alpha = 1) {
  if (isRaised(face)) return stamp(face === "F" ? "flagged" : "closed", scale, alpha);
  if (isVeiled(face)) return stamp("veiled", scale, alpha);
  stamp({ X: "burnt", pressed: "pressed", W: "scorched" }[face] ?? "open", scale, alpha);
}

/**
 * @param {Stamp} stamp
 * @param {string} face
 */
function figure(stamp, face, scale = 1, alpha = 1, drop = 0) {
  if (face[0] === "=") stamp(face[1], scale, alpha * DONE_ALPHA, drop);
  else if (!BLANK.has(face)) stamp(face, scale, alpha, drop);
}

/**
 * @param {Stamp} stamp
 * @param {string} face
 */
export function atRest(stamp, face, scale = 1, alpha = 1) {
  ground(stamp, face, scale, alpha);
  figure(stamp, face, scale, alpha);
}

const easeOut = (/** @type {number} */ t) => 1 - (1 - t) ** 3;
const overshoot = (/** @type {number} */ t) => 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2;
const swell = (/** @type {number} */ t) => Math.sin(t * Math.PI);

/** @satisfies {Record<string, {ms: number, frame: Frame}>} */
export const ANIMATIONS = {
  deal: {
    ms: 240,
    frame: (stamp, t, face) => atRest(stamp, face, 0.3 + 0.7 * easeOut(t), Math.min(1, t * 2.5)),
  },
  reveal: {
    ms: 240,
    frame(stamp, t, face, from) {
      ground(stamp, face);
      figure(stamp, face, 0.5 + 0.5 * overshoot(t));
      if (isRaised(from) && t < 0.8)
        stamp("closed", 1 - easeOut(t / 0.8) * 0.85, 1 - (t / 0.8) ** 2);
    },
  },
  drop: {
    ms: 260,
    frame(stamp, t, face) {
      // The tile gives a little as the flag lands on it.
      const landed = Math.max(0, (t - 0.4) / 0.6);
      ground(stamp, face, 1 - 0.09 * swell(landed));
      const fall = t < 0.4 ? (t / 0.4) ** 2 - 1 : 0.14 * swell(landed);
      figure(stamp, face, 1, Math.min(1, 0.4 + t * 4), 0.4 * fall);
    },
  },
  lift: {
    ms: 200,
    frame(stamp, t, face, from) {
      ground(stamp, face);
      ground(stamp, from, 1, 1 - t);
      figure(stamp, face, 1, t);
      figure(stamp, from, 1, 1 - t, -0.45 * easeOut(t));
    },
  },
  detonate: {
    ms: 420,
    frame(stamp, t, face) {
      ground(stamp, face);
      stamp("fire", 1, 1 - t * t);
      figure(stamp, face, 0.3 + 0.7 * overshoot(t) + 0.25 * swell(t));
      if (t < 0.35) stamp("flash", 1, 1 - t / 0.35);
    },
  },
  fade: {
    ms: 320,
    frame(stamp, t, face, from) {
      atRest(stamp, face);
      atRest(stamp, from, 1, 1 - t);
    },
  },
  sweep: {
    ms: 420,
    frame(stamp, t, face, from) {
      const scale = 1 - 0.22 * swell(t);
      ground(stamp, t < 0.5 ? from : face, scale);
      stamp("gold", scale, 0.85 * swell(t));
      figure(stamp, face, face === from ? scale : overshoot(t));
    },
  },
  nudge: {
    ms: 260,
    frame: (stamp, t, face) => atRest(stamp, face, 1 - 0.16 * swell(t)),
  },
};
/** @typedef {keyof typeof ANIMATIONS} Animation */
