// The match for a screen reader: each move once, and then what is asked of the listener.

import { announce } from "./signals.js";

const MOST_LINES = 12;
// A run of draws is one line, which each card rewrites, so it waits for the run to end.
const OWN_DRAW_MS = 400;
const OTHERS_DRAW_MS = 2500;

export class SpokenStory {
  /** @type {string[]} */
  #heard;
  #asked = "";
  #timer = 0;

  /** @param {import("./types.js").StoryLine[]} past which is not read out */
  constructor(past) {
    this.#heard = past.map((line) => line.text);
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
    this.#read(lines.slice(0, -1), isOwn ? [] : prompts);
    this.#timer = setTimeout(
      () => this.#read(lines, prompts),
      isOwn ? OWN_DRAW_MS : OTHERS_DRAW_MS,
    );
  }

  /** More is on its way. */
  wait() {
    clearTimeout(this.#timer);
  }

  /**
   * @param {string[]} lines
   * @param {string[]} prompts
   */
  #read(lines, prompts) {
    const first = lines.findIndex((line, n) => line !== this.#heard[n]);
    const news = first < 0 ? [] : lines.slice(first).slice(-MOST_LINES);
    if (news.length) this.#heard = lines;
    if (news.length || prompts.join() !== this.#asked) news.push(...prompts);
    this.#asked = prompts.join();
    if (news.length) announce(news.join(". "));
  }
}
