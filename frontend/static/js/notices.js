// The ways to tell the player something that is not on the board.
import { find, make } from "./dom.js";
import { floatClear } from "./floating.js";

/** @param {{on: (listener: () => void) => void}} layoutChanged */
export function placeMessages(layoutChanged) {
  const messages = find("#messages");
  const place = () => messages.textContent?.trim() && floatClear(messages);
  new MutationObserver(place).observe(messages, { childList: true, subtree: true });
  layoutChanged.on(place);
  place();
}

/**
 * A line that shows for a few seconds.
 * @param {string} text
 */
export function toast(text) {
  const line = make("p", { textContent: text, className: "toast" });
  find("#toasts").replaceChildren(line);
  setTimeout(() => line.remove(), 4500);
}

export function clearToast() {
  find("#toasts").replaceChildren();
}

/**
 * A line for screen readers alone. A new node each time, so that the same words are read again.
 * @param {string} text
 */
export function announce(text) {
  find("#announcer").replaceChildren(make("p", { textContent: text }));
}

/**
 * @param {string} question
 * @param {string} detail
 * @param {string} yes the confirming button's label
 * @returns {Promise<boolean>}
 */
export function confirmed(question, detail, yes) {
  /** @type {HTMLDialogElement} */
  const dialog = find("#confirm");
  find("h2", dialog).textContent = question;
  find("p", dialog).textContent = detail;
  find("[value=yes]", dialog).textContent = yes;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}
