// Offers the device to a solo player whose line is slow or down.

/** @import { App } from "../app.js" */
import { find } from "../dom.js";

// So many answers in a row, each later than this, make a line slow.
const [SLOW_ANSWERS, SLOW_MS] = [4, 400];
// It must not vanish from under a finger that is on its way.
const LINGERS_MS = 6000;

/**
 * @param {App} app
 * @param {Element} button
 * @param {() => void} accept
 */
export function offerDevice({ party, modes, moves, backend }, button, accept) {
  let timer = 0;
  /** @param {boolean} wanted */
  const show = (wanted) => {
    const applies = backend.where === "server" && modes.current.solo && !party.shared;
    if (!applies || document.body.dataset.connection === "refused") return button.remove();
    if (wanted) {
      clearTimeout(timer);
      timer = 0;
      if (!document.contains(button)) find("#connection").after(button);
    } else timer ||= setTimeout(() => button.remove(), LINGERS_MS);
  };
  backend.changed.on(() => show(backend.state !== "live"));
  show(backend.state !== "live");
  button.addEventListener("click", () => {
    // Which also has the shield cover what lies under it.
    button.setAttribute("hidden", "");
    accept();
  });

  /** @type {Map<string, number>} */
  const sentAt = new Map();
  let slow = 0;
  let offered = false;
  moves.made.on(({ id }) => sentAt.set(id, performance.now()));
  backend.received.on(({ answers }) => {
    const at = sentAt.get(answers?.id ?? "");
    if (!answers || at === undefined) return;
    sentAt.delete(answers.id);
    slow = performance.now() - at > SLOW_MS ? slow + 1 : 0;
    // Once is enough: whoever plays on has chosen.
    if (slow === SLOW_ANSWERS && !offered) show((offered = true));
  });
}
