/** @file The settings beside the chat: name, language, view and clock. */

import { partOf, userById } from "./directory.js";
import { byId, inputById } from "./dom.js";
import { drawLog } from "./log.js";
import { request, view } from "./server.js";
import { remember, settings } from "./settings.js";
import { say } from "./strings.js";
import { formatSpan, formatTime, now, refreshRelativeTimes } from "./time.js";

const TICK_MILLISECONDS = 10_000;

const name = inputById("name");
const locale = inputById("locale");

name.onchange = () => request({ do: "rename", name: name.value });
locale.onchange = () => request({ do: "speak", locale: locale.value });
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
  document.body.classList.toggle("phone-width", settings.phoneWidth);
  drawClock();
}

function drawClock() {
  const ahead = view.seconds_ahead;
  byId("clock").textContent = formatTime(now(), "brief");
  byId("clock-note").textContent = ahead > 0 ? say("ahead", formatSpan(ahead)) : say("realTime");
  refreshRelativeTimes();
}
