// How one played in the last match: a verdict, where the result came from, and three moments.

import { button, make, picture, set } from "./dom.js";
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
    isAwaited && room.isConnected() && make("p.quiet", say("reviewing")),
    review && make("p", review.verdict),
    review && button("plain", () => openReview(back), say("review")),
  );
}

/** @param {() => void} back */
function openReview(back) {
  if (!review) return;
  const { verdict, accuracy, title, shares, moments } = review;
  const body = () => [
    make("p.centred", verdict),
    accuracy && make("p.quiet.centred", accuracy),
    make("h3", title),
    make("ul.account", ...shares.map(share)),
    ...moments.map(moment),
  ];
  const buttons = () => [button("main", back, say("backToResult"))];
  openSheet("review", () => ({ title: say("review"), body: body(), buttons: buttons() }));
}

/** @param {import("./types.js").ShareDisplay} shown */
function share({ label, figure, start, end }) {
  const bar = make(`i.${end < start ? "loss" : "gain"}`);
  bar.style.marginLeft = `${100 * Math.min(start, end)}%`;
  bar.style.width = `${100 * Math.abs(end - start)}%`;
  return make("li", make("span", label), make("b", figure), make("span.track", bar));
}

/** @param {import("./types.js").MomentDisplay} shown */
function moment(shown) {
  /** @param {string} card */
  const held = (card) => {
    const kind = card === shown.best ? "best" : card === shown.played ? "played" : "";
    return drawn(card, words.cards[card].name, kind);
  };
  return make(
    `section.moment.${shown.is_mistake ? "wrong" : ""}`,
    make("h3", shown.title),
    shown.top && make("div.top", drawn(shown.top, shown.pile, ""), say("onThePile", shown.pile)),
    make("div.held", ...shown.hand.map(held)),
    make("p", shown.text),
  );
}

/**
 * @param {string} card
 * @param {string} name
 * @param {string} kind
 */
function drawn(card, name, kind) {
  const figure = make(`span.${kind}`, picture(card), kind && make("small", say(kind)));
  return set(figure, { role: "img", "aria-label": kind ? `${name}: ${say(kind)}` : name });
}
