/** @file Discord's markdown, mentions and timestamps, turned into elements. */

import { startCommand } from "./composer.js";
import { channelById, channelLabel, roleLabel, userById } from "./directory.js";
import { make } from "./dom.js";
import { drawEmoji } from "./emoji.js";
import { look, view } from "./server.js";
import { say } from "./strings.js";
import { timestamp } from "./time.js";
import { withUserMenu } from "./user-menu.js";

/**
 * A sticky pattern, and what to make of its groups.
 * @typedef {[RegExp, (...groups: string[]) => Node | string]} Rule
 */

/** @type {Rule[]} */
const INLINE = [
  [/\\([^\p{L}\p{N}\s])/uy, (character) => character],
  [/``(.+?)``|`([^`]+)`/y, (double, single) => make("code", {}, double ?? single)],
  [/<a?:(\w+):(\d+)>/y, (name, id) => drawEmoji({ id, name })],
  [/<@!?(\d+)>/y, (id) => withUserMenu(mention(`@${userById(id).name}`), id)],
  [/<@&(\d+)>/y, (id) => mention(roleLabel(id))],
  [/<#(\d+)>/y, (id) => placeLink(id)],
  [/<\/([^:<>\n]+):(\d+)>/y, commandMention],
  [/<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/y, (time, style) => timestamp(Number(time), style ?? "f")],
  [/\[((?:\\.|[^\\\]])+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/y, (text, url) => link(url, inline(text))],
  [/<(https?:\/\/[^\s>]+)>/y, (url) => link(url)],
  [/(https?:\/\/[^\s<]*[^\s<.,:;"')\]])/y, (url) => link(url)],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/y, (text) => make("strong", {}, ...inline(text))],
  [/__((?:\\.|[^\\])+?)__(?!_)/y, (text) => make("u", {}, ...inline(text))],
  [/~~((?:\\.|[^\\])+?)~~/y, (text) => make("s", {}, ...inline(text))],
  [/\|\|((?:\\.|[^\\])+?)\|\|/y, (text) => spoiler(inline(text))],
  [/\*(?=\S)((?:\\.|[^\\*])+?)\*/y, (text) => make("em", {}, ...inline(text))],
  [/\b_((?:\\.|[^\\_])+?)_\b/y, (text) => make("em", {}, ...inline(text))],
];

/** @type {Rule[]} */
const BLOCKS = [
  [/```(?:\w*\n)?([^]+?)\n?```\n?/y, (code) => make("pre", {}, code)],
  [/>>> ([^]*)/y, (text) => make("blockquote", {}, ...blocks(text))],
  [/((?:> .*\n?)+)/y, (text) => make("blockquote", {}, ...blocks(text.replace(/^> /gm, "")))],
  [
    /(#{1,3}) (.+)\n?/y,
    ({ length }, text) => make("h3", { className: `level-${length}` }, ...inline(text)),
  ],
  [/-# (.+)\n?/y, (text) => make("p", { className: "subtext" }, ...inline(text))],
  [/((?: *[-*] .*\n?)+)/y, (text) => make("ul", {}, ...items(text))],
  [/((?: *\d+\. .*\n?)+)/y, (text) => make("ol", { start: parseInt(text) }, ...items(text))],
  [/([^\n]+)\n?|\n/y, (text) => make("p", {}, ...inline(text ?? ""))],
];

/**
 * Applies the first rule that fits at each position. What fits none is plain text.
 * @param {string} text
 * @param {Rule[]} rules
 */
function parse(text, rules) {
  /** @type {(Node | string)[]} */
  const nodes = [];
  let position = 0;
  while (position < text.length) {
    const [length, node] = firstFit(text, position, rules);
    if (typeof node === "string" && typeof nodes.at(-1) === "string")
      nodes.push(nodes.pop() + node);
    else nodes.push(node);
    position += length;
  }
  return nodes;
}

/**
 * @param {string} text
 * @param {number} position
 * @param {Rule[]} rules
 * @returns {[number, Node | string]} How much was read, and what it became.
 */
function firstFit(text, position, rules) {
  for (const [pattern, build] of rules) {
    pattern.lastIndex = position;
    const match = pattern.exec(text);
    if (match) return [match[0].length, build(...match.slice(1))];
  }
  return [1, text.charAt(position)];
}

/** @param {string} text */
export function inline(text) {
  return parse(text, INLINE);
}

/** @param {string} text */
function blocks(text) {
  return parse(text, BLOCKS);
}

/** @param {string} text */
export function prose(text) {
  return make("div", { className: "prose" }, ...blocks(text));
}

/** @param {string} list */
function items(list) {
  const lines = list.trimEnd().split("\n");
  return lines.map((line) => make("li", {}, ...inline(line.replace(/^ *\S+ /, ""))));
}

/** @param {string} label */
function mention(label) {
  return make("bdi", { className: "mention" }, label);
}

/**
 * Shown in the reader's language. With a wrong id, or where it is not offered, a tap does nothing.
 * @param {string} path
 * @param {string} id
 */
function commandMention(path, id) {
  const command = view.commands.find((command) => command.path === path && command.id === id);
  if (!command) return make("span", { className: "mention dead" }, `/${path}`);
  const onclick = (/** @type {Event} */ event) => {
    event.preventDefault();
    startCommand(command);
  };
  return make("a", { href: "#", className: "mention", onclick }, `/${command.label}`);
}

/**
 * It stays covered until it is clicked.
 * @param {(Node | string)[]} children
 */
function spoiler(children) {
  const content = make("span", { inert: true }, ...children);
  const cover = make(
    "span",
    { className: "spoiler", role: "button", tabIndex: 0, ariaLabel: say("spoiler") },
    content,
  );
  cover.onclick = () => cover.replaceWith(make("span", { className: "revealed" }, ...children));
  cover.onkeydown = ({ key }) => {
    if (key === "Enter") cover.click();
  };
  return cover;
}

/**
 * @param {string} channel
 * @param {(Node | string)[]} [children]
 */
export function placeLink(channel, children) {
  const onclick = (/** @type {Event} */ event) => {
    event.preventDefault();
    look({ channel });
  };
  const label = children ?? [channelLabel(channelById(channel))];
  return make("a", { href: "#", className: children ? "" : "mention", onclick }, ...label);
}

/**
 * A link to a channel or message on Discord leads to that place in the sandbox.
 * @param {string} url
 * @param {(Node | string)[]} [children]
 */
export function link(url, children) {
  const channel = /^https:\/\/discord\.com\/channels\/[^/]+\/(\d+)/.exec(url)?.[1];
  if (channel) return placeLink(channel, children);
  const href = /^https?:/.test(url) ? url : "#";
  return make("a", { href, target: "_blank", rel: "noreferrer" }, ...(children ?? [url]));
}
