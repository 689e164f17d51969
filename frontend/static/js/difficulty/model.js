/** @import { Game } from "../game/model.js" */
/** @import { Socket } from "../net/socket.js" */
/** @import { Config, ServerEvent, Shape, Wish } from "../protocol.js" */
import { call, deviceFacts } from "../net/http.js";
import { Signal } from "../signal.js";

const WITHDRAWN = /^(unknown_preset|board_too_|too_many_mines|too_few_mines)/;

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
   * One at a time, as each must name the game that the one before it began. What a wish leaves
   * out is the server's to renew: the page resends no setting, which may have gone stale.
   * @param {Wish} wish
   * @returns {Promise<ServerEvent>}
   */
  start(wish) {
    const game = this.#game;
    // A host who picks another board for a race is not yet starting it.
    const lobby = Boolean(game.race) && namesBoard(wish);
    const fields = { renew: true, lobby, ...wish, ...deviceFacts() };
    const answer = this.#starting.then(() =>
      this.#socket.ask("new_game", { ...fields, game: game.number }),
    );
    this.#starting = answer;
    game.restarting = !game.race && (game.role === "host" || game.ended);
    answer.then(({ type }) => {
      if (this.#starting !== answer) return;
      game.restarting = false;
      game.restarted.emit(type === "snapshot");
    });
    return answer;
  }

  /** @param {Wish} wish */
  async startOrExplain(wish) {
    const answer = await this.start(wish);
    if (answer.type !== "error" || answer.code === "stale_game") return;
    const preset = this.config?.presets.find((it) => it.default)?.slug;
    if (!preset || namesBoard(wish) || !WITHDRAWN.test(answer.code)) {
      return this.refused.emit(answer.message);
    }
    this.refused.emit("That board is no longer on offer, so here is another one.");
    await this.startOrExplain({ lobby: false, ...wish, preset });
  }

  async restart() {
    // A second press would end the race that the first is about to begin.
    const pending = this.#socket.outbox.requests.some((it) => it.type === "new_game" && !it.lobby);
    if (!(pending && this.#game.race)) await this.startOrExplain({});
  }
}

/** @param {Wish} wish */
function namesBoard({ preset, width, board, again }) {
  return Boolean(preset ?? width ?? board ?? again);
}
