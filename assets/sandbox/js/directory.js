/** @file Looks up the people, roles and channels of the present view. */

/** @import { Channel, Choice, User } from "./types.js" */
import { make } from "./dom.js";
import { view } from "./server.js";
import { say } from "./strings.js";

const CHANNEL_TYPES = { text: 0, direct: 1, group: 3, thread: 11, forum: 15 };

/**
 * @param {string} id
 * @returns {User}
 */
export function userById(id) {
  const stranger = { id, name: say("unknown"), locale: "en-US", bot: false };
  return view.users.find((user) => user.id === id) ?? stranger;
}

/** @param {string} id */
export function channelById(id) {
  return view.channels.find((channel) => channel.id === id);
}

/** The server of the channel that is open, if it is on one. */
export function currentGuild() {
  return view.guilds.find((guild) => guild.id === channelById(view.channel)?.guild);
}

/** The members of this server, or else of this conversation. */
export function currentMembers() {
  const channel = channelById(view.channel);
  if (channel?.kind === "direct") return [view.ids.bot, view.user];
  return currentGuild()?.members ?? channel?.members ?? [];
}

/** @param {Channel | undefined} channel */
export function channelLabel(channel) {
  return `${channel?.guild === null ? "@" : "#"}${channel?.name ?? say("unknown")}`;
}

/** @param {string} id */
export function roleLabel(id) {
  const name =
    view.guilds.flatMap((guild) => guild.roles).find((role) => role.id === id)?.name ??
    say("unknown");
  return name.startsWith("@") ? name : `@${name}`;
}

/** @param {string} id */
export function partOf(id) {
  if (id === view.ids.spectator) return "spectator";
  return id === view.ids.administrator ? "administrator" : "player";
}

/** @param {string} id */
export function avatar(id) {
  if (id === view.ids.bot)
    return make("img", { className: "avatar bot", src: "icon.svg", alt: "" });
  const colour = ["first", "second"][view.ids.players.indexOf(id)] ?? partOf(id);
  const [initial = ""] = userById(id).name;
  return make("span", { className: `avatar ${colour}`, ariaHidden: "true" }, initial.toUpperCase());
}

/**
 * What an option or a menu of users, roles or channels offers.
 * @param {"user" | "role" | "channel"} kind
 * @param {number[]} channelTypes None means any.
 * @returns {Choice[]}
 */
export function entities(kind, channelTypes = []) {
  if (kind === "user")
    return currentMembers().map((id) => ({ value: id, label: `@${userById(id).name}` }));
  const roles = currentGuild()?.roles ?? [];
  if (kind === "role") return roles.map(({ id }) => ({ value: id, label: roleLabel(id) }));
  return view.channels
    .filter((channel) => channel.guild === currentGuild()?.id)
    .filter((channel) => !channelTypes.length || channelTypes.includes(CHANNEL_TYPES[channel.kind]))
    .map((channel) => ({ value: channel.id, label: channelLabel(channel) }));
}
