/** @file What an empty channel says, and the one-click starts. */

/** @import { Channel } from "./types.js" */
import { channelById, userById } from "./directory.js";
import { byId, make, refill } from "./dom.js";
import { isNewer } from "./pings.js";
import { look, request, view } from "./server.js";
import { say } from "./strings.js";

const INVITATION_MILLISECONDS = 10_000;

/**
 * While a one-click duel awaits its invitation: the message that it will come after.
 * @type {string | null}
 */
let invitationAfter = null;
let isStarting = false;

export function drawWelcome() {
  refill(byId("starts"), startButtons("button"));
  refill(byId("welcome"), view.messages.length > 0 ? [] : greeting());
  acceptInvitation();
}

function greeting() {
  if (view.channel !== view.ids.channel) return [make("p", {}, say("noMessages"))];
  const steps = [say("stepStart"), say("stepMove"), say("stepSwitch")];
  return [
    make("img", { src: "icon.svg", alt: "" }),
    make("h2", {}, say("welcome")),
    make("p", {}, say("welcomeLead")),
    make("ol", {}, ...steps.map((step) => make("li", {}, step))),
    make("div", { className: "starts" }, ...startButtons("button gold")),
  ];
}

/** @param {string} className Of the first button. */
function startButtons(className) {
  const offers = (/** @type {string} */ wanted) =>
    view.commands.some(({ path }) => path === wanted);
  const names = view.ids.players.map((player) => userById(player).name);
  const disabled =
    !view.bot_online || (view.channel === view.ids.channel && view.commands.length === 0);
  return [
    make("button", { className, disabled, onclick: startDuel }, say("startDuel", ...names)),
    offers("duel computer") &&
      make(
        "button",
        { className: "button", disabled, onclick: startComputer },
        say("startComputer"),
      ),
    offers("learn") &&
      make("button", { className: "button", disabled, onclick: startCourse }, say("startCourse")),
  ];
}

/**
 * @param {string} user
 * @param {string} channel
 * @param {string} path
 * @param {Record<string, string>} options
 */
async function start(user, channel, path, options) {
  if (isStarting) return;
  isStarting = true;
  look({ user, channel });
  document.dispatchEvent(new Event("used"));
  await request({ do: "command", user, channel, path, options });
  isStarting = false;
}

function startComputer() {
  startAlone("duel computer");
}

function startCourse() {
  startAlone("learn");
}

/** @param {string} path A command that needs no second person. */
function startAlone(path) {
  const hasBot = (/** @type {Channel | undefined} */ channel) =>
    channel?.kind === "text" &&
    view.guilds.some(({ id, members }) => id === channel.guild && members.includes(view.ids.bot));
  const channel = [channelById(view.channel), ...view.channels].find(hasBot);
  start(view.user, channel?.id ?? view.channel, path, {});
}

function startDuel() {
  const [challenger, opponent] = view.ids.players;
  invitationAfter = view.pings.at(-1)?.message ?? "0";
  setTimeout(() => (invitationAfter = null), INVITATION_MILLISECONDS);
  const here = channelById(view.channel);
  const isSuitable = here?.kind === "text" && here.guild === view.ids.guild;
  start(challenger, isSuitable ? here.id : view.ids.channel, "duel start", { opponent });
}

/** The second player accepts at once, so that one click leads to the board. */
function acceptInvitation() {
  const after = invitationAfter;
  if (after === null) return;
  for (const message of view.messages.filter(({ id }) => isNewer(id, after))) {
    const controls = message.rows.flatMap((row) => row.components);
    const custom_id = controls.find((control) =>
      control.custom_id?.startsWith("accept"),
    )?.custom_id;
    if (!custom_id) continue;
    invitationAfter = null;
    request({
      do: "control",
      user: view.ids.players[1],
      message: message.id,
      custom_id,
      values: [],
    });
    return;
  }
}
