// The page of a shared match: its cover, its controls and its sheets.

import { button, byId, fill, make, set, setNames } from "../dom.js";
import { moveList } from "../menus.js";
import { podium, scoreSheet } from "../results.js";
import { closeSheet, openSheet, sheetShowing } from "../sheet.js";
import { update } from "../update.js";
import { say } from "../words.js";
import { Playback } from "./playback.js";
import { commentaryTo, end, match, moveTo, stepAt, storyAt } from "./record.js";
import { Timeline } from "./timeline.js";

const names = stepAt(1).frame.view.places.map(({ player }) => player.name);
const playback = new Playback(show, openResult);
let isRevealed = false;

/**
 * @param {string} icon
 * @param {string} label
 * @param {() => void} act
 */
const iconButton = (icon, label, act) =>
  set(button(`icon.${icon}`, act), { "aria-label": label, title: label });

const title = make("p");
const viewer = /** @type {HTMLSelectElement} */ (
  make(
    "select",
    new Option(say("allHands"), ""),
    ...names.map((name, seat) => new Option(say("seenBy", name), `${seat}`)),
  )
);
viewer.onchange = () => playback.lookFrom(viewer.value ? Number(viewer.value) : null);
const header = make(
  "header.bar",
  make("h1", "¡PUMBA!"),
  title,
  set(viewer, { "aria-label": say("whoseHands") }),
  iconButton("menu", say("menu"), openMenu),
);

const timeline = new Timeline((position) => playback.seek(position));
const place = make("output");
const run = iconButton("run", say("run"), () => playback.toggle());
const speed = button("speed", () => playback.changeSpeed());
const highlights = button("highlights", toggleHighlights, say("highlights"));
const controls = make(
  "nav.controls",
  make("div.scrubbing", place, timeline.element, speed),
  make(
    "div.stepping",
    iconButton("round-back", say("earlierRound"), () => playback.stepRound(-1)),
    iconButton("move-back", say("lastMove"), () => playback.stepMove(-1)),
    run,
    iconButton("move-on", say("nextMove"), () => playback.stepMove(1)),
    iconButton("round-on", say("laterRound"), () => playback.stepRound(1)),
    highlights,
  ),
);

/** @type {Record<string, () => void>} */
const KEYS = {
  " ": () => playback.toggle(),
  ArrowLeft: () => playback.stepMove(-1),
  ArrowRight: () => playback.stepMove(1),
  ArrowUp: () => playback.stepRound(-1),
  ArrowDown: () => playback.stepRound(1),
  Home: () => playback.seek(1),
  End: () => playback.seek(end),
};

function show() {
  const { position, highlight, isPlaying, seat } = playback;
  const count = highlight === null ? "" : `${highlight + 1}/${match.highlights.length}`;
  const { round } = stepAt(position).frame.view;
  update(title, count ? say("highlight", count) : say("roundNumber", `${round}`));
  update(place, moveTo(position).name);
  set(update(speed, `${playback.speed}×`), { "aria-label": `${say("speed")}: ${playback.speed}×` });
  const label = isPlaying ? say("stop") : say("run");
  set(run, { "aria-label": label, title: label }).classList.toggle("playing", isPlaying);
  set(highlights, { "aria-pressed": highlight !== null });
  viewer.value = `${seat ?? ""}`;
  timeline.show(position, isRevealed);
}

function toggleHighlights() {
  if (playback.highlight === null) playback.playHighlight(0);
  else playback.seek(playback.position);
}

/** Returns the last position that a sheet may tell of. */
const lastShown = () => (isRevealed ? end : playback.position);

function openMenu() {
  if (playback.isPlaying) playback.toggle();
  const reveal = () => {
    isRevealed = !isRevealed;
    show();
  };
  openSheet("menu", () => ({
    title: stepAt(playback.position).display.scene.title,
    body: [
      make(
        "div.phrases",
        button("plain", openScore, say("score")),
        button("plain", () => openList(say("moves"), storyAt(lastShown())), say("moves")),
        button("plain", openCommentary, say("commentary")),
        button("plain", openRules, say("rules")),
      ),
      set(button("switch", reveal, say("reveal")), { role: "switch", "aria-checked": isRevealed }),
    ],
  }));
}

function openScore() {
  const { frame, display } = stepAt(lastShown());
  openSheet("score", () => ({
    title: say("score"),
    body: [scoreSheet(frame.view, display.scene)],
  }));
}

/**
 * @param {string} heading
 * @param {import("../types.js").StoryLine[]} lines which open at the position
 */
function openList(heading, lines) {
  openSheet("moves", () => ({ title: heading, body: [moveList(lines)] }));
  const told = lines.filter((line) => line.position <= playback.position).length;
  document.querySelector("dialog .story")?.children[told - 1]?.scrollIntoView({ block: "center" });
}

function openCommentary() {
  const lines = commentaryTo(lastShown(), playback.seat).map(({ position, text }) => ({
    position,
    text: `${moveTo(position).name} · ${text}`,
    tone: /** @type {const} */ ("plain"),
  }));
  openList(say("commentary"), lines);
}

function openRules() {
  const entries = () => match.rules.flatMap(([term, text]) => [make("dt", term), make("dd", text)]);
  openSheet("rules", () => ({ title: say("rules"), body: [make("dl", ...entries())] }));
}

function openResult() {
  const { frame, display } = stepAt(end);
  const again = () => {
    closeSheet();
    playback.seek(1);
    playback.toggle();
  };
  openSheet("result", () => ({
    title: display.scene.controls.prompt[0],
    body: [...podium(frame.view, display.scene), scoreSheet(frame.view, display.scene)],
    buttons: [button("plain", again, say("watchAgain")), button("main", closeSheet, say("close"))],
  }));
}

/** @param {KeyboardEvent} event */
function takeKey(event) {
  const { key, target } = event;
  const isNative = target === viewer || (key === " " && target instanceof HTMLButtonElement);
  if (!KEYS[key] || isNative || sheetShowing() || event.altKey || event.metaKey) return;
  event.preventDefault();
  KEYS[key]();
}

/** @param {() => void} begin */
function leaveCover(begin) {
  byId("screen").before(header);
  byId("screen").after(controls);
  addEventListener("keydown", takeKey);
  begin();
}

function watch() {
  playback.isPlaying = true;
  playback.lookFrom(null);
}

setNames(names);
fill(
  byId("ways-in"),
  button("main", () => leaveCover(watch), say("watchMatch")),
  button("plain", () => leaveCover(toggleHighlights), say("highlights")),
);
