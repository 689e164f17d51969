/** @import { App } from "../app.js" */
import { find } from "../dom.js";
import { toast } from "../notices.js";

/**
 * Let the host seat a computer player with the form in `within`.
 * @param {App} app
 * @param {HTMLElement} within
 */
export function offerBots({ backend }, within) {
  /** @type {HTMLFormElement} */
  const form = find(".add-bot", within);
  let last = -Infinity;
  form.onsubmit = async (event) => {
    event.preventDefault();
    // A double click seats one.
    if (event.timeStamp - last < 400) return;
    last = event.timeStamp;
    const level = Number(new FormData(form).get("level"));
    const answer = await backend.send({ type: "add_bot", level });
    const problem = within.querySelector(".problem");
    if (problem) problem.textContent = answer.type === "error" ? answer.message : "";
    else if (answer.type === "error") toast(answer.message);
  };
}
