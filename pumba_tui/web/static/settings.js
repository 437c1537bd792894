// The owner's sheet of settings: the rules, the clock, the speed, and who owns the table.

import { choice } from "./choice.js";
import { button, make, set } from "./dom.js";
import { changeRules, openHouseRules, presetChoice, table } from "./house-rules.js";
import { following, room } from "./room.js";
import { closeSheet, openSheet } from "./sheet.js";
import { say, words } from "./words.js";

function targetField() {
  const field = /** @type {HTMLInputElement} */ (make("input"));
  set(field, { type: "number", min: "10", max: "1000", required: "", inputmode: "numeric" });
  field.value = `${table().settings.target}`;
  field.addEventListener("change", () => {
    if (field.reportValidity()) changeRules("target", field.valueAsNumber);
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
    isLobby && clockChoice(),
    choice(say("speed"), words.speeds, speed, (each) =>
      room.ask({ type: "set_speed", speed: each }),
    ),
  );
  const edit = button("plain", () => openHouseRules(openSettings), `${say("houseRules")}…`);
  const rules =
    isLobby && following("div.choices", () => [presetChoice(say("rules")), targetField(), edit]);
  const done = button("main", closeSheet, say("done"));
  openSheet(
    "arranging",
    say("settings"),
    [basics, rules, following("div.offers", ownership)],
    [done],
  );
}
