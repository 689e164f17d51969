// What has just happened, from one set of standings to the next.

/** @import { Party } from "../../party/model.js" */
/** @import { Standing } from "../../protocol.js" */
import { isolated } from "../../words.js";
import { holders } from "./ranking.js";

/**
 * The weightiest piece of news, if there is any.
 * @param {Standing[]} before
 * @param {Standing[]} after
 * @param {Party} party
 * @param {boolean} claims whether mines are claimed, so that a mistake may be a wrong flag
 * @returns {{player: string, kind: "good" | "bad", text: string} | null}
 */
export function newsOf(before, after, party, claims) {
  const earlier = new Map(before.map((it) => [it.player, it]));
  /** @param {(now: Standing, then: Standing) => boolean} happened */
  const who = (happened) => after.find((it) => happened(it, earlier.get(it.player) ?? it))?.player;
  const [leader, ...level] = holders(after, 1);
  const ledAlone = String(holders(before, 1)) === leader;
  const scored = after.some((it) => it.player === leader && it.score > 0);
  /** @type {[string | undefined, "good" | "bad", (name: string) => string][]} */
  const candidates = [
    [
      who((now, then) => now.status === "won" && then.status !== "won"),
      "good",
      (it) => `${it} has finished!`,
    ],
    [who((now, then) => now.lives < then.lives && !now.lives), "bad", (it) => `${it} is out.`],
    [
      who((now, then) => now.mistakes > then.mistakes),
      "bad",
      (it) => (claims ? `${it} slipped up, and is frozen.` : `${it} blew up!`),
    ],
    [
      before.length && scored && !level.length && !ledAlone ? leader : undefined,
      "good",
      (it) => `${it} takes the lead.`,
    ],
  ];
  const [player, kind, words] = candidates.find(([player]) => player) ?? [];
  return player && kind && words
    ? { player, kind, text: words(isolated(party.name(player))) }
    : null;
}
