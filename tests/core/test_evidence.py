"""Every piece of evidence, held to the true state."""

from itertools import permutations

import pytest
from hypothesis import example, settings
from hypothesis import given as for_any
from hypothesis import strategies as st

from pumba_core import Draw, Pass, Play, Suit
from pumba_core import events as ev
from pumba_core.analysis.evidence import Evidence, Fact, evidence_for
from pumba_core.cards import CLASSIC_DECK
from pumba_core.legal import options
from pumba_core.phase import IN_ROUND
from pumba_core.rule_line import parse_line
from pumba_core.rules import CLASSIC
from pumba_core.scoring import highest_safe_total
from pumba_core.search.knowledge import Knowledge
from tests.given import any_rules, given, play, played_match, table_at, when


def matches(card, top, suit):
    return card.suit is suit or card.number == top.number


def evidence_in(timeline):
    """For every move against every other, whichever is really the better."""
    for position, state in enumerate(timeline.states):
        if state.phase in IN_ROUND:
            knowledge = Knowledge(timeline.seat_view(position, state.turn))
            for move, other in permutations(knowledge.view.legal_moves()[-5:], 2):
                for evidence in evidence_for(move, knowledge, other):
                    yield position, move, other, evidence


def was_stuck(timeline, position, seat, suit):
    """How the seat has failed to follow that suit in this round."""
    for n in range(timeline.round_start(position) + 1, position):
        state = timeline.states[n]
        for event in timeline.moves[n] if (state.turn, state.suit) == (seat, suit) else ():
            if isinstance(event, ev.CardDrawn) and event.reason == "turn":
                yield Fact.DREW_ON_SUIT
            elif isinstance(event, ev.TurnPassed):
                yield Fact.PASSED_ON_SUIT
            elif isinstance(event, ev.CardPlayed) and state.rules.card(event.card).wild:
                yield Fact.WILD_ON_SUIT


def check(timeline, position, move, other, evidence):
    fact, rival, suit, amount, instead, card = evidence
    state, seat = timeline.states[position], move.seat
    events, after = when(state, move)
    rest = [held for held in state.hands[seat] if held is not getattr(move, "card", None)]
    otherwise = [held for held in state.hands[seat] if held is not getattr(other, "card", None)]
    unseen = [c for c in CLASSIC_DECK if c not in state.hands[seat] + state.discards]
    skipped = [event.seat for event in events if isinstance(event, ev.TurnSkipped)]
    is_blocked = after.phase not in IN_ROUND

    def follows(hand):
        return sum(any(matches(held, c, c.suit) for held in hand) for c in unseen)

    match fact:
        case Fact.NEARLY_OUT:
            return len(state.hands[rival]) == amount <= 2
        case Fact.DREW_ON_SUIT | Fact.PASSED_ON_SUIT | Fact.WILD_ON_SUIT | Fact.HAS_NO_SUIT:
            is_shown = fact is Fact.HAS_NO_SUIT or fact in was_stuck(
                timeline, position, rival, suit
            )
            lacks = suit not in [held.suit for held in state.hands[rival]]
            if not isinstance(move, Play):
                return is_shown and lacks and (state.next_seat, state.suit) == (rival, suit)
            return is_shown and lacks and (is_blocked or (after.turn, after.suit) == (rival, suit))
        case Fact.HARD_TO_FOLLOW:
            can, could = (
                any(matches(held, m.card, m.suit or m.card.suit) for held in state.hands[rival])
                for m in (move, other)
            )
            is_sure = (amount > 0 or not can) and (instead < 100 or could)
            return is_sure and amount < instead and (is_blocked or after.turn == rival)
        case Fact.SLOWS_LEADER | Fact.HITS:
            is_hit = rival in skipped or (after.stack > state.stack and after.turn == rival)
            return is_hit and (fact is Fact.HITS or len(state.hands[rival]) == amount <= 2)
        case Fact.SKIPS:
            return skipped == [rival]
        case Fact.TURN_COMES_BACK:
            return skipped == [rival] and (is_blocked or after.turn == seat)
        case Fact.PLAYS_AGAIN:
            return after.turn == seat and suit is after.suit and options(after, seat).playable
        case Fact.TURNS_AWAY:
            is_reversed = after.direction != state.direction and rival == state.next_seat
            return is_reversed and len(state.hands[rival]) == amount
        case Fact.PASSES_STACK:
            return (state.stack, after.turn) == (amount, rival) and after.stack > amount
        case Fact.ADDS_CARD:
            return len(after.hands[seat]) == amount
        case Fact.AVOIDS_DRAW:
            fitting = [c for c in unseen if matches(c, state.discards[-1], state.suit)]
            return isinstance(other, Draw) and (len(fitting), len(unseen)) == (amount, instead)
        case Fact.STAYS_IN | Fact.POINTS_AT_RISK:
            room = highest_safe_total(state.rules) - state.totals[seat]
            holds = (
                amount <= room < instead if fact is Fact.STAYS_IN else len(state.hands[rival]) <= 2
            )
            return holds and state.rules.points(rest) == amount < instead == state.rules.points(
                otherwise
            )
        case Fact.SHEDS_POINTS:
            shed = 0 if isinstance(other, Draw | Pass) else state.rules.card(other.card).points
            return state.rules.card(move.card).points == amount > instead == shed
        case Fact.KEEPS_WILD:
            return (
                isinstance(other, Play) and state.rules.card(other.card).wild and other.card in rest
            )
        case Fact.KEEPS_CARD:
            return card is other.card and card in rest
        case Fact.KEEPS_SUIT:
            return suit is after.suit and sum(c.suit is suit for c in rest) == amount > 0
        case Fact.FEWER_FOLLOW:
            own, others = (
                sum(matches(c, m.card, m.suit or m.card.suit) for c in unseen)
                for m in (move, other)
            )
            return own == amount < instead == others
        case Fact.FOLLOWS_MORE:
            return follows(rest) == amount > instead == follows(otherwise)
    return False


@settings(derandomize=True, deadline=None, database=None, max_examples=80)
@for_any(st.integers(2, 6), any_rules, st.integers(0, 2**32))
@example(2, parse_line("pumba:classic,must_follow=false,cards.1.points=0").rules, 0)
def test_all_evidence_is_true(seats, rules, seed):
    timeline = played_match(seats, rules, seed, moves=120).timeline
    for found in evidence_in(timeline):
        assert check(timeline, *found), found


def test_the_odds_of_following_come_true():
    said, happened = [], []
    for seed in range(40):
        timeline = played_match(2 + seed % 3, CLASSIC, seed, moves=150).timeline
        for position, move, _, evidence in evidence_in(timeline):
            if evidence.fact is Fact.HARD_TO_FOLLOW:
                hand = timeline.states[position].hands[evidence.rival]
                said.append(evidence.amount / 100)
                happened.append(
                    any(matches(c, move.card, move.suit or move.card.suit) for c in hand)
                )
    assert len(said) > 300
    assert sum(happened) / len(said) == pytest.approx(sum(said) / len(said), abs=0.08)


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
    first = next(evidence_for(play(0, "3c"), Knowledge(table.seat_view(0)), play(0, "3o")))
    assert first == Evidence(fact, rival=1, suit=Suit.COPAS)


@pytest.mark.parametrize("special_finish", [True, False])
def test_a_last_card_that_may_not_be_played_is_not_one_to_add(special_finish):
    rules = {"kings_again": True, "knights_skip": True, "special_finish": special_finish}
    table = table_at(given("11c 12c", "1o 3o 4o", pile="5c", rules=rules))
    found = evidence_for(play(0, "12c"), Knowledge(table.seat_view(0)), play(0, "11c"))
    assert (Fact.PLAYS_AGAIN in [each.fact for each in found]) == special_finish
