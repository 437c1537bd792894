// A person's own affairs: their name and face, and asking for a seat.

import { button, field, form, make, set } from "./dom.js";
import { choices } from "./memory.js";
import { portraitOf } from "./owner.js";
import { redraw } from "./redraw.js";
import { faceOf, ownMember, room, shown } from "./room.js";
import { closeSheet, offerButton, openSheet, request } from "./sheet.js";
import { say, words } from "./words.js";

const LONGEST_NAME = 20;

/**
 * @param {string} id
 * @param {string} value
 */
export function nameField(id, value) {
  const limits = { required: "", maxlength: LONGEST_NAME, pattern: ".*\\S.*" };
  return set(make("input"), { id, value, autocomplete: "given-name", ...limits });
}

/** Returns what this person wears or, before they sit down, what they would. */
export function ownLook() {
  const members = room.isKnown ? room.state.members : [];
  const pick = (/** @type {"face" | "colour"} */ part, /** @type {string[]} */ all) =>
    choices[part] || (all.find((one) => members.every((each) => each[part] !== one)) ?? all[0]);
  const [faces, colours] = [words.faces, words.colours].map(Object.keys);
  return ownMember() ?? { face: pick("face", faces), colour: pick("colour", colours) };
}

/**
 * @param {"face" | "colour"} part
 * @param {Record<string, string>} labels
 */
function picker(part, labels) {
  const offer = (/** @type {[string, string]} */ [value, label]) => {
    const choose = () => {
      if (ownMember()) request({ type: "set_profile", [part]: value });
      choices[part] = value;
      redraw();
    };
    const sample = part === "face" ? faceOf({ ...ownLook(), face: value }) : make("i");
    if (part === "colour") sample.style.background = `var(--person-${value})`;
    const isWorn = ownLook()[part] === value;
    return set(button("", choose, sample), { "aria-label": label, "aria-pressed": isWorn });
  };
  const group = make(`div.picker.${part}s`, ...Object.entries(labels).map(offer));
  return set(group, { role: "group", "aria-label": say(part) });
}

async function saveName() {
  const name = field("new-name")?.value.trim();
  if (name !== undefined && name !== ownMember()?.name) {
    if (!field("new-name").reportValidity()) return;
    if (!(await request({ type: "set_profile", name }))) return;
    choices.name = name;
  }
  closeSheet();
}

export function openProfile() {
  openSheet("profile", () => {
    const own = ownMember();
    const name = own && make("label", say("name"), nameField("new-name", own.name));
    return {
      title: say(own ? "profile" : "look"),
      body: [
        form("", saveName, name, picker("face", words.faces), picker("colour", words.colours)),
      ],
      buttons: [button("main", saveName, say("done"))],
    };
  });
}

/** Returns the seats that may be asked for or, once one has been, how that request stands. */
export function claims() {
  const offers = shown().claims.map((offer) => {
    const { intent } = offer;
    const id = intent.type === "ask_seat" ? intent.member : null;
    const member = room.state.members.find((each) => each.id === id);
    const made = offerButton(offer, member ? "plain.claim" : "plain");
    if (member) made.prepend(portraitOf(member));
    return made;
  });
  const { own_request } = shown();
  return make("div.claims", own_request && make("p.request", own_request), ...offers);
}

export function openClaims() {
  openSheet(
    "seats",
    () => shown().claims.length > 0 && { title: say("askSeat"), body: [claims()] },
  );
}
