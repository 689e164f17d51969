// No press reaches what has only just appeared: the second half of a double click, a tap that was
// on its way as the game ended, or a key that is still down. It was aimed at something else.

import { find, make } from "../dom.js";

const SHIELD_MS = 400;
// What a press brings about may have to come from the server.
const WATCH_MS = 1000;
const CONTROLS = "button, a, label, input, select, summary";
// The board counts as one target, so that quick clicks on its cells are never held up.
const TARGETS = `${CONTROLS}, dialog, #board`;

export function shieldWhatAppears() {
  const checkLastPress = coverLastPress();
  const changes = { subtree: true, attributeFilter: ["open", "hidden"] };
  new MutationObserver(checkLastPress).observe(document.body, changes);
  delayNewControls(checkLastPress);
  holdBackKeys();
}

/** Gives a check, which covers the spot of the last press if another target has come to lie there. */
function coverLastPress() {
  const cover = make("div", { id: "shield", popover: "manual" });
  const press = { x: 0, y: 0, at: -Infinity };
  /** @type {Element | null | undefined} */
  let target;
  let timer = 0;

  // A press on the cover takes no focus, and becomes no click once the cover has gone.
  for (const type of ["mousedown", "touchstart", "contextmenu"]) {
    cover.addEventListener(type, (event) => event.preventDefault(), { passive: false });
  }
  /** @param {PointerEvent} event */
  const note = (event) => {
    if (event.target === cover || !(event.target instanceof Element)) return;
    Object.assign(press, { x: event.x, y: event.y, at: performance.now() });
    target = event.target.closest(TARGETS);
  };
  addEventListener("pointerdown", note, true);
  addEventListener("pointerup", note, true);
  addEventListener("keydown", () => (press.at = -Infinity), true);

  return () => {
    if (performance.now() - press.at > WATCH_MS) return;
    const under = document.elementsFromPoint(press.x, press.y).find((it) => it !== cover);
    const found = under?.closest(TARGETS);
    if (!found || found === target) return;
    target = found;
    Object.assign(cover.style, { left: `${press.x}px`, top: `${press.y}px` });
    // All outside an open dialog is inert, and only a popover can lie over its backdrop.
    (found.closest("dialog") ?? document.body).append(cover);
    cover.showPopover?.();
    clearTimeout(timer);
    timer = setTimeout(() => cover.remove(), SHIELD_MS);
  };
}

/**
 * Around the board, controls come and go with other people's moves too, and nobody can tell where
 * a finger is about to land. So there each new one waits, wherever the last press was.
 * @param {() => void} onChange
 */
function delayNewControls(onChange) {
  /** @type {WeakSet<Element>} */
  const absent = new WeakSet();
  const observer = new ResizeObserver((entries) => {
    onChange();
    for (const { target, contentRect } of entries) {
      if (!contentRect.height) absent.add(target);
      else if (absent.delete(target)) {
        target.classList.add("arriving");
        setTimeout(() => target.classList.remove("arriving"), SHIELD_MS);
      }
    }
  });
  const stage = find("#stage");
  const watchControls = () => {
    for (const control of stage.querySelectorAll(CONTROLS)) {
      if (!control.getClientRects().length) absent.add(control);
      observer.observe(control);
    }
  };
  watchControls();
  // A mode adds a panel of its own.
  new MutationObserver(watchControls).observe(stage, { childList: true });
}

/** Enter or Space, held or struck twice, does not follow the focus to where its first press sent it. */
function holdBackKeys() {
  /** @type {{target: Element, at: number} | null} */
  let last = null;
  let holding = false;

  /** @param {KeyboardEvent} event */
  const check = (event) => {
    const { key, target, repeat, timeStamp } = event;
    if ((key !== "Enter" && key !== " ") || !(target instanceof Element)) last = null;
    else if (last && (repeat || timeStamp - last.at < SHIELD_MS) && replaces(target, last.target)) {
      holding = true;
      event.preventDefault();
      event.stopPropagation();
    } else last = { target, at: timeStamp };
  };
  addEventListener("keydown", check, true);
  addEventListener("pointerdown", () => (last = null), true);
  addEventListener("keyup", (event) => {
    // Firefox would click a button when Space comes up.
    if (holding) event.preventDefault();
    holding = false;
  });
}

/**
 * @param {Element} focused
 * @param {Element} before
 */
function replaces(focused, before) {
  if (focused === before) return false;
  const gone = before.getClientRects().length === 0;
  return (
    gone || focused.matches(".arriving") || focused.closest("dialog") !== before.closest("dialog")
  );
}
