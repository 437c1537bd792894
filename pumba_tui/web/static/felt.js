// The middle of the table: the stock, the pile, the last move, and what is shouted across it.

import { button, fill, make, picture, set } from "./dom.js";
import { update } from "./update.js";
import { say } from "./words.js";

const SHOUT_MS = 1500;
const NARROW = 560;
const LOWEST_PILE = 72;

export class Felt {
  stock;
  pile = set(make("div.pile"), { role: "img" });
  element;
  #direction = set(make("div.direction"), { "aria-hidden": true });
  #latest = make("p.latest");
  #shout = set(make("div.shout"), { "aria-hidden": true });
  #shoutEnds = 0;

  /** @param {() => void} draw */
  constructor(draw) {
    this.stock = button("stock", draw);
    const piles = make("div.piles", this.stock, this.pile);
    this.element = make("div.felt", this.#direction, piles, this.#latest, this.#shout);
    // Container queries would do this, but Safari 15 has none.
    new ResizeObserver(([{ contentRect }]) => {
      this.element.style.setProperty("--width", `${contentRect.width}px`);
      this.element.style.setProperty("--height", `${contentRect.height}px`);
      this.element.classList.toggle("narrow", contentRect.width <= NARROW);
      const spare = contentRect.height - LOWEST_PILE;
      this.#latest.hidden = spare < parseFloat(getComputedStyle(this.element).lineHeight);
    }).observe(this.element);
  }

  /**
   * @param {import("./types.js").TableView} view
   * @param {import("./types.js").Scene} scene
   * @param {string} latest
   */
  show(view, scene, latest) {
    update(
      this.stock,
      view.stock_size > 0 && picture("back"),
      make("span.label", `${view.stock_size}`),
    );
    set(this.stock, {
      "aria-label": `${say("stock")}: ${view.stock_size}`,
      "aria-disabled": scene.controls.draw.intent?.type !== "draw",
    });
    fill(
      this.pile,
      ...[...view.under, ...(view.top ? [view.top] : [])].map(picture),
      scene.is_suit_named && view.suit && make("span.token", picture(view.suit)),
      view.suit && make("span.label", view.suit),
      scene.badge && make("span.badge", scene.badge),
    );
    set(this.pile, { "aria-label": `${say("pile")}: ${scene.pile}` });
    this.pile.classList.toggle("named", scene.is_suit_named);
    this.pile.style.setProperty("--suit", `var(--${view.suit ?? "muted"})`);
    // Play goes to the right, which on the far side is to our left.
    const hasDirection = view.places.filter((place) => !place.is_out).length > 2;
    fill(this.#direction, hasDirection && (view.direction > 0 ? "‹ ‹ ‹" : "› › ›"));
    fill(this.#latest, latest);
  }

  /** @param {string} words with a "/" where the piles come between its halves */
  shout(words) {
    fill(this.#shout, ...words.split("/").map((half) => make("span", half)));
    clearTimeout(this.#shoutEnds);
    this.#shoutEnds = setTimeout(() => fill(this.#shout), SHOUT_MS);
  }
}
