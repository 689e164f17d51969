/** @import { Config, Shape } from "../net/api.js" */
import { call, deviceFacts, patiently } from "../net/http.js";
import { Signal } from "../signal.js";
import { recall, remember } from "../storage.js";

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

  /** Go by what was on offer last, until the server says otherwise. */
  recall() {
    this.config ??= recall("localStorage", "config");
    if (this.config) this.changed.emit();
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
    remember("localStorage", "config", config);
    this.changed.emit();
  }
}
