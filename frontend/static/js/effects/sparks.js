// Sparks as pure paths: where one is follows from its age alone, so a slow frame skews nothing.

/**
 * @typedef {object} Spark
 * @property {number} x in CSS pixels
 * @property {number} y
 * @property {number} reachX how far it would fly if it lived forever
 * @property {number} reachY
 * @property {number} brake the milliseconds in which it covers two thirds of that
 * @property {number} fall how far it sinks in its life
 * @property {number} start in milliseconds from now
 * @property {number} life
 * @property {number} tail how many milliseconds of its path show
 * @property {number} width
 * @property {string} colour
 */

const FIRE = ["#ffd23f", "#ff8c1a", "#ff4d3d"];
const SHELLS = [
  ["#ff3d71", "#ffb020"],
  ["#12b8ff", "#8a5cff"],
  ["#ffb020", "#ff6a1a"],
  ["#12cf8a", "#12b8ff"],
  ["#c14bff", "#ff3d9e"],
];

const between = (/** @type {number} */ low, /** @type {number} */ high) =>
  low + Math.random() * (high - low);

/**
 * @param {Spark} spark
 * @param {number} age
 */
export function positionOf({ x, y, reachX, reachY, brake, fall, life }, age) {
  const flown = 1 - Math.exp(-age / brake);
  return { x: x + reachX * flown, y: y + reachY * flown + fall * (age / life) ** 2 };
}

/**
 * @param {number} count
 * @param {(index: number) => Omit<Spark, "reachX" | "reachY"> & {reach: number}} describe
 * @returns {Spark[]}
 */
function ring(count, describe) {
  const turn = between(0, 7);
  return Array.from({ length: count }, (_, index) => {
    const { reach, ...spark } = describe(index);
    const angle = turn + (2 * Math.PI * (index + between(-0.25, 0.25))) / count;
    return { ...spark, reachX: Math.cos(angle) * reach, reachY: Math.sin(angle) * reach };
  });
}

/**
 * @param {{x: number, y: number}} centre
 * @param {number} cell its size in pixels
 * @param {boolean} hit whether this is the mine that was opened
 */
export function blast(centre, cell, hit) {
  return ring(hit ? 42 : 9, (index) => ({
    ...centre,
    start: 0,
    reach: cell * (hit ? between(1.2, 4.5) : between(0.8, 1.7)),
    brake: hit ? 170 : 130,
    fall: cell * (hit ? 1.1 : 0.4),
    life: hit ? between(550, 900) : between(380, 520),
    tail: 55,
    width: Math.max(2, cell * (hit ? 0.11 : 0.08)),
    colour: FIRE[index % FIRE.length],
  }));
}

/**
 * Rockets that climb from the bottom of the window and burst.
 * @param {number} width
 * @param {number} height
 */
export function fireworks(width, height) {
  const CLIMB_MS = 620;
  const radius = Math.min(210, Math.min(width, height) * 0.3);
  return [0.24, 0.76, 0.5, 0.13, 0.87, 0.35, 0.66].map((across, index) => {
    const colours = SHELLS[index % SHELLS.length];
    const launch = 120 + index * 330 + between(0, 90);
    const aim = { x: width * across, y: height * between(0.14, 0.42) };
    const from = width * (0.3 + across * 0.4);
    /** @type {Spark} */
    const rocket = {
      x: from,
      y: height,
      reachX: (aim.x - from) * 1.15,
      reachY: (aim.y - height) * 1.15,
      brake: 300,
      fall: 0,
      start: launch,
      life: CLIMB_MS,
      tail: 70,
      width: 3.5,
      colour: colours[0],
    };
    const burstAt = launch + CLIMB_MS;
    const size = radius * between(0.8, 1.15);
    const shell = [1, 0.66, 0.34].flatMap((share, layer) =>
      ring(30 - layer * 9, () => ({
        ...positionOf(rocket, CLIMB_MS),
        start: burstAt,
        reach: size * share * between(0.9, 1.08),
        brake: 260,
        fall: size * 0.45,
        life: between(1050, 1500),
        tail: 85,
        width: 3.6 - layer * 0.4,
        colour: colours[layer % 2],
      })),
    );
    return { sparks: [rocket, ...shell], burstAt };
  });
}
