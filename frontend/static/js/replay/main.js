// A finished game's own page: the board with playback controls under it.

/** @import { App } from "../app.js" */
/** @import { Recording } from "../net/api.js" */
/** @import { HttpRefusal } from "../net/http.js" */
import { startApp } from "../app.js";
import { Replay } from "../backends/replay.js";
import { share } from "../clipboard.js";
import { find } from "../dom.js";
import { unpack } from "../hand/path.js";
import { loadStyles } from "../load.js";
import { call } from "../net/http.js";
import { clicksInWords, figuresInWords, roughTime, showFigures } from "../result/figures.js";
import { legendOf, oddsOf, showMarks, styled, verdictOf } from "../review/marks.js";
import { orDeadEnd } from "../room/connection.js";
import { showTime } from "../status/view.js";
import { counted, finalTime } from "../words.js";
import { Clicks } from "./clicks.js";
import { Hands } from "./hands.js";
import { LEAD_IN_MS, Playback } from "./playback.js";

const PATH = `/api/replays/${document.body.dataset.token}`;
// Scrubbing passes many moves, and only the one that it stops at is reviewed.
const REVIEW_DELAY_MS = 250;

const replay = new Replay();
const app = startApp(replay);

// In a room's dialog, the keys come here and not to the dialog.
addEventListener(
  "keydown",
  ({ key }) => key === "Escape" && frameElement?.closest("dialog")?.close(),
);
orDeadEnd(async () => {
  /** @type {Recording} */
  const recording = await call("GET", PATH);
  await Promise.all([loadStyles("dialogs"), styled, loadStyles("replay")]);
  if (recording.scores) {
    const { followOwners } = await import("../modes/hunt/owners.js");
    app.game.ownerOf = followOwners(app, recording.mode === "territory");
  }
  replay.open(recording);
  const playback = new Playback(replay, recording);
  const clicks = new Clicks(recording);
  describe(app, recording);
  runFigures(playback, recording.scores ? null : clicks);
  showHands(new Hands(app, playback, clicks), playback);
  runControls(playback);
  reviewWhenPaused(app, playback);
  playback.seek(0);
  if (app.board.calm || !playback.length) playback.pause();
  else playback.play();
});

/**
 * @param {App} app
 * @param {Recording} recording
 */
function describe({ party }, recording) {
  const { site, challenge, scores } = recording;
  find("#replay-summary").textContent = summaryOf(recording, party).join(" · ");
  find("#replay-review").hidden = scores !== undefined;
  find("#export-rawvf").hidden = !recording.rawvf;
  find("#replay-play-board").setAttribute("href", `/challenge/${challenge}`);
  find("#replay-share").onclick = () => share(site + location.pathname, "Link copied.");
  find("#replay").hidden = false;
}

/**
 * @param {Recording} recording
 * @param {App["party"]} party
 */
function summaryOf(recording, party) {
  const { players, status, elapsed_ms: ms, assisted, scores } = recording;
  if (scores) {
    const best = Object.entries(scores).sort((a, b) => b[1] - a[1]);
    return best.map(([player, score]) => `${party.subject(player)}: ${counted(score, "mine")}`);
  }
  const who =
    players.length > 1 ? counted(players.length, "player") : party.subject(players[0].player);
  return [
    `${who} ${status} in ${finalTime(ms)}${assisted ? ", with a hint" : ""}`,
    ...(recording.no_flags ? ["No flags"] : []),
    ...(recording.estimated_ms ? [`Heading for ${roughTime(recording.estimated_ms)}`] : []),
  ];
}

/**
 * @param {Playback} playback
 * @param {Clicks | null} clicks none in a game that has no figures but its time
 */
function runFigures(playback, clicks) {
  const list = find("#replay-figures");
  playback.ticked.on(() => {
    const ms = Math.max(0, playback.ms);
    showTime(ms);
    const figures = clicks?.figuresAt(playback);
    if (figures) showFigures(list, [...figuresInWords(figures), ...clicksInWords(figures)]);
  });
}

/**
 * The replay does not wait for the paths, and does without them if it must.
 * @param {Hands} hands
 * @param {Playback} playback
 */
async function showHands(hands, playback) {
  /** @type {{paths: Record<string, number[]>}} */
  const { paths } = await call("GET", `${PATH}/path`).catch(() => ({ paths: {} }));
  for (const [player, numbers] of Object.entries(paths)) {
    const points = unpack(numbers);
    hands.paths.set(player, points);
    playback.heed(points);
  }
  hands.draw();
}

/** @param {Playback} playback */
function runControls(playback) {
  /** @type {HTMLInputElement} */
  const slider = find("#replay-position");
  /** @type {HTMLSelectElement} */
  const speed = find("#replay-speed");
  const go = (/** @type {number} */ position) => {
    playback.pause();
    playback.seek(position);
  };
  Object.assign(slider, { min: -LEAD_IN_MS, max: playback.endMs });
  slider.oninput = () => {
    const ms = slider.valueAsNumber;
    playback.pause();
    playback.seekTime(ms);
  };
  // A millisecond would be no step.
  slider.onkeydown = (event) => {
    const step = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 }[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    go(playback.position + step);
  };
  playback.ticked.on(() => (slider.value = String(playback.ms)));
  speed.onchange = () => (playback.speed = Number(speed.value));
  find("#replay-back").onclick = () => go(playback.position - 1);
  find("#replay-on").onclick = () => go(playback.position + 1);
  find("#replay-toggle").onclick = () => (playback.playing ? playback.pause() : playback.play());
  playback.changed.on(() => {
    slider.setAttribute("aria-valuetext", `Move ${playback.position} of ${playback.length}`);
    find("#replay-toggle").setAttribute("aria-label", playback.playing ? "Pause" : "Play");
  });
}

/**
 * Shows the odds of the position on the board, and the verdict on the move that was made in it.
 * @param {App} app
 * @param {Playback} playback
 */
function reviewWhenPaused({ game }, playback) {
  const button = find("#replay-review");
  const verdict = find("#replay-verdict");
  let wanted = false;
  let timer = 0;
  let turn = 0;

  const follow = () => {
    const mine = ++turn;
    clearTimeout(timer);
    showMarks(game, null);
    verdict.textContent = find("#replay-legend").textContent = "";
    if (game.notes.odds.length) game.notes.showOdds([]);
    if (!wanted || playback.playing) return;
    const atEnd = playback.position === playback.length;
    timer = setTimeout(async () => {
      try {
        const review = await call(
          "GET",
          `${PATH}/review?move=${playback.position - Number(atEnd)}`,
        );
        if (mine !== turn) return;
        verdict.textContent = `${atEnd ? "Last" : "Next"} move: ${verdictOf(review)}`;
        find("#replay-legend").textContent = legendOf(review);
        showMarks(game, review, review.risk === 0 ? "safe" : "risky");
        game.notes.showOdds(oddsOf(review));
      } catch (error) {
        if (mine === turn) verdict.textContent = /** @type {HttpRefusal} */ (error).message;
      }
    }, REVIEW_DELAY_MS);
  };
  playback.changed.on(follow);
  button.onclick = () => {
    wanted = !wanted;
    button.setAttribute("aria-pressed", String(wanted));
    playback.pause();
  };
}
