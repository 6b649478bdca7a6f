/**
 * @file Ignores a tap on a control that has only just appeared or moved. The second half of a
 * double tap would otherwise land on a button that the visitor has not seen.
 */

import { byId } from "./dom.js";

/** The longest gap that Windows and macOS count as a double click by default. */
const DOUBLE_TAP_MILLISECONDS = 500;
const MOVED_PIXELS = 4;
const GUARDED = "#log :is(button, a), dialog.choices .option, .starts button";

/**
 * When each control of the log last appeared or moved.
 * @type {Map<string, number>}
 */
let changedAt = new Map();
let allChangedAt = -Infinity;

document.addEventListener("click", ignoreIfEarly, { capture: true });
document.addEventListener("used", pauseTaps);

/** @param {MouseEvent} event */
function ignoreIfEarly(event) {
  const control = event.target instanceof Element ? event.target.closest(GUARDED) : null;
  const isFromKeyboard = event.detail === 0;
  if (!control || isFromKeyboard) return;
  const changed = Math.max(allChangedAt, changedAt.get(identify(control)) ?? -Infinity);
  if (event.timeStamp - changed < DOUBLE_TAP_MILLISECONDS) {
    event.preventDefault();
    event.stopPropagation();
  }
}

/** Treats every control as new, for when something opens, closes or shifts above all of them. */
export function pauseTaps() {
  allChangedAt = performance.now();
}

/**
 * Runs something that changes the log, and notes which controls it brought or moved.
 * @param {() => void} change
 */
export function noteMovedControls(change) {
  const before = positions();
  change();
  const times = [...positions()].map(([control, { x, y }]) => {
    const old = before.get(control);
    const hasStayed = old && Math.hypot(x - old.x, y - old.y) < MOVED_PIXELS;
    const time = hasStayed ? (changedAt.get(control) ?? -Infinity) : performance.now();
    return /** @type {const} */ ([control, time]);
  });
  changedAt = new Map(times);
}

function positions() {
  const controls = [...byId("log").querySelectorAll(GUARDED)];
  return new Map(controls.map((control) => [identify(control), control.getBoundingClientRect()]));
}

/**
 * A name that stays the same when an edit redraws the same control.
 * @param {Element} control
 */
function identify(control) {
  const message = control.closest("article")?.dataset.id;
  return `${message} ${control.getAttribute("data-custom-id") ?? control.textContent}`;
}
