// The table on the screen. It shows what it is given, and reports what is pressed.

import { button, fill, make, set } from "./dom.js";
import { Drawn } from "./drawn.js";
import { Felt } from "./felt.js";
import { Hand } from "./hand.js";
import { moveList } from "./menus.js";
import { Seat } from "./seats.js";
import { say } from "./words.js";

/** @typedef {"draw" | "pumba" | "catch" | "talk" | "menu" | "resume"} Action */

const STORY_SHOWN = 40;

export class Board {
  #drawn = new Drawn();
  #title = make("p");
  #text = make("span");
  #story = set(make("aside"), { "aria-hidden": true });
  clock = set(make("span.clock"), { role: "timer" });
  #prompt = make("p.prompt", this.#text, this.clock);

  /**
   * @param {import("./types.js").TableView} view
   * @param {(action: Action) => void} act
   * @param {(card: string) => void} pick
   */
  constructor(view, act, pick) {
    const control = (/** @type {Action} */ action, /** @type {string} */ label) =>
      button(action, () => act(action), label);
    this.seats = view.places.map(() => new Seat());
    this.felt = new Felt(() => act("draw"));
    this.hand = new Hand(pick);
    this.buttons = {
      draw: control("draw", ""),
      pumba: control("pumba", say("pumba")),
      catch: control("catch", say("catch")),
      resume: control("resume", ""),
    };
    const near = view.seat === null ? [] : [this.seats[view.seat].element];
    const round = this.seats.map((_, step) => ((view.seat ?? 0) + step) % this.seats.length);
    const far = round.filter((seat) => seat !== view.seat).map((seat) => this.seats[seat].element);
    this.element = make(
      `div.table.${view.seat === null ? "watching" : ""}`,
      make(
        "header",
        make("h1", "Pumba"),
        this.#title,
        view.seat !== null && control("talk", say("talk")),
        control("menu", say("menu")),
      ),
      set(make("ul.rivals", ...far), { "aria-label": say("players") }),
      this.felt.element,
      this.#story,
      this.#prompt,
      this.hand.element,
      make("footer", make("ul.plate", ...near), ...Object.values(this.buttons)),
    );
  }

  /**
   * @param {import("./types.js").TableView} view
   * @param {import("./types.js").Scene} scene
   * @param {import("./types.js").StoryLine[]} story
   * @param {number[]} away
   */
  show(view, scene, story, away) {
    const { playable, can_draw, can_pass } = view.options;
    fill(this.#title, scene.title);
    this.seats.forEach((each, seat) => each.show(view, scene, seat, away.includes(seat)));
    this.felt.show(view, scene, story.at(-1)?.text ?? "");
    const held = scene.hand.map(({ card }) => card);
    this.#drawn.follow(view, held, story.at(-1)?.position ?? 0);
    const isChoosing = playable.length > 0 || can_draw || can_pass;
    this.hand.show(scene.hand, playable, isChoosing, this.#drawn.cards);
    fill(this.#story, moveList(story.slice(-STORY_SHOWN)));
    set(fill(this.buttons.draw, scene.decline), { "aria-disabled": !can_draw && !can_pass });
    this.element.classList.toggle("my-turn", view.seat !== null && view.turn === view.seat);
    this.element.classList.toggle("long-hand", scene.hand.length > 14);
  }

  /**
   * @param {string} text
   * @param {"calm" | "act" | "alarm"} urgency
   */
  prompt(text, urgency) {
    fill(this.#text, text);
    this.#prompt.className = `prompt ${urgency}`;
  }

  /** @param {string} label for one button in place of the usual three; "" brings those back */
  offer(label) {
    fill(this.buttons.resume, label);
    this.element.classList.toggle("paused", label !== "");
  }

  /** @param {import("./types.js").GameEvent} event */
  flightFor({ type, seat, card }) {
    if (seat === undefined) return null;
    const { element } = this.seats[seat];
    const place = element.closest(".plate") ? this.hand.placeOf(card) : element;
    if (type === "card_played" && card) return { card, from: place, to: this.felt.pile };
    return type.endsWith("card_drawn")
      ? { card: card ?? "back", from: this.felt.stock, to: place }
      : null;
  }
}
