// What the browser keeps of games on the device. Later versions must go on reading all of it.

import type { Move } from "../backends/backend.js";
import type { Rules } from "../net/api.js";

export type DeviceRules = Pick<
  Rules,
  "width" | "height" | "mines" | "lives" | "preset" | "supplied" | "no_guess" | "start" | "chosen"
>;
/** With the game's time at which it was made. */
export type TimedMove = [Move["type"], number, number];

/** What a game begins from. */
export interface Deal {
  rules: DeviceRules;
  /** One symbol a cell. Empty until the first open draws it. */
  layout: string;
  moves?: TimedMove[];
  /** What the player is to be told of it. */
  notice?: string;
}

/** Under `device:game`. */
export interface SavedGame extends Required<Omit<Deal, "notice">> {
  id: string;
  number: number;
  /** The game's time at `since`, which is by the wall clock, and null while it stands still. */
  elapsed: number;
  since: number | null;
  /** A pause that the player did not ask for ends when the page is opened again. */
  paused: "asked" | "hidden" | null;
  assisted: boolean;
  replay: string | null;
}

/** Under `device:upload:<id>`, until the server has it. */
export interface Upload {
  /** The body of `POST /api/games`. */
  game: { id: string; ended_at: number; [field: string]: unknown };
  path?: object;
  /** The version of the page under which it was refused. Another one tries again. */
  refusedBy?: string;
}
