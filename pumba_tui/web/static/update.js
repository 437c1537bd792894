// Changing the page in place. An element that stays keeps its focus, its text and its open picker.

import { make } from "./dom.js";

const HANDLERS = /** @type {const} */ (["onclick", "onchange", "oninput", "onsubmit"]);

/**
 * Makes an element's children the same as these new ones.
 * @template {Element} E
 * @param {E} element
 * @param {...import("./dom.js").Child} children
 */
export function update(element, ...children) {
  updateChildren(element, make("div", ...children));
  return element;
}

/** @param {Node} node returns what a node must share with another to be changed into it */
function kindOf(node) {
  if (!(node instanceof Element)) return node.nodeName;
  return [node.nodeName, node.id, node.classList[0], node.getAttribute("data-key")].join();
}

/**
 * @param {Node} live
 * @param {Node} wanted
 */
function updateChildren(live, wanted) {
  const [spare, fresh] = [new Set(live.childNodes), [...wanted.childNodes]];
  const take = (/** @type {Node} */ node, /** @type {boolean} */ needsSameText) => {
    const found = [...spare].find(
      (each) =>
        kindOf(each) === kindOf(node) && (!needsSameText || each.textContent === node.textContent),
    );
    return found && spare.delete(found) ? found : undefined;
  };
  // Those that have not changed are paired first, so that a newcomer does not take their place.
  const kept = fresh.map((node) => take(node, true)).map((old, n) => old ?? take(fresh[n], false));
  for (const node of spare) node.remove();
  fresh.forEach((node, n) => {
    const old = kept[n];
    if (old) updateNode(old, node);
    if (live.childNodes[n] !== (old ?? node)) live.insertBefore(old ?? node, live.childNodes[n]);
  });
}

/**
 * @param {Node} live
 * @param {Node} wanted
 */
function updateNode(live, wanted) {
  if (!(live instanceof HTMLElement || live instanceof SVGElement)) {
    if (live.nodeValue !== wanted.nodeValue) live.nodeValue = wanted.nodeValue;
    return;
  }
  const model = /** @type {HTMLInputElement} */ (wanted);
  const { value } = model;
  const isNewValue = live.getAttribute("value") !== model.getAttribute("value");
  for (const name of live.getAttributeNames()) {
    if (!model.hasAttribute(name)) live.removeAttribute(name);
  }
  for (const name of model.getAttributeNames()) {
    const text = model.getAttribute(name) ?? "";
    if (live.getAttribute(name) === text) continue;
    // The page's policy allows no style as an attribute.
    if (name === "style") live.style.cssText = text;
    else live.setAttribute(name, text);
  }
  for (const handler of HANDLERS) Reflect.set(live, handler, model[handler]);
  updateChildren(live, model);
  if (live instanceof HTMLSelectElement && live.value !== value) live.value = value;
  if (live instanceof HTMLInputElement && isNewValue && live !== document.activeElement) {
    live.value = value;
  }
}
