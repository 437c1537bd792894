// Building elements. Strings only ever become text nodes, so a name cannot be markup.

/** @typedef {Node | string | false | null | undefined} Child */

const SVG = "http://www.w3.org/2000/svg";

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
  element.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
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

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

export async function loadArt() {
  const source = await (await fetch("art.svg")).text();
  const sprites = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
  document.body.append(set(sprites, { class: "unseen", "aria-hidden": true }));
}
