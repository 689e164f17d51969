// What a game counts for: a best time, a leaderboard, a streak, a challenge, or why it does not.

/** @import { App } from "../app.js" */
/** @import { HttpRefusal } from "../net/http.js" */
/** @import { Result } from "../net/api.js" */
import { share } from "../clipboard.js";
import { make } from "../dom.js";
import { call } from "../net/http.js";
import { toast } from "../notices.js";
import { counted, finalTime } from "../words.js";

/**
 * @param {App} app
 * @param {Result} result
 * @returns {(Node | string)[]}
 */
export function honoursOf(app, result) {
  const { daily, unranked } = result;
  const badge = (/** @type {string} */ textContent) => make("b", { textContent });
  /** @type {(Node | string)[]} */
  const parts = result.personal_best ? [badge("Personal best!")] : [];
  // The card has room for little, and a best time says enough.
  const held = result.personal_best ? [] : (result.bests?.held ?? []);
  if (held.includes("speed")) parts.push(badge("Best 3BV/s!"));
  if (held.includes("efficiency")) parts.push(badge("Best efficiency!"));
  if (result.no_flags) parts.push(make("b", { textContent: "No flags", className: "plain" }));
  if (daily?.counted) {
    if (daily.streak) parts.push(badge(`Streak: ${counted(daily.streak, "day")}`));
    const onclick = () => share(`${daily.share}\n${result.site}${daily.path}`, "Result copied.");
    parts.push(make("button", { textContent: "Share the result", onclick }));
  }
  if (result.ranked) parts.push(result.listed ? leaderboardLink(result) : listingButton(result));
  return [...parts, challengeInWords(app) ?? (app.modes.current.solo ? unranked : null) ?? ""];
}

/** @param {Result} result */
export function bestsInWords({ bests, status }) {
  if (!bests || status !== "won") return "";
  const speed = bests.speed?.toFixed(2) ?? "–";
  const efficiency = Math.round(100 * (bests.efficiency ?? 0));
  return `Your bests here are ${finalTime(bests.elapsed_ms)}, ${speed}\u00a03BV/s and ${efficiency}%\u00a0efficiency.`;
}

/** @param {App} app */
function challengeInWords({ game, modes }) {
  const toBeat = game.rules.to_beat;
  if (!toBeat || game.status !== "won" || !modes.current.solo) return null;
  const lead = toBeat.elapsed_ms - game.clock.elapsed();
  if (lead === 0) return "You matched the time to beat exactly.";
  return lead > 0
    ? `You were faster, by ${finalTime(lead)}!`
    : `The time to beat was faster, by ${finalTime(-lead)}.`;
}

/** @param {Result} result */
function leaderboardLink({ leaderboard }) {
  return make("a", { href: leaderboard ?? "/leaderboards", textContent: "Leaderboard" });
}

/** @param {Result} result */
function listingButton(result) {
  const button = make("button", { textContent: "List me on the leaderboard" });
  button.onclick = () =>
    call("POST", "/api/profile", { listed: true }).then(
      () => {
        const link = leaderboardLink(result);
        button.replaceWith(link);
        link.focus();
      },
      (/** @type {HttpRefusal} */ { message }) => toast(message),
    );
  return button;
}
