/** @import { HttpRefusal } from "../net/http.js" */
import { find } from "../dom.js";
import { call } from "../net/http.js";

/** Ask for a code that a friend has read out, and go where it leads. */
export function openJoin() {
  /** @type {HTMLDialogElement} */
  const dialog = find("#join");
  /** @type {HTMLInputElement} */
  const code = find("#join-code");
  find("#join-form").onsubmit = (event) => {
    event.preventDefault();
    call("POST", "/api/join", { code: code.value }).then(
      ({ path }) => location.assign(path),
      (/** @type {HttpRefusal} */ { message }) => (find("#join-problem").textContent = message),
    );
  };
  for (const other of document.querySelectorAll("dialog")) other.close();
  dialog.showModal();
  code.focus();
}
