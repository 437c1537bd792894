// A labelled list to choose from. It shows what was chosen for as long as that is on its way.

import { make, set } from "./dom.js";
import { redraw } from "./redraw.js";

/** @type {Map<string, {place: number}>} by the key of the list */
const onTheWay = new Map();

/**
 * @template T
 * @param {string} key tells this list from the others
 * @param {string} label
 * @param {[T, string][]} options
 * @param {number} chosen the index of one
 * @param {(value: T) => unknown} choose may return a promise
 */
export function choice(key, label, options, chosen, choose) {
  const select = /** @type {HTMLSelectElement} */ (make("select"));
  select.append(...options.map(([, name], place) => new Option(name, `${place}`)));
  select.selectedIndex = onTheWay.get(key)?.place ?? chosen;
  select.onchange = async ({ target }) => {
    const sent = { place: /** @type {HTMLSelectElement} */ (target).selectedIndex };
    onTheWay.set(key, sent);
    await choose(options[sent.place][0]);
    if (onTheWay.get(key) === sent) onTheWay.delete(key);
    redraw();
  };
  return set(make("label", make("span", label), select), { "data-key": key });
}
