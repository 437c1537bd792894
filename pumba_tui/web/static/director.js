// One queue between the line and the table: fly a card, then show the view after it.

import { make, picture } from "./dom.js";
import { isStill } from "./signals.js";

/**
 * @typedef {{frame: import("./types.js").Frame, display: import("./types.js").TableDisplay}} Step
 * @typedef {{card: string, from: Element, to: Element}} Flight
 */

export class Director {
  /** @type {Step[]} */
  #queue = [];
  /** @type {Animation | null} */
  #playing = null;
  #stage;

  /**
   * @param {{flightFor: (step: Step) => Flight | null, cardWidth: () => number,
   *   present: (step: Step) => void, settled: () => void}} stage
   */
  constructor(stage) {
    this.#stage = stage;
  }

  get isBusy() {
    return this.#playing !== null;
  }

  /** @param {Step[]} steps */
  show(steps) {
    this.#queue.push(...steps);
    if (isStill()) this.finish();
    else if (!this.#playing) this.#next();
  }

  /** Show at once whatever is still to come. */
  finish() {
    const steps = this.#queue;
    this.drop();
    steps.forEach(this.#stage.present);
    this.#stage.settled();
  }

  drop() {
    this.#queue = [];
    this.#playing?.cancel();
    this.#playing = null;
  }

  #next() {
    this.#playing = null;
    while (this.#queue.length) {
      const step = this.#queue[0];
      const duration = 1000 * (step.display.seconds ?? 0);
      const flight = duration ? this.#stage.flightFor(step) : null;
      const land = () => this.#stage.present(/** @type {Step} */ (this.#queue.shift()));
      if (!flight) land();
      if (!duration) continue;
      const playing = flight ? this.#fly(flight, duration) : document.body.animate(null, duration);
      this.#playing = playing;
      playing.onfinish = () => {
        if (this.#playing !== playing) return;
        if (flight) land();
        this.#next();
      };
      return;
    }
    this.#stage.settled();
  }

  /**
   * @param {Flight} flight
   * @param {number} duration
   */
  #fly({ card, from, to }, duration) {
    const flying = make("div.flying", picture(card));
    const width = this.#stage.cardWidth();
    const stops = [from, to].map((element) => {
      const box = element.getBoundingClientRect();
      const size = Math.min(width, box.width);
      return {
        left: `${box.x + box.width / 2}px`,
        top: `${box.y + box.height / 2}px`,
        width: `${size}px`,
      };
    });
    document.body.append(flying);
    const animation = flying.animate(stops, { duration, easing: "ease-out" });
    const remove = () => flying.remove();
    animation.finished.then(remove, remove);
    return animation;
  }
}
