/** @file Keeps the list of messages current, without losing the reader's place or focus. */

import { byId } from "./dom.js";
import { drawMessage } from "./message.js";
import { view } from "./server.js";
import { settings } from "./settings.js";

const NEAR_BOTTOM_PIXELS = 40;

const log = byId("log");
const scroller = byId("scroller");

/** @type {Map<string, {source: string, element: HTMLElement}>} */
let drawn = new Map();
let viewpoint = "";
let staysAtBottom = true;
let lastScrollTop = 0;
let awaitsAnswer = false;

// Only scrolling up lets go of the bottom: a picture that loads also moves it out of sight.
scroller.onscroll = () => {
  const { scrollHeight, scrollTop, clientHeight } = scroller;
  if (scrollHeight - scrollTop - clientHeight < NEAR_BOTTOM_PIXELS) staysAtBottom = true;
  else if (scrollTop < lastScrollTop) staysAtBottom = false;
  lastScrollTop = scrollTop;
};

const resizes = new ResizeObserver(keepPlace);
resizes.observe(scroller);
resizes.observe(byId("scrolled"));

document.addEventListener("used", () => {
  awaitsAnswer = true;
});

function keepPlace() {
  if (staysAtBottom) scroller.scrollTop = view?.messages.length ? scroller.scrollHeight : 0;
}

export function drawLog() {
  const focused = log.contains(document.activeElement) ? document.activeElement : null;
  const focusedId = [...drawn].find(([, { element }]) => element.contains(focused))?.[0];
  const newestId = view.messages.at(-1)?.id ?? "";
  const isAnswered = awaitsAnswer && !drawn.has(newestId);
  const hasMoved = viewpoint !== `${view.user} ${view.channel}`;
  viewpoint = `${view.user} ${view.channel}`;

  redraw();
  if (isAnswered || hasMoved) staysAtBottom = true;
  if (focused && (isAnswered || !focused.isConnected)) {
    const stayed = isAnswered || hasMoved ? undefined : drawn.get(focusedId ?? "");
    (stayed ?? drawn.get(newestId))?.element.focus({ preventScroll: true });
  }
  if (isAnswered) awaitsAnswer = false;
  keepPlace();
}

/** Replaces only the messages that would look different. */
function redraw() {
  const names = view.channels.map((channel) => channel.name);
  const surroundings = JSON.stringify([view.user, view.users, names, settings.hidePictures]);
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
