/** @file The line at the bottom: plain messages, and slash commands with their options. */

/** @import { Command } from "./types.js" */
import { byId, icon, inputById, make, note } from "./dom.js";
import { optionsForm } from "./options.js";
import { request, view } from "./server.js";
import { say } from "./strings.js";
import { closeSuggestions, steerSuggestions, suggest } from "./suggestions.js";
import { toast } from "./toast.js";
import { matchingCommands, textAfter, typedValues } from "./typed.js";

const form = /** @type {HTMLFormElement} */ (byId("composer"));
const input = inputById("input");

/** @type {({command: Command} & ReturnType<typeof optionsForm>) | null} */
let filling = null;
let viewpoint = "";

input.oninput = offerCommands;
input.onblur = closeSuggestions;
byId("slash").onclick = typeSlash;

form.addEventListener("keydown", (event) => {
  if (steerSuggestions(event)) return;
  if (event.key === "Escape") finish();
  if (event.key === "Enter" && event.target instanceof HTMLSelectElement) {
    event.preventDefault();
    event.target.form?.requestSubmit();
  }
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const text = input.value.trim();
  if (filling) sendCommand();
  else if (text.startsWith("/")) chooseTyped(matchingCommands(text)[0], text);
  else if (text) send({ do: "say", text });
});

document.addEventListener("keydown", (event) => {
  const isTyping = event.target instanceof Element && event.target.closest("input, select, dialog");
  if (event.key !== "/" || isTyping || filling) return;
  event.preventDefault();
  typeSlash();
});

export function drawComposer() {
  input.placeholder = say("prompt");
  if (viewpoint !== `${view.user} ${view.channel}`) {
    showOptions(null);
    closeSuggestions();
  }
  viewpoint = `${view.user} ${view.channel}`;
}

/** Whether the visitor is in the middle of writing something. */
export function isComposing() {
  return filling !== null || input.value !== "";
}

function typeSlash() {
  input.value = "/";
  input.focus();
  offerCommands();
}

function offerCommands() {
  const commands = input.value.startsWith("/") ? matchingCommands(input.value) : [];
  const choices = commands.map(({ label, path, description }) => ({
    label: `/${label}`,
    value: path,
    description,
  }));
  suggest(input, choices, ({ value }) =>
    chooseTyped(
      commands.find(({ path }) => path === value),
      input.value,
    ),
  );
}

/**
 * Sends a command that is complete as typed, and otherwise opens its options.
 * @param {Command | undefined} command
 * @param {string} line
 */
function chooseTyped(command, line) {
  if (!command) {
    toast("failure", say("noCommand", line));
  } else if (command.options.length === 0) {
    if (textAfter(command, line)) toast("failure", say("noOptions", command.label));
    else send({ do: "command", path: command.path, options: {} });
  } else {
    const values = typedValues(command, line);
    showOptions(command);
    const unknown = filling?.fill(values) ?? [];
    if (unknown.length > 0) toast("failure", say("noChoice", unknown.join(", ")));
    const isComplete = Object.keys(values).length > 0 && unknown.length === 0;
    if (isComplete && form.checkValidity()) sendCommand();
    else focusOptions();
  }
}

/**
 * Opens a command's options without sending it, as a tap on its mention does on Discord.
 * @param {Command} command
 */
export function startCommand(command) {
  showOptions(command);
  focusOptions();
}

function focusOptions() {
  const wanted = [":invalid", ":is(input, select)", "> .button"];
  const found = wanted.map((selector) => document.querySelector(`#command ${selector}`));
  found.find((element) => element instanceof HTMLElement)?.focus();
}

function sendCommand() {
  if (filling) send({ do: "command", path: filling.command.path, options: filling.entered() });
}

/** @param {Command | null} command */
function showOptions(command) {
  const panel = byId("command");
  panel.hidden = !command;
  byId("line").hidden = !panel.hidden;
  panel.replaceChildren();
  filling = null;
  if (!command) return;

  filling = { command, ...optionsForm(command) };
  const title = make("div", {}, make("b", {}, `/${command.label}`), note(command.description));
  const cancel = make(
    "button",
    { type: "button", className: "icon-button", ariaLabel: say("cancel") },
    icon("close"),
  );
  cancel.onclick = finish;
  panel.append(
    make("header", {}, title, cancel),
    filling.element,
    make("button", { className: "button gold" }, say("send")),
  );
  input.value = "";
}

function finish() {
  showOptions(null);
  input.value = "";
  input.focus();
}

/** @param {{do: string} & Record<string, unknown>} action */
function send(action) {
  finish();
  form.dispatchEvent(new Event("used", { bubbles: true }));
  request(action);
}
