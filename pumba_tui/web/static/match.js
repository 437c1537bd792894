// One match from one seat: what the host says goes to the board, and what is pressed goes back.

import { Board } from "./board.js";
import { Call } from "./call.js";
import { Director } from "./director.js";
import { button, make, picture, set } from "./dom.js";
import { ownButtons } from "./lobby.js";
import { choices } from "./memory.js";
import { openMenu, openMoves, openRules, openTalk } from "./menus.js";
import { keepOutcome, openResult } from "./outcome.js";
import { matchButtons, setPaused } from "./owner.js";
import { openClaims } from "./profile.js";
import { PromptLine } from "./prompt.js";
import { openScore, openShowdown } from "./results.js";
import { faceOf, following, isOwner, memberAt, room } from "./room.js";
import { closeSheet, openSheet, sheetShowing } from "./sheet.js";
import { announce, markTurn, ring } from "./signals.js";
import { SpokenStory } from "./spoken.js";
import { showToast } from "./toast.js";
import { say, words } from "./words.js";

const SUITS = ["oros", "copas", "espadas", "bastos"];
const SLOW_HOST_MS = 1000;

export class Match {
  /** @type {import("./types.js").StoryLine[]} */
  #story = [];
  /** @type {number[]} */
  #away = [];
  /** @type {number | undefined} the seat that drew in the latest frame */
  #drawer;
  #call = new Call();
  #scoresShown = 0; // the round
  #scoresRead = 0;
  #wasMyTurn = false;
  #isHeld = false; // a move has left, and nothing has come of it yet
  #slowHost = 0;
  #log = "";
  #position;
  #view;
  #told;
  #latest; // ahead of `#told` while cards fly
  #rules;
  #line;
  #spoken;
  #director;

  /** @param {import("./types.js").Snapshot} snapshot */
  constructor({ position, view, told }) {
    this.seat = view.seat;
    this.#position = position;
    this.#view = view;
    this.#rules = told.rules;
    this.#told = this.#latest = told;
    this.board = new Board(
      view,
      (action) => this.act(action),
      (card) => this.#pick(card),
    );
    this.#line = new PromptLine(this.board);
    this.#spoken = new SpokenStory(told.lines);
    this.#director = new Director({
      flightFor: ({ frame }) => this.board.flightFor(frame.event),
      cardWidth: () => this.board.felt.pile.clientWidth,
      present: ({ frame, told }) => this.#present(frame, told),
      settled: () => this.#settle(),
    });
  }

  get isOver() {
    return this.#view.phase === "over";
  }

  close() {
    clearTimeout(this.#slowHost);
    this.#line.close();
    this.#spoken.wait();
    this.#director.drop();
    markTurn(false);
  }

  /** The host has answered the last move, or now cannot. */
  stopWaiting() {
    this.#hold(false);
  }

  /** @param {import("./types.js").Message} message */
  hear(message) {
    if (["snapshot", "frames", "refused"].includes(message.type)) this.stopWaiting();
    switch (message.type) {
      case "snapshot":
        this.#director.drop();
        this.#latest = message.told;
        this.#present(message, message.told);
        // A host that has restarted has forgotten.
        if (this.#hasReadScores) room.send({ type: "ready", round: this.#scoresRead });
        return this.#settle();
      case "frames":
        this.#latest = message.told[message.told.length - 1];
        this.#spoken.wait();
        return this.#director.show(
          message.frames.map((frame, n) => ({ frame, told: message.told[n] })),
        );
      case "away":
        this.#away = message.seats;
        return this.#show();
      case "held":
        announce(say("held"));
        return this.#hold(true);
      case "refused":
        return this.#line.answer(message.told);
      case "countdown":
        if (message.told) this.#speak(message.seat, message.told);
        return this.#line.count(message);
      case "waiting":
        this.#line.count(message);
        return this.#reword(message.told);
      case "people":
        return this.#reword(message.told);
      case "talk":
        if (choices.tableTalk && words.phrases[message.phrase]) {
          this.#speak(message.seat, words.phrases[message.phrase], true);
        }
        return;
      case "log":
        this.#log = message.text;
        return this.#keepOutcome();
    }
  }

  /** @param {import("./board.js").Action} action */
  act(action) {
    if (action === "menu") this.#openMenu();
    else if (action === "talk") this.seat !== null && openTalk();
    else if (action === "resume" || this.#hasStandIn) this.#offer()?.act();
    else if (this.seat === null) return;
    else if (action === "pumba") this.#toggleCall();
    else if (action === "catch") {
      this.#landCards();
      this.#move({ type: "catch" });
    } else if (this.#mayMove()) this.#move({ type: this.#view.options.can_pass ? "pass" : "draw" });
  }

  get #hasStandIn() {
    return this.seat !== null && this.#view.places[this.seat].player.bot !== null && !this.isOver;
  }

  get #hasReadScores() {
    return this.#told.scene.scores !== "" && this.#scoresRead === this.#view.round;
  }

  // Showing.

  /**
   * @param {{position: number, view: import("./types.js").TableView,
   *   event?: import("./types.js").GameEvent}} frame
   * @param {import("./types.js").ToldTable} told
   */
  #present({ position, view, event }, told) {
    if (view.round !== this.#view.round && sheetShowing() === "showdown") closeSheet();
    [this.#position, this.#view, this.#told] = [position, view, told];
    this.#drawer = event?.type.endsWith("card_drawn") ? event.seat : undefined;
    this.#call.follow(view, told.scene);
    this.#story.splice(told.kept, Infinity, ...told.lines);
    this.#keepOutcome();
    this.#show();
    if (told.moment) this.board.seats[told.moment.seat].mark(told.moment);
    if (told.moment?.shout) this.board.felt.shout(told.moment.shout);
    if (told.remark && choices.remarks) this.#speak(told.remark.seat, told.remark.text);
  }

  #keepOutcome() {
    if (this.isOver) keepOutcome({ view: this.#view, told: this.#told, log: this.#log }, true);
  }

  /** @param {import("./types.js").ToldPrompts} told */
  #reword({ prompts }) {
    if (prompts) this.#latest.scene.prompts = prompts;
    this.#show();
    if (prompts && !this.#director.isBusy) this.#readOut();
  }

  get #isMyTurn() {
    return this.seat !== null && this.seat === this.#view.turn && !this.#hasStandIn;
  }

  #settle() {
    const { round } = this.#view;
    this.#readOut();
    if (this.#isMyTurn && !this.#wasMyTurn) {
      ring();
      if (sheetShowing()) showToast(say("yourTurn"));
    }
    if (!this.#isMyTurn && sheetShowing() === "suits") closeSheet();
    markTurn((this.#wasMyTurn = this.#isMyTurn));
    if (this.#told.scene.scores && this.#scoresShown < round) {
      this.#scoresShown = round;
      // Whoever is reading or typing is left to it. The table's own button opens the scores.
      if (!["result", "log", "profile", "link"].includes(sheetShowing())) this.#openScores();
    }
  }

  #readOut() {
    const { scene } = this.#told;
    const isAsked = this.#isMyTurn || room.people?.is_paused;
    const prompts = [choices.tipOffs ? scene.catch : "", isAsked ? scene.prompts[""][0] : ""];
    const drawing = this.#drawer === this.seat ? "own" : "other";
    const isDrawing = this.#drawer === this.#view.turn;
    this.#spoken.catchUp(this.#story, prompts.filter(Boolean), isDrawing ? drawing : null);
  }

  #show() {
    const { scene } = this.#told;
    const { pumba, catch: catcher } = this.board.buttons;
    const isAlarmed = choices.tipOffs && scene.catch !== "";
    this.board.show(this.#view, scene, this.#story, this.#away);
    this.board.offer(this.#offer()?.label ?? "");
    this.#line.show(this.#prompt(), this.#position);
    // Without tip-offs, these two look the same whether or not they would do anything.
    set(pumba, {
      "aria-pressed": this.#call.isLit,
      "aria-disabled": choices.tipOffs && !scene.is_call_due,
    });
    set(catcher, { "aria-disabled": choices.tipOffs && !isAlarmed }).classList.toggle(
      "lit",
      isAlarmed,
    );
  }

  /** The one button that takes the place of the usual three, if any does. */
  #offer() {
    const offer = (/** @type {string} */ key, /** @type {() => void} */ act) => ({
      label: say(key),
      act,
    });
    if (isOwner() && room.people?.is_paused) return offer("goOn", () => setPaused(false));
    if (this.#hasStandIn) return offer("takeBack", () => room.ask({ type: "back" }));
    if (this.#told.scene.scores) {
      return offer(this.isOver ? "seeResult" : "score", () => this.#openScores());
    }
    if (this.seat !== null) return null;
    if (!room.people?.own) return offer("join", () => room.enter(""));
    return room.people.claimable.length ? offer("askSeat", openClaims) : null;
  }

  /** @returns {import("./prompt.js").Prompt} the host's prompt for how things stand here */
  #prompt() {
    if (this.#isHeld) return [say("held"), "calm"];
    const { prompts } = this.#told.scene;
    const facts = {
      has_tip_offs: choices.tipOffs,
      will_call: this.#call.isLit,
      is_mover_away: this.#away.includes(this.#view.turn ?? -1),
      has_read_scores: this.#hasReadScores,
    };
    const holding = Object.entries(facts).filter(([fact, holds]) => holds && fact in prompts);
    return prompts[holding.map(([fact]) => fact).join(" ")];
  }

  /** @param {boolean} isHeld */
  #hold(isHeld) {
    clearTimeout(this.#slowHost);
    this.#isHeld = isHeld;
    this.#line.show(this.#prompt(), this.#position);
  }

  /**
   * @param {number} seat
   * @param {string} text
   * @param {boolean} [showsOverSheets]
   */
  #speak(seat, text, showsOverSheets = false) {
    const line = `${this.#view.places[seat].player.name}: ${text}`;
    this.board.seats[seat].speak(text);
    announce(line);
    if (showsOverSheets && sheetShowing()) {
      showToast(make("span.portrait", faceOf(memberAt(seat))), line);
    }
  }

  // Moving.

  /** @returns {boolean} whether any were still flying */
  #landCards() {
    const wereFlying = this.#director.isBusy;
    if (wereFlying) this.#director.finish();
    return wereFlying;
  }

  #isCutOff() {
    if (!room.isConnected()) this.#line.answer(say("notSent"));
    return !room.isConnected();
  }

  /** Says why not. A move made while cards are still flying was made blind, so it only lands them. */
  #mayMove() {
    const wasBlind = this.#landCards();
    const { turn, places } = this.#view;
    if (this.#isCutOff()) return false;
    // The host's refusal would come when the turn has already passed on.
    if (turn !== null && turn !== this.seat && !room.people?.is_paused) {
      this.#line.answer(say("notYourTurn", places[turn].player.name));
      return false;
    }
    if (wasBlind && this.#isMyTurn) this.#line.answer(say("tapAgain"), "act");
    return !wasBlind;
  }

  /** @param {import("./types.js").Command} command */
  #move(command) {
    if (this.seat === null || this.#isCutOff()) return;
    room.send({ type: "move", position: this.#position, command: { seat: this.seat, ...command } });
    this.#line.answer("");
    clearTimeout(this.#slowHost);
    this.#slowHost = setTimeout(() => this.#hold(true), SLOW_HOST_MS);
  }

  #toggleCall() {
    // The play may be among the cards that are flying, and then it is too late to light it.
    const wasDue = this.#told.scene.is_call_due && !this.#call.isLit;
    this.#landCards();
    if (!this.#told.scene.is_call_due) {
      return this.#line.answer(say(wasDue ? "callTooLate" : "callNotDue"));
    }
    if (choices.autoPumba) return this.#line.answer(say("autoPumba"), "act");
    if (this.#isCutOff()) return;
    this.#call.toggle();
    this.#line.answer("");
    this.#show();
  }

  /** @param {string} card */
  #pick(card) {
    if (this.#hasStandIn) return this.act("resume");
    if (!this.#mayMove()) return;
    const play = (/** @type {string | null} */ suit) =>
      this.#move({ type: "play", card, suit, call: this.#call.isLit });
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
    const pages = make(
      "div.row",
      button("plain", () => openRules(this.#rules), say("rules")),
      button("plain", () => openMoves(this.#story), say("moves")),
      button("plain", () => openScore(this.#view, this.#told.scene), say("score")),
    );
    const owners = following("div.offers", () => matchButtons(this.#view.turn, this.#view.places));
    openMenu([pages, owners, following("div.offers", ownButtons)], () => {
      this.#call.amendPlay();
      this.#show();
    });
  }

  #openScores() {
    const goOn = () => {
      if (this.isOver) return openResult();
      closeSheet();
      this.#scoresRead = this.#view.round;
      room.send({ type: "ready", round: this.#scoresRead });
      this.#show();
    };
    const label = this.isOver ? "seeResult" : this.seat === null ? "close" : "nextRound";
    const onward = button("main.timed", goOn, say(label), this.#line.spareClock);
    openShowdown(this.#view, this.#told.scene, onward);
  }
}
