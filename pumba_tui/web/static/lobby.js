// Before the table: giving a name, waiting in the lobby, and being turned away.

import { button, make, nameTag, picture, set } from "./dom.js";
import { choices } from "./memory.js";
import { confirmLeaving, languages, openRules } from "./menus.js";
import { earlierButton, lastResultButton } from "./outcome.js";
import { lobbyButtons } from "./owner.js";
import {
  claims,
  linkButton,
  nameField,
  openClaims,
  openProfile,
  ownLook,
  qrCode,
  sitOutButton,
} from "./profile.js";
import { faceOf, following, memberAt, ownMember, room } from "./room.js";
import { say } from "./words.js";

const FAN = ["12b", "11e", "1o", "10c", "2e"];

/** Outlives the form, which a change of language builds again. */
let typed = choices.name;

/**
 * @param {string} kind
 * @param {...import("./dom.js").Child} children
 */
function entrance(kind, ...children) {
  const title = set(make("h1", "¡Pumba!"), { translate: "no" });
  const sign = make("header", make("div.fan", ...FAN.map(picture)), title);
  return make(`div.entrance.${kind}`, sign, make("section", ...children));
}

/** @param {string} [note] why the guest is here and not at the table */
export function nameForm(note) {
  const field = set(nameField(typed), { id: "name" });
  field.addEventListener("input", () => (typed = field.value));
  const face = following("span.portrait", () => [faceOf(ownLook())]);
  const form = make(
    "form",
    set(make("label", say("name")), { for: "name" }),
    make("div.who", set(button("look", openProfile, face), { "aria-label": say("look") }), field),
    make(
      "div.row",
      make("button.main", say("sit")),
      button("plain", () => room.enter("watch"), say("watch")),
    ),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    choices.name = field.value.trim();
    room.enter("play");
  });
  const welcome = following("h2", () => [room.people?.told.welcome || say("hello")]);
  // The last guest to sit down may be dealt in at once, and see no lobby.
  const rules = following("p.quiet.changes", () => [room.seating?.told.table.changes]);
  const request = note && make("p.request", note);
  return entrance("door", welcome, request, claims(), form, rules, languages());
}

/**
 * @param {string} name
 * @param {import("./types.js").Member | undefined} member
 * @param {import("./types.js").ToldSeat} told
 * @param {boolean} isAway
 */
function row(name, member, { face, note }, isAway) {
  const isOwn = member && member === ownMember();
  return make(
    `li.${isOwn ? "own" : ""}.${isAway ? "away" : ""}.${member?.seat === null ? "aside" : ""}`,
    make("span.portrait", faceOf(member, face)),
    nameTag(name),
    note && make("small", note),
  );
}

/** @param {import("./types.js").Seating} seating */
export function lobby({ players, away, told }) {
  const people = room.people;
  const seated = players.map(({ name }, seat) =>
    row(name, memberAt(seat), told.seats[seat], away.includes(seat)),
  );
  const unseated = (people?.members ?? []).map((member, n) => {
    const { name, face, seat, presence } = member;
    const note = people?.told.notes[n] ?? "";
    return (
      seat === null && presence !== "left" && row(name, member, { face, note }, presence === "away")
    );
  });
  const standing = people?.told.standing;
  const score = people?.told.evening ?? told.evening;
  const view = entrance(
    "lobby",
    make("h2", say("atTable")),
    make("p.quiet", told.title),
    make("ol.company", ...seated, ...unseated),
    score && make("p.evening", score),
    standing && make("p.standing", standing),
    make("p.status", told.status),
    make("p.quiet.changes", told.table.changes),
    make(
      "div.offers",
      ...lobbyButtons(),
      ...ownButtons(),
      button("plain", () => openRules(told.rules), say("rules")),
      button("plain", confirmLeaving, say("leave")),
    ),
  );
  // On a screen that everyone looks at, the invitation is the most useful thing.
  if (room.invitation && (ownMember()?.sits_out ?? true)) {
    view.querySelector("header")?.append(make("div.link.wall", ...qrCode(room.invitation)));
  }
  return view;
}

/** What a person can do for themselves, alike in the lobby and in a match's menu. */
export function ownButtons() {
  return [
    ownMember()
      ? button("plain", openProfile, say("profile"))
      : button("plain", () => room.enter(""), say("join")),
    sitOutButton(),
    lastResultButton(),
    earlierButton(),
    linkButton(),
    !!room.people?.claimable.length && button("plain", openClaims, say("askSeat")),
  ];
}

/**
 * @param {string} text
 * @param {...import("./dom.js").Child} buttons
 */
export function message(text, ...buttons) {
  return entrance("", make("p.status", text), make("div.offers", ...buttons));
}
