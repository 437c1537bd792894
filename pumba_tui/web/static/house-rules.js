// The sheet of house rules. Each change goes to the host by itself, as it is made.

import { choice } from "./choice.js";
import { button, field, make, picture, set } from "./dom.js";
import { mayArrange } from "./owner.js";
import { redraw } from "./redraw.js";
import { room, shown } from "./room.js";
import { rulesChoice, saveForm, unlessUnsaved } from "./saved-rules.js";
import { openSheet, request } from "./sheet.js";
import { copyText } from "./toast.js";
import { say, words } from "./words.js";

const SUITS = "oceb";
const LONGEST_TEXT = 4000;

let picked = "1";
/** @type {{line: string, found: import("./types.js").TrialDisplay | null}} */
let trial = { line: "", found: null };

const rules = () => room.state.display.rules;

/** @param {import("./types.js").TrialDisplay} found */
export function hearOfTrial(found) {
  trial.found = found;
}

/**
 * @param {string} setting
 * @param {string} label
 * @param {[boolean | number | string, string][]} values
 */
function settingChoice(setting, label, values) {
  const chosen = values.findIndex(([value]) => value === rules().settings[setting]);
  return choice(setting, label, values, chosen, (value) =>
    request({ type: "set_rule", setting, value }),
  );
}

const numbersInDeck = () =>
  words.numbers.filter(([number]) => `cards.${number}.points` in rules().settings);

/** Returns the number that is being changed, or the first if that one has left the deck. */
const pickedNumber = () => numbersInDeck().find(([each]) => each === picked) ?? words.numbers[0];

function cards() {
  return numbersInDeck().map(([number, name], place) => {
    const pick = () => {
      picked = number;
      redraw();
    };
    const points = words.points[`${rules().settings[`cards.${number}.points`]}`];
    const tag = rules().tags[place];
    const face = picture(number === "joker" ? number : `${number}${SUITS[place % SUITS.length]}`);
    const card = button("", pick, face, make("b", tag), make("small", points));
    const label = `${name}: ${tag} ${points}`;
    const isPicked = number === pickedNumber()[0];
    return set(card, { "aria-pressed": isPicked, "aria-label": label, "data-key": number });
  });
}

function cardChoices() {
  const [number, name] = pickedNumber();
  return words.cardFields
    .filter(([part]) => `cards.${number}.${part}` in rules().settings)
    .map(([part, label, values]) =>
      settingChoice(`cards.${number}.${part}`, `${name}: ${label.toLowerCase()}`, values),
    );
}

/** Returns how the rules play, and has them tried if they have changed. */
function findings() {
  if (trial.line !== rules().line && room.send({ type: "try_rules" })) {
    trial = { line: rules().line, found: null };
  }
  const parts = [
    make("p", trial.found?.length ?? say("trying")),
    trial.found?.warning && make("p.warning", trial.found.warning),
    make("p.quiet", shown().changes),
  ];
  return set(make("div.findings", ...parts), { role: "status" });
}

/**
 * Opens the rules as a line of text, to copy or to paste over.
 * @param {() => void} back
 */
function openLine(back, text = rules().line) {
  let fault = "";
  const send = async () => {
    const failure = await room.ask({ type: "set_rules_line", line: text });
    if (failure === null) return back();
    fault = failure;
    redraw();
  };
  const use = () => {
    text = field("line").value;
    return text === rules().line ? back() : unlessUnsaved(send, show);
  };
  const show = () =>
    openSheet("arranging", () => {
      const box = make("textarea");
      box.append(text);
      set(box, { id: "line", rows: 5, maxlength: LONGEST_TEXT, spellcheck: false });
      const body = [
        make("p.centred", say("lineMeans")),
        make("div.choices", set(box, { "aria-label": say("rulesLine") })),
        set(make("p.fault", fault), { role: "alert" }),
      ];
      const buttons = [
        button("plain", back, say("cancel")),
        button("plain", () => copyText(field("line")), say("copy")),
        button("main", use, say("useLine")),
      ];
      return mayArrange() && { title: say("rulesLine"), body, buttons };
    });
  show();
}

/** @param {() => void} back to the sheet that it was opened from */
export function openHouseRules(back) {
  const again = () => openHouseRules(back);
  const share = async () => (await request({ type: "beat" })) && openLine(again);
  if (!trial.found) trial.line = "";
  openSheet(
    "arranging",
    () =>
      mayArrange() && {
        title: say("houseRules"),
        body: [
          make("div.base.choices", rulesChoice(say("startFrom"), again)),
          make("div.deck-cards", ...cards()),
          make("div.of-card.choices", ...cardChoices()),
          make("div.choices", ...words.houseRules.map((each) => settingChoice(...each))),
          saveForm(again),
          // Last, because it changes size by itself, and would move whatever came after it.
          findings(),
        ],
        buttons: [button("plain", share, say("rulesLine")), button("main", back, say("done"))],
      },
  );
}
