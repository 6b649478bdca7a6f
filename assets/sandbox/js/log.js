/** @file Keeps the list of messages current, without losing the reader's place or focus. */

/** @import { Message } from "./types.js" */
import { byId } from "./dom.js";
import { drawMessage } from "./message.js";
import { follow, isFollowing, keepPlace, revealTop } from "./scrolling.js";
import { view } from "./server.js";
import { settings } from "./settings.js";
import { noteMovedControls } from "./taps.js";

const log = byId("log");

/** @type {Map<string, {source: string, element: HTMLElement}>} */
let drawn = new Map();
let viewpoint = "";

/**
 * Set from a command or a tap until its answer comes, with the id of the message that was tapped.
 * @type {{tapped?: string} | null}
 */
let awaited = null;

document.addEventListener("used", ({ target }) => {
  awaited = {
    tapped: target instanceof Element ? target.closest("article")?.dataset.id : undefined,
  };
});

export function drawLog() {
  const focused = log.contains(document.activeElement) ? document.activeElement : null;
  const focusedId = focused?.closest("article")?.dataset.id;
  const hasMoved = viewpoint !== `${view.user} ${view.channel}`;
  viewpoint = `${view.user} ${view.channel}`;

  const before = drawn;
  const newest = view.messages.at(-1);
  const isNew = newest !== undefined && !before.has(newest.id);
  const isAnswered = isNew && awaited !== null;
  noteMovedControls(() => {
    redraw();
    const tapped = drawn.get(awaited?.tapped ?? "");
    const isEdited = tapped !== undefined && tapped !== before.get(awaited?.tapped ?? "");
    const isNewestEdited = isEdited && awaited?.tapped === newest?.id;
    if (hasMoved || isAnswered || isNewestEdited || (isNew && isFollowing())) {
      follow(isReadFromTop(newest) ? "top" : "bottom");
    } else if (isEdited && tapped.element.matches(".private")) {
      revealTop(tapped.element);
    }
    if (isAnswered || isEdited) awaited = null;
    keepPlace();
  });

  if (focused && (isAnswered || !focused.isConnected)) {
    const stayed = isAnswered || hasMoved ? undefined : drawn.get(focusedId ?? "");
    (stayed ?? drawn.get(newest?.id ?? ""))?.element.focus({ preventScroll: true });
  }
}

/**
 * An answer is read from its first line. Of a board, the buttons at its end matter most.
 * @param {Message | undefined} message
 */
function isReadFromTop(message) {
  return Boolean(message?.only_for || message?.invocation);
}

/** Replaces only the messages that would look different. */
function redraw() {
  const names = view.channels.map((channel) => channel.name);
  const surroundings = JSON.stringify([
    view.user,
    view.users,
    view.emoji,
    view.commands.length,
    view.user_commands,
    names,
    settings.hidePictures,
    settings.hideEmbeds,
  ]);
  const before = drawn;
  drawn = new Map();
  for (const message of view.messages) {
    const source = surroundings + JSON.stringify(message);
    const old = before.get(message.id);
    drawn.set(message.id, old?.source === source ? old : { source, element: drawMessage(message) });
  }
  for (const [id, old] of before) {
    if (drawn.get(id) !== old) old.element.remove();
  }
  [...drawn.values()].forEach(({ element }, index) => {
    if (!element.isConnected) log.insertBefore(element, log.children.item(index));
  });
}
