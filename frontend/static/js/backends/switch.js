/** @import { Backend } from "./backend.js" */
import { Signal } from "../signal.js";

/**
 * Passes everything on to one backend, whose place another can take without a reload.
 * @implements {Backend}
 */
export class Switch {
  live = true;
  /** @type {Backend["received"]} */
  received = new Signal();
  changed = new Signal();
  connected = new Signal();
  #current;

  /** @param {Backend} first */
  constructor(first) {
    this.#current = first;
    this.#listen(first);
  }

  /** @param {Backend} next */
  use(next) {
    this.#current.close();
    this.#current = next;
    this.#listen(next);
  }

  /** @param {Backend} backend */
  #listen(backend) {
    const isCurrent = () => backend === this.#current;
    backend.received.on((news) => isCurrent() && this.received.emit(news));
    backend.changed.on(() => isCurrent() && this.changed.emit());
    backend.connected.on(() => isCurrent() && this.connected.emit());
  }

  get where() {
    return this.#current.where;
  }

  get state() {
    return this.#current.state;
  }

  get unanswered() {
    return this.#current.unanswered;
  }

  /** @type {Backend["newId"]} */
  newId = () => this.#current.newId();
  /** @type {Backend["send"]} */
  send = (request) => this.#current.send(request);
  /** @type {Backend["tell"]} */
  tell = (message) => this.#current.tell(message);
  /** @type {Backend["keepPath"]} */
  keepPath = (path) => this.#current.keepPath?.(path);
  close = () => this.#current.close();
}
