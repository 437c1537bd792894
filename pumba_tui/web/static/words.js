// The host's catalogue, in this guest's language.

/**
 * @type {Record<"texts" | "phrases" | "languages" | "faces" | "colours", Record<string, string>>
 *   & {cards: Record<string, {name: string, points: number}>}}
 */
export const words = { texts: {}, phrases: {}, cards: {}, languages: {}, faces: {}, colours: {} };

/** @param {string} language */
export async function loadWords(language) {
  Object.assign(words, await (await fetch(`words-${language}.json`)).json());
  document.documentElement.lang = language;
}

/** @param {string} key */
export function say(key) {
  return words.texts[key];
}
