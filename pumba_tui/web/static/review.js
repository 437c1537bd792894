// How one played in the last match: three sentences, luck beside errors, and three moments.

import { button, make, picture, set } from "./dom.js";
import { redraw } from "./redraw.js";
import { room } from "./room.js";
import { openSheet } from "./sheet.js";
import { say, words } from "./words.js";

/** @type {import("./types.js").ReviewDisplay | null} */
let review = null;
let isAwaited = false;

/** Asks for the review of the latest match, in place of any earlier one. */
export function askForReview() {
  [review, isAwaited] = [null, true];
  room.send({ type: "ask_review" });
}

/** A new connection may be in another language, or to a host that has been started again. */
export function askAgainForReview() {
  if (isAwaited || review) room.send({ type: "ask_review" });
}

/** @param {import("./types.js").ReviewDisplay | null} found */
export function hearOfReview(found) {
  [review, isAwaited] = [found, false];
}

/** @param {() => void} back opens the result again */
export function verdict(back) {
  return make(
    "div.verdict",
    waiting(),
    review && make("p", review.opening.join(" ")),
    review && button("plain", () => openReview(back, say("backToResult")), say("review")),
  );
}

function waiting() {
  return isAwaited && room.isConnected() && make("p.quiet", say("reviewing"));
}

/**
 * @param {() => void} back
 * @param {string} label of the button that leads back
 */
export function openReview(back, label) {
  let hasNumbers = false;
  const flip = () => {
    hasNumbers = !hasNumbers;
    redraw();
  };
  const body = () => {
    if (!review) return [waiting()];
    const { opening, influences, moments, numbers } = review;
    return [
      make("div.opening", ...opening.map((sentence) => make("p", sentence))),
      make("ul.influences", ...influences.map(influence)),
      ...moments.map(moment),
      set(button("plain", flip, say("numbers")), { "aria-expanded": hasNumbers }),
      hasNumbers && make("div.numbers", ...numbers.flatMap(figures)),
    ];
  };
  const buttons = () => [button("main", back, label)];
  openSheet("review", () => ({ title: say("review"), body: body(), buttons: buttons() }));
}

/** @param {[string, number, string]} shown */
function influence([label, size, effect]) {
  const bar = make(`i.${size < 0 ? "loss" : "gain"}`);
  bar.style.marginLeft = `${50 + 50 * Math.min(0, size)}%`;
  bar.style.width = `${50 * Math.abs(size)}%`;
  return make("li", make("span", make("b", label), ` ${effect}`), make("span.track", bar));
}

/** @param {[string, string[]]} shown */
function figures([heading, lines]) {
  return [make("h3", heading), ...lines.map((line) => make("p", line))];
}

/** @param {import("./types.js").MomentDisplay} shown */
function moment(shown) {
  return make(
    `section.moment.${shown.is_mistake ? "wrong" : ""}`,
    make("h3", shown.title),
    make("div.top", shown.top && drawn({ card: shown.top, notes: [] }), shown.table),
    make("div.held", ...shown.hand.map(drawn)),
    make("p", shown.moves),
    make("p.reason", shown.reason),
  );
}

/** @param {import("./types.js").HeldDisplay} held */
function drawn({ card, notes }) {
  const kind = (/** @type {[string, boolean]} */ [, isWrong]) => (isWrong ? "played" : "best");
  const figure = make(
    `span.${notes.length ? kind(notes[0]) : ""}`,
    picture(card),
    ...notes.map((note) => make(`small.${kind(note)}`, note[0])),
  );
  const label = [words.cards[card].name, ...notes.map(([text]) => text)].join(", ");
  return set(figure, { role: "img", "aria-label": label });
}
