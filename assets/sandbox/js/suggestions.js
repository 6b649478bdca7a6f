/** @file The list above the composer, which offers commands or an option's completions. */

/** @import { Choice } from "./types.js" */
import { byId, make, note } from "./dom.js";

const list = byId("suggestions");

/** @type {{input: HTMLInputElement, lines: HTMLElement[], active: number} | null} */
let shown = null;

// A click on the list must not take the focus from the input, which would close the list.
list.addEventListener("mousedown", (event) => event.preventDefault());

/**
 * @param {HTMLInputElement} input
 * @param {Choice[]} choices
 * @param {(choice: Choice) => void} onChosen
 */
export function suggest(input, choices, onChosen) {
  closeSuggestions();
  if (choices.length === 0) return;
  const lines = choices.map((choice, index) => {
    const onclick = () => {
      closeSuggestions();
      onChosen(choice);
    };
    const words = [make("b", {}, choice.label), choice.description && note(choice.description)];
    return make("li", { id: `suggestion-${index}`, role: "option", onclick }, ...words);
  });
  list.replaceChildren(...lines);
  list.hidden = false;
  input.ariaExpanded = "true";
  shown = { input, lines, active: -1 };
  // With nothing typed, Enter sends the command rather than take a suggestion nobody asked for.
  if (input.value !== "") moveBy(1);
}

export function closeSuggestions() {
  if (!shown) return;
  shown.input.ariaExpanded = "false";
  shown.input.removeAttribute("aria-activedescendant");
  list.hidden = true;
  shown = null;
}

/** @param {number} step */
function moveBy(step) {
  if (!shown) return;
  const { input, lines } = shown;
  const active = (Math.max(shown.active + step, -1) + lines.length) % lines.length;
  shown.active = active;
  lines.forEach((line, index) => (line.ariaSelected = String(index === active)));
  lines[active]?.scrollIntoView({ block: "nearest" });
  input.setAttribute("aria-activedescendant", `suggestion-${active}`);
}

/**
 * Steers the open list, and tells whether the key was one of its own.
 * @param {KeyboardEvent} event
 */
export function steerSuggestions(event) {
  if (!shown) return false;
  if (event.key === "ArrowDown") moveBy(1);
  else if (event.key === "ArrowUp") moveBy(-1);
  else if (event.key === "Enter" && shown.active >= 0) shown.lines[shown.active]?.click();
  else if (event.key === "Escape") closeSuggestions();
  else return false;
  event.preventDefault();
  return true;
}
