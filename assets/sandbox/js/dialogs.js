/** @file What opens over the page: an enlarged picture, and a menu's choices. */

/** @import { Choice } from "./types.js" */
import { icon, make, note } from "./dom.js";
import { drawEmoji } from "./emoji.js";
import { say } from "./strings.js";
import { pauseTaps } from "./taps.js";

/**
 * @param {string} className
 * @param {string} title
 * @param {Node} content
 */
function open(className, title, content) {
  const onclick = () => dialog.close();
  const close = make(
    "button",
    { className: "icon-button", ariaLabel: say("close"), onclick },
    icon("close"),
  );
  const dialog = make(
    "dialog",
    { className, ariaLabel: title },
    make("header", {}, title, close),
    content,
  );
  dialog.onclick = (event) => {
    const isDoubleTap = event.detail > 1;
    if (event.target === dialog && !isDoubleTap) dialog.close();
  };
  dialog.onclose = () => {
    dialog.remove();
    pauseTaps();
  };
  document.body.append(dialog);
  dialog.showModal();
  pauseTaps();
  return dialog;
}

/**
 * @param {string} src
 * @param {string} alt
 */
export function enlarge(src, alt) {
  open("enlarged", say("picture"), make("img", { src, alt }));
}

/** @param {Choice} choice */
function describeChoice({ emoji, label, description }) {
  return make(
    "span",
    {},
    emoji && drawEmoji(emoji),
    emoji && " ",
    label,
    description && note(description),
  );
}

/**
 * @param {string} title
 * @param {Choice[]} choices
 * @param {(values: string[]) => void} onChosen
 */
export function chooseOne(title, choices, onChosen) {
  const buttons = choices.map((choice, index) => {
    const onclick = () => {
      dialog.close();
      onChosen([choice.value]);
    };
    const onkeydown = (/** @type {KeyboardEvent} */ event) => {
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (!step) return;
      event.preventDefault();
      buttons.at((index + step) % buttons.length)?.focus();
    };
    const state = {
      value: choice.value,
      ariaCurrent: String(Boolean(choice.default)),
      autofocus: index === 0,
    };
    return make(
      "button",
      { className: "option", ...state, onclick, onkeydown },
      describeChoice(choice),
    );
  });
  const dialog = open("choices", title, make("div", { className: "options" }, ...buttons));
}

/**
 * @param {string} title
 * @param {Choice[]} choices
 * @param {{least: number, most: number}} bounds
 * @param {(values: string[]) => void} onChosen
 */
export function chooseSeveral(title, choices, { least, most }, onChosen) {
  const chosen = () =>
    [...list.querySelectorAll("input")].filter((box) => box.checked).map((box) => box.value);
  const check = () => {
    done.disabled = chosen().length < least || chosen().length > most;
  };
  const onclick = () => {
    dialog.close();
    onChosen(chosen());
  };
  const lines = choices.map((choice) => {
    const box = make("input", {
      type: "checkbox",
      value: choice.value,
      checked: Boolean(choice.default),
    });
    return make("label", { className: "option" }, box, describeChoice(choice));
  });
  const done = make("button", { className: "button gold", onclick }, say("done"));
  const list = make("div", { className: "options", onchange: check }, ...lines, done);
  const dialog = open("choices", title, list);
  check();
}
