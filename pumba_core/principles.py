"""How to play well, as a count that a person can make at a real table: the highest total wins.

`scripts.fit_principles` fits the values to the evaluator, in classic matches between two.
"""

from typing import Literal, get_args

from pumba_core.cards import Card, Suit, without
from pumba_core.commands import Play, TurnCommand
from pumba_core.runs import run_after
from pumba_core.search.knowledge import Knowledge
from pumba_core.search.masks import matching
from pumba_core.view import SeatView

Principle = Literal[
    "call", "finish", "wilds", "hurry", "count", "lack", "follow", "one-suit", "own-two", "points"
]
PRINCIPLES: tuple[Principle, ...] = get_args(Principle)

FINISH, WILD, DRAW, LACK, FOLLOW, ONE_SUIT, OWN_TWO = 15, -15, -15, 3, 3, 10, -15
NEARLY_OUT = 3  # cards
_TIE_BREAK = 0.01  # for each point shed, which never adds up to a whole one
_MATCHING = 12  # other cards share a suit or a number with any card

# What leaving each one out costs in matches won against `fermin`, by `benchmarks/student.py`.
WORTH: dict[Principle, float] = {
    "call": 0.043,
    "finish": 0.081,
    "wilds": 0.062,
    "hurry": 0.113,
    "count": 0.062,
    "lack": 0.023,
    "follow": 0.016,
    "one-suit": 0.001,
    "own-two": 0.042,
    "points": 0.005,
}

Count = dict[Principle, float]


def count_for(move: TurnCommand, knowledge: Knowledge) -> Count:
    """Return what each principle adds to a move, or takes from it."""
    view = knowledge.view
    if not isinstance(move, Play):
        is_late = min(view.counts[seat] for seat in view.rivals) <= NEARLY_OUT
        return {"hurry": DRAW if is_late else 0}
    card, suit, rule = move.card, move.suit_after(view.suit), view.rules.card(move.card)
    rest = without(view.hand, card)
    suits = {held.suit for held in rest if not view.is_wild(held)}
    next_holds = view.counts[view.rivals[0]]
    goes_out = bool(run_after(card, suit, rest, view)) if rest else view.rules.can_finish(card)
    count: Count = {
        "finish": FINISH if goes_out else 0,
        "wilds": WILD if rule.wild and next_holds > 1 else 0,
        "one-suit": ONE_SUIT if suits == {suit} else 0,
        "points": 0 if rule.wild else _TIE_BREAK * rule.points,
    }
    if not rule.draws:  # or else the next player is made to draw
        unseen = (matching(card, suit) & knowledge.unseen).bit_count()
        count["count"] = _MATCHING - unseen
        if suit in knowledge.lacks(view.rivals[0]):
            count["lack"] = 2 * LACK if next_holds <= NEARLY_OUT else LACK
        if suit in suits:
            count["follow"] = FOLLOW
        if any(_is_forced_two(held, suit, view) for held in rest):
            count["own-two"] = OWN_TWO
    return count


def _is_forced_two(card: Card, suit: Suit, view: SeatView) -> bool:
    rule = view.rules.card(card)
    return card.suit is suit and rule.wild and rule.draws > 0 and view.rules.must_follow


def principle_broken(played: TurnCommand, best: TurnCommand, view: SeatView) -> Principle | None:
    """Return the principle that counts most for the best move, unless the count was followed."""
    knowledge = Knowledge(view)
    better, worse = count_for(best, knowledge), count_for(played, knowledge)
    gains = {each: better.get(each, 0) - worse.get(each, 0) for each in PRINCIPLES}
    # Between equals, the count plays a card.
    is_broken = (sum(gains.values()), isinstance(best, Play)) > (0, isinstance(played, Play))
    return max(gains, key=gains.__getitem__) if is_broken and any(gains.values()) else None
