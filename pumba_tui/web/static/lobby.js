// Before the table: giving a name, waiting in the lobby, and being turned away.

import { button, field, form, make, nameTag, picture, set } from "./dom.js";
import { qrCode } from "./link.js";
import { choices } from "./memory.js";
import { confirmLeaving, languages, openRules } from "./menus.js";
import { earlierButton, lastResultButton } from "./outcome.js";
import { lobbyButtons, portraitOf } from "./owner.js";
import { claims, nameField, openClaims, openProfile, ownLook } from "./profile.js";
import { faceOf, ownMember, room, shown } from "./room.js";
import { offerButton } from "./sheet.js";
import { say } from "./words.js";

const FAN = ["12b", "11e", "1o", "10c", "2e"];

/**
 * @param {string} kind
 * @param {import("./dom.js").Child[]} children
 * @param {import("./dom.js").Child} [beside] the title
 */
function entrance(kind, children, beside) {
  const title = set(make("h1", "¡Pumba!"), { translate: "no" });
  const sign = make("header", make("div.fan", ...FAN.map(picture)), title, beside);
  return set(make(`div.entrance.${kind}`, sign, make("section", ...children)), {
    "data-key": kind,
  });
}

export function nameForm() {
  const face = button("look", openProfile, make("span.portrait", faceOf(ownLook())));
  const sitDown = () => {
    choices.name = field("name").value.trim();
    room.enter("play");
  };
  const watch = button("plain", () => room.enter("watch"), say("watch"));
  const fields = form(
    "",
    sitDown,
    set(make("label", say("name")), { for: "name" }),
    make("div.who", set(face, { "aria-label": say("look") }), nameField("name", choices.name)),
    make("div.row", make("button.main", say("sit")), watch),
  );
  const known = room.isKnown ? shown() : null;
  return entrance("door", [
    make("h2", known?.welcome ?? say("hello")),
    known && claims(),
    room.state?.is_removed ? watch : fields,
    // The last guest to sit down may be dealt in at once, and see no lobby.
    make("p.changes.quiet", known?.changes),
    languages(),
  ]);
}

/** @param {import("./types.js").Row} row */
function listed({ member, note }) {
  const item = make("li", portraitOf(member), nameTag(member.name), note && make("small", note));
  item.classList.toggle("own", member.id === room.state.you);
  item.classList.toggle("away", member.presence !== "here");
  item.classList.toggle("aside", member.seat === null);
  return set(item, { "data-key": member.id });
}

export function lobby() {
  const { terms, host, rows, score, standing, status, changes } = shown();
  const { invitation } = room.state.display;
  const buttons = [
    ...lobbyButtons(),
    ...ownButtons(),
    button("plain", openRules, say("rules")),
    button("plain", confirmLeaving, say("leave")),
  ];
  const content = [
    make("h2", say("atTable")),
    make("p.terms.quiet", terms, make("br"), host),
    make("ol.members", ...rows.map(listed)),
    score && make("p.score", score),
    standing && make("p.standing", standing),
    make("p.status", status),
    make("p.changes.quiet", changes),
    make("div.offers", ...buttons),
  ];
  // On a screen that everyone looks at, the invitation is the most useful thing.
  const isShared = (ownMember()?.seat ?? null) === null;
  return entrance(
    "lobby",
    content,
    isShared && invitation && make("div.link.wall", ...qrCode(invitation)),
  );
}

/** Returns what a person can do for themselves, alike in the lobby and in a match's menu. */
export function ownButtons() {
  const own = ownMember();
  return [
    own && !own.is_board && button("plain", openProfile, say("profile")),
    !own && !room.state.is_removed && button("plain", () => room.enter(""), say("join")),
    ...shown().own_offers.map((offer) => offerButton(offer)),
    lastResultButton(),
    earlierButton(),
    shown().claims.length > 0 && button("plain", openClaims, say("askSeat")),
  ];
}

/**
 * @param {string} text
 * @param {...import("./dom.js").Child} buttons
 */
export function message(text, ...buttons) {
  return entrance("message", [make("p.status", text), make("div.offers", ...buttons)]);
}
