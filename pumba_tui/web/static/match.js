// One match from one seat: what the host says goes to the board, and what is pressed goes back.

import { Board } from "./board.js";
import { Director } from "./director.js";
import { button, fill, make, picture, set } from "./dom.js";
import { choices } from "./memory.js";
import { openMenu, openMoves, openRules, openTalk } from "./menus.js";
import { openResult, openScore, openShowdown } from "./results.js";
import { closeSheet, openSheet, sheetShowing } from "./sheet.js";
import { announce, markTurn, ring } from "./signals.js";
import { say, words } from "./words.js";

const SUITS = ["oros", "copas", "espadas", "bastos"];
const ASIDE_MS = 3500;
const HURRY_SECONDS = 5;

export class Match {
  /** @type {import("./types.js").StoryLine[]} */
  #story = [];
  /** @type {number[]} */
  #away = [];
  /** @type {{position: number, ends: number} | null} */
  #countdown = null;
  #aside = "";
  #asideEnds = 0;
  #announced = 0; // lines of the story
  #scoresShown = 0; // the round
  #scoresRead = 0;
  #wasMyTurn = false;
  #wantsToCall = false;
  #log = "";
  #position;
  #view;
  #told;
  #rules;
  #send;
  #leave;
  #director;
  #ticker;

  /**
   * @param {import("./types.js").Snapshot} snapshot
   * @param {import("./connection.js").Connection["send"]} send
   * @param {() => void} leave
   */
  constructor({ position, view, told }, send, leave) {
    this.#position = position;
    this.#view = view;
    this.#rules = told.rules;
    this.#told = told;
    this.#send = send;
    this.#leave = leave;
    this.board = new Board(
      view,
      (action) => this.act(action),
      (card) => this.#pick(card),
    );
    this.#director = new Director({
      flightFor: ({ frame }) => this.board.flightFor(frame.event),
      cardWidth: () => this.board.felt.pile.clientWidth,
      present: ({ frame, told }) => this.#present(frame, told),
      settled: () => this.#settle(),
    });
    this.#ticker = setInterval(() => this.#showClock(), 250);
  }

  get isOver() {
    return this.#view.phase === "over";
  }

  close() {
    clearInterval(this.#ticker);
    this.#director.drop();
    markTurn(false);
  }

  /** @param {import("./types.js").Message} message */
  hear(message) {
    switch (message.type) {
      case "snapshot":
        this.#director.drop();
        this.#present(message, message.told);
        this.#announced = this.#story.length;
        // A host that has restarted has forgotten.
        if (this.#hasReadScores) this.#send({ type: "ready", round: this.#scoresRead });
        return this.#settle();
      case "frames":
        return this.#director.show(
          message.frames.map((frame, n) => ({ frame, told: message.told[n] })),
        );
      case "away":
        this.#away = message.seats;
        return this.#show();
      case "held":
        return this.#remark(say("held"));
      case "refused":
        return this.#remark(message.told);
      case "countdown":
        this.#countdown = { position: message.position, ends: Date.now() + 1000 * message.seconds };
        return message.told ? this.#speak(message.seat, message.told) : this.#showClock();
      case "talk":
        if (choices.tableTalk && words.phrases[message.phrase]) {
          this.#speak(message.seat, words.phrases[message.phrase]);
        }
        return;
      case "log":
        this.#log = message.text;
        if (sheetShowing() === "result") this.#openResult();
    }
  }

  /** @param {import("./board.js").Action} action */
  act(action) {
    if (action === "menu") this.#openMenu();
    else if (action === "talk") openTalk((phrase) => this.#send({ type: "talk", phrase }));
    else if (this.#hasStandIn) this.#send({ type: "back" });
    else if (action === "resume") this.#openScores();
    else if (action === "pumba") this.#toggleCall();
    else if (action === "catch") {
      if (this.#director.isBusy) this.#director.finish();
      this.#move({ type: "catch" });
    } else if (!this.#landsCards())
      this.#move({ type: this.#view.options.can_pass ? "pass" : "draw" });
  }

  get #hasStandIn() {
    const { seat, places } = this.#view;
    return seat !== null && places[seat].player.bot !== null && !this.isOver;
  }

  get #hasReadScores() {
    return this.#told.scene.scores !== "" && this.#scoresRead === this.#view.round;
  }

  get #willCall() {
    return this.#told.scene.is_call_due && (this.#wantsToCall || choices.autoPumba);
  }

  // Showing.

  /**
   * @param {{position: number, view: import("./types.js").TableView}} frame
   * @param {import("./types.js").ToldTable} told
   */
  #present({ position, view }, told) {
    if (!told.scene.is_call_due) this.#wantsToCall = false;
    if (view.round !== this.#view.round && sheetShowing() === "showdown") closeSheet();
    [this.#position, this.#view, this.#told, this.#aside] = [position, view, told, ""];
    this.#story.splice(told.kept, Infinity, ...told.lines);
    this.#announced = Math.min(this.#announced, told.kept);
    this.#show();
    if (told.moment) this.board.seats[told.moment.seat].mark(told.moment);
    if (told.moment?.shout) this.board.felt.shout(told.moment.shout);
    if (told.remark && choices.remarks) this.#speak(told.remark.seat, told.remark.text);
  }

  #settle() {
    const { seat, turn, round } = this.#view;
    const { scene } = this.#told;
    const isMyTurn = seat !== null && seat === turn && !this.#hasStandIn;
    const news = this.#story.slice(this.#announced).map((line) => line.text);
    if (scene.catch && choices.tipOffs) news.push(scene.catch);
    if (isMyTurn) news.push(scene.prompt);
    if (news.length) announce(news.join(". "));
    if (isMyTurn && !this.#wasMyTurn) ring();
    if (!isMyTurn && sheetShowing() === "suits") closeSheet();
    markTurn(isMyTurn);
    [this.#announced, this.#wasMyTurn] = [this.#story.length, isMyTurn];
    if (scene.scores && this.#scoresShown < round) {
      this.#scoresShown = round;
      this.#openScores();
    }
  }

  #show() {
    const { scene } = this.#told;
    const { pumba, catch: catcher } = this.board.buttons;
    const isAlarmed = choices.tipOffs && scene.catch !== "";
    this.board.show(this.#view, scene, this.#story, this.#away);
    this.board.prompt(...this.#prompt());
    this.board.offer(
      this.#hasStandIn ? say("takeBack") : scene.scores && say(this.isOver ? "seeResult" : "score"),
    );
    // Without tip-offs, these two look the same whether or not they would do anything.
    set(pumba, {
      "aria-pressed": this.#willCall,
      "aria-disabled": choices.tipOffs && !scene.is_call_due,
    });
    set(catcher, { "aria-disabled": choices.tipOffs && !isAlarmed }).classList.toggle(
      "lit",
      isAlarmed,
    );
  }

  /** @returns {[string, "calm" | "act" | "alarm"]} the host's prompt for how things stand here */
  #prompt() {
    if (this.#aside) return [this.#aside, "alarm"];
    const { prompts } = this.#told.scene;
    const facts = {
      has_tip_offs: choices.tipOffs,
      will_call: this.#willCall,
      is_mover_away: this.#away.includes(this.#view.turn ?? -1),
      has_read_scores: this.#hasReadScores,
    };
    const holding = Object.entries(facts).filter(([fact, holds]) => holds && fact in prompts);
    return prompts[holding.map(([fact]) => fact).join(" ")];
  }

  #showClock() {
    const isRunning = this.#countdown?.position === this.#position;
    const left = isRunning ? Math.ceil(((this.#countdown?.ends ?? 0) - Date.now()) / 1000) : 0;
    fill(this.board.clock, left > 0 && `${left}`).classList.toggle("hurry", left <= HURRY_SECONDS);
  }

  /** @param {string} text in place of the prompt, for a moment */
  #remark(text) {
    this.#aside = text;
    this.#show();
    if (text) announce(text);
    clearTimeout(this.#asideEnds);
    if (text) this.#asideEnds = setTimeout(() => this.#remark(""), ASIDE_MS);
  }

  /**
   * @param {number} seat
   * @param {string} text
   */
  #speak(seat, text) {
    this.board.seats[seat].speak(text);
    announce(`${this.#view.places[seat].player.name}: ${text}`);
  }

  // Moving.

  /** A move made while cards are still flying was made blind, so it only lands them. */
  #landsCards() {
    const isBlind = this.#director.isBusy;
    if (isBlind) this.#director.finish();
    return isBlind;
  }

  /** @param {import("./types.js").Command} command */
  #move(command) {
    const { seat } = this.#view;
    if (seat !== null)
      this.#send({ type: "move", position: this.#position, command: { seat, ...command } });
  }

  #toggleCall() {
    if (!this.#told.scene.is_call_due) return this.#remark(say("callNotDue"));
    this.#wantsToCall = !this.#wantsToCall;
    this.#show();
  }

  /** @param {string} card */
  #pick(card) {
    if (this.#hasStandIn) return this.act("resume");
    if (this.#landsCards()) return;
    const play = (/** @type {string | null} */ suit) =>
      this.#move({ type: "play", card, suit, call: this.#willCall });
    if (!this.#told.scene.hand.find((held) => held.card === card)?.asks_suit) return play(null);
    const offers = SUITS.map((suit) => {
      const name = () => {
        closeSheet();
        play(suit);
      };
      return button("suit", name, picture(suit), suit);
    });
    const rest = this.#told.scene.hand.filter((held) => held.card !== card);
    const body = [
      make("div.row", ...offers),
      make("div.rest", ...rest.map((held) => picture(held.card))),
    ];
    openSheet("suits", say("nameSuit"), body, [button("plain", closeSheet, say("cancel"))]);
  }

  // Sheets.

  #openMenu() {
    const pages = [
      button("plain", () => openRules(this.#rules), say("rules")),
      button("plain", () => openMoves(this.#story), say("moves")),
      button("plain", () => openScore(this.#view), say("score")),
    ];
    openMenu(pages, () => this.#show(), this.#leave);
  }

  #openScores() {
    const goOn = () => {
      closeSheet();
      if (this.isOver) return this.#openResult();
      this.#scoresRead = this.#view.round;
      this.#send({ type: "ready", round: this.#scoresRead });
      this.#show();
    };
    const label = this.isOver ? "seeResult" : this.#view.seat === null ? "close" : "nextRound";
    openShowdown(this.#view, this.#told.scene, button("main", goOn, say(label)));
  }

  #openResult() {
    const href = this.#log && URL.createObjectURL(new Blob([this.#log]));
    const save = href && set(make("a.plain", say("save")), { href, download: "pumba.jsonl" });
    openResult(this.#view, this.#told, [save, button("main", closeSheet, say("close"))]);
  }
}
