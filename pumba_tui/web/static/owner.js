// What the owner of a table can do: answer requests, invite, arrange seats and run the matches.

import { button, byId, fill, make, nameTag, set } from "./dom.js";
import { qrCode } from "./profile.js";
import { faceOf, following, isOwner, memberAt, room } from "./room.js";
import { openSettings } from "./settings.js";
import { closeSheet, openSheet } from "./sheet.js";
import { say, words } from "./words.js";

const MOST_SEATS = 6;

/**
 * A button that sends a message, and closes any sheet that it is on.
 * @param {string} classes
 * @param {import("./types.js").Said} message
 * @param {string} label
 */
function sends(classes, message, label) {
  return button(classes, () => room.ask(message) && closeSheet(), label);
}

/** The oldest request for a seat, with its two answers. */
export function request() {
  const [oldest] = room.people?.requests ?? [];
  if (!oldest) return [];
  const answer = (/** @type {boolean} */ is_allowed) => () =>
    room.ask({ type: "answer", request: oldest.id, is_allowed });
  return [
    make("p", room.people?.told.requests[0]),
    button("plain", answer(false), say("refuse")),
    button("main", answer(true), say("allow")),
  ];
}

export function showRequest() {
  fill(byId("requests"), ...request());
}

/** @param {boolean} is_paused */
export function setPaused(is_paused) {
  if (room.ask({ type: "pause", is_paused })) closeSheet();
}

export function lobbyButtons() {
  if (!isOwner()) return [];
  return [
    sends("main.start", { type: "start" }, say("start")),
    button("plain", openInvitation, say("invite")),
    button("plain", openSeats, say("seats")),
    button("plain", openSettings, say("settings")),
  ];
}

/**
 * @param {number | null} turn
 * @param {import("./types.js").Place[]} places
 */
export function matchButtons(turn, places) {
  if (!room.people || !isOwner()) return [];
  const { stage, is_paused, own } = room.people;
  const toBots = places.map(({ player, is_out }, seat) => {
    const isWaitedFor = seat === turn || memberAt(seat)?.presence !== "here";
    const isOffered = stage === "match" && isWaitedFor && !is_out && !player.bot;
    const label = say("toBot", player.name);
    return isOffered && player.name !== own && sends("plain", { type: "hand_to_bot", seat }, label);
  });
  return [
    stage === "match" &&
      button("plain", () => setPaused(!is_paused), say(is_paused ? "goOn" : "pause")),
    ...toBots,
    button("plain", openInvitation, say("invite")),
    button("plain", openSettings, say("settings")),
  ];
}

export function resultButtons() {
  if (!isOwner()) return [];
  return [
    make("div.requests", ...request()),
    sends("main", { type: "rematch" }, say("playAgain")),
    sends("plain", { type: "rematch", stops_in_lobby: true }, say("toLobby")),
  ];
}

function openInvitation() {
  const link = room.invitation;
  if (!link) return;
  // Only a page that came by https can open the phone's own list of apps.
  const share = () => navigator.share({ url: link.url }).catch(() => {});
  openSheet(
    "link",
    say("invite"),
    [make("p.centred", say("inviteMeans")), ...qrCode(link)],
    [
      button("plain", closeSheet, say("close")),
      "share" in navigator && button("main", share, say("share")),
    ],
  );
}

/**
 * @param {import("./types.js").Player} player
 * @param {number} seat
 */
function seatRow({ name, bot }, seat) {
  const { players = [], told } = room.seating ?? {};
  const to = (seat || players.length) - 1;
  const up = button("plain", () => room.ask({ type: "move_seat", name, to }), "↑");
  const remove = () => room.ask({ type: "remove_seat", name });
  const confirm = () =>
    openSheet(
      "leaving",
      say("removeAsk", name),
      [make("p.centred", say("removeMeans"))],
      [
        button("plain.danger", () => remove() && openSeats(), say("remove")),
        button("main", openSeats, say("cancel")),
      ],
    );
  const away = button("plain", bot ? remove : confirm, "✕");
  away.style.visibility = name === room.people?.own ? "hidden" : "";
  return make(
    "li",
    make("span.portrait", faceOf(memberAt(seat), told?.seats[seat].face)),
    nameTag(name),
    set(up, { "aria-label": say("moveUp", name) }),
    set(away, { "aria-label": `${say("remove")}: ${name}` }),
  );
}

function openSeats() {
  const rows = following("ol.company", () => room.seating?.players.map(seatRow) ?? []);
  const add = following("div.offers", () => [
    (room.seating?.players.length ?? 0) < MOST_SEATS && button("plain", openBots, say("addBot")),
  ]);
  openSheet("arranging", say("seats"), [rows, add]);
}

function openBots() {
  const offers = Object.entries(words.bots).map(([bot, label]) =>
    button("plain", () => room.ask({ type: "add_bot", bot }) && openSeats(), label),
  );
  const back = button("plain", openSeats, say("cancel"));
  openSheet("arranging", say("addBot"), [make("div.phrases", ...offers)], [back]);
}
