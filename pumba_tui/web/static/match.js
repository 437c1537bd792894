// One match from one seat: what the host says goes to the board, and what is pressed goes back.

import { Board } from "./board.js";
import { Director } from "./director.js";
import { button, make, picture } from "./dom.js";
import { ownButtons } from "./lobby.js";
import { choices, preferences, ticket } from "./memory.js";
import { openMenu, openMoves, openRules, openTalk } from "./menus.js";
import { keepOutcome, openResult } from "./outcome.js";
import { matchButtons } from "./owner.js";
import { openClaims } from "./profile.js";
import { PromptLine } from "./prompt.js";
import { redraw } from "./redraw.js";
import { scoreSheet, showdown } from "./results.js";
import { askForReview, openReview } from "./review.js";
import { faceOf, memberAt, room } from "./room.js";
import { closeSheet, openSheet, request, sheetShowing } from "./sheet.js";
import { announce, markTurn, ring } from "./signals.js";
import { SpokenStory } from "./spoken.js";
import { showToast } from "./toast.js";
import { say, words } from "./words.js";

const SUITS = ["oros", "copas", "espadas", "bastos"];
const SLOW_HOST_MS = 1000;

export class Match {
  /** @type {import("./types.js").StoryLine[]} */
  #story = [];
  /** @type {import("./types.js").RoundEnded[]} which frames leave out */
  #sheet = [];
  /** @type {number | undefined} the seat that drew in the latest frame */
  #drawer;
  #scoresShown = 0; // the round
  #scoresRead = 0;
  #wasMyTurn = false;
  #isSkipping = false; // to the result
  #isHeld = false; // a move has left, and nothing has come of it yet
  #slowHost = 0;
  #log = "";
  #position;
  #view;
  #display;
  #latest; // ahead of `#display` while cards fly
  #line;
  #spoken;
  #director;

  /** @param {import("./types.js").Snapshot} snapshot */
  constructor({ position, view, display }) {
    this.seat = view.seat;
    this.#position = position;
    this.#view = view;
    this.#display = this.#latest = display;
    this.board = new Board(
      view,
      (action) => this.act(action),
      (card) => this.#pressMove(() => this.#scene.controls.cards[card]),
    );
    this.#line = new PromptLine(this.board, () => this.#readClock());
    this.#spoken = new SpokenStory(display.lines);
    this.#director = new Director({
      flightFor: ({ frame }) => this.board.flightFor(frame.event),
      cardWidth: () => this.board.felt.pile.clientWidth,
      present: (step) => this.#present(step.frame, step.display),
      settled: () => this.#settle(),
    });
  }

  get isOver() {
    return this.#view.phase === "over";
  }

  get #scene() {
    return this.#display.scene;
  }

  get #isMyTurn() {
    return this.#view.turn === (this.seat ?? -1) && this.#scene.main_button !== "takeBack";
  }

  /** ¡Pumba! is lit here at once, without waiting for the host to word the prompt for it. */
  get #willCall() {
    const key = this.#scene.call_key;
    return key !== "" && (choices.autoPumba || ticket.calling === key);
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
        [this.#latest, this.#sheet] = [message.display, message.view.sheet];
        this.#present(message, message.display);
        // A host that has restarted has forgotten.
        if (this.#scene.scores && this.#scoresRead === this.#view.round) {
          room.send({ type: "ready", round: this.#scoresRead });
        }
        return this.#settle();
      case "frames":
        this.#latest = message.display[message.display.length - 1];
        this.#spoken.wait();
        return this.#director.show(
          message.frames.map((frame, n) => ({ frame, display: message.display[n] })),
        );
      case "held":
        announce(say("held"));
        return this.#hold(true);
      case "refused":
        return this.#line.answer(message.display ?? "");
      case "countdown":
        if (message.display) this.#speak(message.seat, message.display);
        return this.#line.count(message);
      case "waiting":
        this.#line.count(message);
        return this.#replaceScene(message.display);
      case "preferences":
        return this.#replaceScene(message.display);
      case "room":
        if (message.pause) this.#line.count({ position: -1, seconds: 0 });
        return this.#replaceScene(message.display.scene);
      case "talk":
        if (choices.tableTalk) this.#speak(message.seat, words.phrases[message.phrase], true);
        return;
      case "log":
        this.#log = message.text;
        return this.#keepOutcome();
    }
  }

  /** @param {import("./board.js").Action} action */
  act(action) {
    if (action === "menu") this.#openMenu();
    else if (action === "main") this.#pressMain();
    else if (this.seat === null) return;
    else if (action === "talk") openTalk();
    else if (action === "draw") this.#pressMove(() => this.#scene.controls.draw);
    else if (action === "call") this.#pressCall();
    else {
      this.#landCards();
      this.#press(this.#scene.controls.catch);
    }
  }

  /** Returns what no sheet may hide: the clock, and the call or the catch while one is to be made. */
  pinned() {
    const { call, catch: catcher, prompt } = this.#scene.controls;
    const mayCall = this.#isMyTurn && call.is_live;
    const clock = this.#line.clockFace();
    if (!(clock || mayCall || catcher.is_lit)) return [];
    const pumba = button("pumba", () => this.act("call"), say("pumba"));
    pumba.setAttribute("aria-pressed", `${this.#willCall}`);
    return [
      make("p", prompt[0]),
      clock,
      mayCall && pumba,
      catcher.is_lit && button("lit", () => this.act("catch"), say("catch")),
    ];
  }

  // Showing.

  /**
   * @param {{position: number, view: import("./types.js").TableView,
   *   event?: import("./types.js").GameEvent}} frame
   * @param {import("./types.js").TableDisplay} display
   */
  #present({ position, view, event }, display) {
    if (event?.type === "round_ended") {
      this.#sheet = [...this.#sheet, /** @type {import("./types.js").RoundEnded} */ (event)];
    }
    [this.#position, this.#display] = [position, display];
    this.#view = { ...view, sheet: this.#sheet };
    this.#drawer = event?.type.endsWith("card_drawn") ? event.seat : undefined;
    if (this.seat !== null && ticket.calling && !this.#scene.call_key) this.#setCall(false);
    this.#story.splice(display.kept, Infinity, ...display.lines);
    const held = this.#scene.hand.map(({ card }) => card);
    this.#spoken.follow(this.#view, held, this.#story.length, event);
    this.#keepOutcome();
    this.#show();
    const { moment, remark } = display;
    if (moment) this.board.seats[moment.seat].mark(moment);
    if (moment?.shout) this.board.felt.shout(moment.shout);
    if (remark && choices.remarks) this.#speak(remark.seat, remark.text);
  }

  #keepOutcome() {
    if (this.isOver) keepOutcome(this.#view, this.#scene, this.#log, true);
  }

  /** @param {import("./types.js").Scene | null} scene of the latest view, which may still be to come */
  #replaceScene(scene) {
    if (!scene) return;
    this.#latest.scene = scene;
    this.#show();
    if (!this.#director.isBusy) this.#readOut();
  }

  #settle() {
    const { round } = this.#view;
    this.#readOut();
    if (this.#isMyTurn && !this.#wasMyTurn) {
      ring();
      if (sheetShowing() && !this.pinned().length) showToast(say("yourTurn"));
    }
    markTurn((this.#wasMyTurn = this.#isMyTurn));
    if (this.#isSkipping && this.isOver) {
      [this.#isSkipping, this.#scoresShown] = [false, round];
      openResult();
    } else if (this.#scene.scores && this.#scoresShown < round && !this.#isSkipping) {
      this.#scoresShown = round;
      // Whoever is reading or choosing is left to it. The table's own button opens the scores.
      if (["", "menu", "talk", "suits", "moves"].includes(sheetShowing())) this.#openScores();
    }
  }

  #readOut() {
    const { prompt, catch: catcher } = this.#scene.controls;
    const { turn, seat } = this.#view;
    const isHeldUp = room.state.pause || (turn !== null && this.#scene.seats[turn].is_absent);
    const hasStandIn = this.#scene.main_button === "takeBack" && turn === seat;
    const isAsked = this.#isMyTurn || catcher.is_lit || isHeldUp || hasStandIn;
    const drawing = this.#drawer === this.seat ? "own" : "other";
    const isDrawing = this.#drawer === this.#view.turn;
    this.#spoken.catchUp(this.#story, isAsked ? [prompt[0]] : [], isDrawing ? drawing : null);
    this.#readClock();
  }

  #readClock() {
    if (this.#director.isBusy) return;
    const whose = this.#scene.scores ? "nextRoundIn" : this.#isMyTurn ? "secondsLeft" : "";
    this.#spoken.tick(whose, this.#line.left);
  }

  #show() {
    this.board.show(this.#view, this.#scene, this.#story, this.#willCall);
    this.#showPrompt();
    if (sheetShowing()) redraw();
  }

  #showPrompt() {
    const prompt = this.#scene.controls.prompt;
    this.#line.show(this.#isHeld ? [say("held"), "calm"] : prompt, this.#position);
  }

  /** @param {boolean} isHeld */
  #hold(isHeld) {
    clearTimeout(this.#slowHost);
    this.#isHeld = isHeld;
    this.#showPrompt();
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

  // Pressing.

  /** Shows at once whatever is still to come, and returns whether any cards were flying. */
  #landCards() {
    const wereFlying = this.#director.isBusy;
    if (wereFlying) this.#director.finish();
    return wereFlying;
  }

  /**
   * A move made while cards are still flying was made blind, so it only lands them.
   * @param {() => import("./types.js").Control | undefined} find
   */
  #pressMove(find) {
    if (this.#landCards() && this.#isMyTurn) this.#line.answer(say("tapAgain"), "act");
    else this.#press(find() ?? {});
  }

  #pressCall() {
    // The play may be among the cards that are flying, and then it is too late to light it.
    const wasDue = this.#scene.call_key !== "" && !this.#willCall;
    this.#landCards();
    if (wasDue && !this.#scene.call_key) this.#line.answer(say("callTooLate"));
    else this.#press(this.#scene.controls.call);
  }

  /** @param {import("./types.js").Control} control */
  #press({ intent, refusal = "" }) {
    if (!room.isConnected()) return this.#line.answer(say("notSent"));
    this.#line.answer(refusal);
    if (!intent) return;
    if (intent.type === "back") room.send(intent);
    else if (intent.type === "call") this.#toggleCall();
    else if (intent.type === "name_suit") this.#askForSuit(intent.play);
    else {
      const command = intent.type === "play" ? { ...intent, call: this.#willCall } : intent;
      room.send({ type: "move", position: this.#position, command });
      clearTimeout(this.#slowHost);
      this.#slowHost = setTimeout(() => this.#hold(true), SLOW_HOST_MS);
    }
  }

  #toggleCall() {
    this.#setCall(!this.#willCall);
    announce(say(this.#willCall ? "willCall" : "wontCall"));
  }

  /** @param {boolean} isLit which is stored, so that a reload changes nothing */
  #setCall(isLit) {
    ticket.calling = isLit ? this.#scene.call_key : "";
    this.#sendPreferences();
  }

  #sendPreferences() {
    room.send(preferences());
    // The host may be holding a play, even one from before a reload. If not, this does nothing.
    if (this.#scene.call_key) room.send({ type: "call", is_called: this.#willCall });
    this.#show();
  }

  #pressMain() {
    const pressed = this.#scene.main_button;
    if (pressed === "goOn") request({ type: "pause", is_paused: false });
    else if (pressed === "takeBack") request({ type: "back" });
    else if (pressed === "join") room.enter("");
    else if (pressed === "askSeat") openClaims();
    else if (pressed === this.#scene.way_out) this.#takeWayOut();
    else this.#openScores();
  }

  /** Somebody who has been knocked out need not wait for the others. */
  #takeWayOut() {
    if (this.#scene.way_out === "review") {
      askForReview();
      return openReview(closeSheet, say("close"));
    }
    closeSheet();
    this.#isSkipping = room.isConnected();
    request({ type: "skip" });
  }

  // Sheets.

  /** @param {import("./types.js").Play} play */
  #askForSuit(play) {
    const offer = (/** @type {string} */ suit) => {
      const name = () => {
        closeSheet();
        this.#press({ intent: { ...play, suit } });
      };
      return button("suit", name, picture(suit), suit);
    };
    openSheet("suits", () => {
      const played = this.#scene.hand.findIndex((held) => held.card === play.card);
      const rest = this.#scene.hand.filter((_, index) => index !== played);
      const body = [
        make("div.row", ...SUITS.map(offer)),
        make("div.rest", ...rest.map((held) => picture(held.card))),
      ];
      const buttons = [button("plain", closeSheet, say("cancel"))];
      return this.#isMyTurn && { title: say("nameSuit"), body, buttons };
    });
  }

  #openMenu() {
    const score = () => ({ title: say("score"), body: [scoreSheet(this.#view, this.#scene)] });
    const pages = () => [
      make(
        "div.row",
        button("plain", openRules, say("rules")),
        button("plain", () => openMoves(this.#story), say("moves")),
        button("plain", () => openSheet("score", score), say("score")),
      ),
      make("div.offers", ...matchButtons(this.#scene), ...ownButtons()),
    ];
    openMenu(pages, () => this.#sendPreferences());
  }

  #openScores() {
    // Nobody may be near enough to a screen with no seat to press anything.
    if (this.isOver && this.seat === null) return openResult();
    const goOn = () => {
      if (this.isOver) return openResult();
      closeSheet();
      this.#scoresRead = this.#view.round;
      room.send({ type: "ready", round: this.#scoresRead });
    };
    const label = this.isOver ? "seeResult" : this.seat === null ? "close" : "nextRound";
    openSheet(
      "showdown",
      () =>
        this.#scene.scores !== "" && {
          title: this.#scene.scores,
          body: [showdown(this.#view, this.#scene)],
          buttons: [
            this.#scene.way_out &&
              button("plain", () => this.#takeWayOut(), say(this.#scene.way_out)),
            button("main", goOn, say(label)),
          ],
        },
    );
  }
}
