"""Facts of a position that a player can see, and that favour one move over another."""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import Literal, NamedTuple

from pumba_core.analysis.outcomes import Outcome, suit_asked_for, unseen_cards
from pumba_core.cards import Card, Suit
from pumba_core.commands import Draw, TurnCommand
from pumba_core.phase import Phase
from pumba_core.principles import Principle
from pumba_core.runs import follows
from pumba_core.scoring import highest_safe_total
from pumba_core.search.clues import Clues
from pumba_core.view import SeatView

_NEARLY_OUT = 2  # cards
_SHORT_HAND = 3  # cards
_FEW = 3  # unseen cards
_CLEARLY_FEWER = 2  # unseen cards
_COSTLY = 3  # points more than the other card


class Fact(StrEnum):
    FORGOT_CALL = auto()
    MISSED_CATCH = auto()
    GOES_OUT = auto()
    RUNS_OUT = auto()
    CLOSING_PAIR = auto()
    CANNOT_FINISH = auto()
    PLAYS_AGAIN = auto()
    ADDS_CARD = auto()
    PASSES_STACK = auto()
    STOPS_RIVAL = auto()
    TURNS_AWAY = auto()
    NO_TIME_TO_DRAW = auto()
    LONG_DRAW = auto()
    WILD_ON_LEAD = auto()
    NOTHING_AFTER = auto()
    WILD_FOR_LAST = auto()
    TOO_SOON_TO_ATTACK = auto()
    TOO_SOON_FOR_WILD = auto()
    SUIT_MISSING = auto()
    NO_NEED_FOR_WILD = auto()
    WILD_FORCED = auto()
    DREW_ON_SUIT = auto()
    PASSED_ON_SUIT = auto()
    WILD_ON_SUIT = auto()
    ASKED_FOR_SUIT = auto()
    SUIT_GONE = auto()
    SUIT_SCARCE = auto()
    NUMBER_GONE = auto()
    NUMBER_HELD = auto()
    NUMBER_PLAYED = auto()
    LAST_CARD_FOLLOWS = auto()
    ONE_SUIT = auto()
    WAY_BACK = auto()
    LONG_SUIT = auto()
    KNOCKS_OUT = auto()
    POINTS_AT_RISK = auto()
    SHEDS_POINTS = auto()


# What a fact teaches: one of the course's principles, or something that they leave out.
Topic = Principle | Literal["catch", "attack", "tempo"]
_FACTS_BY_TOPIC: dict[Topic, tuple[Fact, ...]] = {
    "call": (Fact.FORGOT_CALL,),
    "catch": (Fact.MISSED_CATCH,),
    "finish": (Fact.GOES_OUT, Fact.RUNS_OUT, Fact.CLOSING_PAIR, Fact.CANNOT_FINISH),
    "tempo": (Fact.PLAYS_AGAIN, Fact.ADDS_CARD, Fact.PASSES_STACK, Fact.LONG_DRAW),
    "attack": (Fact.STOPS_RIVAL, Fact.TURNS_AWAY),
    "hurry": (Fact.NO_TIME_TO_DRAW,),
    "wilds": (
        *(Fact.WILD_ON_LEAD, Fact.NOTHING_AFTER, Fact.WILD_FOR_LAST, Fact.TOO_SOON_TO_ATTACK),
        *(Fact.TOO_SOON_FOR_WILD, Fact.SUIT_MISSING, Fact.NO_NEED_FOR_WILD),
    ),
    "own-two": (Fact.WILD_FORCED,),
    "lack": (Fact.DREW_ON_SUIT, Fact.PASSED_ON_SUIT, Fact.WILD_ON_SUIT, Fact.ASKED_FOR_SUIT),
    "count": (
        *(Fact.SUIT_GONE, Fact.SUIT_SCARCE),
        *(Fact.NUMBER_GONE, Fact.NUMBER_HELD, Fact.NUMBER_PLAYED),
    ),
    "one-suit": (Fact.LAST_CARD_FOLLOWS, Fact.ONE_SUIT),
    "follow": (Fact.WAY_BACK, Fact.LONG_SUIT),
    "points": (Fact.KNOCKS_OUT, Fact.POINTS_AT_RISK, Fact.SHEDS_POINTS),
}
TOPICS = {fact: topic for topic, facts in _FACTS_BY_TOPIC.items() for fact in facts}
_BY_FAILURE = {"drew": Fact.DREW_ON_SUIT, "passed": Fact.PASSED_ON_SUIT, "wild": Fact.WILD_ON_SUIT}


class Evidence(NamedTuple):
    """A fact, with whatever it speaks of."""

    fact: Fact
    rival: int = 0
    amount: int = 0
    card: Card | None = None
    suit: Suit | None = None
    other_suit: Suit | None = None  # that the worse move would leave
    move: TurnCommand | None = None  # the better one; None for a call or a catch
    suit_in_play: Suit | None = None  # before that move


def evidence_for(move: TurnCommand, view: SeatView, other: TurnCommand) -> Iterator[Evidence]:
    """Yield the facts that favour a move over another, the most telling first."""
    for found in _Moves(view, Outcome(move, view), Outcome(other, view)).evidence():
        yield found._replace(move=move, suit_in_play=view.suit)


class _Moves:
    """Two moves from one view. Each method yields the facts of one kind that favour `own`."""

    def __init__(self, view: SeatView, own: Outcome, other: Outcome) -> None:
        self.view, self.own, self.other = view, own, other
        self.unseen = unseen_cards(view)
        self.clues = Clues(view.rules, view.counts, view.history)
        self.nearest = min(view.rivals, key=view.counts.__getitem__)  # to going out
        self.is_late = view.counts[self.nearest] <= _NEARLY_OUT
        self.room = highest_safe_total(view.rules) - view.totals[view.seat]

    def evidence(self) -> Iterator[Evidence]:
        own, other, counts = self.own, self.other, self.view.counts
        if not other.rest or other.run():
            return  # nothing at the table speaks against going out
        if not own.rest:
            yield Evidence(Fact.GOES_OUT)
            return
        yield from self._finish()
        if own.is_open and counts[own.next] <= _NEARLY_OUT:
            yield from self._lack()
        yield from self._attack()
        if own.card and not other.card:
            yield from self._play_rather_than_draw()
        if not own.card:
            yield from self._lack()
        yield from self._card_kept()
        yield from self._wild_protected()
        yield from self._turn_kept()
        yield from self._lack()
        yield from self._last_cards()
        yield from self._knock_out()
        yield from self._count(_CLEARLY_FEWER)
        yield from self._suit_asked_for()
        yield from self._way_back()
        yield from self._count(1)
        yield from self._points()

    def _about(self, fact: Fact, rival: int) -> Evidence:
        return Evidence(fact, rival, self.view.counts[rival], suit=self.own.suit)

    def _finish(self) -> Iterator[Evidence]:
        own, other, rules = self.own, self.other, self.view.rules
        if run := own.run():
            yield Evidence(Fact.RUNS_OUT, amount=len(run), card=run[0])
        elif own.card and not rules.can_finish(own.card) and len(own.rest) < _SHORT_HAND:
            can, could = (any(map(rules.can_finish, each.rest)) for each in (own, other))
            if can and not could:
                yield Evidence(Fact.CANNOT_FINISH)

    def _attack(self) -> Iterator[Evidence]:
        view, own, other, first = self.view, self.own, self.other, self.view.rivals[0]
        if view.stack:
            if own.card and not other.card:
                yield Evidence(Fact.PASSES_STACK, first, view.stack)
        elif not other.is_open or view.counts[other.next] > _NEARLY_OUT:
            return
        elif (own.draws or own.skips) and other.next == first:
            yield self._about(Fact.STOPS_RIVAL, first)
        elif other.card and own.is_open and view.counts[own.next] > _NEARLY_OUT:
            yield self._about(Fact.TURNS_AWAY, other.next)._replace(card=other.card)

    def _play_rather_than_draw(self) -> Iterator[Evidence]:
        view, other = self.view, self.other
        if view.phase is Phase.EXTRA_CARD:
            yield Evidence(Fact.ADDS_CARD)
        elif view.phase is Phase.TURN and view.top:
            if self.is_late:
                yield self._about(Fact.NO_TIME_TO_DRAW, self.nearest)
            fitting = sum(follows(card, view.top, view.suit) for card in self.unseen)
            if isinstance(other.move, Draw) and 3 * fitting < len(self.unseen) and fitting <= _FEW:
                yield Evidence(Fact.LONG_DRAW, amount=fitting, card=view.top)

    def _card_kept(self) -> Iterator[Evidence]:
        """Yield why the other move's card, a wild or one that makes draw, is better kept."""
        view, own, other, first = self.view, self.own, self.other, self.view.rivals[0]
        if not (card := other.card) or card is own.card or view.stack:
            return
        spares_wild = other.is_wild and not own.is_wild
        if spares_wild and view.top is None:
            yield Evidence(Fact.WILD_ON_LEAD, card=card)
        is_special = other.is_wild or other.draws
        is_wasted = other.keeps_turn and not other.next_cards() and not own.keeps_turn
        if is_special and is_wasted and len(own.rest) > 1:
            yield Evidence(Fact.NOTHING_AFTER, card=card)
        if not own.card and self.is_late:
            return  # as a rule, that is the time to spend it
        if spares_wild and len(view.hand) <= _SHORT_HAND and view.rules.can_finish(card):
            yield Evidence(Fact.WILD_FOR_LAST, card=card)
        if other.draws and not own.draws and view.counts[first] > _SHORT_HAND:
            yield self._about(Fact.TOO_SOON_TO_ATTACK, first)._replace(card=card)
        if spares_wild and not own.card and len(view.hand) > _SHORT_HAND:
            yield Evidence(Fact.TOO_SOON_FOR_WILD, amount=len(view.hand), card=card)
        if spares_wild and own.card:
            missing = {each.suit for each in self.unseen} - {each.suit for each in view.hand}
            suit = next((each for each in Suit if each in missing - {view.suit}), None)
            if suit and not any(map(view.is_wild, other.rest)):
                yield Evidence(Fact.SUIT_MISSING, card=card, suit=suit)
            yield Evidence(Fact.NO_NEED_FOR_WILD, card=card)

    def _wild_protected(self) -> Iterator[Evidence]:
        """Yield that the other move leaves a suit in which the player has only a wild."""
        view, own, other = self.view, self.own, self.other
        if other.followers or not other.in_suit or not other.card or own.suit is other.suit:
            return
        if (wild := other.in_suit[0]) not in own.rest or (own.in_suit and not own.followers):
            return
        if own.is_wild and not other.is_wild:
            return  # it would be odd to spend one wild in order to protect another
        is_pair = other.card.suit is wild.suit and not other.is_wild
        if is_pair and len(view.hand) <= 4 and Outcome(view.play(wild), view).keeps_turn:
            yield Evidence(Fact.CLOSING_PAIR, card=wild, suit=wild.suit)
        if view.rules.must_follow:
            yield Evidence(Fact.WILD_FORCED, card=wild, other_suit=other.suit)

    def _turn_kept(self) -> Iterator[Evidence]:
        plain = [card for card in self.own.next_cards() if not self.view.is_wild(card)]
        if plain and not self.other.next_cards():
            yield Evidence(Fact.PLAYS_AGAIN, card=plain[0])

    def _failure(self, outcome: Outcome) -> str | None:
        """Return what the next player did that shows that they lack the suit that a move leaves."""
        if outcome.is_open and outcome.suit:
            return self.clues.evidence(outcome.next, outcome.suit)
        return None

    def _lack(self) -> Iterator[Evidence]:
        failure = self._failure(self.own)
        if failure and self.own.suit is not self.other.suit and not self._failure(self.other):
            yield self._about(_BY_FAILURE[failure], self.own.next)

    def _suit_asked_for(self) -> Iterator[Evidence]:
        own, other = self.own, self.other
        if own.is_open and other.is_open and own.suit is not other.suit:
            is_asked = other.suit is suit_asked_for(self.view, other.next)
            if is_asked and self._unseen_in(other.suit) and not self._failure(other):
                yield Evidence(Fact.ASKED_FOR_SUIT, other.next, other_suit=other.suit)

    def _unseen_in(self, suit: Suit | None) -> int:
        return sum(card.suit is suit for card in self.unseen)

    def _followed_by(self, outcome: Outcome, top: Card) -> int:
        """Return how many unseen cards follow a move, but for suits that the next player lacks."""
        lacking = [suit for suit in Suit if self.clues.evidence(outcome.next, suit)]
        return sum(follows(c, top, outcome.suit) for c in self.unseen if c.suit not in lacking)

    def _count(self, least: int) -> Iterator[Evidence]:
        """Yield why a move is harder to follow, if at least that many fewer unseen cards do."""
        view, own, other = self.view, self.own, self.other
        tops = own.card or view.top, other.card or view.top
        if not (own.is_open and other.is_open and tops[0] and tops[1]):
            return
        fewer = self._followed_by(other, tops[1]) - self._followed_by(own, tops[0])
        if fewer < least:
            return
        in_suit = self._unseen_in(own.suit)
        by_suit = self._unseen_in(other.suit) - in_suit
        if 2 * by_suit >= fewer and not self._failure(other):
            fact = Fact.SUIT_SCARCE if in_suit else Fact.SUIT_GONE
            yield Evidence(fact, own.next, in_suit, suit=own.suit, other_suit=other.suit)
        elif own.card and other.card:
            yield from self._rarer_number(own.card.number, other.card.number)

    def _rarer_number(self, number: int, other: int) -> Iterator[Evidence]:
        unseen, rival = [card.number for card in self.unseen], self.own.next
        if unseen.count(number) >= unseen.count(other):
            return
        # A twin has the same name as the card itself, and would only confuse.
        held, played = (
            [card for card in cards if card.number == number and card is not self.own.card]
            for cards in (self.own.rest, self.view.discards)
        )
        if number not in unseen:
            yield Evidence(Fact.NUMBER_GONE, rival)
        elif held and len(held) >= len(played):
            yield Evidence(Fact.NUMBER_HELD, rival, card=held[0])
        elif played:
            yield Evidence(Fact.NUMBER_PLAYED, rival, card=played[-1])

    def _last_cards(self) -> Iterator[Evidence]:
        own, other = self.own, self.other
        if not (own.card and other.card and own.followers) or self._is_one_suit(other):
            return
        if len(own.rest) == 1 and self.view.rules.can_finish(own.rest[0]):
            yield Evidence(Fact.LAST_CARD_FOLLOWS, card=own.rest[0])
        elif len(own.rest) > 1 and self._is_one_suit(own):
            yield Evidence(Fact.ONE_SUIT, amount=len(own.rest) - len(own.in_suit), suit=own.suit)

    def _is_one_suit(self, outcome: Outcome) -> bool:
        return all(self.view.is_wild(card) or card.suit is outcome.suit for card in outcome.rest)

    def _way_back(self) -> Iterator[Evidence]:
        own, other = self.own, self.other
        is_longer = own.suit is not other.suit and len(own.in_suit) > len(other.in_suit)
        if own.card and other.card and own.followers and is_longer:
            fact = Fact.LONG_SUIT if other.in_suit else Fact.WAY_BACK
            yield Evidence(fact, suit=own.suit, other_suit=other.suit)

    def _knock_out(self) -> Iterator[Evidence]:
        points = self.view.rules.points
        if self.is_late and points(self.own.rest) <= self.room < points(self.other.rest):
            yield self._about(Fact.KNOCKS_OUT, self.nearest)

    def _points(self) -> Iterator[Evidence]:
        own, other = self.own.card, self.other.card
        if own and other and self.view.points(own) >= self.view.points(other) + _COSTLY:
            is_near = self.view.counts[self.nearest] <= _SHORT_HAND
            fact = Fact.POINTS_AT_RISK if is_near else Fact.SHEDS_POINTS
            yield self._about(fact, self.nearest)._replace(card=other)
