/** @import { Config, Shape } from "../net/api.js" */
import { call, deviceFacts, patiently } from "../net/http.js";
import { Signal } from "../signal.js";

/**
 * @param {Shape} a
 * @param {Shape} b
 */
export function sameBoard(a, b) {
  return a.width === b.width && a.height === b.height && a.mines === b.mines;
}

/** The boards that this device is offered, and its limits. */
export class Presets {
  changed = new Signal();
  /** @type {Config | null} */
  config = null;
  #loads = 0;

  get all() {
    return this.config?.presets ?? [];
  }

  /** @param {string | null} slug */
  named(slug) {
    return this.all.find((it) => it.slug === slug);
  }

  async load() {
    const { screen, touch } = deviceFacts();
    const load = ++this.#loads;
    const path = `/api/config?screen=${screen}&touch=${+touch}`;
    const config = await patiently(async () => load === this.#loads && call("GET", path)).catch(
      () => null,
    );
    if (!config || load !== this.#loads) return;
    this.config = config;
    this.changed.emit();
  }
}
