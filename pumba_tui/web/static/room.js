// What every screen shares: who is in the room, and the ways to act on it.

import { make, picture, refill } from "./dom.js";

/** @typedef {import("./types.js").Member} Member */

/**
 * `main.js` supplies the functions. `ask` sends as `send` does, and says so if it cannot.
 * @typedef {object} Room
 * @property {import("./types.js").People | null} people
 * @property {import("./types.js").Seating | null} seating the latest, which may be of a past lobby
 * @property {import("./types.js").ToldLink | null} invitation
 * @property {() => boolean} isConnected
 * @property {(message: import("./types.js").Said) => boolean} send
 * @property {(message: import("./types.js").Said) => boolean} ask
 * @property {(role: import("./memory.js").Role) => void} enter
 * @property {() => void} leave
 * @property {(language: string) => void} setLanguage
 */
export const room = /** @type {Room} */ ({ people: null, seating: null, invitation: null });

/** @type {Map<HTMLElement, () => void>} */
const followers = new Map();

/**
 * An element that is filled again whenever the people change, for as long as it is on the page.
 * @param {string} selector
 * @param {() => import("./dom.js").Child[]} content
 */
export function following(selector, content) {
  const element = make(selector, ...content());
  followers.set(element, () => refill(element, ...content()));
  return element;
}

export function redraw() {
  for (const [element, draw] of followers) {
    if (element.isConnected) draw();
    else followers.delete(element);
  }
}

/** @param {number} seat */
export const memberAt = (seat) => room.people?.members.find((each) => each.seat === seat);

/** @param {string | null | undefined} name */
export const memberNamed = (name) => room.people?.members.find((each) => each.name === name);

export const isOwner = () => !!room.people?.own && room.people.own === room.people.owner;

export const ownMember = () => memberNamed(room.people?.own);

/**
 * @param {{face: string, colour: string} | undefined} look
 * @param {string} [otherwise] the picture for somebody who has chosen none, such as a bot
 */
export function faceOf(look, otherwise = "person") {
  const face = picture(look?.face || otherwise);
  if (look) face.style.color = `var(--person-${look.colour})`;
  return face;
}
