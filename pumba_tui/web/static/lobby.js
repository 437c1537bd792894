// Before the table: giving a name, waiting in the lobby, and being turned away.

import { button, make, picture, set } from "./dom.js";
import { choices } from "./memory.js";
import { languages, openRules } from "./menus.js";
import { say } from "./words.js";

const FAN = ["12b", "11e", "1o", "10c", "2e"];
const LONGEST_NAME = "20";

/** @param {...import("./dom.js").Child} children */
function entrance(...children) {
  const sign = make("header", make("div.fan", ...FAN.map(picture)), make("h1", "¡Pumba!"));
  return make("div.entrance", sign, make("section", ...children));
}

/** @param {(role: "play" | "watch") => void} enter */
export function nameForm(enter) {
  const field = /** @type {HTMLInputElement} */ (make("input"));
  set(field, {
    required: "",
    maxlength: LONGEST_NAME,
    pattern: ".*\\S.*",
    autocomplete: "given-name",
  });
  field.value = choices.name;
  const form = make(
    "form",
    make("label", say("name"), field),
    make("button.main", say("sit")),
    button("plain", () => enter("watch"), say("watch")),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    choices.name = field.value.trim();
    enter("play");
  });
  return entrance(make("h2", say("welcome")), form, languages());
}

/**
 * @param {import("./types.js").Seating} seating
 * @param {() => void} leave
 */
export function lobby({ players, own, away, told }, leave) {
  const seats = players.map((player, seat) =>
    make(
      `li.${seat === own ? "own" : ""}.${away.includes(seat) ? "away" : ""}`,
      make("span.portrait", picture(told.seats[seat].face)),
      make("bdi", player.name),
      make("small", told.seats[seat].note),
    ),
  );
  const view = entrance(
    make("h2", say("atTable")),
    make("p.quiet", told.title),
    make("ol.company", ...seats),
    told.evening && make("p.evening", told.evening),
    make("p.status", own === null && `${say("watching")} · `, told.status),
    make(
      "div.row",
      button("plain", () => openRules(told.rules), say("rules")),
      button("plain", leave, say("leave")),
    ),
  );
  view.classList.add("lobby");
  return view;
}

/**
 * @param {string} text
 * @param {...import("./dom.js").Child} buttons
 */
export function message(text, ...buttons) {
  return entrance(make("p.status", text), make("div.row", ...buttons));
}
