/** @file A message's buttons and menus. */

/** @import { Control } from "./types.js" */
import { chooseOne, chooseSeveral } from "./dialogs.js";
import { entities } from "./directory.js";
import { icon, make } from "./dom.js";
import { drawEmoji } from "./emoji.js";
import { link } from "./markdown.js";
import { request } from "./server.js";
import { say } from "./strings.js";

const BUTTON = 2;

/** @type {Record<number, "user" | "role" | "channel">} */
const ENTITY_MENUS = { 5: "user", 6: "role", 8: "channel" };

/** @type {Record<number, string>} */
const BUTTON_STYLES = { 1: "primary", 3: "success", 4: "danger" };

/**
 * @param {Control} control
 * @param {string} message
 */
export function drawControl(control, message) {
  const words = [
    control.emoji ? drawEmoji(control.emoji) : "",
    control.label ? make("span", { className: "label" }, control.label) : "",
  ];
  if (control.url) return Object.assign(link(control.url, words), { className: "button" });

  const button = make("button", { disabled: control.disabled });
  button.dataset.customId = control.custom_id;
  /** @param {string[]} values */
  const use = async (values) => {
    if (button.ariaBusy) return;
    button.ariaBusy = "true";
    button.dispatchEvent(new Event("used", { bubbles: true }));
    await request({ do: "control", message, custom_id: control.custom_id, values });
    button.ariaBusy = null;
  };
  if (control.type === BUTTON) {
    button.className = `button ${BUTTON_STYLES[control.style ?? 0] ?? ""}`;
    button.append(...words);
    button.onclick = () => use([]);
  } else {
    fillMenu(button, control, use);
  }
  return button;
}

/**
 * A menu is a dialog, because a native one would commit a move on each arrow key.
 * @param {HTMLButtonElement} button
 * @param {Control} menu
 * @param {(values: string[]) => void} use
 */
function fillMenu(button, menu, use) {
  const kind = ENTITY_MENUS[menu.type];
  const isDefault = (/** @type {string} */ value) =>
    menu.default_values?.some(({ id }) => id === value);
  const choices = kind
    ? entities(kind, menu.channel_types).map((choice) => ({
        ...choice,
        default: isDefault(choice.value),
      }))
    : menu.options;
  const title = menu.placeholder ?? say("select");
  const selected = choices.filter((choice) => choice.default).map((choice) => choice.label);
  const bounds = { least: menu.min_values ?? 1, most: menu.max_values ?? 1 };

  button.className = "menu";
  button.ariaHasPopup = "dialog";
  button.append(selected.join(", ") || title, icon("down"));
  button.onclick = () => {
    if (bounds.least === 1 && bounds.most === 1) chooseOne(title, choices, use);
    else chooseSeveral(title, choices, bounds, use);
  };
}
