// A person's own affairs: their name and face, their private link, and asking for a seat.

import { button, make, set } from "./dom.js";
import { choices } from "./memory.js";
import { faceOf, following, memberNamed, ownMember, redraw, room } from "./room.js";
import { closeSheet, openSheet } from "./sheet.js";
import { say, words } from "./words.js";

const LONGEST_NAME = "20";
const QR_MARGIN = 4;

/** @param {string} name */
export function nameField(name) {
  const field = /** @type {HTMLInputElement} */ (make("input"));
  field.value = name;
  return set(field, {
    required: "",
    maxlength: LONGEST_NAME,
    pattern: ".*\\S.*",
    autocomplete: "given-name",
  });
}

/** What this person wears or, before they sit down, what they would. */
export function ownLook() {
  const members = room.people?.members ?? [];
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
      if (ownMember() && !room.ask({ type: "set_profile", [part]: value })) return;
      choices[part] = value;
      redraw();
    };
    const sample = part === "face" ? faceOf({ ...ownLook(), face: value }) : make("i");
    if (part === "colour") sample.style.background = `var(--person-${value})`;
    const isWorn = ownLook()[part] === value;
    return set(button("", choose, sample), { "aria-label": label, "aria-pressed": isWorn });
  };
  const group = following(`div.picker.${part}s`, () => Object.entries(labels).map(offer));
  return set(group, { role: "group", "aria-label": say(part) });
}

export function openProfile() {
  const own = ownMember();
  const field = nameField(own?.name ?? "");
  field.disabled = room.people?.stage === "match" && own?.seat !== null;
  const form = make(
    "form",
    own && make("label", say(field.disabled ? "nameLater" : "name"), field),
    picker("face", words.faces),
    picker("colour", words.colours),
  );
  const done = () => {
    const name = field.value.trim();
    if (own && name !== own.name) {
      if (!field.reportValidity() || !room.ask({ type: "set_profile", name })) return;
      choices.name = name;
    }
    closeSheet();
  };
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    done();
  });
  openSheet("profile", say(own ? "profile" : "look"), [form], [button("main", done, say("done"))]);
}

export function sitOutButton() {
  const own = ownMember();
  if (!own || (own.sits_out && room.people?.is_full)) return null;
  const flip = () => room.ask({ type: "sit_out", sits_out: !own.sits_out });
  return button("plain.sit-out", flip, say(own.sits_out ? "sitIn" : "sitOut"));
}

export function linkButton() {
  const ask = () => room.ask({ type: "ask_link", address: location.origin + location.pathname });
  return ownMember() && button("plain", ask, say("changePhone"));
}

/** @param {import("./types.js").ToldLink} link */
export function qrCode({ url, code }) {
  const canvas = /** @type {HTMLCanvasElement} */ (make("canvas"));
  canvas.width = canvas.height = code.length + 2 * QR_MARGIN;
  const paint = canvas.getContext("2d");
  if (paint) {
    paint.fillStyle = "white";
    paint.fillRect(0, 0, canvas.width, canvas.height);
    paint.fillStyle = "black";
    for (const [y, row] of code.entries()) {
      [...row].forEach(
        (dot, x) => dot === "#" && paint.fillRect(x + QR_MARGIN, y + QR_MARGIN, 1, 1),
      );
    }
  }
  const address = set(make("p.address", url), { translate: "no" });
  return [set(canvas, { "aria-hidden": true }), address];
}

/** @param {import("./types.js").ToldLink} link */
export function openLink(link) {
  openSheet("link", say("changePhone"), [make("p.centred", say("linkMeans")), ...qrCode(link)]);
}

/** The seats that may be asked for or, once one has been, how that request stands. */
export function claims() {
  return following("div.claims", () => {
    if (!room.people) return [];
    const { claimable, asked, is_declined, told } = room.people;
    const ask = (/** @type {string | null} */ name) => () => room.ask({ type: "ask_seat", name });
    const offers = claimable.map((name, n) => {
      const face = make("span.portrait", faceOf(memberNamed(name), "robot"));
      return button("plain.claim", ask(name), face, told.claims[n]);
    });
    const isWaiting = asked !== null && !is_declined;
    return [
      told.request && make("p.request", told.request),
      ...(isWaiting ? [button("plain", ask(null), say("stopAsking"))] : offers),
    ];
  });
}

export function openClaims() {
  openSheet("seats", say("askSeat"), [claims()]);
}
