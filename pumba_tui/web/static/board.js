// The table on the screen. It shows what it is given, and reports what is pressed.

import { button, fill, make, set } from "./dom.js";
import { Drawn } from "./drawn.js";
import { Felt } from "./felt.js";
import { Hand } from "./hand.js";
import { moveList } from "./menus.js";
import { Seat } from "./seats.js";
import { update } from "./update.js";
import { say } from "./words.js";

/** @typedef {"draw" | "call" | "catch" | "talk" | "menu" | "main"} Action */

const STORY_SHOWN = 40;
const ROOMY_ROW = 5; // seats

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
      call: button("pumba", () => act("call"), say("pumba")),
      catch: control("catch", say("catch")),
      main: button("resume", () => act("main")),
    };
    const near = view.seat === null ? [] : [this.seats[view.seat].element];
    const round = this.seats.map((_, step) => ((view.seat ?? 0) + step) % this.seats.length);
    const far = round.filter((seat) => seat !== view.seat).map((seat) => this.seats[seat].element);
    this.element = make(
      `div.table.${view.seat === null ? "watching" : ""}.${far.length > ROOMY_ROW ? "packed" : ""}`,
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
   * @param {boolean} willCall
   */
  show(view, scene, story, willCall) {
    const { cards, draw, call, catch: catcher } = scene.controls;
    update(this.#title, scene.title);
    this.seats.forEach((each, seat) => each.show(view, scene, seat));
    this.felt.show(view, scene, story.at(-1)?.text ?? "");
    const held = scene.hand.map(({ card }) => card);
    this.#drawn.follow(view, held, story.at(-1)?.position ?? 0);
    const playable = held.filter((card) => cards[card].is_live);
    this.hand.show(scene.hand, playable, playable.length > 0 || !!draw.is_live, this.#drawn.cards);
    fill(this.#story, moveList(story.slice(-STORY_SHOWN)));
    set(update(this.buttons.draw, draw.label), { "aria-disabled": !draw.is_live });
    set(this.buttons.call, { "aria-disabled": !call.is_live, "aria-pressed": willCall });
    set(this.buttons.catch, { "aria-disabled": !catcher.is_live });
    this.buttons.catch.classList.toggle("lit", !!catcher.is_lit);
    update(this.buttons.main, scene.main_button && say(scene.main_button));
    this.element.classList.toggle("paused", scene.main_button !== null);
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
