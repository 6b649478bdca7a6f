/** @file A user's context menu, which holds the bot's user commands. */

import { chooseOne } from "./dialogs.js";
import { userById } from "./directory.js";
import { request, view } from "./server.js";
import { say } from "./strings.js";

/**
 * Makes a click or a right click on the element open that user's menu.
 * @template {HTMLElement} Opener
 * @param {Opener} element
 * @param {string} target The user's id.
 */
export function withUserMenu(element, target) {
  if (view.user_commands.length === 0) return element;
  element.classList.add("has-menu");
  element.onclick = element.oncontextmenu = (event) => {
    event.preventDefault();
    const choices = view.user_commands.map(({ name, label }) => ({ label, value: name }));
    chooseOne(say("apps", userById(target).name), choices, ([name]) => {
      document.dispatchEvent(new Event("used"));
      request({ do: "user_command", name, target });
    });
  };
  return element;
}
