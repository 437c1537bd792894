// Where in the match the page is, and how it moves on: by hand, by itself, or through the highlights.

import { commentAt, deals, end, match, moveTo, stepAt } from "./record.js";
import { Stage } from "./stage.js";

const LETTERS_A_SECOND = 28;
const SPEEDS = [1, 2, 4];

export class Playback {
  position = 1;
  speed = 1;
  isPlaying = false;
  /** @type {number | null} the index of the highlight that is being played */
  highlight = null;
  #stage = new Stage(() => this.#settle());
  #timer = 0;
  #changed;
  #ended;

  /**
   * @param {() => void} changed
   * @param {() => void} ended called when the last move has been played and seen
   */
  constructor(changed, ended) {
    this.#changed = changed;
    this.#ended = ended;
  }

  get seat() {
    return this.#stage.seat;
  }

  /** @param {number | null} seat or null, for all hands */
  lookFrom(seat) {
    this.#stage.seat = seat;
    // A highlight's caption tells of any hand.
    if (seat !== null) this.highlight = null;
    this.#cut(this.position);
  }

  /** @param {number} position */
  seek(position) {
    this.highlight = null;
    this.isPlaying = false;
    this.#cut(position);
  }

  /** @param {number} steps 1 or -1 */
  stepMove(steps) {
    this.seek(this.position + Math.min(0, steps));
    if (steps > 0) this.#forward();
  }

  /** @param {number} steps 1 or -1, by rounds or, while they play, by highlights */
  stepRound(steps) {
    if (this.highlight !== null) return this.playHighlight(this.highlight + steps);
    const later = deals.find((deal) => deal > this.position) ?? end;
    const earlier = deals.filter((deal) => deal < this.position).at(-1) ?? 1;
    this.#cut(steps > 0 ? later : earlier);
  }

  toggle() {
    this.#stage.land();
    clearTimeout(this.#timer);
    this.isPlaying = !this.isPlaying;
    if (!this.isPlaying) this.#changed();
    else if (this.position === end && this.highlight === null) this.#cut(1);
    else this.#goOn();
  }

  changeSpeed() {
    this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length];
    this.#changed();
  }

  /** @param {number} index */
  playHighlight(index) {
    if (index >= match.highlights.length) {
      this.seek(end);
      return this.#ended();
    }
    this.highlight = Math.max(0, index);
    this.isPlaying = true;
    this.#stage.seat = null;
    this.#cut(match.highlights[this.highlight].start);
  }

  /** @param {number} position */
  #cut(position) {
    this.position = Math.max(1, Math.min(end, position));
    this.#stage.cut(this.position);
    this.#settle();
  }

  #forward() {
    this.#stage.land();
    clearTimeout(this.#timer);
    if (this.position < end) this.#stage.play(++this.position, this.speed);
    this.#changed();
  }

  /** The caption of the highlight that has just been reached, or "". */
  get #caption() {
    const highlight = this.highlight === null ? null : match.highlights[this.highlight];
    return highlight?.position === this.position ? highlight.caption : "";
  }

  #goOn() {
    if (this.#caption) this.playHighlight((this.highlight ?? 0) + 1);
    else if (this.position < end) this.#forward();
    else {
      this.isPlaying = false;
      this.#changed();
      this.#ended();
    }
  }

  /** Says what there is to say of the position, and waits for as long as that takes to read. */
  #settle() {
    const { scene } = stepAt(this.position).display;
    // A lead-up passes too quickly for commentary.
    const comment = this.highlight === null ? commentAt(this.position, this.seat) : null;
    if (this.#caption) this.#stage.prompt(this.#caption, "act");
    else this.#stage.prompt(comment?.text || scene.scores || scene.controls.prompt[0], "calm");
    const reading = comment?.isNew ? comment.text.length / LETTERS_A_SECOND : 0;
    const seconds = this.#caption
      ? match.reading_seconds
      : Math.max(reading, moveTo(this.position).pause);
    clearTimeout(this.#timer);
    if (this.isPlaying) this.#timer = setTimeout(() => this.#goOn(), (1000 * seconds) / this.speed);
    this.#changed();
  }
}
