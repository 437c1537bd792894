// The guest's board, showing a recorded match from one seat or with every hand face up.

import { Board } from "../board.js";
import { Director } from "../director.js";
import { byId, fill, make, picture, set } from "../dom.js";
import { say, words } from "../words.js";
import { moveTo, stepAt, storyAt } from "./record.js";

/** @typedef {import("./record.js").Step} Step */

const isCrowded = stepAt(1).hands.length > 4;

export class Stage {
  /** @type {number | null} whose view it is, or null with all hands showing */
  seat = null;
  /** @type {import("../types.js").StoryLine[]} */
  #story = [];
  /** @type {HTMLElement[]} what each seat has beyond a guest's: its cards, and a figure */
  #extras = [];
  /** @type {Board | undefined} */
  #board;
  #director;

  /** @param {() => void} settled called when a move has been shown */
  constructor(settled) {
    this.#director = new Director({
      flightFor: ({ frame }) => this.#flightFor(frame.event),
      cardWidth: () => this.#board?.felt.pile.clientWidth ?? 0,
      present: (step) => this.#present(/** @type {Step} */ (step)),
      settled,
    });
  }

  /** @param {number} position is shown at once, on a new board that bears no mark of another */
  cut(position) {
    const step = stepAt(position);
    const ignore = () => {};
    const board = new Board({ ...step.frame.view, seat: this.seat }, ignore, ignore);
    this.#extras = board.seats.map(({ element }) => element.appendChild(make("span.extras")));
    if (this.seat === null) {
      const near = board.seats.slice(0, Math.floor(board.seats.length / 2));
      board.element.append(make("ul.rivals.near", ...near.map(({ element }) => element)));
    }
    board.element.classList.toggle("crowded", isCrowded);
    this.#director.drop();
    this.#board = board;
    this.#story = storyAt(position);
    fill(byId("screen"), board.element);
    this.#show(step);
  }

  /**
   * @param {number} position is reached by playing the move to it
   * @param {number} speed
   */
  play(position, speed) {
    const steps = moveTo(position).steps.map((step) => ({
      ...step,
      display: { ...step.display, seconds: (step.display.seconds ?? 0) / speed },
    }));
    this.#director.show(steps);
  }

  /** Shows at once any cards that are still flying. */
  land() {
    if (this.#director.isBusy) this.#director.finish();
  }

  /**
   * @param {string} text
   * @param {"calm" | "act" | "alarm"} urgency
   */
  prompt(text, urgency) {
    this.#board?.prompt(text, urgency);
  }

  /** @param {import("../types.js").GameEvent} event */
  #flightFor(event) {
    const flight = this.#board?.flightFor(event);
    // A card takes its size from where it lands, and these seats are as wide as their hands.
    const narrowed = (/** @type {Element} */ place) => place.querySelector(".portrait") ?? place;
    return flight ? { ...flight, from: narrowed(flight.from), to: narrowed(flight.to) } : null;
  }

  /** @param {Step} step */
  #present(step) {
    const { kept, lines, moment, remark } = step.display;
    this.#story.splice(kept, Infinity, ...lines);
    this.#show(step);
    if (moment) this.#board?.seats[moment.seat].mark(moment);
    if (moment?.shout) this.#board?.felt.shout(moment.shout);
    if (remark) this.#board?.seats[remark.seat].speak(remark.text);
  }

  /** @param {Step} step */
  #show({ frame, display, hands }) {
    const { seat } = this;
    const scene = seat === null ? display.scene : withHand(display.scene, hands[seat]);
    this.#board?.show({ ...frame.view, seat }, scene, this.#story, false);
    const points = scene.scores ? frame.view.sheet.at(-1)?.points : undefined;
    this.#extras.forEach((extras, each) => {
      const isOpen = each !== seat && (seat === null || !!points);
      this.#board?.seats[each].element.classList.toggle("face-up", isOpen);
      const chance = !frame.view.places[each].is_out && moveTo(frame.position).chances[each];
      fill(
        extras,
        isOpen && openHand(hands[each]),
        !!points?.[each] &&
          make("b.gain", `${points[each] > 0 ? "+" : "−"}${Math.abs(points[each])}`),
        seat === null &&
          !points &&
          chance &&
          make("small.chance", isCrowded ? chance : say("toWin", chance)),
      );
    });
  }
}

/**
 * Returns a spectator's scene as it is from a seat.
 * @param {import("../types.js").Scene} scene
 * @param {import("./record.js").SeatHand} own
 */
function withHand(scene, { hand, worth, is_at_risk, playable, may_draw }) {
  const cards = Object.fromEntries(
    hand.map(({ card }) => [card, { is_live: playable.includes(card) }]),
  );
  const controls = { ...scene.controls, cards, draw: { is_live: may_draw } };
  return { ...scene, hand, worth, is_at_risk, controls };
}

/** @param {import("./record.js").SeatHand} own */
function openHand({ hand, playable, may_draw }) {
  const isChoosing = may_draw || playable.length > 0;
  const cards = hand.map(({ card }) =>
    make(`span.${!isChoosing ? "" : playable.includes(card) ? "fits" : "dull"}`, picture(card)),
  );
  const names = hand.map(({ card }) => words.cards[card].name).join(", ");
  return set(make("span.open-hand", ...cards), { role: "img", "aria-label": names });
}
