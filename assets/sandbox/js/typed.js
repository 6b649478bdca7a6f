/** @file Reads a typed line such as "/card baths" or "/duel start opponent:Bartek". */

/** @import { Command } from "./types.js" */
import { view } from "./server.js";

/**
 * The commands that a line may mean, in either language, the closest first.
 * @param {string} line
 */
export function matchingCommands(line) {
  const typed = line.slice(1).trim().toLowerCase();
  const distance = (/** @type {Command} */ command) => {
    if (textAfter(command, line) !== null) return -1;
    const positions = [command.label, command.path].map((name) => name.indexOf(typed));
    return Math.min(...positions.filter((position) => position !== -1));
  };
  const found = view.commands.filter((command) => Number.isFinite(distance(command)));
  return found.sort((a, b) => distance(a) - distance(b));
}

/**
 * The values that follow the command, by option. Text without a name is for the first option.
 * @param {Command} command
 * @param {string} line
 */
export function typedValues(command, line) {
  /** @type {Record<string, string>} */
  const values = {};
  let option = command.options.at(0);
  for (const word of (textAfter(command, line) ?? "").split(" ")) {
    const [prefix = ""] = word.split(":");
    const named = command.options.find(
      ({ name, label }) => word.includes(":") && [name, label].includes(prefix.toLowerCase()),
    );
    option = named ?? option;
    const text = named ? word.slice(prefix.length + 1) : word;
    if (option && text) values[option.name] = `${values[option.name] ?? ""} ${text}`.trim();
  }
  return values;
}

/**
 * What follows the command's whole name, or null if the line does not begin with it.
 * @param {Command} command
 * @param {string} line
 */
export function textAfter({ label, path }, line) {
  const typed = `${line.slice(1).trim()} `;
  const name = [label, path].find((name) => typed.toLowerCase().startsWith(`${name} `));
  return name ? typed.slice(name.length).trim() : null;
}
