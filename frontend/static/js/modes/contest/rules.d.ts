import type { Standing } from "../../protocol.js";

/** What the panel asks of a mode that is a contest. */
export interface Rules {
  words: Record<"lobby" | "start" | "end" | "endQuestion" | "over" | "how", string>;
  /** How many wait in its lobby. */
  count(players: number): string;
  /** It cannot start with fewer. */
  fewest: number;
  /** From 0 to 1. */
  progress(standing: Standing): number;
  score(standing: Standing): string;
  /** While it runs, unless the time that is left says enough. */
  title?(secondsLeft: number): string;
  /** Who has the move, where players take turns. */
  turn?(): string | null;
  /** The players, where their order is not to follow the places. */
  order?(): string[];
}
