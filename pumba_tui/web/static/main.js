// A guest's way through the evening: a name, a lobby, and one match after another.

import { button, byId, fill, loadArt } from "./dom.js";
import { guardInput } from "./input.js";
import { Connection } from "./connection.js";
import { Match } from "./match.js";
import { choices, ticket } from "./memory.js";
import { lobby, message, nameForm } from "./lobby.js";
import { closeSheet, sheetShowing } from "./sheet.js";
import { announce, warn } from "./signals.js";
import { TOLD_VERSION } from "./types.js";
import { loadWords, say } from "./words.js";

/** @type {Record<string, import("./board.js").Action>} */
const KEYS = { d: "draw", p: "pumba", c: "catch", s: "talk", "?": "menu" };
/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };

const RETRY_MS = 1000;

/** @type {Connection | null} */
let connection = null;
/** @type {Match | null} */
let match = null;
let wins = "";

/** @param {HTMLElement} screen */
function showOnly(screen) {
  if (match) closeSheet();
  match?.close();
  match = null;
  fill(byId("screen"), screen);
}

/** @param {"play" | "watch"} role */
function enter(role) {
  ticket.role = role;
  showOnly(message(say("connecting")));
  connection = new Connection({
    hear,
    cutOff: () => warn(say("cutOff")),
    gone: () => turnAway("closed", say("gone")),
  });
}

function hangUp() {
  connection?.close();
  warn("");
}

function leave() {
  connection?.send({ type: "goodbye" });
  hangUp();
  closeSheet();
  ticket.role = "";
  showOnly(nameForm(enter));
}

/**
 * @param {string} reason
 * @param {string} text
 */
function turnAway(reason, text) {
  hangUp();
  if (match?.isOver && reason === "closed") return warn(text);
  const again = button("main", () => enter(ticket.role || "play"), say("tryAgain"));
  const watch = button("plain", () => enter("watch"), say("watch"));
  closeSheet();
  showOnly(
    message(text, reason !== "removed" && again, ["full", "removed"].includes(reason) && watch),
  );
  announce(text);
}

/** @param {import("./types.js").Message} news */
function hear(news) {
  warn("");
  if (news.type === "rejected") return turnAway(news.reason, news.told);
  if (news.type === "evening") {
    if (news.told.version !== TOLD_VERSION) return location.reload();
    // Every match adds a win, so another score means another match.
    if (match && JSON.stringify(news.wins) !== wins) showOnly(message(say("connecting")));
    wins = JSON.stringify(news.wins);
  } else if (news.type === "seating") {
    showOnly(lobby(news, leave));
    announce(`${news.players.map((player) => player.name).join(", ")}. ${news.told.status}`);
  } else if (news.type === "snapshot" && !match) {
    const begun = new Match(news, (said) => connection?.send(said) ?? false, leave);
    closeSheet();
    showOnly(begun.board.element);
    match = begun;
  }
  match?.hear(news);
}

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
if (ticket.role) enter(ticket.role);
else showOnly(nameForm(enter));
