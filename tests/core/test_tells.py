"""Reading a hand from the choices that its player has made."""

from math import log
from random import Random
from statistics import fmean

import pytest
from hypothesis import assume, settings
from hypothesis import given as for_any
from hypothesis import strategies as st
from msgspec.structs import replace

from pumba_core import Deal, Table, observe
from pumba_core import events as ev
from pumba_core.bots.regular import RegularBot
from pumba_core.cards import SOTA, SUITS
from pumba_core.options import NO_OPTIONS
from pumba_core.presets import PRESETS
from pumba_core.retrace import retrace
from pumba_core.search.evaluator import load_evaluator
from pumba_core.search.knowledge import Knowledge
from pumba_core.search.masks import SUIT_MASKS, mask_of
from pumba_core.search.tells import Tells
from pumba_core.seen import UnseenCardDrawn
from tests.given import any_table, given, played_match, players

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=40)


def in_a_round(chosen, seed, moves):
    table = played_match(*chosen, seed, moves=moves)
    return table if table.turn is not None else played_match(*chosen, seed, moves=1)


@seeded
@for_any(any_table, st.integers(0, 2**32), st.integers(2, 150))
def test_a_view_retraces_the_table_as_it_really_was(chosen, seed, moves):
    table = in_a_round(chosen, seed, moves)
    timeline, seat = table.timeline, table.turn
    view = table.seat_view(seat)
    moments = {len(then.history): (then, event) for then, event in retrace(view)}
    assert tuple(event for _, event in moments.values()) == view.history[1:]
    for position in range(timeline.deals[-1], timeline.end):
        truth = replace(timeline.seat_view(position, seat), hand=(), options=NO_OPTIONS)
        assert moments[len(truth.history)][0] == truth


def test_a_position_with_no_past_tells_nothing():
    view = observe.seat_view(given("2o 7o", "1b", pile="5o"), 0, ())
    assert not Tells(view, load_evaluator())


@seeded
@for_any(any_table, st.integers(0, 2**32), st.integers(2, 150))
def test_tells_rule_no_hand_out_and_pick_only_what_was_offered(chosen, seed, moves):
    table, rng = in_a_round(chosen, seed, moves), Random(seed)
    view = table.seat_view(table.turn)
    tells, knowledge = Tells(view, load_evaluator()), Knowledge(view)
    truth = mask_of(table.timeline.state.hands[view.rivals[0]])
    assume(tells)
    assert 0 < tells.likelihoods([truth], rng)[0] <= 1 + 1e-9
    deals = [knowledge.sample(rng) for _ in range(12)]
    picked = tells.pick(deals, 4, rng)
    assert len(picked) == 4
    assert all(deal in deals for deal in picked)


def turns_between_regulars(seats, rules):
    """`regular` owes nothing to the policy net, so reading it is no circle."""
    table, rng = Table.start(players(seats), replace(rules, target=1000), seed=4), Random(4)
    for _ in range(400):
        if table.turn is None:
            table.submit(Deal())
        view = table.seat_view(table.turn)
        yield view, table.timeline.state, Tells(view, load_evaluator())
        table.submit(RegularBot().choose(view, rng))


def gain(view, state, tells, rng):
    """Return the log of how much likelier tells find the true hand than the clues alone do."""
    rival, knowledge = view.rivals[0], Knowledge(view)
    guesses = [knowledge.sample(rng)[view.seats_in.index(rival)] for _ in range(40)]
    true, *others = tells.likelihoods([mask_of(state.hands[rival]), *guesses], rng)
    return log(true / fmean(others))


@pytest.mark.parametrize(("seats", "preset"), [(2, "fournier"), (4, "casa")])
def test_tells_favour_the_true_hand(seats, preset):
    rng, turns = Random(1), turns_between_regulars(seats, PRESETS[preset])
    gains = [gain(view, state, tells, rng) for view, state, tells in turns if tells]
    assert len(gains) > 100
    assert fmean(gains) > 0.1


def test_choices_from_before_a_draw_still_tell():
    def has_just_drawn(view):
        moves = [e for e in view.history if isinstance(e, ev.CardPlayed | UnseenCardDrawn)]
        kinds = [type(event) for event in moves if event.seat == view.rivals[0]]
        return ev.CardPlayed in kinds and kinds[-1] is UnseenCardDrawn

    rng, turns = Random(1), turns_between_regulars(2, PRESETS["fournier"])
    gains = [gain(view, *rest, rng) for view, *rest in turns if has_just_drawn(view)]
    assert len(gains) > 50
    assert fmean(gains) > 0.02


def test_who_names_a_suit_is_dealt_it_more_often():
    rng, plain, read = Random(1), [], []
    for view, _, tells in turns_between_regulars(2, PRESETS["fournier"]):
        play = view.history[-2]
        if isinstance(play, ev.CardPlayed) and play.card.number == SOTA:
            knowledge, named = Knowledge(view), SUIT_MASKS[SUITS.index(play.suit)]
            deals = [knowledge.sample(rng) for _ in range(150)]
            plain += [bool(deal[play.seat] & named) for deal in deals]
            read += [bool(deal[play.seat] & named) for deal in tells.pick(deals, 50, rng)]
    assert fmean(read) > fmean(plain) + 0.2
