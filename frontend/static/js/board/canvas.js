/** @import { Game, Owner } from "../game/model.js" */
/** @import { Animation, Stamp } from "./tiles.js" */
/** @import { Viewport } from "./viewport.js" */
import { Sprites, TINTS } from "./sprites.js";
import { ANIMATIONS, atRest } from "./tiles.js";

const GLOW_MS = 700;
// When more tiles move than this, they take turns. In a wave that large, the eye follows the front.
const TILES_A_FRAME = 40;

/**
 * @typedef {object} Motion
 * @property {Animation} animation
 * @property {string} from the face to show until it starts, or "" for nothing
 * @property {number} start
 * @property {string} [glow] a teammate's colour
 */

/** Draws the visible part of the board: only tiles that changed, and nothing while none does. */
export class Canvas {
  /** @type {string[]} what each tile shows, or is on its way to showing */
  faces = [];
  #element;
  #pen;
  #game;
  #viewport;
  #sprites = new Sprites(1);
  /** @type {Map<number, Motion>} */
  #motions = new Map();
  /** @type {Set<number>} */
  #dirty = new Set();
  #allDirty = true;
  #scheduled = false;
  #frames = 0;
  #ground = "";
  /** @type {number | null} */
  #hovered = null;
  /** The tile that `#stamp` draws on. */
  #at = { left: 0, top: 0, tint: 0, owner: /** @type {Owner | null} */ (null) };

  /**
   * @param {HTMLCanvasElement} element
   * @param {Game} game
   * @param {Viewport} viewport
   */
  constructor(element, game, viewport) {
    this.#element = element;
    this.#pen = /** @type {CanvasRenderingContext2D} */ (
      element.getContext("2d", { alpha: false })
    );
    this.#game = game;
    this.#viewport = viewport;
    viewport.moved.on(() => this.#redrawAll());
    const restyle = () => {
      this.#sprites = new Sprites(1);
      this.#redrawAll();
    };
    new MutationObserver(restyle).observe(document.documentElement, {
      attributeFilter: ["data-theme"],
    });
    // A phone may take a background tab's canvases away.
    element.addEventListener("contextrestored", restyle);
  }

  /**
   * Show another board, and cut all animation short.
   * @param {string[]} faces
   */
  reset(faces) {
    this.faces = faces;
    this.#motions.clear();
    this.#dirty.clear();
    this.#hovered = null;
    this.#redrawAll();
  }

  /**
   * @param {number} cell
   * @param {string} face
   * @param {Motion} [motion]
   */
  show(cell, face, motion) {
    this.faces[cell] = face;
    const interrupted = this.#motions.delete(cell);
    if (motion) this.#motions.set(cell, motion);
    if (interrupted || !motion) this.#dirty.add(cell);
    this.#schedule();
  }

  /** @param {number[]} cells */
  repaint(cells) {
    for (const cell of cells) this.#dirty.add(cell);
    this.#schedule();
  }

  /** @param {number | null} cell */
  hover(cell) {
    if (cell === this.#hovered) return;
    for (const changed of [this.#hovered, cell]) if (changed !== null) this.#dirty.add(changed);
    this.#hovered = cell;
    this.#schedule();
  }

  #redrawAll() {
    this.#allDirty = true;
    this.#schedule();
  }

  #schedule() {
    if (this.#scheduled) return;
    this.#scheduled = true;
    requestAnimationFrame(() => this.#frame(performance.now()));
  }

  /** @param {number} now */
  #frame(now) {
    this.#scheduled = false;
    const dirty = this.#dirty;
    const moving = [];
    for (const [cell, { animation, start, glow }] of this.#motions) {
      if (now >= start + (glow ? GLOW_MS : ANIMATIONS[animation].ms)) {
        this.#motions.delete(cell);
        dirty.add(cell);
      } else if (now >= start) {
        moving.push(cell);
      }
    }
    const turns = Math.ceil(moving.length / TILES_A_FRAME);
    this.#frames++;
    for (const cell of moving) if ((cell + this.#frames) % turns === 0) dirty.add(cell);
    if (this.#allDirty) this.#fitViewport();
    for (const cell of this.#allDirty ? this.faces.keys() : dirty) this.#draw(cell, now);
    this.#allDirty = false;
    dirty.clear();
    if (this.#motions.size) this.#schedule();
  }

  #fitViewport() {
    const { view, cell } = this.#viewport;
    const [width, height, size] = [view.width, view.height, cell].map(toDevice);
    const element = this.#element;
    if (element.width !== width || element.height !== height)
      Object.assign(element, { width, height });
    element.style.width = `${view.width}px`;
    element.style.height = `${view.height}px`;
    if (this.#sprites.size !== size) this.#sprites = new Sprites(size);
    this.#ground = this.#sprites.colour("board");
    this.#wipe(0, 0, width, height);
  }

  /** @param {[number, number, number, number]} area */
  #wipe(...area) {
    this.#pen.globalAlpha = 1;
    this.#pen.fillStyle = this.#ground;
    this.#pen.fillRect(...area);
  }

  /**
   * @param {number} cell
   * @param {number} now
   */
  #draw(cell, now) {
    const { size } = this.#sprites;
    const { width, height } = this.#game.geometry;
    const { x, y } = this.#viewport.place(cell);
    const left = x * size - toDevice(this.#viewport.view.left);
    const top = y * size - toDevice(this.#viewport.view.top);
    if (left <= -size || top <= -size) return;
    if (left >= this.#element.width || top >= this.#element.height) return;
    const tint = Math.round(((x + y) / Math.max(1, width + height - 2)) * (TINTS - 1));
    this.#at = { left, top, tint, owner: this.#game.ownerOf?.(cell) ?? null };
    if (!this.#allDirty) this.#wipe(left, top, size, size);

    const face = this.faces[cell];
    const motion = this.#motions.get(cell);
    if (motion && now < motion.start) {
      if (motion.from) atRest(this.#stamp, motion.from);
    } else if (motion) {
      this.#animate(motion, face, now - motion.start);
    } else {
      atRest(this.#stamp, face);
      if (cell === this.#hovered && (face === "#" || face === "?")) this.#stamp("flash", 1, 0.22);
    }
  }

  /**
   * @param {Motion} motion
   * @param {string} face
   * @param {number} age
   */
  #animate({ animation, from, glow }, face, age) {
    const { ms, frame } = ANIMATIONS[animation];
    if (age < ms) frame(this.#stamp, age / ms, face, from);
    else atRest(this.#stamp, face);
    if (!glow) return;
    const pen = this.#pen;
    pen.globalAlpha = 0.55 * (1 - age / GLOW_MS);
    pen.fillStyle = glow;
    pen.fillRect(this.#at.left, this.#at.top, this.#sprites.size, this.#sprites.size);
  }

  /** @type {Stamp} */
  #stamp = (name, scale = 1, alpha = 1, drop = 0) => {
    const { left, top, tint, owner } = this.#at;
    const { size } = this.#sprites;
    const sprite = this.#sprites.get(
      name,
      name === "closed" || name === "veiled" ? tint : 0,
      owner,
    );
    const pen = this.#pen;
    pen.globalAlpha = Math.max(0, alpha);
    if (scale === 1 && drop === 0) return pen.drawImage(sprite, left, top);
    const side = size * scale;
    const inset = (size - side) / 2;
    if (scale < 1 && drop === 0)
      return pen.drawImage(sprite, left + inset, top + inset, side, side);
    // Choosing the part of the sprite that falls on the tile is cheaper than a clip.
    const [from, part] = [-inset / scale, size / scale];
    pen.drawImage(sprite, from, from - (drop * size) / scale, part, part, left, top, size, size);
  };
}

/** @param {number} cssPixels */
function toDevice(cssPixels) {
  return Math.round(cssPixels * devicePixelRatio);
}
