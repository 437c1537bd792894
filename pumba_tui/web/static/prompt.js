// The line above the hand: the host's prompt and the clock or, for a while, the answer to a tap.

import { fill, make } from "./dom.js";
import { redraw } from "./redraw.js";
import { room } from "./room.js";
import { announce } from "./signals.js";

/** @typedef {[text: string, urgency: "calm" | "act" | "alarm"]} Prompt */

const ANSWER_MS = 3500;
const READING_MS = 2000;
const HURRY_SECONDS = 5;

export class PromptLine {
  /** @type {Prompt} */
  #prompt = ["", "calm"];
  /** @type {{prompt: Prompt, since: number, until: number} | null} */
  #answer = null;
  #deadline = { position: -1, at: 0 };
  #position = 0;
  #left = 0; // seconds
  #shown = "";
  #ticker = setInterval(() => this.#draw(), 200);
  #board;
  #ticked;

  /**
   * @param {import("./board.js").Board} board
   * @param {() => void} ticked is called when `left` has changed
   */
  constructor(board, ticked) {
    this.#board = board;
    this.#ticked = ticked;
  }

  get left() {
    return this.#left;
  }

  close() {
    clearInterval(this.#ticker);
  }

  /**
   * When the table moves on, an answer stays only for as long as it takes to read.
   * @param {Prompt} prompt
   * @param {number} position
   */
  show(prompt, position) {
    const answer = this.#answer;
    if (answer && position !== this.#position) answer.until = answer.since + READING_MS;
    [this.#prompt, this.#position] = [prompt, position];
    this.#draw();
  }

  /**
   * @param {string} text "" takes the last one away
   * @param {Prompt[1]} [urgency]
   */
  answer(text, urgency = "alarm") {
    const since = Date.now();
    this.#answer = text ? { prompt: [text, urgency], since, until: since + ANSWER_MS } : null;
    if (text) announce(text);
    this.#draw();
  }

  /** @param {{position: number, seconds: number | null}} countdown */
  count({ position, seconds }) {
    this.#deadline = { position, at: Date.now() + 1000 * (seconds ?? 0) };
    this.#draw();
  }

  /** Returns a second face of the clock, for a sheet that hides the first, if it is running. */
  clockFace() {
    const face = make(`span.clock.${this.#left <= HURRY_SECONDS ? "hurry" : ""}`, `${this.#left}`);
    return this.#left > 0 && face;
  }

  #draw() {
    if (this.#answer && Date.now() >= this.#answer.until) this.#answer = null;
    const prompt = this.#answer?.prompt ?? this.#prompt;
    const isRunning = this.#deadline.position === this.#position && room.isConnected();
    const left = isRunning ? Math.max(0, Math.ceil((this.#deadline.at - Date.now()) / 1000)) : 0;
    const showing = [...prompt, left].join();
    if (showing === this.#shown) return;
    this.#shown = showing;
    this.#board.prompt(...prompt);
    fill(this.#board.clock, left > 0 && `${left}`).classList.toggle("hurry", left <= HURRY_SECONDS);
    if (left === this.#left) return;
    this.#left = left;
    this.#ticked();
    redraw();
  }
}
