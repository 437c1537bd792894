// Building elements. Strings only ever become text nodes, so a name cannot be markup.

/** @typedef {Node | string | false | null | undefined} Child */

const SVG = "http://www.w3.org/2000/svg";
const SHORTEST_STEM = 3;

/** @type {string[]} */
let names = [];
/** @type {RegExp | null} */
let anyName = null;

/** @param {string[]} known to be told apart, and kept from a browser's translator */
export function setNames(known) {
  names = known.filter(Boolean);
  // A sentence may have only the start of a long name.
  const forms = [...names, ...names.map((name) => name.split(" ")[0])].filter(Boolean);
  const escaped = forms.map((form) => form.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  anyName = forms.length ? new RegExp(`(${escaped.join("|")})(?!\\p{L})`, "u") : null;
}

/** @param {Node | string} child */
function withNamesKept(child) {
  const parts = typeof child === "string" && anyName ? child.split(anyName) : [];
  if (parts.length < 2) return child;
  const whole = make("span");
  for (const [n, part] of parts.entries()) {
    const holder = n % 2 ? whole.appendChild(set(make("span"), { translate: "no" })) : whole;
    holder.append(part);
  }
  return whole;
}

/**
 * Returns a new element.
 * @param {string} selector a tag with its classes, as in "p.quiet"
 * @param {...Child} children
 * @returns {HTMLElement}
 */
export function make(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  return fill(element, ...children);
}

/**
 * Replaces an element's children. `update` keeps what it can of them instead.
 * @template {Element} E
 * @param {E} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  const present = /** @type {(Node | string)[]} */ (children.filter(Boolean));
  element.replaceChildren(...present.map(withNamesKept));
  return element;
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Record<string, string | number | boolean>} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  return element;
}

/**
 * @param {string} classes
 * @param {() => unknown} act
 * @param {...Child} children
 */
export function button(classes, act, ...children) {
  const element = set(make(`button.${classes}`, ...children), { type: "button" });
  element.onclick = () => void act();
  return element;
}

/**
 * Returns a form. An update may put another in its place, so `submit` is given the live one.
 * @param {string} classes
 * @param {(form: HTMLFormElement) => unknown} submit
 * @param {...Child} children
 */
export function form(classes, submit, ...children) {
  const element = make(`form.${classes}`, ...children);
  element.onsubmit = (event) => {
    event.preventDefault();
    submit(/** @type {HTMLFormElement} */ (event.currentTarget));
  };
  return element;
}

/** @param {string} id of a field that is on the page */
export const field = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {string} name a card, a face, a suit or a moment */
export function picture(name) {
  const svg = set(document.createElementNS(SVG, "svg"), { "aria-hidden": true });
  return fill(svg, set(document.createElementNS(SVG, "use"), { href: `#art-${name}` }));
}

/**
 * Returns a name whose start gives way, in little room, to the part that tells it from a like one.
 * @param {string} name
 */
export function nameTag(name) {
  const letters = [...name];
  const differences = names.map((other) => letters.findIndex((each, n) => each !== [...other][n]));
  const at = Math.max(0, ...differences);
  const split =
    at < SHORTEST_STEM ? letters.length : Math.max(0, letters.lastIndexOf(" ", at)) || at;
  const parts = [letters.slice(0, split), letters.slice(split)].filter((part) => part.length);
  const tag = make("bdi.name-tag");
  for (const part of parts) tag.appendChild(make("span")).append(part.join(""));
  return set(tag, { translate: "no" });
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

export async function loadArt() {
  const source = await (await fetch("art.svg")).text();
  const sprites = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
  document.body.append(set(sprites, { class: "unseen", "aria-hidden": true }));
}
