/** @import { Request, ServerEvent } from "../protocol.js" */
import { recall, remember } from "../storage.js";

/** The requests that have no answer yet, in the order sent. They outlive a reload. */
export class Outbox {
  /** @type {Map<string, {request: Request, resolve?: (answer: ServerEvent) => void}>} */
  #waiting = new Map();
  #prefix = Array.from(crypto.getRandomValues(new Uint32Array(2)), (n) => n.toString(36)).join("");
  #count = 0;
  #key = "";

  get requests() {
    return Array.from(this.#waiting.values(), ({ request }) => request);
  }

  newId() {
    return `${this.#prefix}.${++this.#count}`;
  }

  /**
   * Take over what an earlier page in this tab left unanswered.
   * @param {string} room
   */
  adopt(room) {
    if (this.#key) return;
    this.#key = `outbox:${room}`;
    for (const request of recall("sessionStorage", this.#key) ?? []) {
      this.#waiting.set(request.id, { request });
    }
  }

  /**
   * @param {Request} request
   * @returns {Promise<ServerEvent>}
   */
  add(request) {
    return new Promise((resolve) => {
      this.#waiting.set(request.id, { request, resolve });
      this.#save();
    });
  }

  /**
   * Gives the request that an event answers, if any.
   * @param {ServerEvent} event
   * @param {string | null} you
   */
  settle(event, you) {
    if (!("id" in event) || !event.id || ("by" in event && event.by !== you)) return undefined;
    const waiting = this.#waiting.get(event.id);
    if (!waiting) return undefined;
    this.#waiting.delete(event.id);
    this.#save();
    waiting.resolve?.(event);
    return waiting.request;
  }

  #save() {
    remember("sessionStorage", this.#key, this.requests);
  }
}
