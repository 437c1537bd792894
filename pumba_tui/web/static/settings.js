// The sheet of a table's settings: the rules, the clock, the speed, and who owns the table.

import { choice } from "./choice.js";
import { button, field, make, set } from "./dom.js";
import { openHouseRules } from "./house-rules.js";
import { mayArrange } from "./owner.js";
import { room, shown } from "./room.js";
import { rulesChoice } from "./saved-rules.js";
import { closeSheet, offerButton, openSheet, request } from "./sheet.js";
import { tell } from "./toast.js";
import { say, words } from "./words.js";

const target = () => room.state.display.rules.settings.target;

/** Sends the target that has been typed, and returns false if that will not do. */
function saveTarget() {
  const typed = field("target");
  if (!typed || typed.valueAsNumber === target()) return true;
  if (typed.checkValidity()) {
    request({ type: "set_rule", setting: "target", value: typed.valueAsNumber });
  } else tell(say("targetRange"));
  return typed.checkValidity();
}

function targetField() {
  const limits = { type: "number", min: 10, max: 1000, required: "", inputmode: "numeric" };
  const input = set(make("input"), { id: "target", value: target(), ...limits });
  input.onchange = saveTarget;
  return set(make("label", make("span", say("target")), input), { "data-key": "target" });
}

function clockChoice() {
  const now = room.state.turn_time;
  /** @type {[number | null, string][]} */
  const unusual = words.clocks.some(([seconds]) => seconds === now) ? [] : [[now, `${now} s`]];
  const clocks = [...words.clocks, ...unusual];
  const chosen = clocks.findIndex(([seconds]) => seconds === now);
  return choice("clock", say("clock"), clocks, chosen, (turn_time) =>
    request({ type: "set_clock", turn_time }),
  );
}

function speedChoice() {
  const chosen = words.speeds.findIndex(([each]) => each === room.state.speed);
  return choice("speed", say("speed"), words.speeds, chosen, (speed) =>
    request({ type: "set_speed", speed }),
  );
}

/** Each change is sent as it is made. Only the speed can change during a match. */
export function openSettings() {
  // On a phone, a tap on a button need not take the focus from the field, so the field is asked.
  const edit = () => saveTarget() && openHouseRules(openSettings);
  openSheet("arranging", () => {
    const inLobby = () => [
      rulesChoice(say("rules"), openSettings),
      targetField(),
      button("plain", edit, `${say("houseRules")}…`),
    ];
    const body = [
      make(
        "div.choices",
        mayArrange() && clockChoice(),
        speedChoice(),
        ...(mayArrange() ? inLobby() : []),
      ),
      make("div.offers", ...shown().owner_offers.map((offer) => offerButton(offer))),
    ];
    const done = button("main", () => saveTarget() && closeSheet(), say("done"));
    return shown().is_in_charge && { title: say("settings"), body, buttons: [done] };
  });
}
