"""Every fact behind a plain reason, held to the true state by playing both moves."""

from itertools import permutations
from random import Random

import pytest

from pumba_core import Draw, Pass, Play, Suit, observe
from pumba_core import events as ev
from pumba_core.analysis.evidence import Fact, evidence_for
from pumba_core.legal import options
from pumba_core.phase import IN_ROUND, Phase
from pumba_core.presets import PRESETS
from tests.given import given, play, played_match, random_table, table_at, when

LAPSES = {Fact.FORGOT_CALL, Fact.MISSED_CATCH}
TABLES = 40
RARE = [
    given("10o 5c", "1b 3b 4b", pile="5o", rules={"special_finish": False}),
    given("2b 12b 12o 3o", "1b 3b 4b", pile="12c"),
    given("2o 2c 7c", "1b 3b 4b", pile="5o"),
]


def some_matches():
    """Random play under every preset, and at tables of any rules."""
    rng = Random(33)
    presets = [(2 + n % 3, rules) for n, rules in enumerate(PRESETS.values())]
    classic = [(2, PRESETS["classic"])] * 6
    tables = [*classic, *presets, *(random_table(rng) for _ in range(TABLES))]
    matches = [played_match(*table, seed, moves=130) for seed, table in enumerate(tables)]
    return [each.timeline for each in (*matches, *map(table_at, RARE))]


def evidence_in(timeline):
    """Yield the evidence for some moves against others, whichever is really the better."""
    rng = Random(1)
    for position, state in enumerate(timeline.states):
        if state.phase in IN_ROUND:
            view = timeline.seat_view(position, state.turn)
            moves = view.legal_moves()
            for move, other in permutations(rng.sample(moves, min(4, len(moves))), 2):
                for found in evidence_for(move, view, other):
                    yield position, move, other, found


class Played:
    """What a move really does."""

    def __init__(self, state, move):
        self.card, self.rest = getattr(move, "card", None), list(state.hands[move.seat])
        self.events, self.after = when(state, move)
        self.is_over = self.after.phase not in IN_ROUND
        self.top, self.suit, self.next = self.card, self.after.suit, self.after.turn
        if self.card:
            self.rest.remove(self.card)
        else:
            self.top, self.suit = state.discards[-1], state.suit
            self.next = state.next_seat
        self.again = options(self.after, move.seat).playable if self.card else ()

    def in_suit(self):
        return [card for card in self.rest if card.suit is self.suit]


def goes_out(state, seat):
    """Whether a seat can empty its hand with nobody else moving, and no draw."""
    if not state.hands[seat]:
        return True
    if state.phase not in IN_ROUND or state.turn != seat:
        return False
    plays = (m for m in observe.seat_view(state, seat, ()).legal_moves() if isinstance(m, Play))
    return any(goes_out(when(state, move)[1], seat) for move in plays)


def failures(timeline, position, seat, suit):
    """Yield each way in which a seat has failed to follow a suit in this round."""
    for n in range(timeline.round_start(position), position):
        state, first = timeline.states[n], timeline.moves[n]
        for event in first if (state.turn, state.suit) == (seat, suit) else ():
            if isinstance(event, ev.CardDrawn) and event.reason == "turn":
                yield Fact.DREW_ON_SUIT
            elif isinstance(event, ev.TurnPassed):
                yield Fact.PASSED_ON_SUIT
            elif isinstance(event, ev.CardPlayed) and state.rules.card(event.card).wild:
                yield Fact.WILD_ON_SUIT


def is_true(timeline, position, move, other_move, found):
    """Whether a fact is so, and tells the two moves apart in favour of the first."""
    state, seat = timeline.states[position], move.seat
    rules, hand, theirs = state.rules, state.hands[seat], state.hands[found.rival]
    own, other = Played(state, move), Played(state, other_move)
    if (own.is_over and own.rest) or other.is_over:
        return bool(other.rest)  # a round that is blocked has no next turn to speak of
    unseen = [*state.stock, *(c for s, held in enumerate(state.hands) if s != seat for c in held)]
    room = rules.target - rules.out_on_target - state.totals[seat]

    def is_wild(card):
        return card is not None and rules.card(card).wild

    def unseen_in(suit):
        return sum(card.suit is suit for card in unseen)

    def unseen_like(card):
        return sum(each.number == card.number for each in unseen)

    keeps = found.card is other.card is not own.card and found.card in own.rest
    spares_wild = keeps and is_wild(other.card) and not is_wild(own.card)
    is_near = found.rival != seat and 0 < len(theirs) == found.amount <= 2
    is_rarer = own.card and other.card and unseen_like(own.card) < unseen_like(other.card)
    leaves_suit = found.suit is own.suit and found.other_suit is other.suit is not own.suit
    match found.fact:
        case Fact.GOES_OUT:
            return not own.rest and other.rest
        case Fact.RUNS_OUT:
            is_run = goes_out(own.after, seat) and found.card in own.again
            is_only = not (other.card and goes_out(other.after, seat))
            return is_run and is_only and found.amount == len(own.rest)
        case Fact.CLOSING_PAIR:
            pair = [card for card in own.rest if card.suit is found.suit]
            return found.card in pair and len(pair) > 1 and other.in_suit()[0] is found.card
        case Fact.CANNOT_FINISH:
            can, could = (any(map(rules.can_finish, each.rest)) for each in (own, other))
            return not rules.special_finish and can and not could
        case Fact.PLAYS_AGAIN:
            return found.card in own.again and not other.again
        case Fact.ADDS_CARD:
            return state.phase is Phase.EXTRA_CARD and own.card and isinstance(other_move, Pass)
        case Fact.PASSES_STACK:
            is_passed = own.after.stack > state.stack and own.next == found.rival
            return is_passed and found.amount == state.stack and isinstance(other_move, Draw)
        case Fact.STOPS_RIVAL:
            is_stopped = ev.TurnSkipped(found.rival) in own.events or own.after.stack
            is_next = found.rival == state.next_seat == other.next and not other.after.stack
            return is_near and is_stopped and is_next
        case Fact.TURNS_AWAY:
            return is_near and found.card is other.card and other.next == found.rival != own.next
        case Fact.NO_TIME_TO_DRAW:
            return is_near and own.card and not other.card
        case Fact.LONG_DRAW:
            fit = [c for c in unseen if c.suit is state.suit or c.number == other.top.number]
            return own.card and isinstance(other_move, Draw) and len(fit) == found.amount <= 3
        case Fact.WILD_ON_LEAD:
            return spares_wild and not state.discards
        case Fact.NOTHING_AFTER:
            return keeps and other.next == seat and not other.again
        case Fact.WILD_FOR_LAST:
            return spares_wild and rules.can_finish(found.card) and len(hand) <= 3
        case Fact.TOO_SOON_TO_ATTACK:
            is_far = found.rival == state.next_seat and len(theirs) == found.amount > 3
            return keeps and is_far and rules.card(found.card).effect.startswith("draw")
        case Fact.TOO_SOON_FOR_WILD:
            return spares_wild and not own.card and len(hand) == found.amount > 3
        case Fact.SUIT_MISSING:
            return spares_wild and found.suit not in [card.suit for card in hand]
        case Fact.NO_NEED_FOR_WILD:
            return spares_wild and own.card
        case Fact.WILD_FORCED:
            only_wilds = found.card in other.in_suit() and all(map(is_wild, other.in_suit()))
            is_left = found.other_suit is other.suit is not own.suit
            return only_wilds and is_left and rules.must_follow and found.card in own.rest
        case Fact.DREW_ON_SUIT | Fact.PASSED_ON_SUIT | Fact.WILD_ON_SUIT:
            is_shown = found.fact in failures(timeline, position, found.rival, found.suit)
            lacks = all(card.suit is not found.suit for card in theirs)
            is_left = (own.next, own.suit) == (
                found.rival,
                found.suit,
            ) and other.suit is not own.suit
            return is_shown and lacks and is_left and found.amount == len(theirs)
        case Fact.ASKED_FOR_SUIT:
            events = (event for made in timeline.moves[:position] for event in made)
            *_earlier, last = (
                e for e in events if isinstance(e, ev.CardPlayed) and e.seat == found.rival
            )
            is_named = last.card.suit is None or rules.card(last.card).effect == "name-suit"
            return is_named and last.suit is found.other_suit is other.suit is not own.suit
        case Fact.SUIT_GONE:
            return leaves_suit and unseen_in(own.suit) == 0 < unseen_in(other.suit)
        case Fact.SUIT_SCARCE:
            is_fewer = 0 < unseen_in(own.suit) == found.amount < unseen_in(other.suit)
            return leaves_suit and is_fewer and own.next == found.rival
        case Fact.NUMBER_GONE:
            return is_rarer and unseen_like(own.card) == 0
        case Fact.NUMBER_HELD:
            return is_rarer and found.card in own.rest and found.card.number == own.card.number
        case Fact.NUMBER_PLAYED:
            is_gone = found.card in state.discards and found.card is not own.card
            return is_rarer and is_gone and found.card.number == own.card.number
        case Fact.LAST_CARD_FOLLOWS:
            return own.rest == own.in_suit() == [found.card] and not other.in_suit()
        case Fact.ONE_SUIT:
            strays = [card for card in own.rest if card.suit is not found.suit]
            is_mixed = any(c.suit is not other.suit and not is_wild(c) for c in other.rest)
            is_one = all(map(is_wild, strays)) and len(strays) == found.amount
            return found.suit is own.suit and is_one and is_mixed
        case Fact.WAY_BACK:
            return leaves_suit and own.in_suit() and not other.in_suit()
        case Fact.LONG_SUIT:
            return leaves_suit and len(own.in_suit()) > len(other.in_suit()) > 0
        case Fact.KNOCKS_OUT:
            return (
                is_near and own.card and rules.points(own.rest) <= room < rules.points(other.rest)
            )
        case Fact.POINTS_AT_RISK:
            is_few = len(theirs) == found.amount <= 3
            return is_few and rules.points(own.rest) < rules.points(other.rest)
        case Fact.SHEDS_POINTS:
            return found.card is other.card and rules.points(own.rest) < rules.points(other.rest)
    return False


def test_every_fact_is_true_and_favours_its_move():
    met = set()
    for timeline in some_matches():
        for case in evidence_in(timeline):
            assert is_true(timeline, *case), (timeline.states[case[0]], *case)
            met.add(case[-1].fact)
    assert met == set(Fact) - LAPSES


@pytest.mark.parametrize(
    ("replies", "fact"),
    [
        ([Draw(1), play(1, "4e")], Fact.DREW_ON_SUIT),
        ([play(1, "10b", "espadas")], Fact.WILD_ON_SUIT),
    ],
)
def test_a_lack_comes_with_what_showed_it(replies, fact):
    table = table_at(given("5c 5e 4c 7c 4o 3c 3o", "1b 3e 10b", stock="4e 6o"))
    for command in (play(0, "4c"), *replies, play(0, "5e"), play(1, "3e")):
        table.submit(command)
    first = next(evidence_for(play(0, "3c"), table.seat_view(0), play(0, "3o")))
    assert (first.fact, first.rival, first.suit) == (fact, 1, Suit.COPAS)


def test_nothing_is_said_against_a_sure_way_out():
    view = table_at(given("2o 7o", "1b 3b 4b 5b", pile="5o")).seat_view(0)
    assert list(evidence_for(play(0, "7o"), view, play(0, "2o"))) == []
    assert next(evidence_for(play(0, "2o"), view, play(0, "7o"))).fact is Fact.RUNS_OUT


@pytest.mark.parametrize("special_finish", [True, False])
def test_a_last_card_that_may_not_be_played_is_no_way_out(special_finish):
    rules = {"kings_again": True, "knights_skip": True, "special_finish": special_finish}
    view = table_at(given("11c 12c", "1o 3o", "4o 6o", pile="5c", rules=rules)).seat_view(0)
    found = evidence_for(play(0, "12c"), view, play(0, "11c"))
    assert (Fact.RUNS_OUT in [each.fact for each in found]) == special_finish
