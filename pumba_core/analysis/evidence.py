"""Facts of a position that favour one move over another. They are true, but need not be causes."""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from pumba_core.cards import Card, Suit, without
from pumba_core.commands import Play, TurnCommand
from pumba_core.phase import Phase
from pumba_core.scoring import highest_safe_total
from pumba_core.search.knowledge import Knowledge
from pumba_core.search.masks import FITS_AFTER, MOVE, matching
from pumba_core.view import SeatView

_NEARLY_OUT = 2  # cards
_TELLING_ODDS = 15  # percentage points


class Fact(StrEnum):
    NEARLY_OUT = auto()
    DREW_ON_SUIT = auto()
    PASSED_ON_SUIT = auto()
    WILD_ON_SUIT = auto()
    HAS_NO_SUIT = auto()
    HARD_TO_FOLLOW = auto()  # in percent
    SLOWS_LEADER = auto()
    TURN_COMES_BACK = auto()
    PLAYS_AGAIN = auto()
    HITS = auto()
    SKIPS = auto()
    TURNS_AWAY = auto()
    PASSES_STACK = auto()
    ADDS_CARD = auto()
    AVOIDS_DRAW = auto()  # the unseen cards that fit, and all of them
    STAYS_IN = auto()
    POINTS_AT_RISK = auto()
    SHEDS_POINTS = auto()
    KEEPS_WILD = auto()
    KEEPS_CARD = auto()
    KEEPS_SUIT = auto()
    FOLLOWS_MORE = auto()  # unseen cards
    FEWER_FOLLOW = auto()  # unseen cards


class Evidence(NamedTuple):
    fact: Fact
    rival: int = 0
    suit: Suit | None = None
    amount: int = 0
    instead: int = 0  # what the amount would be after the other move
    card: Card | None = None


_BY_EVIDENCE = {"drew": Fact.DREW_ON_SUIT, "passed": Fact.PASSED_ON_SUIT, "wild": Fact.WILD_ON_SUIT}


def evidence_for(move: TurnCommand, knowledge: Knowledge, other: TurnCommand) -> Iterator[Evidence]:
    """Yield what is true of a move and not of another, the most telling first."""
    view = knowledge.view
    if not isinstance(move, Play):
        if isinstance(other, Play):
            is_changed = view.suit is not other.suit_after(view.suit)
            if view.suit and is_changed and (lack := _lack(knowledge, view.rivals[0], view.suit)):
                yield lack
            fact = Fact.KEEPS_WILD if view.is_wild(other.card) else Fact.KEEPS_CARD
            yield Evidence(fact, card=other.card)
    elif len(view.hand) == 1:
        return  # going out speaks for itself
    elif isinstance(other, Play):
        yield from _against_a_play(_Outcome(move, knowledge), _Outcome(other, knowledge), view)
    else:
        yield from _against_no_play(_Outcome(move, knowledge), knowledge)
    closest = min(view.rivals, key=view.counts.__getitem__)
    if view.counts[closest] <= _NEARLY_OUT:
        yield Evidence(Fact.NEARLY_OUT, closest, amount=view.counts[closest])


def _lack(knowledge: Knowledge, seat: int, suit: Suit) -> Evidence | None:
    if suit not in knowledge.lacks(seat):
        return None
    shown_by = knowledge.clues.evidence(seat, suit)
    return Evidence(_BY_EVIDENCE.get(shown_by or "", Fact.HAS_NO_SUIT), seat, suit)


class _Outcome:
    """The hand, the suit and the next player that a play leaves."""

    def __init__(self, play: Play, knowledge: Knowledge) -> None:
        view, self._knowledge = knowledge.view, knowledge
        self.card, self.suit = play.card, play.suit_after(view.suit)
        self.rest = without(view.hand, play.card)
        self.points = view.rules.points(self.rest)
        is_barred = len(self.rest) == 1 and not view.rules.can_finish(self.rest[0])
        self.followers = 0 if is_barred else sum(card.suit is self.suit for card in self.rest)
        self.special: str = "draws" if view.rules.card(play.card).draws else view.effect(play.card)
        self.special = "" if self.special == "none" else self.special
        self.is_stacked = self.special == "draws" and view.rules.stack_twos
        around = [*view.rivals, view.seat]
        steps = {"draws": int(not self.is_stacked), "skip": 1, "reverse": -2, "again": -1}
        steps["extra-turn"] = -1
        self.next = around[steps.get(self.special or "", 0)]
        # Whether it is for a rival to match this card.
        self.is_open = self.next != view.seat and not self.is_stacked

    def lack(self) -> Evidence | None:
        return _lack(self._knowledge, self.next, self.suit) if self.is_open else None

    def odds(self) -> int:
        """Return the next player's odds of matching, to 5%. Only a certainty is 0 or 100."""
        chance = self._knowledge.chance_of_any(self.next, FITS_AFTER[MOVE[self.card, self.suit]])
        return round(100 * chance) if chance in (0, 1) else min(95, max(5, 5 * round(20 * chance)))

    def followed_by(self) -> int:
        """Return how many of the unseen cards would match this one."""
        return (matching(self.card, self.suit) & self._knowledge.unseen).bit_count()

    def answers(self) -> int:
        """Return how many of the unseen cards the rest of the hand could match."""
        matched = 0
        for card in self.rest:
            if card.suit:  # a joker is wild, and is not counted as matching
                matched |= matching(card, card.suit)
        return (matched & self._knowledge.unseen).bit_count()


def _against_no_play(own: _Outcome, knowledge: Knowledge) -> Iterator[Evidence]:
    view = knowledge.view
    if view.stack:
        yield Evidence(Fact.PASSES_STACK, view.rivals[0], amount=view.stack)
    yield from _attacks(own, view)
    if lack := own.lack():
        yield lack
    if view.phase is Phase.EXTRA_CARD:
        yield Evidence(Fact.ADDS_CARD, amount=len(own.rest))
    if view.options.can_draw and view.top and view.suit:
        fitting = knowledge.unseen & matching(view.top, view.suit)
        unseen = knowledge.unseen.bit_count()
        yield Evidence(Fact.AVOIDS_DRAW, amount=fitting.bit_count(), instead=unseen)
    if points := view.points(own.card):
        yield Evidence(Fact.SHEDS_POINTS, amount=points)


def _attacks(own: _Outcome, view: SeatView) -> Iterator[Evidence]:
    rival = view.rivals[0]
    if own.special in ("draws", "skip"):
        if view.counts[rival] <= _NEARLY_OUT:
            yield Evidence(Fact.SLOWS_LEADER, rival, amount=view.counts[rival])
        if own.next == view.seat:
            yield Evidence(Fact.TURN_COMES_BACK, rival)
    elif own.special in ("again", "extra-turn") and own.followers:
        yield Evidence(Fact.PLAYS_AGAIN, suit=own.suit)


def _against_a_play(own: _Outcome, other: _Outcome, view: SeatView) -> Iterator[Evidence]:
    """Yield the facts that favour one play over another, the most telling first."""
    closest = min(view.rivals, key=view.counts.__getitem__)
    points_to_target = highest_safe_total(view.rules) - view.totals[view.seat]
    at_risk = Evidence(Fact.POINTS_AT_RISK, closest, amount=own.points, instead=other.points)
    is_comparable = own.is_open and other.is_open and own.next == other.next
    odds, other_odds = (own.odds(), other.odds()) if is_comparable else (0, 0)
    hard_to_follow = Evidence(Fact.HARD_TO_FOLLOW, own.next, amount=odds, instead=other_odds)
    sheds = Evidence(
        Fact.SHEDS_POINTS, amount=view.points(own.card), instead=view.points(other.card)
    )

    yield from (attack for attack in _attacks(own, view) if attack not in _attacks(other, view))
    if own.points <= points_to_target < other.points:
        yield at_risk._replace(fact=Fact.STAYS_IN)
    if (lack := own.lack()) and not other.lack():
        yield lack
    if other_odds - odds >= _TELLING_ODDS:
        yield hard_to_follow
    if view.is_wild(other.card) and not view.is_wild(own.card):
        yield Evidence(Fact.KEEPS_WILD)
    if view.counts[closest] <= _NEARLY_OUT and own.points < other.points:
        yield at_risk
    if own.special != other.special:
        yield from _effects(own, view)
    if own.followers > other.followers:
        yield Evidence(Fact.KEEPS_SUIT, suit=own.suit, amount=own.followers)
    if own.points <= other.points - 3:
        yield sheds
    if other.special and other.special != own.special:
        yield Evidence(Fact.KEEPS_CARD, card=other.card)
    if other_odds > odds:
        yield hard_to_follow
    if own.answers() > other.answers():
        yield Evidence(Fact.FOLLOWS_MORE, amount=own.answers(), instead=other.answers())
    if own.points < other.points:
        yield sheds
    if is_comparable and own.followed_by() < other.followed_by():
        yield Evidence(Fact.FEWER_FOLLOW, amount=own.followed_by(), instead=other.followed_by())


def _effects(own: _Outcome, view: SeatView) -> Iterator[Evidence]:
    rival = view.rivals[0]
    if own.special == "draws":
        yield Evidence(Fact.HITS, rival)
    elif own.special == "skip":
        yield Evidence(Fact.SKIPS, rival)
    elif own.special == "reverse" and view.counts[rival] < view.counts[own.next]:
        yield Evidence(Fact.TURNS_AWAY, rival, amount=view.counts[rival])
