"""Every reason's facts, held to the true state."""

from itertools import permutations

import pytest
from hypothesis import given as for_any
from hypothesis import settings
from hypothesis import strategies as st

from pumba_core import Draw, Pass, Play, Suit
from pumba_core import events as ev
from pumba_core.analysis.reasons import Reason, Why, reason_for
from pumba_core.cards import DECK
from pumba_core.phase import IN_ROUND
from pumba_core.rules import CLASSIC
from pumba_core.scoring import highest_safe_total
from pumba_core.search.knowledge import Knowledge
from tests.given import any_rules, given, play, played_match, table_at, when


def matches(card, top, suit):
    return card.suit is suit or card.number == top.number


def reasons_in(timeline):
    """For every move against every other, whichever is really the better."""
    for position, state in enumerate(timeline.states):
        if state.phase in IN_ROUND:
            knowledge = Knowledge(timeline.seat_view(position, state.turn))
            for move, other in permutations(knowledge.view.legal_moves()[-5:], 2):
                yield position, move, other, reason_for(move, knowledge, other)


def was_stuck(timeline, position, seat, suit):
    """How the seat has failed to follow that suit in this round."""
    for n in range(timeline.round_start(position) + 1, position):
        state = timeline.states[n]
        for event in timeline.moves[n] if (state.turn, state.suit) == (seat, suit) else ():
            if isinstance(event, ev.CardDrawn) and event.reason == "turn":
                yield Why.DREW_ON_SUIT
            elif isinstance(event, ev.TurnPassed):
                yield Why.PASSED_ON_SUIT
            elif isinstance(event, ev.CardPlayed) and state.rules.card(event.card).wild:
                yield Why.WILD_ON_SUIT


def check(timeline, position, move, other, reason):
    why, rival, suit, amount, instead, card = reason
    state, seat = timeline.states[position], move.seat
    events, after = when(state, move)
    rest = [held for held in state.hands[seat] if held is not getattr(move, "card", None)]
    otherwise = [held for held in state.hands[seat] if held is not getattr(other, "card", None)]
    unseen = [c for c in DECK if c not in state.hands[seat] + state.discards]
    skipped = [event.seat for event in events if isinstance(event, ev.TurnSkipped)]
    is_blocked = after.phase not in IN_ROUND

    def follows(hand):
        return sum(any(matches(held, c, c.suit) for held in hand) for c in unseen)

    match why:
        case Why.GOES_OUT:
            return after.sheet[-1].winner == seat
        case Why.DREW_ON_SUIT | Why.PASSED_ON_SUIT | Why.WILD_ON_SUIT | Why.HAS_NO_SUIT:
            is_shown = why is Why.HAS_NO_SUIT or why in was_stuck(timeline, position, rival, suit)
            lacks = suit not in [held.suit for held in state.hands[rival]]
            return is_shown and lacks and (is_blocked or (after.turn, after.suit) == (rival, suit))
        case Why.HARD_TO_FOLLOW:
            can, could = (
                any(matches(held, m.card, m.suit or m.card.suit) for held in state.hands[rival])
                for m in (move, other)
            )
            is_sure = (amount > 0 or not can) and (instead < 100 or could)
            return is_sure and amount < instead and (is_blocked or after.turn == rival)
        case Why.SLOWS_LEADER | Why.HITS:
            is_hit = rival in skipped or (after.stack > state.stack and after.turn == rival)
            return is_hit and (why is Why.HITS or len(state.hands[rival]) == amount <= 2)
        case Why.SKIPS:
            return skipped == [rival]
        case Why.TURN_COMES_BACK:
            return skipped == [rival] and (is_blocked or after.turn == seat)
        case Why.PLAYS_AGAIN:
            return after.turn == seat and suit is after.suit and any(c.suit is suit for c in rest)
        case Why.TURNS_AWAY:
            is_reversed = after.direction != state.direction and rival == state.next_seat
            return is_reversed and len(state.hands[rival]) == amount
        case Why.PASSES_STACK:
            return (state.stack, after.turn) == (amount, rival) and after.stack > amount
        case Why.ADDS_CARD:
            return len(after.hands[seat]) == amount
        case Why.AVOIDS_DRAW:
            fitting = [c for c in unseen if matches(c, state.discards[-1], state.suit)]
            return isinstance(other, Draw) and (len(fitting), len(unseen)) == (amount, instead)
        case Why.STAYS_IN | Why.POINTS_AT_RISK:
            room = highest_safe_total(state.rules) - state.totals[seat]
            holds = (
                amount <= room < instead if why is Why.STAYS_IN else len(state.hands[rival]) <= 2
            )
            return holds and state.rules.points(rest) == amount < instead == state.rules.points(
                otherwise
            )
        case Why.SHEDS_POINTS:
            shed = 0 if isinstance(other, Draw | Pass) else state.rules.card(other.card).points
            return state.rules.card(move.card).points == amount > instead == shed
        case Why.KEEPS_WILD:
            return (
                isinstance(other, Play) and state.rules.card(other.card).wild and other.card in rest
            )
        case Why.KEEPS_CARD:
            return card is other.card and card in rest
        case Why.KEEPS_SUIT:
            return suit is after.suit and sum(c.suit is suit for c in rest) == amount > 0
        case Why.KEEPS_SUITS:
            return (
                len({c.suit for c in rest}) == amount > instead == len({c.suit for c in otherwise})
            )
        case Why.FEWER_FOLLOW:
            own, others = (
                sum(matches(c, m.card, m.suit or m.card.suit) for c in unseen)
                for m in (move, other)
            )
            return own == amount < instead == others
        case Why.KEEPS_PAIR:
            return card in rest and [c.number for c in rest].count(card.number) > 1
        case Why.FOLLOWS_MORE:
            return follows(rest) == amount > instead == follows(otherwise)
    return why is Why.WINS_MOST


@settings(derandomize=True, deadline=None, database=None, max_examples=80)
@for_any(st.integers(2, 6), any_rules, st.integers(0, 2**32))
def test_each_reasons_facts_are_true(seats, rules, seed):
    timeline = played_match(seats, rules, seed, moves=120).timeline
    for found in reasons_in(timeline):
        assert check(timeline, *found), found


def test_the_odds_of_following_come_true():
    said, happened = [], []
    for seed in range(40):
        timeline = played_match(2 + seed % 3, CLASSIC, seed, moves=150).timeline
        for position, move, _, reason in reasons_in(timeline):
            if reason.why is Why.HARD_TO_FOLLOW:
                hand = timeline.states[position].hands[reason.rival]
                said.append(reason.amount / 100)
                happened.append(
                    any(matches(c, move.card, move.suit or move.card.suit) for c in hand)
                )
    assert len(said) > 300
    assert sum(happened) / len(said) == pytest.approx(sum(said) / len(said), abs=0.08)


@pytest.mark.parametrize(
    ("replies", "why"),
    [([Draw(1), play(1, "4e")], Why.DREW_ON_SUIT), ([play(1, "10b", "espadas")], Why.WILD_ON_SUIT)],
)
def test_a_reason_gives_its_evidence(replies, why):
    table = table_at(given("5c 5e 4c 7c 4o 3c 3o", "1b 3e 10b", stock="4e 6o"))
    for command in (play(0, "4c"), *replies, play(0, "5e"), play(1, "3e")):
        table.submit(command)
    reason = reason_for(play(0, "3c"), Knowledge(table.seat_view(0)), instead_of=play(0, "3o"))
    assert reason == Reason(why, rival=1, suit=Suit.COPAS)
