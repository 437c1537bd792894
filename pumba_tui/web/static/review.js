// How one played in the last match: a verdict, where the result came from, and three moments.

import { button, make, picture, set } from "./dom.js";
import { following, redraw, room } from "./room.js";
import { openSheet } from "./sheet.js";
import { say, words } from "./words.js";

/** @type {import("./types.js").ToldReview | null} */
let review = null;
let isAwaited = false;

/** Asks for the review of the latest match, in place of any earlier one. */
export function askForReview() {
  [review, isAwaited] = [null, true];
  room.send({ type: "ask_review" });
}

/** @param {import("./types.js").Message} news */
export function hearOfReview(news) {
  // A new connection may be in another language, or to a host that has been started again.
  if (news.type === "evening" && (isAwaited || review)) room.send({ type: "ask_review" });
  if (news.type !== "reviewed") return;
  [review, isAwaited] = [news.told, false];
  redraw();
}

/** @param {() => void} back opens the result again */
export function verdict(back) {
  return following("div.verdict", () => [
    isAwaited && room.isConnected() && make("p.quiet", say("reviewing")),
    review && make("p", review.verdict),
    review && button("plain", () => openReview(back), say("review")),
  ]);
}

/** @param {() => void} back */
function openReview(back) {
  if (!review) return;
  const body = [
    make("p.centred", review.verdict),
    review.accuracy && make("p.quiet.centred", review.accuracy),
    make("h3", review.title),
    make("ul.account", ...review.shares.map(share)),
    ...review.moments.map(moment),
  ];
  openSheet("review", say("review"), body, [button("main", back, say("backToResult"))]);
}

/** @param {import("./types.js").ToldShare} told */
function share({ label, figure, start, end }) {
  const bar = make(`i.${end < start ? "loss" : "gain"}`);
  bar.style.marginLeft = `${100 * Math.min(start, end)}%`;
  bar.style.width = `${100 * Math.abs(end - start)}%`;
  return make("li", make("span", label), make("b", figure), make("span.track", bar));
}

/** @param {import("./types.js").ToldMoment} told */
function moment(told) {
  /** @param {string} card */
  const held = (card) => {
    const kind = card === told.best ? "best" : card === told.played ? "played" : "";
    return drawn(card, words.cards[card].name, kind);
  };
  return make(
    `section.moment.${told.is_mistake ? "wrong" : ""}`,
    make("h3", told.title),
    told.top && make("div.top", drawn(told.top, told.pile, ""), say("onThePile", told.pile)),
    make("div.held", ...told.hand.map(held)),
    make("p", told.text),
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
