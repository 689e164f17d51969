// The shapes that travel between the page and the server. Types only: see docs/protocol.md.

/** @typedef {"ready" | "playing" | "won" | "lost"} Status */
/** @typedef {"host" | "player" | "spectator"} Role */
/** @typedef {"open" | "flag" | "unflag" | "chord"} MoveType */
/** @typedef {{type: MoveType, id: string, game: number, cell: number, seen?: number, attempt?: boolean}} Move */
/** @typedef {{type: string, id: string, [field: string]: unknown}} Request */

/** @typedef {{player: string, name: string, colour: number, role: Role, present: boolean, named: boolean}} Player */
/**
 * @typedef {object} PartyState
 * @property {Player[]} players
 * @property {{player: string, name: string}[]} removed
 * @property {boolean} host_away
 * @property {boolean} shared
 * @property {number} watching
 * @property {string[]} watchers
 * @property {boolean} locked
 * @property {boolean} hide_links
 * @property {boolean} hints
 * @property {{play: number, watch: number}} link_ids
 */

/** @typedef {{width: number, height: number, mines: number, lives: number}} Shape */
/**
 * @typedef {{
 *   game: number, seq: number, status: Status, elapsed_ms: number,
 *   solution?: string[], replay?: string | null,
 * }} Progress
 */
/**
 * @typedef {object} Rules
 * @property {string | null} preset
 * @property {boolean} supplied
 * @property {boolean} no_guess
 * @property {number | null} start
 * @property {number | null} time_limit
 * @property {string | null} daily
 * @property {boolean} practice
 * @property {{device: string | null, lives: number | null, no_guess: boolean | null}} chosen
 * @property {number | null} repeats
 * @property {{elapsed_ms: number, assisted: boolean} | null} to_beat
 */
/**
 * @typedef {object} Race
 * @property {"lobby" | "countdown" | "running" | "over"} phase
 * @property {boolean} racing
 * @property {number} starts_in_ms
 * @property {number} ends_in_ms
 * @property {Record<string, number>} tally
 */
/**
 * @typedef {{
 *   player: string, place: number, opened: number, status: Status, lives: number,
 *   gained: number, points: number, moved: boolean, elapsed_ms: number | null, replay: string | null,
 * }} Standing
 */
/** @typedef {{sentence: string, cell: number | null, numbers: number[], mines?: number[], best_cell?: number | null, best_risk?: number | null}} Finding */
/** @typedef {Finding & {type: "hint", id: string, game: number, seq: number, chance: number | null}} Hint */
/** @typedef {Finding & {verdict?: string, chances?: (number | null)[], exact: boolean}} Review */
/**
 * @typedef {object} Figures
 * @property {Status} status
 * @property {number} elapsed_ms
 * @property {number} bbbv
 * @property {number} bbbv_done
 * @property {number} clicks
 * @property {boolean} assisted
 * @property {string | null} challenge
 * @property {string} site
 */
/**
 * @typedef {Shape & Rules & Progress & {
 *   type: "snapshot", id?: string, by?: string, room: string, role: Role, you: string | null,
 *   race?: Race, assisted: boolean, rows: string[], party: PartyState, last_hit_by: string | null,
 *   cleared_by: Record<string, number>, marked_by: Record<string, string>,
 * }} Snapshot
 */
/** @typedef {Progress & {type: "diff", id: string, by: string, cells: number[], values: string}} Diff */
/** @typedef {{type: "error", id: string | null, code: string, message: string}} Refusal */
/** @typedef {{type: "cursor" | "ping", by: string, cell: number | null}} Pointer */
/**
 * @typedef {Snapshot | Diff | Refusal | Pointer | (PartyState & {type: "party"})
 *   | Hint | {type: "assisted", game: number, by: string}
 *   | {type: "standings", game: number, players: Standing[]}
 *   | {type: "noop" | "done", id: string} | {type: "config" | "hello"}} ServerEvent
 */

/** @typedef {Shape & {slug: string, name: string, default: boolean, no_guess: boolean}} Preset */
/** @typedef {Shape & {id: number, name: string, fits: boolean, no_guess: boolean}} OwnPreset */
/** @typedef {{min_side: number, max_width: number, max_height: number}} Limits */
/**
 * @typedef {object} Config
 * @property {"mobile" | "tablet" | "laptop" | "desktop"} device
 * @property {Limits} limits
 * @property {Preset[]} presets
 * @property {OwnPreset[]} own_presets
 * @property {boolean} staff
 */
/**
 * @typedef {Partial<Shape> & {
 *   preset?: string, board?: string, again?: string, no_guess?: boolean,
 *   mode?: "coop" | "race", lobby?: boolean, time_limit?: number,
 * }} Wish
 */

export {};
