/** @file The settings beside the chat: the person's account, the view and the clock. */

/** @import { Guild } from "./types.js" */
import { partOf, userById } from "./directory.js";
import { byId, inputById, make, refill } from "./dom.js";
import { drawLog } from "./log.js";
import { request, view } from "./server.js";
import { remember, settings } from "./settings.js";
import { say } from "./strings.js";
import { formatSpan, formatTime, now, refreshRelativeTimes } from "./time.js";

const TICK_MILLISECONDS = 1000;

const name = inputById("name");
const locale = inputById("locale");
const acceptsDirect = inputById("accepts-direct");
const hasInstalled = inputById("has-installed");

name.onchange = () => request({ do: "rename", name: name.value });
locale.onchange = () => request({ do: "speak", locale: locale.value });
acceptsDirect.onchange = () => request({ do: "direct_messages", open: acceptsDirect.checked });
hasInstalled.onchange = () => request({ do: "install", installed: hasInstalled.checked });
byId("wait-hour").onclick = () => request({ do: "wait", hours: 1 });
byId("wait-day").onclick = () => request({ do: "wait", hours: 24 });

for (const key of /** @type {const} */ ([
  "followPings",
  "phoneWidth",
  "hidePictures",
  "hideEmbeds",
])) {
  const box = inputById(key);
  box.checked = settings[key];
  box.onchange = () => {
    remember({ [key]: box.checked });
    drawPanel();
    drawLog();
  };
}

setInterval(() => view && drawClock(), TICK_MILLISECONDS);

export function drawPanel() {
  const user = userById(view.user);
  byId("person-heading").textContent = say(partOf(user.id));
  if (document.activeElement !== name) name.value = user.name;
  locale.value = user.locale;
  acceptsDirect.checked = Boolean(user.accepts_direct_messages);
  hasInstalled.checked = Boolean(user.has_installed_app);
  refill(byId("memberships"), view.guilds.map(membership));
  document.body.classList.toggle("phone-width", settings.phoneWidth);
  drawClock();
}

/** @param {Guild} guild */
function membership({ id, name, members }) {
  const isMember = members.includes(view.user);
  const box = make("input", {
    type: "checkbox",
    role: "switch",
    defaultChecked: isMember,
    disabled: view.user === view.ids.administrator,
    onchange: () => request({ do: "membership", guild: id, is_member: !isMember }),
  });
  return make("label", { className: "switch" }, say("memberOf", name), box);
}

function drawClock() {
  const ahead = view.seconds_ahead;
  byId("clock").textContent = formatTime(now(), "brief");
  byId("clock-note").textContent = ahead > 0 ? say("ahead", formatSpan(ahead)) : say("realTime");
  refreshRelativeTimes();
}
