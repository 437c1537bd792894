// The host's catalogue, in this guest's language.

/**
 * @type {{texts: Record<string, string>, phrases: Record<string, string>,
 *   cards: Record<string, {name: string, points: number}>, languages: Record<string, string>}}
 */
export const words = { texts: {}, phrases: {}, cards: {}, languages: {} };

/** @param {string} language */
export async function loadWords(language) {
  Object.assign(words, await (await fetch(`words-${language}.json`)).json());
  document.documentElement.lang = language;
}

/** @param {string} key */
export function say(key) {
  return words.texts[key];
}
