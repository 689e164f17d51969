/** @import { Recording } from "../net/api.js" */
/** @import { PartyState, ServerEvent, Snapshot } from "../protocol.js" */
/** @import { Backend } from "./backend.js" */
import { Cells } from "../game/cells.js";
import { Geometry } from "../game/geometry.js";
import { DEFAULT_MODE } from "../modes/modes.js";
import { Signal } from "../signal.js";

/**
 * A recorded game, which gives the events that a spectator would have got.
 * @implements {Backend}
 */
export class Replay {
  live = false;
  /** @type {Backend["where"]} */
  where = "server";
  /** @type {Backend["state"]} */
  state = "connecting";
  /** @type {Backend["unanswered"]} */
  unanswered = [];
  /** @type {Backend["received"]} */
  received = new Signal();
  changed = new Signal();
  connected = new Signal();
  /** How many moves have been made. */
  position = 0;
  /** @type {Recording | undefined} */
  #recording;

  /** @param {Recording} recording */
  open(recording) {
    this.#recording = recording;
    this.state = "live";
    this.changed.emit();
    this.connected.emit();
    this.seek(0);
  }

  /**
   * One move on is a diff, and any other step is a snapshot.
   * @param {number} wanted
   */
  seek(wanted) {
    if (!this.#recording) return;
    const { moves } = this.#recording;
    const seq = Math.max(0, Math.min(moves.length, wanted));
    /** @type {ServerEvent} */
    const event =
      seq === this.position + 1
        ? { ...moves[seq - 1], type: "diff", id: "", game: 1, seq }
        : snapshotAfter(seq, this.#recording);
    this.position = seq;
    this.received.emit({ event });
  }

  newId() {
    return "";
  }

  /** @returns {Promise<ServerEvent>} */
  async send() {
    return { type: "error", id: null, code: "replay", message: "A replay cannot be changed." };
  }

  tell() {}

  close() {}
}

/**
 * @param {number} seq
 * @param {Recording} recording
 * @returns {Snapshot}
 */
function snapshotAfter(seq, recording) {
  const { width, height } = recording;
  const made = recording.moves.slice(0, seq);
  const cells = new Cells(new Geometry(recording));
  for (const move of made) cells.write(move);
  const row = (/** @type {number} */ y) =>
    Array.from({ length: width }, (_, x) => cells.symbol(y * width + x)).join("");
  const last = made.at(-1);
  return {
    ...recording,
    type: "snapshot",
    // A recording is of one board, whatever the mode that it was played in.
    mode: DEFAULT_MODE,
    room: "",
    role: "spectator",
    you: null,
    party: partyOf(recording),
    game: 1,
    seq,
    status: last?.status ?? "ready",
    elapsed_ms: last?.elapsed_ms ?? 0,
    solution: last?.solution,
    replay: null,
    frozen: {},
    starts: 0,
    rows: Array.from({ length: height }, (_, y) => row(y)),
    cleared_by: cells.clearedBy,
    marked_by: cells.markedBy,
    last_hit_by: cells.lastHitBy,
  };
}

/**
 * @param {Recording} recording
 * @returns {PartyState}
 */
function partyOf({ players }) {
  return {
    players: players.map((player) => ({
      ...player,
      role: "player",
      present: true,
      named: true,
      sits_out: false,
    })),
    removed: [],
    former: [],
    host_away: false,
    shared: false,
    watching: 0,
    watchers: [],
    locked: false,
    hide_links: false,
    hints: false,
    reactions: false,
    match_over: false,
    public: false,
    link_ids: { play: 0, watch: 0 },
  };
}
