// Which of the guest's cards have just been drawn.

/**
 * @param {string[]} cards
 * @param {string} card
 */
export const copies = (cards, card) => cards.filter((each) => each === card).length;

/**
 * Returns some cards less others, of which each takes away one copy.
 * @param {string[]} cards
 * @param {string[]} others
 */
export const without = (cards, others) =>
  cards.filter((card, index) => copies(cards.slice(0, index), card) >= copies(others, card));

export class Drawn {
  /** @type {string[]} */
  cards = [];
  #move = -1;
  /** @type {{round: number, held: string[], isMyTurn: boolean} | null} */
  #before = null;

  /**
   * @param {import("./types.js").TableView} view
   * @param {string[]} held
   * @param {number} move the position of the latest
   */
  follow(view, held, move) {
    const before = this.#before;
    const isMyTurn = view.turn === view.seat;
    this.#before = { round: view.round, held, isMyTurn };
    if (before?.round !== view.round) return void (this.cards = []);
    const added = without(held, before.held);
    const hasMovedOn = held.length < before.held.length || (before.isMyTurn && !isMyTurn);
    // A penalty comes card by card, and may end the turn: it is one move, and stays marked.
    if (move !== this.#move && (added.length || hasMovedOn)) this.cards = [];
    if (added.length) [this.cards, this.#move] = [[...this.cards, ...added], move];
  }
}
