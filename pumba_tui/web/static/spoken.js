// The match for a screen reader: each move once, then what is asked of the listener, and the clock.

import { without } from "./drawn.js";
import { announce } from "./signals.js";
import { say, words } from "./words.js";

const MOST_LINES = 12;
// A run of draws is one line, which each card rewrites, so it waits for the run to end.
const OWN_DRAW_MS = 400;
const OTHERS_DRAW_MS = 2500;
const WARNINGS = [10, 5]; // seconds left
const LEAST_BETWEEN_WARNINGS = 3; // seconds, which saying one takes

/** @typedef {{after: number, key: string, names: string[]}} Aside follows that line of the story */

export class SpokenStory {
  /** @type {string[]} */
  #heard;
  /** @type {Aside[]} what the table shows and the story leaves out, until it is read */
  #asides = [];
  #held = { round: -1, cards: /** @type {string[]} */ ([]) };
  #asked = "";
  #timer = 0;
  #clock = { key: "", left: 0, said: 0 };

  /** @param {import("./types.js").StoryLine[]} past which is not read out */
  constructor(past) {
    this.#heard = past.map((line) => line.text);
  }

  /**
   * Notes the cards that have come into the hand, and a rival's getting down to one.
   * @param {import("./types.js").TableView} view
   * @param {string[]} cards the hand, in the order shown
   * @param {number} lines how many the story has now
   * @param {import("./types.js").GameEvent} [event]
   */
  follow(view, cards, lines, event) {
    const isNewHand = view.round !== this.#held.round;
    const added = isNewHand ? cards : without(cards, this.#held.cards);
    this.#held = { round: view.round, cards };
    const names = added.map((card) => words.cards[card].name);
    if (names.length) this.#note(lines - 1, isNewHand ? "handIs" : "youDrew", names);
    const isRivals = event?.type === "card_played" && event.seat !== view.seat;
    const place = isRivals && view.places[event.seat ?? 0];
    if (place && place.count === 1 && !place.has_called) {
      this.#note(lines - 1, "oneLeft", [place.player.name]);
    }
  }

  /**
   * @param {import("./types.js").StoryLine[]} story
   * @param {string[]} prompts
   * @param {"own" | "other" | null} drawing whose run of draws may not have ended
   */
  catchUp(story, prompts, drawing) {
    this.wait();
    const lines = story.map((line) => line.text);
    if (!drawing) return this.#read(lines, prompts);
    const isOwn = drawing === "own";
    const finish = () => {
      this.#timer = 0;
      this.#read(lines, prompts);
    };
    this.#timer = setTimeout(finish, isOwn ? OWN_DRAW_MS : OTHERS_DRAW_MS);
    this.#read(lines.slice(0, -1), isOwn ? [] : prompts);
  }

  /** More is on its way. */
  wait() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  /**
   * Says the time left when a clock starts, and again as it runs low.
   * @param {string} key of the sentence, or "" for a clock that is somebody else's
   * @param {number} left seconds, or 0 if it has stopped
   */
  tick(key, left) {
    const isSame = key === this.#clock.key && left > 0 && left <= this.#clock.left;
    this.#clock = { key, left, said: isSame ? this.#clock.said : 0 };
    if (!this.#timer) this.#readClock();
  }

  #readClock() {
    const { key, left, said } = this.#clock;
    const isLow = WARNINGS.some((at) => left <= at && at <= said - LEAST_BETWEEN_WARNINGS);
    if (!key || left < 2 || (said && !isLow)) return;
    this.#clock.said = left;
    announce(say(key, `${left}`));
  }

  /**
   * @param {number} after
   * @param {string} key
   * @param {string[]} names
   */
  #note(after, key, names) {
    const last = this.#asides.at(-1);
    if (last?.after === after && last.key === key) last.names.push(...names);
    else this.#asides.push({ after, key, names });
  }

  /**
   * @param {string[]} lines
   * @param {string[]} prompts
   */
  #read(lines, prompts) {
    const changed = lines.findIndex((line, n) => line !== this.#heard[n]);
    const first = changed < 0 ? lines.length : Math.max(changed, lines.length - MOST_LINES);
    const asidesTo = (/** @type {number} */ line) => {
      const due = this.#asides.filter(({ after }) => after <= line);
      this.#asides = this.#asides.slice(due.length);
      return due.map(({ key, names }) => say(key, names.join(", ")));
    };
    const news = asidesTo(first - 1);
    for (let n = first; n < lines.length; n++) news.push(lines[n], ...asidesTo(n));
    if (!this.#timer) news.push(...asidesTo(Infinity)); // a snapshot may have cut the story short
    if (changed >= 0) this.#heard = lines;
    if (news.length || prompts.join() !== this.#asked) news.push(...prompts);
    this.#asked = prompts.join();
    if (news.length) announce(news.join(". ").replaceAll(" · ", ". "));
    if (!this.#timer) this.#readClock();
  }
}
