/** @import { Game } from "../game/model.js" */
import { find } from "../dom.js";
import { Signal } from "../signal.js";

// The grid is laid out once at this size and then scaled, so that zooming needs no layout.
const GRID_CELL = 32;
const LARGEST_ZOOM = 96;

/**
 * The size of a cell in CSS pixels: a whole number of device pixels, so that edges are sharp.
 * A board shows whole unless its cells would be too small to hit. Then it is panned.
 * @param {object} view
 * @param {number} view.fit the size at which the board just fits
 * @param {number | null} view.zoom the size that the player chose
 * @param {boolean} view.touch
 * @param {number} view.ratio
 */
export function cellSize({ fit, zoom, touch, ratio }) {
  const unzoomed = fit >= (touch ? 17 : 9) ? fit : touch ? 30 : 22;
  const size = zoom === null ? unzoomed : Math.max(fit, Math.min(zoom, LARGEST_ZOOM));
  return Math.max(1, Math.floor(size * ratio + 1e-6)) / ratio;
}

/** The window onto the board: its size, its zoom and its scrolling. */
export class Viewport {
  moved = new Signal();
  cell = GRID_CELL;
  /** The visible part of the board, in CSS pixels. */
  view = { left: 0, top: 0, width: 0, height: 0 };
  #game;
  #area = find("#board-area");
  #frame = find("#board-frame");
  #scroller = find("#board-scroller");
  /** @type {number | null} */
  #zoom = null;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    // A frame later, as a layout from inside the observer could resize what it observes.
    new ResizeObserver(() => requestAnimationFrame(() => this.layOut())).observe(this.#area);
    this.#scroller.addEventListener("scroll", () => this.#scrolled());
    this.#watchPixelRatio();
  }

  reset() {
    const { width, height } = this.#game;
    const style = this.#area.style;
    if (style.getPropertyValue("--columns") === `${width}`) {
      if (style.getPropertyValue("--rows") === `${height}`) return;
    }
    style.setProperty("--columns", `${width}`);
    style.setProperty("--rows", `${height}`);
    this.#zoom = null;
    this.layOut();
    this.centreOn([0, width * height - 1]);
  }

  /** @param {number[]} cells */
  centreOn(cells) {
    const places = cells.map((cell) => this.#game.place(cell));
    const middle = (/** @type {"x" | "y"} */ axis) =>
      (places.reduce((sum, place) => sum + place[axis], 0) / places.length + 0.5) * this.cell;
    this.#scrollTo(middle("x") - this.view.width / 2, middle("y") - this.view.height / 2);
  }

  layOut() {
    const { width, height } = this.#game;
    if (!width || !this.#area.offsetWidth) return;
    const ratio = devicePixelRatio;
    // A finished board is for looking at, so it may be smaller than a finger.
    const touch = matchMedia("(pointer: coarse)").matches && !this.#game.ended;
    const largest = parseFloat(getComputedStyle(this.#area).getPropertyValue("--largest-cell"));
    let room = this.#room();
    const fit = Math.min(room.width / width, room.height / height, largest);
    this.cell = cellSize({ fit, zoom: this.#zoom, touch, ratio });
    this.#area.classList.toggle("enlarged", this.cell > fit + 0.01);
    room = this.#room();
    this.view.width = Math.min(width * this.cell, Math.floor(room.width * ratio) / ratio);
    this.view.height = Math.min(height * this.cell, Math.floor(room.height * ratio) / ratio);
    setSize(this.#scroller, this.view.width, this.view.height);
    setSize(find("#board-sheet"), width * this.cell, height * this.cell);
    find("#board").style.transform = `scale(${this.cell / GRID_CELL})`;
    find("#stage").style.setProperty("--board-width", `${this.#frame.offsetWidth}px`);
    this.#scrolled();
  }

  /**
   * @param {number} dx
   * @param {number} dy
   */
  pan(dx, dy) {
    this.#scrollTo(this.view.left + dx, this.view.top + dy);
  }

  /**
   * Zoom so that what is under a point of the window stays there.
   * @param {number} factor
   * @param {{x: number, y: number}} [point]
   */
  zoom(factor, point) {
    const before = this.#scroller.getBoundingClientRect();
    const { x, y } = point ?? { x: before.x + before.width / 2, y: before.y + before.height / 2 };
    const column = (this.view.left + x - before.x) / this.cell;
    const row = (this.view.top + y - before.y) / this.cell;
    // Kept unrounded, or the small steps of a pinch would each round away to nothing.
    const from =
      this.#zoom !== null && Math.abs(this.#zoom - this.cell) < 1 ? this.#zoom : this.cell;
    this.#zoom = from * factor;
    this.layOut();
    const after = this.#scroller.getBoundingClientRect();
    this.#scrollTo(column * this.cell - (x - after.x), row * this.cell - (y - after.y));
  }

  resetZoom() {
    this.#zoom = null;
    this.layOut();
  }

  /**
   * Scroll until a cell and its neighbours are in view.
   * @param {number} cell
   */
  bringIntoView(cell) {
    const { x, y } = this.#game.place(cell);
    const { left, top, width, height } = this.view;
    const size = this.cell;
    this.#scrollTo(
      Math.min(Math.max(left, (x + 2) * size - width), (x - 1) * size),
      Math.min(Math.max(top, (y + 2) * size - height), (y - 1) * size),
    );
  }

  /**
   * Where a cell's centre is in the window, and the side of the view that hides it, if any does.
   * @param {number} cell
   */
  locate(cell) {
    const { x, y } = this.#game.place(cell);
    const { left, top, width, height } = this.view;
    const [across, down] = [(x + 0.5) * this.cell - left, (y + 0.5) * this.cell - top];
    const beyond = {
      left: across < 0,
      right: across > width,
      top: down < 0,
      bottom: down > height,
    };
    const box = this.#scroller.getBoundingClientRect();
    return {
      centre: { x: box.x + across, y: box.y + down },
      hiddenAt: Object.entries(beyond).flatMap(([side, hidden]) => (hidden ? [side] : [])),
    };
  }

  /** Whether a panel fits next to the board. */
  get roomBeside() {
    return (innerWidth - this.view.width) / 2 >= 340 && innerHeight >= 500;
  }

  #room() {
    const { paddingLeft, paddingRight, paddingTop, paddingBottom } = getComputedStyle(this.#frame);
    const { width, height } = this.#area.getBoundingClientRect();
    return {
      width: Math.max(1, width - parseFloat(paddingLeft) - parseFloat(paddingRight)),
      height: Math.max(1, height - parseFloat(paddingTop) - parseFloat(paddingBottom)),
    };
  }

  /**
   * @param {number} left
   * @param {number} top
   */
  #scrollTo(left, top) {
    this.#scroller.scrollTo(left, top);
    this.#scrolled();
  }

  #scrolled() {
    const { view, cell } = this;
    view.left = this.#scroller.scrollLeft;
    view.top = this.#scroller.scrollTop;
    const hidden = {
      left: view.left,
      right: this.#game.width * cell - view.left - view.width,
      top: view.top,
      bottom: this.#game.height * cell - view.top - view.height,
    };
    const sides = Object.entries(hidden).filter(([, pixels]) => pixels > 1.5);
    this.#frame.dataset.more = sides.map(([side]) => side).join(" ");
    this.moved.emit();
  }

  #watchPixelRatio() {
    const changed = () => {
      this.layOut();
      this.#watchPixelRatio();
    };
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", changed, { once: true });
  }
}

/**
 * @param {HTMLElement} element
 * @param {number} width
 * @param {number} height
 */
function setSize({ style }, width, height) {
  style.width = `${width}px`;
  style.height = `${height}px`;
}
