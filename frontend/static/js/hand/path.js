// A pointer's path, as game/formats/pointer_path.py describes it.

/** @typedef {[ms: number, x: number, y: number]} Point x and y are in sixteenths of a cell */

export const CELL_UNITS = 16;
export const MOST_POINTS = 4000;
// Thinning takes the square of this at worst, so it goes by stretches.
const STRETCH = 100;

/**
 * As differences, which are short.
 * @param {Point[]} points
 */
export function pack(points) {
  return points.flatMap((point, at) => point.map((it, axis) => it - (points[at - 1]?.[axis] ?? 0)));
}

/** @param {number[]} numbers */
export function unpack(numbers) {
  /** @type {Point[]} */
  const points = [];
  for (let at = 0; at < numbers.length; at += 3) {
    const [ms, x, y] = points.at(-1) ?? [0, 0, 0];
    points.push([ms + numbers[at], x + numbers[at + 1], y + numbers[at + 2]]);
  }
  return points;
}

/**
 * How many of some things, in the order of their times, have happened by `ms`.
 * @template T
 * @param {T[]} things
 * @param {(thing: T) => number} timeOf
 * @param {number} ms
 */
export function countUntil(things, timeOf, ms) {
  let [low, high] = [0, things.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (timeOf(things[middle]) <= ms) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * Where the pointer was at a time.
 * @param {Point[]} points
 * @param {number} ms
 * @returns {Point}
 */
export function pointAt(points, ms) {
  const passed = countUntil(points, (point) => point[0], ms);
  const [from, to] = [points[passed - 1], points[passed]];
  return from && to ? between(from, to, ms) : (from ?? to);
}

/**
 * Leaves out the points that a playback misses least, until no more than `most` are left.
 * @param {Point[]} points
 * @param {number} [most]
 */
export function thinned(points, most = MOST_POINTS) {
  for (let tolerance = 0.75; ; tolerance *= 1.5) {
    const kept = points.slice(0, 1);
    for (let start = 0; start < points.length - 1; start += STRETCH) {
      kept.push(...simplified(points.slice(start, start + STRETCH + 1), tolerance));
    }
    if (kept.length <= most) return kept;
    points = kept;
  }
}

/**
 * Douglas and Peucker's method, but by the distance at the same moment, so that rests stay.
 * It gives all that is kept after the first point.
 * @param {Point[]} points
 * @param {number} tolerance
 * @returns {Point[]}
 */
function simplified(points, tolerance) {
  const [first, last] = [points[0], points[points.length - 1]];
  let [worst, furthest] = [0, tolerance];
  points.forEach(([ms, x, y], at) => {
    const [, nearX, nearY] = between(first, last, ms);
    const distance = Math.hypot(x - nearX, y - nearY);
    if (distance > furthest) [worst, furthest] = [at, distance];
  });
  if (!worst) return [last];
  return [points.slice(0, worst + 1), points.slice(worst)].flatMap((it) =>
    simplified(it, tolerance),
  );
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} ms
 * @returns {Point}
 */
function between(from, to, ms) {
  const share = (ms - from[0]) / (to[0] - from[0]);
  return [ms, from[1] + (to[1] - from[1]) * share, from[2] + (to[2] - from[2]) * share];
}
