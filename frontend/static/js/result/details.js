// The rest of the result card: the figures, the review, and what to do with the game.

/** @import { App } from "../main.js" */
/** @import { HttpRefusal } from "../net/http.js" */
/** @import { Figures, Review } from "../protocol.js" */
import { share } from "../clipboard.js";
import { find, make } from "../dom.js";
import { call } from "../net/http.js";
import { clearToast, toast } from "../notices.js";
import { marksInWords, oddsOf, showMarks, styled, verdictOf } from "../review/marks.js";
import { counted } from "../words.js";
import { figuresInWords } from "./figures.js";

/** @typedef {{day: string, counted: boolean, streak: number, share: string, path: string}} Daily */
/**
 * @typedef {Figures & {
 *   played: boolean, personal_best: boolean, ranked: boolean, listed: boolean,
 *   leaderboard: string | null, daily: Daily | null,
 * }} Result
 */

// Where the details push the board aside, they wait for its animation.
const AFTER_ANIMATION_MS = 1400;

/** @param {App} app */
export function start(app) {
  const { game, board } = app;
  const details = find("#details");
  /** @type {string | null} */
  let shown = null;

  const follow = async () => {
    if (game.replay === shown) return;
    const token = (shown = game.replay);
    details.hidden = true;
    showMarks(game, null);
    if (!token) return;
    const waits = board.calm || board.viewport.roomBeside ? 0 : AFTER_ANIMATION_MS;
    await new Promise((done) => setTimeout(done, waits));
    // A speed player is in the next game by now, and needs no review of this one.
    const ask = (/** @type {string} */ part) =>
      token === shown ? call("GET", `/api/replays/${token}/${part}`) : Promise.resolve(null);
    // A race that ended around a player has no move to blame.
    const judged = game.status === "won" || game.hits.length >= game.lives;
    find("#verdict").textContent = judged ? "Looking at the moves…" : "";
    find("#heat-map").hidden = true;
    try {
      const [result] = await Promise.all([ask("result"), styled]);
      if (token !== shown) return;
      showResult(app, result);
      details.classList.toggle("beside", board.viewport.roomBeside && !game.race);
      details.hidden = false;
      const review = judged ? await ask("review") : null;
      if (review && token === shown) showReview(app, review);
    } catch (error) {
      if (token === shown)
        find("#verdict").textContent = /** @type {HttpRefusal} */ (error).message;
    }
  };
  game.replaced.on(follow);
  game.changed.on(follow);
  game.replaced.on(() => {
    if (find("#heat-map").getAttribute("aria-pressed") === "true") clearToast();
    find("#heat-map").setAttribute("aria-pressed", "false");
  });
  addEventListener("resize", () => details.classList.remove("beside"));
  follow();
}

/**
 * @param {App} app
 * @param {Result} result
 */
function showResult({ game, difficulty }, result) {
  const figures = figuresInWords(result).map(([name, value]) => {
    const pair = make("div", {});
    pair.append(make("dt", { textContent: name }), make("dd", { textContent: value }));
    return pair;
  });
  find("#figures").replaceChildren(...figures);

  const { challenge, daily } = result;
  const badges = [result.personal_best && "Personal best!"];
  if (daily?.counted === false) badges.push("Practice");
  else if (daily?.streak) badges.push(`Streak: ${counted(daily.streak, "day")}`);
  const chips = badges.flatMap((text) => (text ? [make("b", { textContent: text })] : []));
  const board = daily?.path ?? (result.ranked && result.listed && result.leaderboard);
  const link = (/** @type {string} */ href) => make("a", { href, textContent: "Leaderboard" });
  const listMe = make("button", { className: "quiet", textContent: "List me on the leaderboard" });
  listMe.onclick = () =>
    call("POST", "/api/profile", { listed: true }).then(
      () => {
        listMe.replaceWith(link(result.leaderboard ?? "/leaderboards"));
        find("#honours a").focus();
      },
      (/** @type {HttpRefusal} */ { message }) => toast(message),
    );
  const offer =
    result.played && result.ranked && !result.listed ? [listMe] : board ? [link(board)] : [];
  find("#honours").replaceChildren(...chips, ...offer);

  find("#watch-replay").hidden = find("#challenge").hidden = challenge === null;
  find("#watch-replay").setAttribute("href", `/replay/${game.replay}`);
  find("#challenge").onclick = () =>
    share(
      `${result.site}/challenge/${challenge}`,
      "Link copied. Whoever opens it gets this board.",
    );
  const offeredAbove = game.rules.supplied && !difficulty.leavesRepeat;
  find("#same-board").hidden =
    !challenge || offeredAbove || game.role === "spectator" || !!game.race;
  find("#same-board").onclick = () => challenge && difficulty.startOrExplain({ again: challenge });
  find("#share-daily").hidden = !daily?.counted;
  find("#share-daily").onclick = () =>
    share(`${daily?.share}\n${result.site}${daily?.path}`, "Result copied.");
}

/**
 * @param {App} app
 * @param {Review} review
 */
function showReview({ game }, review) {
  const places = make("span", { className: "unseen", textContent: marksInWords(game, review) });
  find("#verdict").replaceChildren(verdictOf(review), places);
  if (!review.chances) return;
  showMarks(game, review);
  const button = find("#heat-map");
  button.hidden = false;
  button.onclick = () => {
    const on = game.odds.length === 0;
    button.setAttribute("aria-pressed", String(on));
    game.showOdds(on ? oddsOf(review) : []);
    if (on)
      toast(
        `${review.exact ? "Chance" : "Rough (~) chance"} of a mine before the last move, in %.`,
      );
  };
}
