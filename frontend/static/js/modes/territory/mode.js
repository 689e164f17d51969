// Territory: everyone plays on one board at once, and a flag claims its mine.

/** @import { App } from "../../app.js" */
/** @import { Mode } from "../mode.js" */
import { startHunt } from "../hunt/start.js";

const WORDS = {
  lobby: "Territory lobby",
  start: "Start the game",
  end: "End game",
  endQuestion: "End the game now?",
  over: "The game is over",
  how: "Flag a mine to claim it, for one point. A wrong flag or an opened mine freezes you.",
};

/**
 * @param {App} app
 * @returns {Promise<Partial<Mode>>}
 */
export async function start(app) {
  const { contest, hooks } = await startHunt(app, { words: WORDS, fewest: 2 }, true);
  return {
    ...hooks,
    moveFor: (usual) => (usual === "unflag" ? null : usual),
    costOfLeaving: () =>
      contest.racing && contest.phase === "running" ? "The game goes on without you." : "",
  };
}
