/** @file Keeps the newest message in sight, until the reader scrolls away from it. */

import { byId } from "./dom.js";
import { pauseTaps } from "./taps.js";

const NEAR_BOTTOM_PIXELS = 40;

const scroller = byId("scroller");

/**
 * What stays in sight: the top of the newest message, the bottom of the log, or nothing.
 * @type {"top" | "bottom" | null}
 */
let following = "bottom";

/** Where this module last scrolled to. Any other position was chosen by the reader. */
let placedAt = 0;

scroller.onscroll = () => {
  const { scrollHeight, scrollTop, clientHeight } = scroller;
  if (Math.abs(scrollTop - placedAt) < 1) return;
  following = scrollHeight - scrollTop - clientHeight < NEAR_BOTTOM_PIXELS ? "bottom" : null;
  placedAt = -1;
};

new ResizeObserver(() => {
  keepPlace();
  pauseTaps();
}).observe(scroller);
new ResizeObserver(keepPlace).observe(byId("scrolled"));

export function isFollowing() {
  return following !== null;
}

/** @param {"top" | "bottom"} edge Which edge of the newest message to show if both do not fit. */
export function follow(edge) {
  following = edge;
}

export function keepPlace() {
  if (!following) return;
  const newest = byId("log").lastElementChild;
  if (!(newest instanceof HTMLElement)) scroller.scrollTop = 0;
  else scroller.scrollTop = following === "top" ? newest.offsetTop : scroller.scrollHeight;
  placedAt = scroller.scrollTop;
}

/**
 * Scrolls up to the top of an older message, if that is out of sight.
 * @param {HTMLElement} message
 */
export function revealTop(message) {
  if (message.offsetTop >= scroller.scrollTop) return;
  following = null;
  scroller.scrollTop = message.offsetTop;
}
