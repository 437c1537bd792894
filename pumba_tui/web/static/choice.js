// A labelled list to choose from.

import { make } from "./dom.js";
import { say } from "./words.js";

/**
 * @template T
 * @param {string} label
 * @param {[T, string][]} options
 * @param {number} chosen the index of one, or -1 for none of them
 * @param {(value: T) => void} choose
 */
export function choice(label, options, chosen, choose) {
  const names = [...options.map(([, name]) => name), ...(chosen < 0 ? [say("houseRules")] : [])];
  const select = /** @type {HTMLSelectElement} */ (make("select"));
  select.append(...names.map((name) => new Option(name)));
  select.selectedIndex = chosen < 0 ? options.length : chosen;
  select.addEventListener("change", () => {
    if (select.selectedIndex < options.length) choose(options[select.selectedIndex][0]);
  });
  return make("label", make("span", label), select);
}
