/** @file Short notices above everything else, at most one of each kind. */

import { byId, icon, make } from "./dom.js";

const SHOWN_MILLISECONDS = { ping: 2500, failure: 6000 };

/**
 * @param {"ping" | "failure"} kind
 * @param {string} text
 */
export function toast(kind, text) {
  const notice = make("div", { className: `toast ${kind}` }, kind === "ping" && icon("bell"), text);
  byId("toasts").querySelector(`.${kind}`)?.remove();
  byId("toasts").append(notice);
  setTimeout(() => notice.remove(), SHOWN_MILLISECONDS[kind]);
}
