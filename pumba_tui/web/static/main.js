// A guest's way through the evening: a name, a lobby, and one match after another.

import { Connection } from "./connection.js";
import { button, byId, fill, loadArt, setNames } from "./dom.js";
import { hearOfTrial } from "./house-rules.js";
import { guardInput } from "./input.js";
import { checkLink, hearOfLink, linkKey } from "./link.js";
import { lobby, message, nameForm } from "./lobby.js";
import { Match } from "./match.js";
import { choices, newToken, preferences, ticket } from "./memory.js";
import { keepOutcome, lastResultButton, leaveTable, offerNextMatch } from "./outcome.js";
import { requestBar } from "./owner.js";
import { onRedraw, redraw } from "./redraw.js";
import { askAgainForReview, hearOfReview } from "./review.js";
import { ownMember, room, shown } from "./room.js";
import { closeSheet, sheetShowing } from "./sheet.js";
import { announce, warn } from "./signals.js";
import { tell } from "./toast.js";
import { PROTOCOL } from "./types.js";
import { update } from "./update.js";
import { loadWords, say, words } from "./words.js";

/** @type {Record<string, import("./board.js").Action>} */
const KEYS = { d: "draw", p: "call", c: "catch", s: "talk", "?": "menu" };
/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };

const RETRY_MS = 1000;
const RELOADS_APART_MS = 10_000;
const TAB = newToken();

/** @type {Connection | null} */
let connection = null;
/** @type {Match | null} */
let match = null;
/** This tab's. The ticket has the browser's, which another tab may have changed since. */
let role = ticket.role;
/** Whether the host has described the room since this page entered in its role. */
let hasArrived = false;
let isNewConnection = false;
/** @type {(() => HTMLElement) | null} says why this page is no longer at the table */
let farewell = null;
let adjournment = "";

function drawScreen() {
  update(byId("requests"), ...(role && hasArrived && !farewell ? requestBar() : []));
  update(byId("pinned"), ...(match && sheetShowing() ? match.pinned() : []));
  if (match) return;
  const isInLobby = hasArrived && room.state.stage === "lobby";
  const waiting = () => message(say("connecting"));
  update(byId("screen"), (farewell ?? (role ? (isInLobby ? lobby : waiting) : nameForm))());
}

function leaveMatch() {
  if (!match) return;
  match.close();
  leaveTable(match.isOver);
  match = null;
  fill(byId("screen"));
}

/**
 * Connects in a role. Even the entrance does, as a spectator, to be able to say how things stand.
 * @param {import("./memory.js").Role} wanted
 * @param {string} key of a private link that the guest has agreed to use
 */
function enter(wanted, key = "") {
  const isLeaving = wanted === "leaving";
  if (wanted === "left" && !linkKey()) return stop(...hasLeft());
  // Until the host has answered a goodbye, every hello repeats it.
  if (isLeaving) connection?.send({ type: "goodbye" });
  stop(...hasLeft(), true);
  if (!isLeaving) farewell = null;
  ticket.role = role = wanted === "left" ? "" : wanted;
  ticket.tab = TAB;
  closeSheet();
  redraw();
  connection = new Connection({
    hello() {
      isNewConnection = true;
      return hello(hasArrived ? "" : key);
    },
    hear,
    mayReturn,
    cutOff(isElsewhere) {
      const usual = isElsewhere ? "notHere" : role === "play" ? "cutOff" : "noAnswer";
      warn(isLeaving ? "" : adjournment || say(usual));
      match?.stopWaiting();
    },
    closed: () => turnAway("closed", say("gone")),
  });
}

/** @returns {[string, () => HTMLElement[]]} */
const hasLeft = () => [
  say("youLeft"),
  () => [button("main", () => enter("play"), say("comeBack"))],
];

/**
 * @param {string} key
 * @returns {import("./types.js").Said & {page: object}}
 */
function hello(key) {
  const address = location.origin + location.pathname.replace(/\/$/, "");
  return {
    type: "hello",
    protocol: PROTOCOL,
    name: choices.name,
    face: choices.face,
    colour: choices.colour,
    token: ticket.token,
    key,
    watch: role !== "play",
    is_leaving: role === "leaving",
    page: { build, language: choices.language, address, preferences: preferences() },
  };
}

/** A tab that was cut off does not take the seat from one that has been opened since. */
function mayReturn() {
  const isSuperseded = ticket.tab !== TAB && !["", "watch"].includes(ticket.role);
  if (isSuperseded) turnAway("replaced", say("otherTab"));
  return !isSuperseded;
}

/**
 * Hangs up, and shows why this page is no longer at the table.
 * @param {string} text
 * @param {() => import("./dom.js").Child[]} buttons
 */
function stop(text, buttons, isSilent = false) {
  connection?.close();
  [connection, adjournment, hasArrived] = [null, "", false];
  warn("");
  leaveMatch();
  farewell = () => message(text, ...buttons(), lastResultButton());
  if (isSilent) return;
  const isReading = ["result", "log", "review"].includes(sheetShowing());
  if (!isReading) closeSheet();
  (isReading ? tell : announce)(text);
  redraw();
}

/**
 * @param {import("./types.js").Rejected["reason"]} reason
 * @param {string} text
 */
function turnAway(reason, text) {
  const again = (/** @type {string} */ label) => button("main", () => enter(ticket.role), label);
  const watch = () => button("plain", () => enter("watch"), say("watch"));
  if (reason === "version" && mayReload()) return location.reload();
  // With no room for one more spectator, there may still be a seat.
  if (reason === "full" && !role) return connection?.close();
  if (reason === "moved") [ticket.token, ticket.role] = [newToken(), ""];
  if (reason === "moved" && linkKey()) return enter("");
  if (reason === "left") ticket.role = "left";
  if (reason === "left") return stop(...hasLeft());
  stop(text, () => {
    if (reason === "removed") return [watch()];
    if (reason === "replaced") return [again(say("playHere"))];
    if (reason === "moved") return [again(say("startAgain"))];
    return [again(say("tryAgain")), reason === "full" && role === "play" && watch()];
  });
}

/** Returns whether loading the page again may help, which it has not if that was just tried. */
function mayReload() {
  const isRecent = Date.now() - (history.state?.reloadedAt ?? 0) < RELOADS_APART_MS;
  if (!isRecent) history.replaceState({ reloadedAt: Date.now() }, "");
  return !isRecent;
}

/** @param {import("./types.js").RoomState} state */
function takeRoom(state) {
  const before = room.isKnown ? shown() : null;
  if (room.isKnown && (state.stage === "lobby" || state.match !== room.state.match)) leaveMatch();
  [room.state, room.isKnown] = [state, true];
  setNames(state.members.map((each) => each.name));
  if (state.you !== null) {
    [role, ticket.role, ticket.tab] = ["play", "play", TAB];
    choices.name ||= ownMember()?.name ?? "";
  }
  if (isNewConnection) {
    checkLink();
    askAgainForReview();
  }
  [hasArrived, isNewConnection] = [true, false];
  if (!role) return;
  state.display.news.forEach(tell);
  const now = shown();
  if (now.standing !== before?.standing) announce(now.standing);
  if (state.asked !== null && now.own_request !== before?.own_request) tell(now.own_request);
  if (now.requests[0]?.text !== before?.requests[0]?.text) announce(now.requests[0]?.text ?? "");
  if (state.stage === "lobby" && now.status !== before?.status) announce(now.status);
}

/** @param {import("./types.js").Snapshot} snapshot */
function showTable(snapshot) {
  // Somebody who takes over a seat in mid-match sees the table from another side.
  if (match && match.seat === snapshot.view.seat) return;
  if (!match) leaveTable(false);
  leaveMatch();
  match = new Match(snapshot);
  fill(byId("screen"), match.board.element);
  if (!match.isOver) offerNextMatch();
}

/** @param {import("./types.js").Message} news */
function hear(news) {
  if (news.type === "beat") return;
  adjournment = news.type === "adjourned" ? news.display : "";
  warn(adjournment);
  if (news.type === "rejected") return turnAway(news.reason, news.display);
  if (news.type === "room") takeRoom(news);
  else if (news.type === "snapshot" && role) showTable(news);
  else if (news.type === "error" && news.display) tell(news.display);
  else if (news.type === "link" || news.type === "link_checked") hearOfLink(news);
  else if (news.type === "rules_tried") hearOfTrial(news.display);
  else if (news.type === "reviewed") hearOfReview(news.display);
  else if (news.type === "last_result") keepOutcome(news.view, news.display, news.log, false);
  match?.hear(news);
  if (news.type !== "frames") redraw();
}

room.enter = enter;
room.isConnected = () => connection?.isOpen ?? false;
room.send = (said) => connection?.send(said) ?? false;
room.ask = async (said) => (connection?.isOpen ? connection.ask(said) : say("notSent"));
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
  // With another alphabet, a letter is known by its place on the keyboard.
  const key = event.key > "~" ? event.code.replace("Key", "") : event.key;
  const action = KEYS[key.toLowerCase()];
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
/** Of the code that is running, which words that are loaded later may no longer be of. */
const { build } = words;
onRedraw(drawScreen);
// A private link that is opened in a tab which has the page already loads nothing.
addEventListener("hashchange", () => linkKey() && enter(ticket.role));
enter(ticket.role);
