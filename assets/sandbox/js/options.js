/** @file The form in which a command's options are filled in. */

/** @import { Choice, Command, CommandOption } from "./types.js" */
import { entities } from "./directory.js";
import { make, note } from "./dom.js";
import { request } from "./server.js";
import { say } from "./strings.js";
import { closeSuggestions, suggest } from "./suggestions.js";

const INTEGER = 4;
const BOOLEAN = 5;

/** @type {Record<number, "user" | "channel" | "role">} */
const ENTITY_OPTIONS = { 6: "user", 7: "channel", 8: "role" };

/** @param {Command} command */
export function optionsForm(command) {
  /** @type {(HTMLInputElement | HTMLSelectElement)[]} */
  const inputs = [];
  const entered = () => {
    const filled = inputs.filter((input) => input.value !== "");
    return Object.fromEntries(
      filled.map((input) => [input.name, input.dataset.chosen ?? input.value]),
    );
  };
  const fields = command.options.map((option) => {
    const input = inputFor(option);
    Object.assign(input, { name: option.name, required: option.required });
    inputs.push(input);
    if (option.autocomplete && input instanceof HTMLInputElement) complete(input, command, entered);
    const name = make(
      "span",
      {},
      make("b", {}, option.label),
      !option.required && note(` ${say("optional")}`),
    );
    return make("label", { className: "field" }, name, input, note(option.description));
  });
  /**
   * Enters typed values, and returns those that are not among their option's choices.
   * @param {Record<string, string>} values
   */
  const fill = (values) =>
    inputs.flatMap((input) => {
      const text = values[input.name];
      if (text === undefined) return [];
      input.value = input instanceof HTMLSelectElement ? choiceNamed(text, input) : text;
      return input.value === "" ? [text] : [];
    });
  return { element: make("div", { className: "options" }, ...fields), entered, fill };
}

/**
 * The value of the choice with this label, or else of the first whose label begins with it.
 * @param {string} text
 * @param {HTMLSelectElement} select
 */
function choiceNamed(text, { options }) {
  const plain = (/** @type {string} */ label) => label.replace(/^[@#]/, "").toLowerCase();
  const fitting = [...options].filter(({ label }) => plain(label).startsWith(plain(text)));
  return (fitting.find(({ label }) => plain(label) === plain(text)) ?? fitting[0])?.value ?? "";
}

/**
 * @param {CommandOption} option
 * @returns {Choice[] | null} Null if anything may be typed.
 */
function choicesOf(option) {
  const kind = ENTITY_OPTIONS[option.type];
  if (kind) return entities(kind, option.channel_types);
  if (option.type !== BOOLEAN) return option.choices.length > 0 ? option.choices : null;
  return [
    { label: say("yes"), value: "true" },
    { label: say("no"), value: "false" },
  ];
}

/** @param {CommandOption} option */
function inputFor(option) {
  const choices = choicesOf(option);
  if (choices) {
    const lines = choices.map(({ label, value }) => new Option(label, value));
    return make("select", {}, new Option("—", ""), ...lines);
  }
  if (option.type === INTEGER && !option.autocomplete) {
    const [min, max] = [String(option.min_value ?? ""), String(option.max_value ?? "")];
    return make("input", { type: "number", min, max });
  }
  return make("input", { autocomplete: "off", maxLength: option.max_length ?? 6000 });
}

/**
 * Asks the bot for completions as the text changes.
 * @param {HTMLInputElement} input
 * @param {Command} command
 * @param {() => Record<string, string>} entered
 */
function complete(input, command, entered) {
  const ask = async () => {
    const text = input.value;
    const answer = await request({
      do: "command",
      path: command.path,
      options: entered(),
      focused: input.name,
    });
    if (!answer || input.value !== text || document.activeElement !== input) return;
    suggest(input, answer.choices, ({ label, value }) => {
      input.value = label;
      input.dataset.chosen = value;
    });
  };
  input.role = "combobox";
  input.setAttribute("aria-controls", "suggestions");
  input.onfocus = ask;
  input.onblur = closeSuggestions;
  input.oninput = () => {
    delete input.dataset.chosen;
    closeSuggestions();
    ask();
  };
}
