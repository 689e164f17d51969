// Where this tab is. Its address, or else its history entry, leads back there after a reload.

/** @import { App } from "../main.js" */
import { find } from "../dom.js";

const { way = "", token = "", room = "" } = document.body.dataset;
const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
/** @type {string} A link or a typed address asks for the guest's own game, and not this entry's. */
export const keptRoom = (!way && arrival?.type !== "navigate" && history.state?.room) || "";

/** What to connect to. Empty if a room has to be made. */
export const entrance = keptRoom || room || (way === "challenge" ? "" : token);

export function goSolo() {
  location.assign("/?solo");
}

/** @param {App} app */
export function keepAddress({ game, party }) {
  /** @type {number | undefined} */
  let firstLink;
  party.changed.on(() => {
    const door = game.rules.daily ? "daily" : party.shared || game.race ? "friends" : "solo";
    for (const link of find("#doors nav").children) {
      link.ariaCurrent = game.you && link.id === `door-${door}` ? "true" : null;
    }
    if (!game.you) return;
    firstLink ??= party.linkIds.play;
    const linkMayShow =
      party.linkIds.play === firstLink && !party.hideLinks && game.role !== "spectator";
    let path = `/room/${game.room}`;
    if (way === "play" && linkMayShow && location.pathname !== path) return;
    // A solo game keeps the plain address, which is the one to bookmark and to pass on.
    if (door === "solo" && !token) path = "/";
    if (path === location.pathname && history.state?.room === game.room) return;
    history.replaceState({ room: game.room }, "", path + (token ? location.search : ""));
  });
}
