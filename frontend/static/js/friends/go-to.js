/** @import { HttpRefusal } from "../net/http.js" */
import { closeDialogs } from "../dom.js";

let going = false;
// Back may bring this very page out of the browser's cache.
addEventListener("pageshow", () => (going = false));

/**
 * Leave for a room. One at a time, or a double click would make two.
 * @param {() => Promise<string>} findPath
 * @param {(refusal: string) => void} tell
 */
export async function goTo(findPath, tell) {
  if (going) return;
  going = true;
  try {
    location.assign(await findPath());
    closeDialogs();
  } catch (error) {
    tell(/** @type {HttpRefusal} */ (error).message);
    going = false;
  }
}
