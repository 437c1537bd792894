// Building elements. Strings only ever become text nodes, so a name cannot be markup.

/** @typedef {Node | string | false | null | undefined} Child */

const SVG = "http://www.w3.org/2000/svg";

/** @type {RegExp | null} */
let knownNames = null;

/** @param {string[]} names to be kept from a browser's translator, in any text from now on */
export function protectNames(names) {
  // A sentence may have only the start of a long name.
  const forms = [...names, ...names.map((name) => name.split(" ")[0])].filter(Boolean);
  const escaped = forms.map((form) => form.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  knownNames = forms.length ? new RegExp(`(${escaped.join("|")})(?!\\p{L})`, "u") : null;
}

/** @param {Node | string} child */
function withNamesKept(child) {
  const parts = typeof child === "string" && knownNames ? child.split(knownNames) : [];
  if (parts.length < 2) return child;
  const whole = make("span");
  for (const [n, part] of parts.entries()) {
    const holder = n % 2 ? whole.appendChild(set(make("span"), { translate: "no" })) : whole;
    holder.append(part);
  }
  return whole;
}

/**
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
 * As `fill`, but the focus passes to the button that takes the place of the one that had it.
 * @param {HTMLElement} element
 * @param {...Child} children
 */
export function refill(element, ...children) {
  const buttons = () => [...element.querySelectorAll("button, select")];
  const at = buttons().findIndex((each) => each === document.activeElement);
  fill(element, ...children);
  /** @type {HTMLElement | undefined} */ (buttons()[at])?.focus({ preventScroll: true });
  return element;
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Record<string, string | boolean>} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  return element;
}

/**
 * @param {string} classes
 * @param {() => void} act
 * @param {...Child} children
 */
export function button(classes, act, ...children) {
  const element = set(make(`button.${classes}`, ...children), { type: "button" });
  element.addEventListener("click", act);
  return element;
}

/** @param {string} name a card, a face, a suit or a moment */
export function picture(name) {
  const svg = set(document.createElementNS(SVG, "svg"), { "aria-hidden": true });
  return fill(svg, set(document.createElementNS(SVG, "use"), { href: `#art-${name}` }));
}

/**
 * A name that gives way before the number which tells it from a namesake's.
 * @param {string} name
 */
export function nameTag(name) {
  const [, stem, number] = name.match(/^(.+)( \d+)$/) ?? [name, name];
  const tag = make("bdi.name-tag", make("span", stem), number && make("span", number));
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
