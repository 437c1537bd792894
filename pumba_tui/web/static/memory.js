// What this browser remembers: one person's choices, and their claim to a seat at this table.

const TABLE = `pumba ${location.pathname.replaceAll("-", "").toUpperCase()}`;
// iOS names one language only, so Spain's others cannot be counted on to be followed by Spanish.
/** @type {Record<string, string>} */
const READS = { en: "en", es: "es", ca: "es", gl: "es", eu: "es" };

/**
 * @template {object} T
 * @param {string} key
 * @param {T} usual
 * @returns {T} an object whose every read and write goes to storage, which all tabs share
 */
function remembered(key, usual) {
  /** What storage would not take lasts as long as the page. */
  const unsaved = {};
  const stored = () => {
    try {
      return JSON.parse(localStorage.getItem(key) ?? "{}");
    } catch {
      return {};
    }
  };
  return new Proxy(usual, {
    get: (_, field) => ({ ...usual, ...stored(), ...unsaved })[field],
    set(_, field, value) {
      try {
        localStorage.setItem(key, JSON.stringify({ ...stored(), [field]: value }));
        Reflect.deleteProperty(unsaved, field);
      } catch {
        Reflect.set(unsaved, field, value);
      }
      // Should storage be cleared, the open page is still the same person.
      return Reflect.set(usual, field, value);
    },
  });
}

/** `randomUUID` needs a secure context, which plain http is not. */
export function newToken() {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  return bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

export const choices = remembered("pumba", {
  name: "",
  face: "",
  colour: "",
  language: navigator.languages.map((tag) => READS[tag.split("-")[0]]).find(Boolean) ?? "en",
  /** @type {[name: string, line: string][]} */
  mixes: [],
  bell: false,
  tableTalk: true,
  remarks: true,
  tipOffs: true,
  autoPumba: false,
});

/** @typedef {"" | "watch" | "play" | "leaving" | "left"} Role  "" is at the entrance */

export const ticket = remembered(TABLE, {
  token: "",
  /** @type {Role} */
  role: "",
  tab: "", // the one that was last asked to connect
  calling: "", // the `call_key` of the hand for which ¡Pumba! is lit
});

/** @returns {import("./types.js").Said & {type: "preferences"}} what the presenter needs */
export const preferences = () => ({
  type: "preferences",
  has_tip_offs: choices.tipOffs,
  calls_by_itself: choices.autoPumba,
  calling: ticket.calling,
});
