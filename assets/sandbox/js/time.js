/** @file Times as the reader's own clock and language show them. */

import { make } from "./dom.js";
import { view } from "./server.js";
import { language } from "./strings.js";

const HOUR = 3600;
const DAY = 24 * HOUR;

/**
 * By the letters of Discord's timestamp styles.
 * @type {Record<string, Intl.DateTimeFormatOptions>}
 */
const STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  s: { dateStyle: "short", timeStyle: "short" },
  S: { dateStyle: "short", timeStyle: "medium" },
  brief: { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit" },
};

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["year", 365 * DAY],
  ["month", 30 * DAY],
  ["day", DAY],
  ["hour", HOUR],
  ["minute", 60],
];

/** The sandbox's time, in seconds. */
export function now() {
  return Date.now() / 1000 + view.seconds_ahead;
}

/**
 * @param {number} seconds
 * @param {string} style
 */
export function formatTime(seconds, style) {
  if (style !== "R") return new Date(seconds * 1000).toLocaleString(language(), STYLES[style]);
  const distance = seconds - now();
  const [unit, length] = UNITS.find(([, size]) => Math.abs(distance) >= size) ?? ["second", 1];
  return new Intl.RelativeTimeFormat(language()).format(Math.round(distance / length), unit);
}

/**
 * Whole days and hours, such as "2 days 3 hr".
 * @param {number} seconds
 */
export function formatSpan(seconds) {
  const amounts = { day: Math.floor(seconds / DAY), hour: Math.floor((seconds % DAY) / HOUR) };
  return Object.entries(amounts)
    .filter(([, amount]) => amount > 0)
    .map(([unit, amount]) => amount.toLocaleString(language(), { style: "unit", unit }))
    .join(" ");
}

/**
 * @param {number} seconds
 * @param {string} style
 */
export function timestamp(seconds, style) {
  const element = make("time", { title: formatTime(seconds, "F") }, formatTime(seconds, style));
  if (style === "R") element.dataset.relativeTo = String(seconds);
  return element;
}

export function refreshRelativeTimes() {
  for (const element of document.querySelectorAll("[data-relative-to]")) {
    const text = formatTime(Number(element.getAttribute("data-relative-to")), "R");
    if (element.textContent !== text) element.textContent = text;
  }
}
