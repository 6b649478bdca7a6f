/** @file Counts unread pings, announces new ones, and follows the turn. */

/** @import { Ping } from "./types.js" */
import { isComposing } from "./composer.js";
import { channelById, channelLabel, partOf, userById } from "./directory.js";
import { make } from "./dom.js";
import { look, view } from "./server.js";
import { remember, settings } from "./settings.js";
import { say } from "./strings.js";
import { toast } from "./toast.js";

/**
 * The newest message whose pings have been announced.
 * @type {string | undefined}
 */
let announced;

/**
 * @param {string} id
 * @param {string} other
 */
export function isNewer(id, other = "0") {
  return BigInt(id) > BigInt(other);
}

/**
 * A count of the person's unread pings, if there are any.
 * @param {string} user
 * @param {string} [channel] Counts only there.
 */
export function pingBadge(user, channel) {
  const { length } = view.pings
    .filter((ping) => ping.user === user && ping.channel === (channel ?? ping.channel))
    .filter((ping) => isNewer(ping.message, settings.read[`${user} ${ping.channel}`]));
  const ariaLabel = say("unreadPings", String(length));
  return length > 0 && make("span", { className: "badge", role: "img", ariaLabel }, String(length));
}

export function noticePings() {
  const here = view.pings.findLast(
    (ping) => ping.user === view.user && ping.channel === view.channel,
  );
  if (here)
    remember({ read: { ...settings.read, [`${here.user} ${here.channel}`]: here.message } });

  const newest = view.pings.at(-1);
  const isNews = newest && announced !== undefined && isNewer(newest.message, announced);
  if (isNews || announced === undefined) announced = newest?.message ?? "0";
  if (!isNews) return;

  const pinged = view.pings
    .filter((ping) => ping.message === newest.message)
    .map((ping) => ping.user);
  const names = pinged.map((user) => userById(user).name).join(", ");
  if (pinged.length === 1 && shouldFollow(newest)) {
    look({ user: newest.user, channel: newest.channel });
    toast("ping", say("nowActing", names));
  } else if (newest.channel !== view.channel) {
    const channel = channelById(newest.channel);
    toast("ping", say("pingIn", names, channel ? channelLabel(channel) : say("directMessages")));
  }
}

/**
 * The page follows a ping to another player, and into a thread of this channel, which is where a
 * second game opens.
 * @param {Ping} ping
 */
function shouldFollow({ user, channel }) {
  const isBusy = isComposing() || document.querySelector("dialog") !== null;
  const leadsOn = user !== view.user || channelById(channel)?.parent === view.channel;
  return (
    settings.followPings &&
    !isBusy &&
    leadsOn &&
    partOf(user) === "player" &&
    partOf(view.user) === "player"
  );
}
