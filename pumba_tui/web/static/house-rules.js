// The owner's sheet of house rules. Each change goes to the host, as a line of text.

import { choice } from "./choice.js";
import { button, make, picture, set } from "./dom.js";
import { choices } from "./memory.js";
import { following, redraw, room } from "./room.js";
import { openSheet } from "./sheet.js";
import { tell } from "./toast.js";
import { say, words } from "./words.js";

const SUITS = "oceb";

let picked = 0;
/** @type {import("./types.js").ToldTrial | null} */
let trial = null;
/** The line that was last sent, while the lobby has yet to show it. */
let sent = "";

export const table = () => /** @type {import("./types.js").Seating} */ (room.seating).told.table;

/** @param {string} line */
function setLine(line) {
  if (room.ask({ type: "set_rules_line", line })) [trial, sent] = [null, line];
}

/**
 * @param {string} setting
 * @param {unknown} value
 */
export function changeRules(setting, value) {
  setLine(`${sent || table().line},${setting}=${value}`);
}

/** @param {import("./types.js").Message} news */
export function hearOfRules(news) {
  if (news.type === "rules_refused") tell(news.told);
  else if (news.type === "rules_tried") trial = news.told;
  else if (news.type !== "seating") return;
  sent = "";
  if (news.type === "rules_refused" && !trial) setLine(table().line);
  if (news.type !== "seating") redraw();
}

/** @param {string} label */
export function presetChoice(label) {
  const { name, line, settings } = table();
  const [[, , usual]] = words.presets;
  // Most presets leave the target as it is, unless it came with the preset before.
  const isInherited = words.presets.some(([each, , target]) => each === name && target !== usual);
  const kept = isInherited ? "" : `,target=${settings.target}`;
  /** @type {[string, string][]} */
  const options = words.presets.map(([each, shown, target]) => [
    `pumba:${each}${target === usual ? kept : ""}`,
    shown,
  ]);
  const saved = choices.mixes.findIndex(([, each]) => each === line);
  const preset = words.presets.findIndex(([each]) => each === name);
  const chosen = saved < 0 ? preset : options.length + saved;
  for (const [mix, each] of choices.mixes) options.push([each, mix]);
  return choice(label, options, chosen, setLine);
}

/**
 * @param {string} setting
 * @param {string} label
 * @param {[unknown, string][]} values
 */
function settingChoice(setting, label, values) {
  const chosen = values.findIndex(([value]) => value === table().settings[setting]);
  return choice(label, values, chosen, (value) => changeRules(setting, value));
}

function cards() {
  return words.numbers.map(([number, name], place) => {
    const pick = () => {
      picked = place;
      redraw();
    };
    const points = words.points[`${table().settings[`cards.${number}.points`]}`];
    const tag = table().tags[place];
    const face = picture(`${number}${SUITS[place % SUITS.length]}`);
    const card = button("", pick, face, make("b", tag), make("small", points));
    return set(card, {
      "aria-pressed": place === picked,
      "aria-label": `${name}: ${tag} ${points}`,
    });
  });
}

function cardChoices() {
  const [number, name] = words.numbers[picked];
  return words.cardFields.map(([field, label, values]) =>
    settingChoice(`cards.${number}.${field}`, `${name}: ${label.toLowerCase()}`, values),
  );
}

function findings() {
  return [
    make("p", trial?.length ?? say("trying")),
    trial?.warning && make("p.warning", trial.warning),
    make("p.quiet", table().changes),
  ];
}

function saveForm() {
  const field = /** @type {HTMLInputElement} */ (make("input"));
  set(field, { required: "", maxlength: "40", autocomplete: "off" });
  const form = make("form.choices", make("label", make("span", say("saveAs")), field));
  form.append(make("button.plain", say("saveRules")));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const name = field.value.trim();
    const taken = words.presets.flatMap(([each, shown]) => [each, shown.toLowerCase()]);
    if (!name || taken.includes(name.toLowerCase())) return tell(say("presetName"));
    choices.mixes = [...choices.mixes.filter(([each]) => each !== name), [name, table().line]];
    tell(say("saved"));
    redraw();
  });
  return form;
}

/** @param {() => void} back */
function openLine(back) {
  const field = /** @type {HTMLTextAreaElement} */ (make("textarea", table().line));
  set(field, { rows: "5", maxlength: "1500", spellcheck: "false", "aria-label": say("rulesLine") });
  const copy = () => {
    field.select();
    tell(say(document.execCommand("copy") ? "copied" : "copyByHand"));
  };
  const use = () => {
    back();
    setLine(field.value);
  };
  openSheet(
    "arranging",
    say("rulesLine"),
    [make("p.centred", say("lineMeans")), make("div.choices", field)],
    [
      button("plain", back, say("cancel")),
      button("plain", copy, say("copy")),
      button("main", use, say("useLine")),
    ],
  );
}

/** @param {() => void} back to the sheet that it was opened from */
export function openHouseRules(back) {
  const share = () => openLine(() => openHouseRules(back));
  openSheet(
    "arranging",
    say("houseRules"),
    [
      following("div.choices", () => [presetChoice(say("startFrom"))]),
      following("div.ten-cards", cards),
      following("div.choices", cardChoices),
      set(following("div.findings", findings), { role: "status" }),
      following("div.choices", () => words.houseRules.map((each) => settingChoice(...each))),
      saveForm(),
    ],
    [button("plain", share, say("rulesLine")), button("main", back, say("done"))],
  );
  setLine(table().line);
}
