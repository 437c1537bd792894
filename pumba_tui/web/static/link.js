// Private links: showing one's own, and asking before somebody else's is used.

import { button, make, set } from "./dom.js";
import { newToken, ticket } from "./memory.js";
import { room } from "./room.js";
import { closeSheet, openSheet } from "./sheet.js";
import { tell } from "./toast.js";
import { say } from "./words.js";

const QR_MARGIN = 4;

let usedKey = "";

// Closing a sheet goes back in the history, to an entry that may still have the key.
addEventListener("popstate", () => {
  if (linkKey() === usedKey) forgetKey();
  usedKey = "";
});

/** Returns the key of the private link that this page was opened with, until it is dealt with. */
export const linkKey = () => location.hash.match(/^#seat=([\w-]{1,40})/)?.[1] ?? "";

function forgetKey() {
  usedKey = linkKey();
  history.replaceState(history.state, "", location.pathname);
}

/** Asks whose link this is. A chat app loads a link to preview it, so loading must not spend it. */
export async function checkLink() {
  if (!linkKey()) return;
  const failure = await room.ask({ type: "check_link", key: linkKey() });
  // Whoever has just opened the table comes by a link that is spent, and has no need of it.
  if (failure && room.state.you !== room.state.owner) tell(failure);
  if (failure && room.isConnected()) forgetKey();
}

/** @param {import("./types.js").Link | import("./types.js").LinkChecked} news */
export function hearOfLink(news) {
  if (news.type === "link") {
    const body = () => [make("p.centred", say("linkMeans")), ...qrCode(news.display)];
    return openSheet("link", () => ({ title: say("changePhone"), body: body() }));
  }
  const key = linkKey();
  if (news.own === news.member) {
    forgetKey();
    return room.state.you === null ? room.enter("play") : undefined;
  }
  const nameOf = (/** @type {number | null} */ id) =>
    room.state.members.find((each) => each.id === id)?.name || say("board");
  const isOwner = news.own === room.state.owner;
  const use = () => {
    forgetKey();
    if (news.own !== null) ticket.token = newToken();
    room.enter("watch", key);
  };
  const decline = () => {
    forgetKey();
    closeSheet();
  };
  const cost = isOwner ? "linkOwner" : "linkSeated";
  openSheet("question", () => ({
    title: say("linkAsk", nameOf(news.member)),
    body: [make("p.centred", news.own === null ? say("linkMoves") : say(cost, nameOf(news.own)))],
    buttons: [
      button(news.own === null ? "plain" : "main", decline, say("notNow")),
      !isOwner &&
        button(news.own === null ? "main" : "plain", use, say("iAm", nameOf(news.member))),
    ],
  }));
}

/** @param {import("./types.js").LinkDisplay} link */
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
  return [set(canvas, { "aria-hidden": true, "data-key": url }), address];
}
