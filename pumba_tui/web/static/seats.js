// One player's place: their face, their cards and points, and what has just happened to them.

import { fill, make, nameTag, picture, set } from "./dom.js";
import { faceOf, memberAt } from "./room.js";
import { say } from "./words.js";

const MOMENT_MS = 1800;
const SPEECH_MS = 3500;
const BACKS_SHOWN = 8;

export class Seat {
  #portrait = make("span.portrait");
  #details = make("span.details");
  #mark = set(make("span.mark"), { "aria-hidden": true });
  #speech = set(make("span.speech"), { "aria-hidden": true });
  element = make(
    "li.seat",
    make("span.face", this.#portrait, this.#mark),
    this.#details,
    this.#speech,
  );
  #markEnds = 0;
  #speechEnds = 0;

  /**
   * @param {import("./types.js").TableView} view
   * @param {import("./types.js").Scene} scene
   * @param {number} seat
   */
  show(view, scene, seat) {
    const place = view.places[seat];
    const labels = scene.seats[seat];
    const isOwn = seat === view.seat;
    const backs = Array.from({ length: Math.min(BACKS_SHOWN, place.count) }, () => picture("back"));
    const member = memberAt(seat);
    const name = nameTag(place.player.name);
    name.classList.add("name");
    this.element.style.setProperty("--seat", `var(--seat-${seat})`);
    fill(this.#portrait, faceOf(place.player.bot ? undefined : member, labels.face));
    fill(
      this.#details,
      name,
      !isOwn &&
        !place.is_out &&
        set(make("span.count", make("span.backs", ...backs), `${place.count}`), {
          role: "img",
          "aria-label": labels.count,
        }),
      make("span.total", labels.total),
      isOwn && make("span.worth", scene.worth),
      isOwn && scene.is_at_risk && make("span.worth", say("tooMany")),
      labels.status && make("span.status", labels.status),
    );
    const states = {
      "on-turn": view.turn === seat,
      out: place.is_out,
      called: place.has_called,
      away: labels.is_absent,
      "at-risk": isOwn && scene.is_at_risk,
    };
    for (const [name, isOn] of Object.entries(states)) this.element.classList.toggle(name, isOn);
    set(this.element, { "aria-current": view.turn === seat });
  }

  /** @param {import("./types.js").Moment} moment */
  mark(moment) {
    fill(this.#mark, picture(moment.picture), make("b", moment.sign));
    clearTimeout(this.#markEnds);
    this.#markEnds = setTimeout(() => fill(this.#mark), MOMENT_MS);
  }

  /** @param {string} text */
  speak(text) {
    fill(this.#speech, text).style.translate = "";
    // A bubble at the end of the row is nudged back onto the screen.
    const { left, right } = this.#speech.getBoundingClientRect();
    const nudge = Math.max(0, 4 - left) - Math.max(0, right + 4 - innerWidth);
    this.#speech.style.translate = `${nudge}px`;
    clearTimeout(this.#speechEnds);
    this.#speechEnds = setTimeout(() => fill(this.#speech), SPEECH_MS);
  }
}
