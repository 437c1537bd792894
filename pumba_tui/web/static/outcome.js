// The result of a match and its log, which outlast the match.

import { button, byId, field, make, set } from "./dom.js";
import { openTalk } from "./menus.js";
import { redraw } from "./redraw.js";
import { podium, scoreSheet } from "./results.js";
import { askForReview, verdict } from "./review.js";
import { ownMember, room, shown } from "./room.js";
import { closeSheet, offerButton, openSheet, sheetShowing } from "./sheet.js";
import { announce } from "./signals.js";
import { copyText, tell } from "./toast.js";
import { say } from "./words.js";

const GRACE_MS = 8000;

/** @type {{view: import("./types.js").TableView, scene: import("./types.js").Scene} | null} */
let last = null;
let [log, logUrl] = ["", ""];
/** Whether the table of that match is still there, to talk at. */
let isCurrent = false;
let hasNextBegun = false;
let isTouched = false;
let graceEnds = 0;

for (const sign of ["pointerdown", "keydown", "wheel"]) {
  const touch = () => {
    isTouched = true;
    if (hasNextBegun) redraw();
  };
  byId("sheet").addEventListener(sign, touch, { passive: true });
}

/**
 * @param {import("./types.js").TableView} view
 * @param {import("./types.js").Scene} scene
 * @param {string} itsLog
 * @param {boolean} isOfThisTable
 */
export function keepOutcome(view, scene, itsLog, isOfThisTable) {
  // On a reconnection, the last result is older than the one that is on the table.
  if (isCurrent && !isOfThisTable) return;
  [last, isCurrent] = [{ view, scene }, isOfThisTable];
  if (itsLog === log) return;
  log = itsLog;
  if (log && view.seat !== null) askForReview();
  URL.revokeObjectURL(logUrl);
  logUrl = log && URL.createObjectURL(new Blob([log]));
}

export function lastResultButton() {
  return last && button("plain", openResult, say("lastResult"));
}

/** Returns the button that lists the logs that a server has kept. */
export function earlierButton() {
  const link = (/** @type {number} */ n) =>
    set(make("a.plain", say("match", `${n}`)), { href: `match-${n}.jsonl` });
  const list = () => make("div.phrases", ...room.state.logs.map(link).reverse());
  const open = () => openSheet("earlier", () => ({ title: say("earlier"), body: [list()] }));
  return room.state.logs.length > 0 && button("plain", open, say("earlier"));
}

export function openResult() {
  clearTimeout(graceEnds);
  isTouched = hasNextBegun = false;
  openSheet("result", result);
}

function result() {
  if (!last) return false;
  const { view, scene } = last;
  const { score, standing, status, host_offers, own_offers, is_in_charge } = shown();
  const save = set(make("a.plain", say("save")), { href: logUrl, download: "pumba.jsonl" });
  const saving = logUrl && make("div.row", save, button("plain", openLog, say("asText")));
  const next = make(
    "div.next",
    ...host_offers.map((offer, n) => offerButton(offer, n ? "plain" : "main", closeSheet)),
    !is_in_charge && make("p.quiet", standing || status),
    ...own_offers.filter(({ intent }) => intent.type === "sit_out").map((one) => offerButton(one)),
  );
  const body = [
    ...podium(view, scene),
    make("p.score", score),
    ...(is_in_charge ? [isCurrent && next, saving] : [saving, isCurrent && next]),
    view.seat !== null && verdict(openResult),
    scoreSheet(view, scene),
  ];
  const canTalk = isCurrent && view.seat !== null;
  const usual = [
    canTalk && button("plain", () => openTalk(openResult), say("talk")),
    button("main", closeSheet, say("close")),
  ];
  return { title: scene.controls.prompt[0], body, buttons: hasNextBegun ? waysOn() : usual };
}

function waysOn() {
  const keep = button("grace.plain", () => (isTouched = true), say("keepReading"));
  keep.style.animationDuration = `${GRACE_MS}ms`;
  const onward = button("main", closeSheet, say("toTable"));
  return [make("p.standing", say("nextBegun")), !isTouched && keep, onward];
}

/** A chat's own browser may download nothing. */
function openLog() {
  openSheet("log", () => {
    const text = set(make("textarea"), { id: "log", readonly: "", "aria-label": say("asText") });
    text.append(log);
    return {
      title: say("save"),
      body: [make("p.centred", say("logMeans")), set(text, { translate: "no" })],
      buttons: [
        button("plain", openResult, say("cancel")),
        button("main", () => copyText(field("log")), say("copy")),
      ],
    };
  });
}

/**
 * Closes the sheets of a table that has gone, but for those that somebody may be reading.
 * @param {boolean} isOver whether its match was played to the end
 */
export function leaveTable(isOver) {
  isCurrent = false;
  const sheet = sheetShowing();
  const isForEverybody = room.state.you === null || ownMember()?.is_board;
  if (isOver && ["showdown", "talk"].includes(sheet)) openResult();
  else if (sheet === "result" && isForEverybody && !isTouched) closeSheet();
  else if (["showdown", "talk", "menu", "suits", "score", "moves"].includes(sheet)) closeSheet();
}

/** A reader keeps the result. A phone that has been put down goes on to the table. */
export function offerNextMatch() {
  if (["log", "review", "rules", "earlier"].includes(sheetShowing())) tell(say("nextBegun"));
  if (sheetShowing() !== "result" || hasNextBegun) return;
  hasNextBegun = true;
  announce(say("nextBegun"));
  graceEnds = setTimeout(() => !isTouched && sheetShowing() === "result" && closeSheet(), GRACE_MS);
}
