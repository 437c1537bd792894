// What this browser remembers: one person's choices, and their claim to a seat at this table.

const spoken = navigator.languages.map((tag) => tag.slice(0, 2));
const TABLE = `pumba ${location.pathname.replaceAll("-", "").toUpperCase()}`;

/**
 * @template {object} T
 * @param {string} key
 * @param {T} usual
 * @returns {T} an object that is stored whenever it is changed
 */
function remembered(key, usual) {
  try {
    Object.assign(usual, JSON.parse(localStorage.getItem(key) ?? "{}"));
  } catch {
    // With storage turned off, it lasts as long as the page.
  }
  return new Proxy(usual, {
    set(target, field, value) {
      Reflect.set(target, field, value);
      try {
        localStorage.setItem(key, JSON.stringify(target));
      } catch {
        // As above.
      }
      return true;
    },
  });
}

export const choices = remembered("pumba", {
  name: "",
  language: spoken.find((code) => ["es", "en"].includes(code)) ?? "en",
  bell: false,
  tableTalk: true,
  remarks: true,
  tipOffs: true,
  autoPumba: false,
});

// `randomUUID` needs a secure context, which plain http is not.
const randomBytes = [...crypto.getRandomValues(new Uint8Array(16))];

export const ticket = remembered(TABLE, {
  token: randomBytes.map((byte) => byte.toString(16).padStart(2, "0")).join(""),
  /** @type {"play" | "watch" | ""} */
  role: "",
});
