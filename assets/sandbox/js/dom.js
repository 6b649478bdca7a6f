/** @file Builds elements. Strings only ever become text, never markup. */

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {Child[]} children Those that are not there are left out.
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.flatMap((child) => child || []));
  return /** @type {HTMLElementTagNameMap[Tag]} */ (element);
}

/** @param {string} name One of the symbols in icons.svg. */
export function icon(name) {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  const use = document.createElementNS(namespace, "use");
  use.setAttribute("href", `icons.svg#${name}`);
  svg.classList.add("icon");
  svg.ariaHidden = "true";
  svg.append(use);
  return svg;
}

/** @param {Child[]} children */
export function note(...children) {
  return make("span", { className: "note" }, ...children);
}

/**
 * An element of index.html.
 * @param {string} id
 */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/** @param {string} id */
export function inputById(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/**
 * Replaces the children if they would differ, and keeps the focus on the same control.
 * @param {HTMLElement} parent
 * @param {Child[]} children
 */
export function refill(parent, children) {
  const fresh = make("div", {}, ...children);
  if (fresh.innerHTML === parent.innerHTML) return;
  const controls = () =>
    /** @type {HTMLElement[]} */ ([...parent.querySelectorAll("button, input")]);
  const focused = controls().findIndex((control) => control === document.activeElement);
  parent.replaceChildren(...fresh.childNodes);
  controls()[focused]?.focus();
}
