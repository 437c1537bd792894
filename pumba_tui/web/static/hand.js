// The guest's cards: real buttons, laid out so that each keeps a finger's width uncovered.

import { button, make, picture, set } from "./dom.js";
import { copies, without } from "./drawn.js";
import { say, words } from "./words.js";

const FINGER = 44;
const SMALLEST_SCREEN = 454;
const TALLNESS = 41 / 27;
const WIDEST = 150;
const GAP = 6;
const LIFT = 10;

/** As `--finger` in the styles: a zoomed page has larger pixels, and so needs fewer. */
const fingerWidth = () => FINGER * Math.min(1, Math.max(innerWidth, innerHeight) / SMALLEST_SCREEN);

/**
 * The largest cards that fit. If none do, the hand scrolls.
 * @param {number} count
 * @param {number} width
 * @param {number} height
 */
export function layout(count, width, height) {
  const finger = fingerWidth();
  let best = { size: 0, across: 1, rows: 1 };
  for (let rows = 1; rows <= count; rows++) {
    const across = Math.ceil(count / rows);
    const byWidth = Math.min(width - finger * (across - 1), (1.5 * width) / (across + 0.5));
    const byHeight = Math.min(height - finger * (rows - 1), (2 * height) / (rows + 1)) / TALLNESS;
    const size = Math.min(WIDEST, byWidth, byHeight);
    // A further row has to earn its place.
    if (byWidth >= finger && (size > 1.25 * best.size || !best.size)) {
      best = { size: Math.max(finger, size), across, rows };
    }
  }
  const { size, across, rows } = best;
  const stepX = Math.min(size + GAP, (width - size) / Math.max(1, across - 1));
  const stepY = Math.min(size * TALLNESS + GAP, (height - size * TALLNESS) / Math.max(1, rows - 1));
  return { size, across, rows, stepX, stepY: Math.max(finger, stepY) };
}

/** @param {HTMLElement} element */
const codeOf = (element) => element.dataset.card ?? "";

export class Hand {
  element = set(make("div.hand"), { role: "group", "aria-label": say("hand"), tabindex: "-1" });
  /** @type {HTMLElement | undefined} the card that was last pressed, which may have a twin */
  #pressed;
  #pick;
  /** @type {string | undefined} */
  #featured;

  /** @param {(card: string) => void} pick */
  constructor(pick) {
    this.#pick = pick;
    new ResizeObserver(() => this.#arrange()).observe(this.element);
  }

  get #cards() {
    return /** @type {HTMLElement[]} */ ([...this.element.children]);
  }

  /**
   * A card keeps its button from one view to the next, and so keeps the focus.
   * @param {import("./types.js").HeldCard[]} held
   * @param {string[]} playable
   * @param {boolean} isChoosing
   * @param {string[]} drawn
   */
  show(held, playable, isChoosing, drawn) {
    const codes = held.map(({ card }) => card);
    for (const card of without(this.#cards.map(codeOf), codes)) {
      const element = this.placeOf(card);
      if (element === document.activeElement) this.element.focus();
      element.remove();
    }
    held.forEach(({ card, tag }, index) => {
      const there = this.#cards[index];
      const element = there && codeOf(there) === card ? there : this.#add(card, index);
      const fits = playable.includes(card);
      // A card that is drawn goes after its twin.
      const isDrawn = copies(codes.slice(index), card) <= copies(drawn, card);
      const label = [words.cards[card].name, tag, isDrawn && say("drawn")]
        .filter(Boolean)
        .join(", ");
      set(element, { "aria-label": label, "aria-disabled": !fits, "data-tag": tag });
      element.classList.toggle("fits", fits);
      element.classList.toggle("dull", isChoosing && !fits);
      element.classList.toggle("drawn", isDrawn);
    });
    this.#arrange();
    this.#feature(drawn.at(-1) ?? held.find(({ card }) => playable.includes(card))?.card);
  }

  /** @param {string} [card] */
  placeOf(card) {
    const equal = this.#cards.filter((element) => codeOf(element) === card);
    return equal.find((element) => element === this.#pressed) ?? equal.at(-1) ?? this.element;
  }

  /** @param {number} steps */
  moveFocus(steps) {
    const cards = this.#cards;
    const at = cards.findIndex((card) => card === document.activeElement);
    const first = cards.find((card) => card.classList.contains("fits")) ?? cards[0];
    (at < 0 ? first : cards.at((at + steps) % cards.length))?.focus();
  }

  /**
   * @param {string} card
   * @param {number} index
   */
  #add(card, index) {
    const press = () => {
      this.#pressed = element;
      this.#pick(card);
    };
    const element = button("card", press, picture(card));
    this.element.insertBefore(set(element, { "data-card": card }), this.element.children[index]);
    return element;
  }

  /** @param {string} [card] is scrolled into sight, but once only: the guest may scroll away */
  #feature(card) {
    const element = card !== this.#featured && this.#cards.find((each) => codeOf(each) === card);
    this.#featured = card;
    if (!element) return;
    const top = parseFloat(element.style.top);
    const { scrollTop, clientHeight } = this.element;
    if (top < scrollTop || top + fingerWidth() > scrollTop + clientHeight)
      this.element.scrollTop = top - LIFT;
  }

  #arrange() {
    const cards = this.#cards;
    const width = this.element.clientWidth - 2 * GAP;
    const height = this.element.clientHeight - LIFT - GAP;
    const { size, across, rows, stepX, stepY } = layout(cards.length, width, height);
    const top = LIFT + Math.max(0, (height - size * TALLNESS - stepY * (rows - 1)) / 2);
    this.element.classList.toggle("stacked", rows > 1);
    this.element.style.setProperty("--card", `${size}px`);
    cards.forEach((card, index) => {
      const row = Math.floor(index / across);
      const inRow = Math.min(across, cards.length - row * across);
      const left = GAP + (width - size - stepX * (inRow - 1)) / 2;
      card.style.left = `${left + stepX * (index % across)}px`;
      card.style.top = `${top + stepY * row}px`;
    });
  }
}
