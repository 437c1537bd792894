// The sheets that a guest opens: options, rules, moves and table talk.

import { button, make, set } from "./dom.js";
import { choices } from "./memory.js";
import { closeSheet, openSheet } from "./sheet.js";
import { room } from "./room.js";
import { say, words } from "./words.js";

const SWITCHES = /** @type {const} */ (["bell", "tableTalk", "remarks", "tipOffs", "autoPumba"]);

/**
 * @param {import("./dom.js").Child[]} pages rows of buttons for other sheets
 * @param {() => void} changed
 */
export function openMenu(pages, changed) {
  const switches = SWITCHES.map((key) => {
    const flip = () => {
      choices[key] = !choices[key];
      set(control, { "aria-checked": choices[key] });
      changed();
    };
    const control = button("switch", flip, say(key));
    return set(control, { role: "switch", "aria-checked": choices[key] });
  });
  openSheet(
    "menu",
    say("menu"),
    [...pages, make("div.switches", ...switches), languages()],
    [button("plain", confirmLeaving, say("leave")), button("main", closeSheet, say("close"))],
  );
}

/** A spectator has nothing to lose, and nobody to tell. */
export function confirmLeaving() {
  if (!room.people?.own) return room.enter("");
  openSheet(
    "leaving",
    say("leaveAsk"),
    [make("p.centred", say("leaveMeans"))],
    [button("plain.danger", room.leave, say("leave")), button("main", closeSheet, say("stay"))],
  );
}

export function languages() {
  const offers = Object.entries(words.languages).map(([code, name]) =>
    set(
      button("plain", () => room.setLanguage(code), name),
      { lang: code, translate: "no", "aria-pressed": code === choices.language },
    ),
  );
  return set(make("div.row", ...offers), { role: "group", "aria-label": say("language") });
}

/** @param {[heading: string, text: string][]} rules */
export function openRules(rules) {
  const entries = rules.flatMap(([heading, text]) => [make("dt", heading), make("dd", text)]);
  openSheet("rules", say("rules"), [make("dl", ...entries)]);
}

/** @param {import("./types.js").StoryLine[]} story */
export function moveList(story) {
  return make("ol.story", ...story.map((line) => make(`li.${line.tone}`, line.text)));
}

/** @param {import("./types.js").StoryLine[]} story */
export function openMoves(story) {
  const list = moveList(story);
  openSheet("moves", say("moves"), [list]);
  list.lastElementChild?.scrollIntoView();
}

/** @param {() => void} [back] to the sheet that it was opened from */
export function openTalk(back = closeSheet) {
  const offers = Object.entries(words.phrases).map(([phrase, text]) => {
    const choose = () => {
      back();
      room.ask({ type: "talk", phrase });
    };
    return button("plain", choose, text);
  });
  const close = button("plain", () => back(), say("close"));
  openSheet("talk", say("talk"), [make("div.phrases", ...offers)], [close]);
}
