/** @file What surrounds the chat: the people, the places and the bot's status. */

/** @import { Channel, Guild } from "./types.js" */
import { avatar, channelById, currentMembers, partOf, userById } from "./directory.js";
import { byId, icon, make, note, refill } from "./dom.js";
import { pingBadge } from "./pings.js";
import { look, view } from "./server.js";
import { say } from "./strings.js";
import { withUserMenu } from "./user-menu.js";

const toggle = byId("drawer-toggle");

toggle.onclick = () => setDrawer(toggle.ariaExpanded !== "true");
byId("shade").onclick = () => setDrawer(false);
document.addEventListener("used", () => setDrawer(false));
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") setDrawer(false);
});

/** @param {boolean} open */
function setDrawer(open) {
  document.body.classList.toggle("drawer-open", open);
  toggle.ariaExpanded = String(open);
}

export function drawFrame() {
  const people = view.users.filter((user) => !user.bot).map((user) => user.id);
  refill(byId("people"), people.map(person));

  const members = currentMembers().filter((id) => id !== view.ids.bot);
  refill(byId("places"), [
    ...view.guilds.flatMap(server),
    ...section(say("directMessages"), view.channels.filter((channel) => !channel.guild).map(place)),
    ...section(say("members"), view.user_commands.length > 0 ? members.map(member) : []),
  ]);

  const here = channelById(view.channel);
  refill(byId("place"), here ? [...title(here), here.archived && note(say("archived"))] : []);
  showStatus(view.bot_online ? "online" : "connecting");
}

/** @param {"online" | "connecting" | "stopped"} status */
export function showStatus(status) {
  refill(byId("status"), [say(status)]);
  byId("status").classList.toggle("down", status !== "online");
}

/**
 * @param {string} heading
 * @param {HTMLElement[]} lines With none, the heading is left out too.
 */
function section(heading, lines) {
  return lines.length > 0 ? [make("h2", { className: "caption" }, heading), ...lines] : [];
}

/** @param {Guild} guild */
function server({ id, name, members }) {
  const withThreads = (/** @type {Channel} */ parent) => [
    parent,
    ...view.channels.filter((thread) => thread.parent === parent.id),
  ];
  const channels = view.channels.filter((channel) => channel.guild === id && !channel.parent);
  const heading = members.includes(view.ids.bot) ? name : say("withoutBot", name);
  return section(heading, channels.flatMap(withThreads).map(place));
}

/** @param {string} user */
function person(user) {
  const [name, part] = [userById(user).name, say(partOf(user))];
  const state = {
    value: user,
    title: `${name} (${part})`,
    ariaPressed: String(user === view.user),
  };
  const who = make("span", { className: "who" }, make("b", {}, name), make("small", {}, part));
  const onclick = () => look({ user });
  return make(
    "button",
    { className: "person", ...state, onclick },
    avatar(user),
    who,
    pingBadge(user),
  );
}

/** @param {string} user */
function member(user) {
  const name = make("span", { className: "name" }, userById(user).name);
  const properties = { className: "place member", value: user, ariaHasPopup: "dialog" };
  return withUserMenu(make("button", properties, avatar(user), name), user);
}

/** @param {Channel} channel */
function title(channel) {
  return [icon(channel.kind), make("span", { className: "name" }, channel.name)];
}

/** @param {Channel} channel */
function place(channel) {
  const onclick = () => {
    look({ channel: channel.id });
    setDrawer(false);
  };
  const className = `place ${channel.kind} ${channel.archived ? "archived" : ""}`;
  const state = {
    value: channel.id,
    title: channel.name,
    ariaCurrent: String(channel.id === view.channel),
  };
  return make(
    "button",
    { className, ...state, onclick },
    ...title(channel),
    pingBadge(view.user, channel.id),
  );
}
