/** @file Unicode emoji, and those that the application has uploaded. */

/** @import { Emoji } from "./types.js" */
import { make } from "./dom.js";
import { view } from "./server.js";

/**
 * An application's emoji that no longer exists shows as its name between colons.
 * @param {Emoji} emoji
 */
export function drawEmoji({ id, name }) {
  if (!id) return name;
  if (!(id in view.emoji)) return `:${name}:`;
  return make("img", {
    className: "emoji",
    src: `files/${id}`,
    alt: `:${name}:`,
    title: `:${name}:`,
  });
}
