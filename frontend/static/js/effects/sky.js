/** @import { Spark } from "./sparks.js" */
import { positionOf } from "./sparks.js";

/** A canvas over the whole window, which exists only while sparks fly. */
export class Sky {
  #canvas;
  #pen;
  /** @type {Spark[]} with `start` on the clock of `performance.now` */
  #sparks = [];
  #frame = 0;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
    this.#pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  }

  /** @param {Spark[]} sparks */
  add(sparks) {
    const now = performance.now();
    for (const spark of sparks) this.#sparks.push({ ...spark, start: now + spark.start });
    this.#frame ||= requestAnimationFrame(() => this.#draw());
  }

  clear() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.#sparks = [];
    this.#canvas.hidden = true;
    this.#canvas.width = this.#canvas.height = 0;
  }

  #draw() {
    const now = performance.now();
    this.#sparks = this.#sparks.filter(({ start, life }) => now < start + life);
    if (!this.#sparks.length) return this.clear();
    this.#frame = requestAnimationFrame(() => this.#draw());
    const flying = this.#sparks.filter(({ start }) => now >= start);
    if (this.#canvas.hidden && flying.length) this.#unfold();
    const pen = this.#pen;
    pen.clearRect(0, 0, innerWidth, innerHeight);
    for (const spark of flying) {
      const age = now - spark.start;
      const head = positionOf(spark, age);
      const tail = positionOf(spark, Math.max(0, age - spark.tail));
      const left = 1 - age / spark.life;
      // A dying spark glitters.
      pen.globalAlpha = Math.min(1, left * (2.4 + Math.sin(age / 28 + spark.life)));
      pen.lineWidth = spark.width * (0.45 + 0.55 * left);
      pen.strokeStyle = spark.colour;
      pen.beginPath();
      pen.moveTo(tail.x, tail.y);
      pen.lineTo(head.x, head.y);
      pen.stroke();
    }
  }

  #unfold() {
    // Sparks move too fast for more pixels than this to show.
    const ratio = Math.min(devicePixelRatio, 2);
    this.#canvas.width = innerWidth * ratio;
    this.#canvas.height = innerHeight * ratio;
    this.#canvas.hidden = false;
    this.#pen.scale(ratio, ratio);
    this.#pen.lineCap = "round";
  }
}
