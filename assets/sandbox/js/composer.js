/** @file The line at the bottom: plain messages, and slash commands with their options. */

/** @import { Command } from "./types.js" */
import { byId, icon, inputById, make, note } from "./dom.js";
import { optionsForm } from "./options.js";
import { request, view } from "./server.js";
import { say } from "./strings.js";
import { closeSuggestions, steerSuggestions, suggest } from "./suggestions.js";
import { toast } from "./toast.js";

const form = byId("composer");
const input = inputById("input");

/** @type {{command: Command, entered: () => Record<string, string>} | null} */
let filling = null;
let viewpoint = "";

input.oninput = offerCommands;
input.onblur = closeSuggestions;
byId("slash").onclick = startCommand;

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
  if (filling) send({ do: "command", path: filling.command.path, options: filling.entered() });
  else if (text.startsWith("/")) chooseTyped(text);
  else if (text) send({ do: "say", text });
});

document.addEventListener("keydown", (event) => {
  const isTyping = event.target instanceof Element && event.target.closest("input, select, dialog");
  if (event.key !== "/" || isTyping || filling) return;
  event.preventDefault();
  startCommand();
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

function startCommand() {
  input.value = "/";
  input.focus();
  offerCommands();
}

/**
 * The commands whose name holds the text in either language, the closest first.
 * @param {string} text
 */
function matching(text) {
  const typed = text.slice(1).trim().toLowerCase();
  const distance = (/** @type {Command} */ { label, path }) => {
    const positions = [label, path].map((name) => (name === typed ? -0.5 : name.indexOf(typed)));
    return Math.min(...positions.filter((position) => position !== -1));
  };
  const found = view.commands.filter((command) => Number.isFinite(distance(command)));
  return found.sort((a, b) => distance(a) - distance(b));
}

function offerCommands() {
  const commands = input.value.startsWith("/") ? matching(input.value) : [];
  const choices = commands.map(({ label, path, description }) => ({
    label: `/${label}`,
    value: path,
    description,
  }));
  suggest(input, choices, ({ value }) => chooseTyped(`/${value}`));
}

/** @param {string} text */
function chooseTyped(text) {
  const [command] = matching(text);
  if (!command) toast("failure", say("noCommand", text));
  else if (command.options.length > 0) showOptions(command);
  else send({ do: "command", path: command.path, options: {} });
}

/** @param {Command | null} command */
function showOptions(command) {
  const panel = byId("command");
  panel.hidden = !command;
  byId("line").hidden = !panel.hidden;
  panel.replaceChildren();
  filling = null;
  if (!command) return;

  const { element, entered } = optionsForm(command);
  const title = make("div", {}, make("b", {}, `/${command.label}`), note(command.description));
  const cancel = make(
    "button",
    { type: "button", className: "icon-button", ariaLabel: say("cancel") },
    icon("close"),
  );
  cancel.onclick = finish;
  panel.append(
    make("header", {}, title, cancel),
    element,
    make("button", { className: "button gold" }, say("send")),
  );
  filling = { command, entered };
  input.value = "";
  /** @type {HTMLElement | null} */ (element.querySelector("input, select"))?.focus();
}

function finish() {
  showOptions(null);
  input.value = "";
  input.focus();
}

/** @param {{do: string} & Record<string, unknown>} wish */
function send(wish) {
  finish();
  form.dispatchEvent(new Event("used", { bubbles: true }));
  request(wish);
}
