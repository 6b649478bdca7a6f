/** @file Draws the page anew for each view that the stand-in sends. */

import { drawComposer } from "./composer.js";
import { userById } from "./directory.js";
import { drawFrame, showStatus } from "./frame.js";
import { drawLog } from "./log.js";
import { drawPanel } from "./panel.js";
import { noticePings } from "./pings.js";
import { connect, view } from "./server.js";
import { speak } from "./strings.js";
import { drawWelcome } from "./welcome.js";

function draw() {
  speak(userById(view.user).locale);
  noticePings();
  drawFrame();
  drawPanel();
  drawWelcome();
  drawLog();
  drawComposer();
}

speak("en-US");
connect(draw, () => showStatus("stopped"));
