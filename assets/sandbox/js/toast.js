/** @file Short notices over the chat, one at a time. */

import { byId, icon, make } from "./dom.js";

const SHOWN_MILLISECONDS = { ping: 2500, failure: 6000 };

/**
 * @param {"ping" | "failure"} kind
 * @param {string} text
 */
export function toast(kind, text) {
  const notice = make("div", { className: `toast ${kind}` }, kind === "ping" && icon("bell"), text);
  byId("toasts").replaceChildren(notice);
  setTimeout(() => notice.remove(), SHOWN_MILLISECONDS[kind]);
}
