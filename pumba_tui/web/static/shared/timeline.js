// The slider that scrubs the match. Until it is revealed, it tells nothing of what is to come.

import { fill, make, set } from "../dom.js";
import { say } from "../words.js";
import { deals, end, moveTo, positionsOf } from "./record.js";

const SHORTEST_SPAN = 200; // moves
const LANDMARKS = Object.entries({ deal: deals, out: positionsOf("player_eliminated") });

export class Timeline {
  #slider = /** @type {HTMLInputElement} */ (
    set(make("input"), { type: "range", min: 1, "aria-label": say("timeline") })
  );
  #track = make("div.track");
  element = make("div.timeline", this.#track, this.#slider);
  /** The moves that the slider stands for, while the true number is a secret. */
  #span = SHORTEST_SPAN;
  #isHeld = false;

  /** @param {(position: number) => void} seek */
  constructor(seek) {
    this.#slider.oninput = () => {
      this.#isHeld = true;
      seek(this.#slider.valueAsNumber);
    };
    // The scale must not change under a finger.
    this.#slider.onchange = this.#slider.onpointerup = () => {
      if (!this.#isHeld) return;
      this.#isHeld = false;
      seek(this.#slider.valueAsNumber);
    };
  }

  /**
   * @param {number} position
   * @param {boolean} isRevealed
   */
  show(position, isRevealed) {
    while (!this.#isHeld && position > 0.9 * this.#span) this.#span *= 2;
    const span = isRevealed ? end : this.#span;
    const at = (/** @type {string} */ kind, /** @type {number} */ where) => {
      const mark = make(`i.${kind}`);
      mark.style.setProperty("--at", `${(100 * (where - 1)) / (span - 1)}%`);
      return mark;
    };
    const marks = LANDMARKS.flatMap(([kind, positions]) =>
      positions.filter((each) => isRevealed || each <= position).map((each) => at(kind, each)),
    );
    fill(this.#track, at("seen", position), ...marks).classList.toggle("open-ended", !isRevealed);
    set(this.#slider, { max: span, "aria-valuetext": moveTo(position).name });
    this.#slider.value = `${position}`;
  }
}
