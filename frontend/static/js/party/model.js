/** @import { PartyState, Player } from "../protocol.js" */
import { Signal } from "../signal.js";
import { isolated } from "../words.js";

/** Who is in the room. */
export class Party {
  changed = new Signal();
  /** @type {Player[]} */
  players = [];
  watching = 0;
  /** @type {string[]} */
  watchers = [];
  locked = false;
  hideLinks = false;
  hints = true;
  linkIds = { play: 0, watch: 0 };
  /** This page has shown the links, so someone may be on their way. */
  invited = false;
  /** @type {Map<string, Player>} includes those who have gone since the page was opened */
  #known = new Map();

  /** Whether anyone else has come. */
  get shared() {
    return this.players.length > 1 || this.watching > 0;
  }

  /** Whether anyone else is looking now. */
  get company() {
    return this.players.filter(({ present }) => present).length + this.watching > 1;
  }

  /** @param {PartyState} state */
  update(state) {
    const { players, watching, watchers, locked, hints } = state;
    Object.assign(this, { players, watching, watchers, locked, hints });
    this.hideLinks = state.hide_links;
    this.linkIds = state.link_ids;
    for (const player of players) this.#known.set(player.player, player);
    this.changed.emit();
  }

  invite() {
    this.invited = true;
    this.changed.emit();
  }

  /** @param {string} id */
  name(id) {
    return this.#known.get(id)?.name || "A former player";
  }

  /**
   * The subject of a sentence.
   * @param {string} id
   * @param {string | null} you
   */
  subject(id, you) {
    return id === you ? "You" : isolated(this.name(id));
  }

  /**
   * The golden angle keeps any number of hues apart. All are dark enough for white text.
   * @param {string} id
   */
  colour(id) {
    const index = this.#known.get(id)?.colour;
    return index === undefined ? "#5b6178" : `oklch(0.52 0.16 ${(305 + index * 137.5) % 360})`;
  }
}
