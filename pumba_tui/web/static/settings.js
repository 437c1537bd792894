// The owner's sheet of settings: the rules, the clock, the speed, and who owns the table.

import { button, make, set } from "./dom.js";
import { following, room } from "./room.js";
import { closeSheet, openSheet } from "./sheet.js";
import { say, words } from "./words.js";

/**
 * @template T
 * @param {string} label
 * @param {[T, string][]} options
 * @param {number} chosen the index of one, or -1 for none of them
 * @param {(value: T) => void} choose
 */
function choice(label, options, chosen, choose) {
  const names = [...options.map(([, name]) => name), ...(chosen < 0 ? [say("houseRules")] : [])];
  const select = /** @type {HTMLSelectElement} */ (make("select"));
  select.append(...names.map((name) => new Option(name)));
  select.selectedIndex = chosen < 0 ? options.length : chosen;
  select.addEventListener("change", () => {
    if (select.selectedIndex < options.length) choose(options[select.selectedIndex][0]);
  });
  return make("label", make("span", label), select);
}

/** @returns {Record<string, unknown>} with the classic values, which a message leaves out */
const currentRules = () => ({ ...words.presets[0][0], ...room.seating?.rules });

/** @param {Record<string, unknown>} changes */
function changeRules(changes) {
  room.ask({ type: "set_rules", rules: { ...currentRules(), ...changes } });
}

function rulesChoices() {
  const rules = currentRules();
  const preset = words.presets.findIndex(([each]) =>
    words.houseRules.every(([setting]) => each[setting] === rules[setting]),
  );
  return [
    choice(say("rules"), words.presets, preset, (each) =>
      changeRules({ ...each, target: currentRules().target }),
    ),
    ...words.houseRules.map(([setting, label, values]) => {
      const chosen = values.findIndex(([value]) => value === rules[setting]);
      return choice(label, values, chosen, (value) => changeRules({ [setting]: value }));
    }),
  ];
}

function targetField() {
  const field = /** @type {HTMLInputElement} */ (make("input"));
  set(field, { type: "number", min: "10", max: "1000", required: "", inputmode: "numeric" });
  field.value = `${currentRules().target}`;
  field.addEventListener("change", () => {
    if (field.reportValidity()) changeRules({ target: field.valueAsNumber });
  });
  return make("label", make("span", say("target")), field);
}

function clockChoice() {
  const now = room.people?.turn_time ?? null;
  /** @type {[number | null, string][]} */
  const usual = words.clocks.some(([seconds]) => seconds === now) ? [] : [[now, `${now} s`]];
  const clocks = [...words.clocks, ...usual];
  const chosen = clocks.findIndex(([seconds]) => seconds === now);
  return choice(say("clock"), clocks, chosen, (turn_time) =>
    room.ask({ type: "set_clock", turn_time }),
  );
}

function ownership() {
  const { members = [], own } = room.people ?? {};
  const heirs = members.filter(({ name, presence }) => presence === "here" && name !== own);
  const handOn = (/** @type {string} */ name) =>
    room.ask({ type: "hand_on", name }) && closeSheet();
  return [
    ...heirs.map(({ name }) => button("plain", () => handOn(name), say("handOn", name))),
    button("plain", confirmClosing, say("closeTable")),
  ];
}

function confirmClosing() {
  openSheet(
    "leaving",
    say("closeAsk"),
    [make("p.centred", say("closeMeans"))],
    [
      button("plain.danger", () => room.ask({ type: "close" }), say("closeTable")),
      button("main", closeSheet, say("stay")),
    ],
  );
}

/** Each change is sent as it is made. Only the speed can change during a match. */
export function openSettings() {
  const isLobby = room.people?.stage === "lobby";
  const speed = words.speeds.findIndex(([each]) => each === room.people?.speed);
  const basics = make(
    "div.choices",
    isLobby && targetField(),
    isLobby && clockChoice(),
    choice(say("speed"), words.speeds, speed, (each) =>
      room.ask({ type: "set_speed", speed: each }),
    ),
  );
  const rules = isLobby && following("div.choices", rulesChoices);
  const done = button("main", closeSheet, say("done"));
  openSheet(
    "arranging",
    say("settings"),
    [basics, rules, following("div.offers", ownership)],
    [done],
  );
}
