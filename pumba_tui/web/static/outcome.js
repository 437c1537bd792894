// The result of a match and its log, which outlast the match.

import { button, byId, fill, make, set } from "./dom.js";
import { openTalk } from "./menus.js";
import { resultButtons } from "./owner.js";
import { sitOutButton } from "./profile.js";
import { podium, scoreSheet } from "./results.js";
import { askForReview, verdict } from "./review.js";
import { following, isOwner, room } from "./room.js";
import { closeSheet, openSheet, sheetShowing } from "./sheet.js";
import { announce } from "./signals.js";
import { tell } from "./toast.js";
import { say } from "./words.js";

/**
 * @typedef {{view: import("./types.js").TableView, told: import("./types.js").ToldTable,
 *   log: string}} Outcome
 */

const GRACE_MS = 8000;

/** @type {Outcome | null} */
let last = null;
let logUrl = "";
/** Whether the table of that match is still there, to talk at. */
let isCurrent = false;
let isTouched = false;
let graceEnds = 0;

for (const sign of ["pointerdown", "keydown", "wheel"]) {
  byId("sheet").addEventListener(sign, () => (isTouched = true), { passive: true });
}

/**
 * @param {Outcome} outcome
 * @param {boolean} isOfThisTable
 */
export function keepOutcome(outcome, isOfThisTable) {
  const isNew = outcome.log !== last?.log;
  if (isNew && outcome.log && outcome.view.seat !== null) askForReview();
  [last, isCurrent] = [outcome, isOfThisTable];
  if (!isNew) return;
  URL.revokeObjectURL(logUrl);
  logUrl = outcome.log && URL.createObjectURL(new Blob([outcome.log]));
  if (sheetShowing() === "result") openResult();
}

export function lastResultButton() {
  return last && button("plain", openResult, say("lastResult"));
}

/** The logs that a server has kept, to download. */
export function earlierButton() {
  const numbers = [...(room.people?.logs ?? [])].reverse();
  const links = numbers.map((n) =>
    set(make("a.plain", say("match", `${n}`)), { href: `match-${n}.jsonl` }),
  );
  const open = () => openSheet("earlier", say("earlier"), [make("div.phrases", ...links)]);
  return links.length > 0 && button("plain", open, say("earlier"));
}

export function openResult() {
  if (!last) return;
  const { view, told } = last;
  const save = set(make("a.plain", say("save")), { href: logUrl, download: "pumba.jsonl" });
  const next = () => [
    ...resultButtons(),
    !isOwner() && make("p.quiet", room.people?.told.standing || say("rematch")),
    sitOutButton(),
  ];
  const body = [
    ...podium(view, told.scene),
    following("p.evening", () => [room.people?.told.evening || told.evening]),
    isCurrent && isOwner() && following("div.next.of-table", next),
    logUrl && make("div.row", save, button("plain", openLog, say("asText"))),
    isCurrent && !isOwner() && following("div.next.of-table", next),
    view.seat !== null && verdict(openResult),
    scoreSheet(view, told.scene),
  ];
  const canTalk = isCurrent && view.seat !== null;
  openSheet("result", told.scene.prompt, body, [
    canTalk && button("plain.of-table", () => openTalk(openResult), say("talk")),
    button("main", closeSheet, say("close")),
  ]);
  clearTimeout(graceEnds);
  isTouched = false;
}

/** A chat's own browser may download nothing, and plain http has no `navigator.clipboard`. */
function openLog() {
  const text = /** @type {HTMLTextAreaElement} */ (make("textarea"));
  text.value = last?.log ?? "";
  set(text, { readonly: "", translate: "no", "aria-label": say("asText") });
  const copy = () => {
    text.focus();
    text.setSelectionRange(0, text.value.length);
    tell(say(document.execCommand("copy") ? "copied" : "copyByHand"));
  };
  openSheet(
    "log",
    say("save"),
    [make("p.centred", say("logMeans")), text],
    [button("plain", openResult, say("cancel")), button("main", copy, say("copy"))],
  );
}

/**
 * The table has gone, and its sheets go with it, unless one has the result.
 * @param {boolean} isOver whether its match was played to the end
 */
export function leaveTable(isOver) {
  isCurrent = false;
  for (const part of byId("sheet").querySelectorAll(".of-table")) part.remove();
  if (isOver && ["showdown", "talk"].includes(sheetShowing())) openResult();
  else if (!["result", "log", "review", "profile", "link"].includes(sheetShowing())) closeSheet();
}

/** A reader keeps the result. A phone that has been put down goes on to the table. */
export function offerNextMatch() {
  const footer = byId("sheet").querySelector("footer");
  if (["log", "review"].includes(sheetShowing())) return tell(say("nextBegun"));
  if (sheetShowing() !== "result" || !footer || footer.matches(".begun")) return;
  const stay = () => {
    isTouched = true;
    keep.remove();
  };
  const keep = button("plain.grace", stay, say("keepReading"));
  keep.style.animationDuration = `${GRACE_MS}ms`;
  const onward = button("main", closeSheet, say("toTable"));
  fill(footer, make("p.standing", say("nextBegun")), !isTouched && keep, onward);
  footer.classList.add("begun");
  announce(say("nextBegun"));
  graceEnds = setTimeout(
    () => (isTouched || !keep.isConnected ? keep.remove() : closeSheet()),
    GRACE_MS,
  );
}
