// Draws the players' pointers over the board, each with its trail, and a ring for each click.

/** @import { App } from "../app.js" */
/** @import { Point } from "../hand/path.js" */
/** @import { Clicks } from "./clicks.js" */
/** @import { Playback } from "./playback.js" */
import { find, make } from "../dom.js";
import { CELL_UNITS, pointAt } from "../hand/path.js";

const TRAIL_MS = 700;
const TRAIL_STEP_MS = 14;
const RING_MS = 400;
const MOST_RINGS = 20;
const ARROW = "M0 0V17L4.2 13.2L7 19.5L9.8 18.3L7.1 12.2H12.4Z";
const OUTLINE = "#10142e";
const RINGS = { left: "#ffffff", right: "#ff8491", chord: "#ffd23f" };

export class Hands {
  /** @type {Map<string, Point[]>} by player */
  paths = new Map();
  #app;
  #playback;
  #clicks;
  #canvas = make("canvas", { id: "hands", ariaHidden: "true" });
  #pen = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d"));

  /**
   * @param {App} app
   * @param {Playback} playback
   * @param {Clicks} clicks
   */
  constructor(app, playback, clicks) {
    this.#app = app;
    this.#playback = playback;
    this.#clicks = clicks;
    find("#board-scroller").after(this.#canvas);
    for (const signal of [playback.ticked, playback.changed, app.board.viewport.moved]) {
      signal.on(() => this.draw());
    }
  }

  draw() {
    const { width, height } = this.#app.board.viewport.view;
    const [canvas, ratio] = [this.#canvas, devicePixelRatio];
    const size = { width: Math.round(width * ratio), height: Math.round(height * ratio) };
    if (canvas.width !== size.width || canvas.height !== size.height) {
      Object.assign(canvas, size);
      Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
    }
    this.#pen.setTransform(ratio, 0, 0, ratio, 0, 0);
    this.#pen.clearRect(0, 0, width, height);
    // At the end the eye belongs to the outcome.
    if (this.#playback.ms >= this.#playback.endMs && this.#app.game.ended) return;
    this.#rings();
    for (const [player, points] of this.paths) this.#hand(player, points);
  }

  #rings() {
    const { game, board } = this.#app;
    const [pen, made] = [this.#pen, this.#clicks.countAt(this.#playback)];
    for (const click of this.#clicks.all.slice(Math.max(0, made - MOST_RINGS), made)) {
      const age = (this.#playback.ms - click.ms) / RING_MS;
      if (age >= 1) continue;
      const { x, y } = game.geometry.place(click.cell);
      const radius = board.viewport.cell * (0.42 + (board.calm ? 0 : 0.25 * age));
      pen.globalAlpha = 1 - age * age;
      pen.lineCap = "butt";
      pen.setLineDash(click.wasted ? [4, 4] : []);
      pen.beginPath();
      pen.arc(...this.#onCanvas(x + 0.5, y + 0.5), radius, 0, 2 * Math.PI);
      this.#stroke(OUTLINE, 4);
      this.#stroke(RINGS[click.kind], 2);
    }
    pen.setLineDash([]);
  }

  /**
   * @param {string} player
   * @param {Point[]} points
   */
  #hand(player, points) {
    const { party } = this.#app;
    const [pen, colour] = [this.#pen, party.colour(player)];
    const before = (/** @type {number} */ ms) => {
      const [, x, y] = pointAt(points, this.#playback.ms - ms);
      return this.#onCanvas((x + 0.5) / CELL_UNITS, (y + 0.5) / CELL_UNITS);
    };
    pen.lineJoin = "round";
    for (let age = 0; age < TRAIL_MS; age += TRAIL_STEP_MS) {
      pen.globalAlpha = 1 - age / TRAIL_MS;
      pen.beginPath();
      pen.moveTo(...before(age));
      pen.lineTo(...before(age + TRAIL_STEP_MS));
      this.#stroke("#ffffff", 4.5);
      this.#stroke(colour, 2.5);
    }
    pen.save();
    pen.translate(...before(0));
    pen.globalAlpha = 1;
    pen.fillStyle = party.players.length > 1 ? colour : "#ffffff";
    pen.strokeStyle = party.players.length > 1 ? "#ffffff" : OUTLINE;
    pen.lineWidth = 1.5;
    const arrow = new Path2D(ARROW);
    pen.fill(arrow);
    pen.stroke(arrow);
    pen.restore();
  }

  /**
   * @param {string} colour
   * @param {number} width
   */
  #stroke(colour, width) {
    this.#pen.strokeStyle = colour;
    this.#pen.lineWidth = width;
    this.#pen.stroke();
  }

  /**
   * @param {number} x in cells, along the game's own rows
   * @param {number} y
   * @returns {[number, number]}
   */
  #onCanvas(x, y) {
    const { turned, cell, view } = this.#app.board.viewport;
    const [across, down] = turned ? [y, x] : [x, y];
    return [across * cell - view.left, down * cell - view.top];
  }
}
