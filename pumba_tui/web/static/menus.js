// The sheets that a guest opens: options, rules, moves and table talk.

import { button, make, set } from "./dom.js";
import { choices } from "./memory.js";
import { closeSheet, openSheet } from "./sheet.js";
import { say, words } from "./words.js";

const SWITCHES = /** @type {const} */ (["bell", "tableTalk", "remarks", "tipOffs", "autoPumba"]);

/**
 * @param {HTMLElement[]} pages buttons for other sheets
 * @param {() => void} changed
 * @param {() => void} leave
 */
export function openMenu(pages, changed, leave) {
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
    [make("div.row", ...pages), make("div.switches", ...switches), languages()],
    [button("plain", leave, say("leave")), button("main", closeSheet, say("close"))],
  );
}

export function languages() {
  const offers = Object.entries(words.languages).map(([code, name]) => {
    const choose = () => {
      choices.language = code;
      location.reload();
    };
    return set(button("plain", choose, name), {
      lang: code,
      "aria-pressed": code === choices.language,
    });
  });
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

/** @param {(phrase: string) => void} speak */
export function openTalk(speak) {
  const offers = Object.entries(words.phrases).map(([phrase, text]) => {
    const choose = () => {
      closeSheet();
      speak(phrase);
    };
    return button("plain", choose, text);
  });
  openSheet("talk", say("talk"), [make("div.phrases", ...offers)]);
}
