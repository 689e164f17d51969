// The shapes that travel between the page and the server. Types only: see docs/protocol.md.

/** @typedef {"ready" | "playing" | "won" | "lost"} Status */
/** @typedef {"host" | "player" | "spectator"} Role */
/** @typedef {"open" | "flag" | "unflag" | "chord"} MoveType */
/** @typedef {{type: MoveType, id: string, game: number, cell: number, seen?: number}} Move */
/** @typedef {{type: string, id: string, [field: string]: unknown}} Request */

/** @typedef {{player: string, name: string, colour: number, role: Role, present: boolean}} Player */
/**
 * @typedef {object} PartyState
 * @property {Player[]} players
 * @property {number} watching
 * @property {string[]} watchers
 * @property {boolean} locked
 * @property {boolean} hide_links
 * @property {{play: number, watch: number}} link_ids
 */

/** @typedef {{width: number, height: number, mines: number, lives: number}} Shape */
/** @typedef {{game: number, seq: number, status: Status, elapsed_ms: number, solution?: string[]}} Progress */
/**
 * @typedef {Shape & Progress & {
 *   type: "snapshot", id?: string, by?: string, room: string, role: Role, you: string | null,
 *   preset: string | null, rows: string[], party: PartyState, last_hit_by: string | null,
 *   cleared_by: Record<string, number>, marked_by: Record<string, string>,
 * }} Snapshot
 */
/** @typedef {Progress & {type: "diff", id: string, by: string, cells: number[], values: string}} Diff */
/** @typedef {{type: "error", id: string | null, code: string, message: string}} Refusal */
/** @typedef {{type: "cursor" | "ping", by: string, cell: number | null}} Pointer */
/**
 * @typedef {Snapshot | Diff | Refusal | Pointer | (PartyState & {type: "party"})
 *   | {type: "noop" | "done", id: string} | {type: "config" | "hello"}} ServerEvent
 */

/** @typedef {Shape & {slug: string, name: string, default: boolean}} Preset */
/** @typedef {Shape & {id: number, name: string, fits: boolean}} OwnPreset */
/** @typedef {{min_side: number, max_width: number, max_height: number}} Limits */
/**
 * @typedef {object} Config
 * @property {"mobile" | "tablet" | "laptop" | "desktop"} device
 * @property {Limits} limits
 * @property {Preset[]} presets
 * @property {OwnPreset[]} own_presets
 * @property {boolean} staff
 */
/** @typedef {Partial<Shape> & {preset?: string}} Wish */

export {};
