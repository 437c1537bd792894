// What whoever is in charge can do: answer requests, invite, arrange seats and run the matches.

import { button, make, nameTag, set } from "./dom.js";
import { qrCode } from "./link.js";
import { redraw } from "./redraw.js";
import { faceOf, room, shown } from "./room.js";
import { openSettings } from "./settings.js";
import { closeSheet, offerButton, openSheet, request } from "./sheet.js";
import { say, words } from "./words.js";

let isNotTheNamesake = false;

export const mayArrange = () => shown().is_in_charge && room.state.stage === "lobby";

/** @param {import("./types.js").Member} member */
export const portraitOf = (member) =>
  make("span.portrait", faceOf(member, room.state.display.faces[member.id]));

/** Returns the question that needs an answer: the oldest request, or whether one is a namesake. */
export function requestBar() {
  const { requests, likely_claim } = shown();
  if (requests.length) {
    const [{ text, allow, refuse }] = requests;
    return [make("p", text), offerButton(refuse), offerButton(allow, "main")];
  }
  if (!likely_claim || isNotTheNamesake) return [];
  const dismiss = () => {
    isNotTheNamesake = true;
    redraw();
  };
  const no = button("plain", dismiss, say("no"));
  return [make("p", say("beenHere")), no, offerButton(likely_claim, "main")];
}

export function lobbyButtons() {
  if (!shown().is_in_charge) return [];
  return [
    ...shown().host_offers.map((offer, n) => offerButton(offer, n ? "plain" : "main.start")),
    button("plain", openInvitation, say("invite")),
    button("plain", openSeats, say("seats")),
    button("plain", openSettings, say("settings")),
  ];
}

/** @param {import("./types.js").Scene} scene */
export function matchButtons({ stand_ins }) {
  if (!shown().is_in_charge) return [];
  return [
    ...[...shown().host_offers, ...stand_ins].map((each) => offerButton(each, "plain", closeSheet)),
    button("plain", openInvitation, say("invite")),
    button("plain", openSettings, say("settings")),
  ];
}

function openInvitation() {
  const link = room.state.display.invitation;
  if (!link) return;
  // Only a page that came by https can open the phone's own list of apps.
  const share = () => navigator.share({ url: link.url }).catch(() => {});
  openSheet("link", () => ({
    title: say("invite"),
    body: [make("p.centred", say("inviteMeans")), ...qrCode(link)],
    buttons: [
      button("plain", closeSheet, say("close")),
      "share" in navigator && button("main", share, say("share")),
    ],
  }));
}

const seatsTaken = () => room.state.members.filter((each) => each.seat !== null).length;

/** @param {import("./types.js").Row} row */
function seatRow({ member, removal }) {
  const { id, name, seat } = member;
  const to = (seat || seatsTaken()) - 1;
  const up = button("plain", () => request({ type: "move_seat", member: id, to }), "↑");
  const remove = () => (member.bot ? request(removal[0].intent) : openRemoval(id));
  const away = button("plain", remove, "✕");
  up.style.visibility = seat === null ? "hidden" : "";
  away.style.visibility = removal.length ? "" : "hidden";
  const row = make(
    "li",
    portraitOf(member),
    nameTag(name),
    set(up, { "aria-label": say("moveUp", name) }),
    set(away, { "aria-label": `${say("remove")}: ${name}` }),
  );
  return set(row, { "data-key": id });
}

/** @param {number} id */
function openRemoval(id) {
  openSheet("arranging", () => {
    const row = shown().rows.find(({ member }) => member.id === id);
    if (!row?.removal.length) return false;
    return {
      title: row.member.name,
      body: [
        make("div.offers", ...row.removal.map((each) => offerButton(each, "plain", openSeats))),
      ],
      buttons: [button("plain", openSeats, say("cancel"))],
    };
  });
}

function openSeats() {
  openSheet("arranging", () => {
    const { has_free_seat, second_deck } = shown();
    const add = has_free_seat
      ? button("plain", openBots, say("addBot"))
      : second_deck && offerButton(second_deck, "plain", openSeats);
    const body = [make("ol.members", ...shown().rows.map(seatRow)), make("div.offers", add)];
    return mayArrange() && { title: say("seats"), body };
  });
}

function openBots() {
  const offer = (/** @type {[string, string]} */ [bot, label]) =>
    offerButton({ label, intent: { type: "add_bot", bot } }, "plain", openSeats);
  openSheet(
    "arranging",
    () =>
      mayArrange() && {
        title: say("addBot"),
        body: [make("div.phrases", ...Object.entries(words.bots).map(offer))],
        buttons: [button("plain", openSeats, say("cancel"))],
      },
  );
}
