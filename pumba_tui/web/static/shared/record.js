// The match that the file holds, as `web/shared_match.py` describes it.

import { byId } from "../dom.js";
import { words } from "../words.js";

/**
 * @typedef {{hand: import("../types.js").HeldCard[], worth: string, is_at_risk: boolean,
 *   playable: string[], may_draw: boolean}} SeatHand
 * @typedef {import("../director.js").Step & {hands: SeatHand[]}} Step
 * @typedef {object} Match
 * @property {{name: string, steps: Step[], pause: number, chances: string[]}[]} moves
 * @property {{position: number, text: string}[][]} commentaries
 * @property {{start: number, position: number, caption: string}[]} highlights
 * @property {number} reading_seconds
 * @property {[string, string][]} rules
 */

const FRESH_MOVES = 4; // for which a line of commentary stays

/** @param {any[]} parts as `packed_json` wrote them */
function unpack(parts) {
  /** @type {any[]} */
  const values = [];
  for (const part of parts) {
    if (!Array.isArray(part)) {
      values.push(part);
      continue;
    }
    const [keys, ...items] = part.map((index) => values.at(index));
    values.push(keys ? Object.fromEntries(items.map((item, n) => [keys[n], item])) : items);
  }
  return values.at(-1);
}

const held = unpack(JSON.parse(byId("match").textContent ?? ""));
const { cards, texts, sharedTexts } = held.words;
Object.assign(words, { cards, texts: { ...texts, ...sharedTexts } });

/** @type {Match} */
export const match = held.match;
export const end = match.moves.length;

/** @param {number} position returns the move that led there */
export const moveTo = (position) => match.moves[position - 1];

/** @param {number} position */
export const stepAt = (position) => /** @type {Step} */ (moveTo(position).steps.at(-1));

/** @param {import("../types.js").GameEvent["type"]} type returns where such events led */
export const positionsOf = (type) =>
  match.moves.flatMap(({ steps }, n) =>
    steps.some(({ frame }) => frame.event.type === type) ? [n + 1] : [],
  );

export const deals = positionsOf("cards_dealt");

/** @param {number} position returns the move list as it was there */
export function storyAt(position) {
  /** @type {import("../types.js").StoryLine[]} */
  const story = [];
  for (const { display } of match.moves.slice(0, position).flatMap(({ steps }) => steps)) {
    story.splice(display.kept, Infinity, ...display.lines);
  }
  return story;
}

/**
 * @param {number} position
 * @param {number | null} seat whose view it is, or null with all hands showing
 */
export const commentaryTo = (position, seat) =>
  (match.commentaries.at(seat ?? -1) ?? []).filter((line) => line.position <= position);

/**
 * Returns the latest commentary, if it is of this round and still fresh.
 * @param {number} position
 * @param {number | null} seat
 */
export function commentAt(position, seat) {
  const lines = commentaryTo(position, seat);
  const latest = lines.at(-1)?.position ?? 0;
  const since = Math.max(position - FRESH_MOVES, ...deals.filter((deal) => deal <= position));
  const fresh = lines.filter((line) => line.position === latest && latest >= since);
  return { text: fresh.map((line) => line.text).join(" "), isNew: latest === position };
}
