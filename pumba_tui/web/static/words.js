// The host's catalogue, in this guest's language.

/** @typedef {[name: string, label: string, values: [boolean | number | string, string][]]} Setting */

/**
 * @typedef {object} Words
 * @property {string} build
 * @property {Record<string, string>} texts
 * @property {Record<string, string>} phrases
 * @property {Record<string, string>} languages
 * @property {Record<string, string>} faces
 * @property {Record<string, string>} colours
 * @property {Record<string, string>} bots
 * @property {Record<string, {name: string}>} cards
 * @property {[name: string, label: string, target: number][]} presets classic first
 * @property {[string, string][]} numbers
 * @property {Record<string, string>} points a label for each score that a card can have
 * @property {Setting[]} cardFields
 * @property {Setting[]} houseRules
 * @property {[number | null, string][]} clocks
 * @property {[import("./types.js").RoomState["speed"], string][]} speeds
 */
export const words = /** @type {Words} */ ({ texts: {} });

/** @param {string} language */
export async function loadWords(language) {
  Object.assign(words, await (await fetch(`words-${language}.json`)).json());
  document.documentElement.lang = language;
}

/**
 * @param {string} key
 * @param {string} [name] for a text that has a place for one
 */
export function say(key, name = "") {
  return words.texts[key].replace("{name}", () => name);
}
