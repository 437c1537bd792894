// What every screen shares: the room as the host last described it, and the ways to act on it.

import { picture } from "./dom.js";

/** @typedef {import("./types.js").Said} Said */

/**
 * `main.js` supplies the functions.
 * @typedef {object} Room
 * @property {import("./types.js").RoomState} state which nothing reads until `isKnown`
 * @property {boolean} isKnown
 * @property {() => boolean} isConnected
 * @property {(message: Said) => boolean} send returns whether the message left
 * @property {(message: Said) => Promise<string | null>} ask resolves, once the host has dealt with
 *   the message, to null or to why it did nothing
 * @property {(role: import("./memory.js").Role, key?: string) => void} enter
 * @property {(language: string) => void} setLanguage
 */
export const room = /** @type {Room} */ ({ isKnown: false });

/** Returns what the presenter made of the room. */
export const shown = () => room.state.display.room;

/** Returns who is in the room: nobody until it is known, and a shared match has none. */
export const members = () => (room.isKnown ? room.state.members : []);

export const ownMember = () => members().find((each) => each.id === room.state.you);

/** @param {number} seat */
export const memberAt = (seat) => members().find((each) => each.seat === seat);

/**
 * @param {{face?: string, colour?: string} | undefined} look
 * @param {string} [otherwise] the picture for somebody who has chosen none, such as a bot
 */
export function faceOf(look, otherwise = "person") {
  const face = picture(look?.face || otherwise);
  if (look?.colour) face.style.color = `var(--person-${look.colour})`;
  return face;
}
