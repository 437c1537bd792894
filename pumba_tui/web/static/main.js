// A guest's way through the evening: a name, a lobby, and one match after another.

import { button, byId, loadArt, protectNames, refill } from "./dom.js";
import { guardInput } from "./input.js";
import { Connection } from "./connection.js";
import { Match } from "./match.js";
import { choices, newToken, ticket } from "./memory.js";
import { hearOfRules } from "./house-rules.js";
import { lobby, message, nameForm } from "./lobby.js";
import { keepOutcome, lastResultButton, leaveTable, offerNextMatch } from "./outcome.js";
import { showRequest } from "./owner.js";
import { openLink } from "./profile.js";
import { hearOfReview } from "./review.js";
import { isOwner, redraw, room } from "./room.js";
import { closeSheet, sheetShowing } from "./sheet.js";
import { announce, warn } from "./signals.js";
import { tell } from "./toast.js";
import { TOLD_VERSION } from "./types.js";
import { loadWords, say } from "./words.js";

/** @type {Record<string, import("./board.js").Action>} */
const KEYS = { d: "draw", p: "pumba", c: "catch", s: "talk", "?": "menu" };
/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };

const RETRY_MS = 1000;
const TAB = newToken();

/** @type {Connection | null} */
let connection = null;
/** @type {Match | null} */
let match = null;
/** @type {import("./types.js").Seating | null} */
let seating = null;
/** This tab's. The ticket has the browser's, which another tab may have changed since. */
let role = ticket.role;
let matchesPlayed = 0;
let adjournment = "";

/** The key of the private link that this page was opened with, until the host has answered. */
const linkKey = () => location.hash.match(/^#seat=([\w-]{1,40})$/)?.[1] ?? "";

/** @param {HTMLElement} screen */
function showOnly(screen) {
  match?.close();
  if (match) leaveTable(match.isOver);
  match = seating = null;
  refill(byId("screen"), screen);
}

/**
 * Even the entrance connects, as a spectator, to be able to say how things stand.
 * @param {import("./memory.js").Role} wanted
 */
function enter(wanted) {
  if (wanted === "left" && !linkKey()) {
    return stop(
      say("youLeft"),
      button("main", () => enter("play"), say("comeBack")),
    );
  }
  hangUp();
  ticket.role = role = wanted === "left" ? "" : wanted;
  ticket.tab = TAB;
  showOnly(role || linkKey() ? message(say("connecting")) : nameForm());
  closeSheet();
  connection = new Connection({
    hello,
    hear,
    mayReturn,
    cutOff() {
      warn(adjournment || say(role === "play" ? "cutOff" : "noAnswer"));
      match?.stopWaiting();
    },
    gone: () => turnAway("closed", say("gone")),
  });
}

/** @returns {import("./types.js").Said} */
function hello() {
  return {
    type: "hello",
    protocol: 1,
    name: choices.name,
    face: choices.face,
    colour: choices.colour,
    token: ticket.token,
    key: linkKey(),
    watch: role !== "play",
    understands: ["evening", "people"],
    language: choices.language,
  };
}

/** A tab that was cut off does not take the seat from one that has been opened since. */
function mayReturn() {
  const isSuperseded = ticket.tab !== TAB && ["play", "left"].includes(ticket.role);
  if (isSuperseded) turnAway("replaced", say("otherTab"));
  return !isSuperseded;
}

function hangUp() {
  connection?.close();
  connection = null;
  adjournment = "";
  warn("");
}

/**
 * @param {string} text why this page is no longer at the table
 * @param {...import("./dom.js").Child} buttons
 */
function stop(text, ...buttons) {
  hangUp();
  if (room.people) room.people.requests = [];
  showRequest();
  showOnly(message(text, ...buttons, lastResultButton()));
  if (["result", "log", "review"].includes(sheetShowing())) return tell(text);
  closeSheet();
  announce(text);
}

/**
 * @param {import("./types.js").Rejected["reason"]} reason
 * @param {string} text
 */
function turnAway(reason, text) {
  const again = (/** @type {string} */ label) => button("main", () => enter(ticket.role), label);
  const watch = button("plain", () => enter("watch"), say("watch"));
  // With no room for one more spectator, there may still be a seat.
  if (reason === "full" && !role && !linkKey()) return hangUp();
  if (reason === "moved") [ticket.token, ticket.role, room.people] = [newToken(), "", null];
  if (reason === "closed") stop(text);
  else if (reason === "removed") stop(text, watch);
  else if (reason === "replaced") stop(text, again(say("playHere")));
  else if (reason === "moved") stop(text, again(say("startAgain")));
  else stop(text, again(say("tryAgain")), reason === "full" && role === "play" && watch);
}

/** @param {import("./types.js").People} people */
function meet(people) {
  const before = room.people;
  room.people = people;
  learnNames();
  if (people.own !== null) {
    if (sheetShowing() === "seats" && people.own !== before?.own) closeSheet();
    [role, ticket.role, ticket.tab] = ["play", "play", TAB];
    choices.name ||= people.own;
  }
  if (linkKey()) {
    history.replaceState(history.state, "", location.pathname + location.search);
    if (!role) showOnly(nameForm(say("spentLink")));
    if (role === "watch") tell(say("spentLink"));
    else if (!role) announce(say("spentLink"));
  }
  if (role) people.told.news.forEach(tell);
  const { standing, request } = people.told;
  if (role && standing && standing !== before?.told.standing) announce(standing);
  if (request && request !== before?.told.request) {
    (role && sheetShowing() !== "seats" ? tell : announce)(request);
  }
  if (people.requests[0]?.id !== before?.requests[0]?.id) announce(people.told.requests[0] ?? "");
  if (!isOwner() && sheetShowing() === "arranging") closeSheet();
  if (seating) showLobby(seating);
  showRequest();
  redraw();
}

/** @type {string[]} */
let playerNames = [];

/** @param {import("./types.js").Player[]} [players] */
function learnNames(players) {
  playerNames = players?.map((player) => player.name) ?? playerNames;
  protectNames([...playerNames, ...(room.people?.members ?? []).map((member) => member.name)]);
}

/** @param {import("./types.js").Seating} news */
function showLobby(news) {
  const { players, told } = news;
  if (!seating) announce(`${players.map((player) => player.name).join(", ")}. ${told.status}`);
  else if (seating.told.status !== told.status) announce(told.status);
  learnNames(players);
  showOnly(lobby(news));
  seating = room.seating = news;
  redraw();
}

/** @param {import("./types.js").Snapshot} snapshot */
function showTable(snapshot) {
  learnNames(snapshot.view.places.map((place) => place.player));
  // Somebody who takes over a seat in mid-match sees the table from another side.
  if (match && match.seat === snapshot.view.seat) return;
  const begun = new Match(snapshot);
  if (!match) leaveTable(false);
  showOnly(begun.board.element);
  match = begun;
  if (!begun.isOver) offerNextMatch();
}

/** @param {import("./types.js").Message} news */
function hear(news) {
  if (news.type === "beat") return;
  adjournment = news.type === "adjourned" ? news.told : "";
  warn(adjournment);
  if (news.type === "rejected") return turnAway(news.reason, news.told);
  if (news.type === "evening") {
    if (news.told.version !== TOLD_VERSION) return location.reload();
    // Every match adds a win, so more of them means another match.
    const wins = Object.values(news.wins).reduce((sum, each) => sum + each, 0);
    if (match && wins !== matchesPlayed) showOnly(message(say("connecting")));
    matchesPlayed = wins;
    const address = location.origin + location.pathname.replace(/\/$/, "");
    if (!room.invitation) room.send({ type: "ask_link", address, is_private: false });
  } else if (news.type === "people") meet(news);
  else if (news.type === "last_result") {
    // On a reconnection it is older than the result that is on the table.
    if (!match?.isOver) keepOutcome(news, false);
    if (seating) showLobby(seating);
  } else if (news.type === "link" && news.key) openLink(news.told);
  else if (news.type === "link") {
    room.invitation = news.told;
    if (seating) showLobby(seating);
  } else if (news.type === "declined" || news.type === "outdated") tell(news.told);
  else if (role && news.type === "seating") showLobby(news);
  else if (news.type === "seating") {
    room.seating = news;
    redraw();
  } else if (role && news.type === "snapshot") showTable(news);
  hearOfRules(news);
  hearOfReview(news);
  match?.hear(news);
}

room.enter = enter;
room.isConnected = () => connection?.isOpen ?? false;
room.send = (said) => connection?.send(said) ?? false;
room.ask = (said) => {
  const hasLeft = room.send(said);
  if (!hasLeft) tell(say("notSent"));
  return hasLeft;
};
room.leave = () => {
  room.send({ type: "goodbye" });
  ticket.role = "left";
  enter("left");
};
room.setLanguage = (language) =>
  loadWords(language).then(
    () => {
      choices.language = language;
      // The host words its messages for the language of the hello.
      enter(role);
    },
    () => tell(say("notSent")),
  );

addEventListener("keydown", (event) => {
  if (!match || sheetShowing() || event.ctrlKey || event.altKey || event.metaKey) return;
  const action = KEYS[event.key.toLowerCase()];
  if (action) match.act(action);
  else if (event.key in ARROWS) match.board.hand.moveFocus(ARROWS[event.key]);
});

/** @param {() => Promise<void>} load */
async function untilDone(load) {
  for (;;) {
    try {
      return await load();
    } catch {
      await new Promise((again) => setTimeout(again, RETRY_MS));
    }
  }
}

guardInput();
await Promise.all([untilDone(loadArt), untilDone(() => loadWords(choices.language))]);
// A private link that is opened in a tab which has the page already loads nothing.
addEventListener("hashchange", () => linkKey() && enter(ticket.role));
enter(ticket.role);
