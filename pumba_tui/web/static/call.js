// The ¡Pumba! button: lit, it counts. What it knows is stored, so that a reload changes nothing.

import { choices, ticket } from "./memory.js";
import { room } from "./room.js";

export class Call {
  /** Stands for the round and the hand while a call is due, and is "" otherwise. */
  #hand = "";

  get isLit() {
    return this.#hand !== "" && (ticket.calling === this.#hand || choices.autoPumba);
  }

  /**
   * @param {import("./types.js").TableView} view
   * @param {import("./types.js").Scene} scene
   */
  follow({ seat, round }, { is_call_due, hand }) {
    this.#hand = is_call_due ? [round, ...hand.map((held) => held.card)].join() : "";
    if (seat !== null && !is_call_due && ticket.calling) ticket.calling = "";
  }

  toggle() {
    ticket.calling = this.isLit ? "" : this.#hand;
    this.amendPlay();
  }

  /** The host may be holding a play, even one from before a reload. If not, it does nothing. */
  amendPlay() {
    if (this.#hand) room.send({ type: "call", is_called: this.isLit });
  }
}
