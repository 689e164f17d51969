/** @import { Game } from "../game/model.js" */
/** @import { Socket } from "../net/socket.js" */
/** @import { Config, ServerEvent, Shape, Wish } from "../protocol.js" */
import { call, deviceFacts } from "../net/http.js";
import { Signal } from "../signal.js";

/**
 * @param {Shape} a
 * @param {Shape} b
 */
export function sameBoard(a, b) {
  return a.width === b.width && a.height === b.height && a.mines === b.mines;
}

/** What this device may play, and the way to start it. */
export class Difficulty {
  changed = new Signal();
  /** @type {Signal<string>} a sentence for the player */
  refused = new Signal();
  /** @type {Config | null} */
  config = null;
  #game;
  #socket;
  /** @type {Promise<unknown>} */
  #starting;
  #loads = 0;

  /**
   * @param {Game} game
   * @param {Socket} socket
   */
  constructor(game, socket) {
    this.#game = game;
    this.#socket = socket;
    // The switch can be pressed before the first game has arrived.
    this.#starting = new Promise((arrived) => game.replaced.on(arrived));
  }

  /** The preset of the game on the board, if this device is offered it. */
  get preset() {
    return this.config?.presets.find(({ slug }) => slug === this.#game.rules.preset);
  }

  /** @param {Shape} shape */
  presetLike(shape) {
    return this.config?.presets.find((it) => sameBoard(it, shape));
  }

  /** After a repeated board or a challenge, the next game is a fresh board of the same size. */
  get leavesRepeat() {
    const { ended, race, rules } = this.#game;
    return ended && !race && rules.start !== null && rules.daily === null;
  }

  /** A failure keeps what was known: the next connection loads again. */
  async load() {
    const { screen, touch } = deviceFacts();
    const load = ++this.#loads;
    const config = await call("GET", `/api/config?screen=${screen}&touch=${+touch}`).catch(
      () => null,
    );
    if (!config || load !== this.#loads) return;
    this.config = config;
    this.changed.emit();
  }

  /**
   * One at a time, as each must name the game that the one before it began.
   * @param {Wish} wish
   * @returns {Promise<ServerEvent>}
   */
  start(wish) {
    // A host who picks another board for a race is not yet starting it.
    const lobby = Boolean(this.#game.race && (wish.preset ?? wish.width ?? wish.board));
    const game = this.#game;
    const send = () =>
      this.#socket.ask("new_game", { lobby, ...wish, ...deviceFacts(), game: game.number });
    const answer = this.#starting.then(send);
    this.#starting = answer;
    game.restarting = !game.race && (game.role === "host" || game.ended);
    answer.then(() => (game.restarting &&= this.#starting !== answer));
    return answer;
  }

  /** @param {Wish} wish */
  async startOrExplain(wish) {
    const answer = await this.start(wish);
    if (answer.type === "error" && answer.code !== "stale_game") this.refused.emit(answer.message);
  }

  /** The host's preset is named again, so that the admin's edits reach the next game. */
  restart() {
    const { role, lives, rules } = this.#game;
    const preset = role === "host" ? this.preset?.slug : undefined;
    if (preset)
      return this.startOrExplain({ preset, lives, no_guess: rules.no_guess, lobby: false });
    if (!this.leavesRepeat) return this.startOrExplain({});
    const { width, height, mines } = this.#game;
    const alike = this.presetLike(this.#game);
    const board = alike ? { preset: alike.slug } : { width, height, mines };
    return this.startOrExplain({ ...board, lives, no_guess: rules.no_guess });
  }
}
