/** @import { ServerEvent } from "../protocol.js" */
/** @import { Request } from "./backend.js" */
import { recall, remember } from "../storage.js";

/** The requests that have no answer yet, in the order sent. The moves outlive the tab. */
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
   * Take over what earlier pages left unanswered. If another tab sends it too, it acts once.
   * @param {string} room
   * @param {string} seat
   */
  adopt(room, seat) {
    if (this.#key) return;
    this.#key = `outbox:${room}:${seat}`;
    // Where pages of the first release kept them.
    const older = recall("sessionStorage", `outbox:${room}`) ?? [];
    remember("sessionStorage", `outbox:${room}`, null);
    this.#store((kept) => [...older, ...kept]);
    for (const request of recall("localStorage", this.#key) ?? older) {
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
      // Anything else would be a surprise if it happened on another day.
      if ("cell" in request) this.#store((kept) => [...kept, request]);
    });
  }

  /**
   * Take out the request that an event answers, if any.
   * @param {ServerEvent} event
   * @param {string | null} you
   */
  takeAnswered(event, you) {
    if (!("id" in event) || !event.id || ("by" in event && event.by !== you)) return undefined;
    const waiting = this.#waiting.get(event.id);
    if (!waiting) return undefined;
    this.#waiting.delete(event.id);
    this.#store((kept) => kept.filter(({ id }) => id !== event.id));
    waiting.resolve?.(event);
    return waiting.request;
  }

  /**
   * Read anew each time, as the room may be open in other tabs.
   * @param {(kept: Request[]) => Request[]} change
   */
  #store(change) {
    const kept = change(recall("localStorage", this.#key) ?? []);
    remember("localStorage", this.#key, kept.length ? kept : null);
  }
}
