// The sheets that a guest opens: options, rules, moves and table talk.

import { button, make, set } from "./dom.js";
import { choices } from "./memory.js";
import { room } from "./room.js";
import { closeSheet, confirm, openSheet, request } from "./sheet.js";
import { say, words } from "./words.js";

const SWITCHES = /** @type {const} */ (["bell", "tableTalk", "remarks", "tipOffs", "autoPumba"]);

/**
 * @param {() => import("./dom.js").Child[]} pages rows of buttons for other sheets
 * @param {() => void} changed
 */
export function openMenu(pages, changed) {
  const toggle = (/** @type {(typeof SWITCHES)[number]} */ key) => {
    const flip = () => {
      choices[key] = !choices[key];
      changed();
    };
    return set(button("switch", flip, say(key)), { role: "switch", "aria-checked": choices[key] });
  };
  openSheet("menu", () => ({
    title: say("menu"),
    body: [...pages(), make("div.switches", ...SWITCHES.map(toggle)), languages()],
    buttons: [
      button("plain", confirmLeaving, say("leave")),
      button("main", closeSheet, say("close")),
    ],
  }));
}

/** A spectator has nothing to lose, and nobody to tell. */
export function confirmLeaving() {
  if (room.state.you === null) return room.enter("");
  const text = say(room.state.you === room.state.owner ? "ownerLeaves" : "leaveMeans");
  confirm({ heading: say("leaveAsk"), text, yes: say("leave") }, () => room.enter("leaving"));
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

export function openRules() {
  openSheet("rules", () => {
    const { explained } = room.state.display.rules;
    const entries = explained.flatMap(([heading, text]) => [make("dt", heading), make("dd", text)]);
    return { title: say("rules"), body: [make("dl", ...entries)] };
  });
}

/** @param {import("./types.js").StoryLine[]} story */
export function moveList(story) {
  return make("ol.story", ...story.map((line) => make(`li.${line.tone}`, line.text)));
}

/** @param {import("./types.js").StoryLine[]} story which is shown as it is now, to be read in peace */
export function openMoves(story) {
  const lines = [...story];
  openSheet("moves", () => ({ title: say("moves"), body: [moveList(lines)] }));
  document.querySelector("dialog .story > :last-child")?.scrollIntoView();
}

/** @param {() => void} [back] to the sheet that it was opened from */
export function openTalk(back = closeSheet) {
  const offer = (/** @type {[string, string]} */ [id, text]) => {
    const choose = () => {
      back();
      request({ type: "talk", phrase: /** @type {import("./types.js").Talk["phrase"]} */ (id) });
    };
    return button("plain", choose, text);
  };
  openSheet("talk", () => ({
    title: say("talk"),
    body: [make("div.phrases", ...Object.entries(words.phrases).map(offer))],
    buttons: [button("plain", back, say("close"))],
  }));
}
