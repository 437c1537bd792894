"""The evaluator's copy of the rules, held to the real ones."""

from random import Random

import numpy as np
import pytest
from hypothesis import given as for_any
from hypothesis import settings
from hypothesis import strategies as st
from msgspec.structs import replace

from pumba_core import Rules
from pumba_core import events as ev
from pumba_core.presets import PRESETS
from pumba_core.scoring import highest_safe_total
from pumba_core.search import arrays
from pumba_core.search.clues import Clues
from pumba_core.search.masks import BIT, EVERY_CARD, bits_of, mask_of, move_of
from pumba_core.search.rule_arrays import RuleArrays
from pumba_core.search.worlds import worlds
from tests.given import any_rules, given, play, played_match, table_at

GUESSES = ("clues", "drawable", "dice")


def true_round(table):
    state, view = table.timeline.state, table.seat_view(table.turn)
    hands = [mask_of(state.hands[seat]) for seat in state.seats_in]
    clues = Clues(view.rules, view.counts, view.history)
    return worlds(view, clues, [hands], arrays.dice_from(Random(0), 1))


def play_in_step(table, rng):
    """Make random moves at the table, and the same in the copy, which is dealt the same cards."""
    rounds, seats_in, drawn = true_round(table), table.timeline.state.seats_in, []

    def pick(rows):
        cards = np.array([drawn.pop(0) for _ in rows], np.int64)
        assert (rounds.stock[rows] & cards).all()
        return cards

    while table.turn is not None:
        view, expected = table.seat_view(table.turn), true_round(table)
        for name, column in expected.columns.items():
            assert name in GUESSES or (getattr(rounds, name) == column).all(), name
        if not view.rebuilds:
            off_the_pile = arrays.unpack(np.array([EVERY_CARD - mask_of(view.discards)]))
            assert ((rounds.clues - expected.clues) * off_the_pile == 0).all()
        assert list(rounds.legal_moves()[1]) == sorted(map(move_of, view.legal_moves()))

        command = rng.choice(view.legal_moves())
        drawn += [BIT[e.card] for e in table.submit(command) if isinstance(e, ev.CardDrawn)]
        rounds._pick = pick
        rounds.play(np.array([move_of(command)]))
        assert not drawn
        assert rounds.is_over[0] == (table.turn is None)

    end, (points_to_target, is_in) = table.timeline.state, rounds.scored()
    for place, seat in enumerate(seats_in):
        assert rounds.hands[0, place] == mask_of(end.hands[seat])
        assert points_to_target[0, place] == highest_safe_total(end.rules) - end.totals[seat]
        assert is_in[0, place] == (seat in end.seats_in)


@settings(derandomize=True, deadline=None, database=None, max_examples=400)
@for_any(st.integers(2, 6), any_rules, st.integers(0, 2**32), st.integers(1, 120))
def test_the_copy_follows_decide_move_for_move(seats, rules, seed, moves):
    table = played_match(seats, rules, seed, moves=moves)
    if table.turn is not None:
        play_in_step(table, Random(seed))
    assert table.turn is None


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_the_copy_blocks_a_round_as_decide_does(rules):
    for seed in range(10):
        state = given("5o 3c 2c 4e", "1b 12b", pile="6o", rebuilds=39)
        state = replace(state, rules=rules, stock=(), discards=state.stock + state.discards)
        table = table_at(state)
        table.submit(play(0, "5o"))
        play_in_step(table, Random(seed))
    assert table.timeline.state.sheet[-1].winner is None


def test_rounds_in_a_batch_do_not_disturb_each_other():
    mixes = [*PRESETS.values(), Rules(stuck="draw-one", stack_twos=True)]
    alone = [true_round(played_match(3 + n % 4, mixes[n // 4], n, moves=3)) for n in range(28)]
    tables = RuleArrays(mixes)
    for n, rounds in enumerate(alone):
        rounds.rule_arrays, rounds.rule_set[:] = tables, n // 4
    batch, rng = type(alone[0]).joined(alone), Random(1)
    while alone:
        moves = [rng.choice(list(rounds.legal_moves()[1])) for rounds in alone]
        batch.play(np.array(moves))
        for rounds, move in zip(alone, moves, strict=True):
            rounds.play(np.array([move]))
        for name, column in type(batch).joined(alone).columns.items():
            assert (getattr(batch, name) == column).all(), name
        alone, batch = [each for each in alone if not each.is_over[0]], batch[~batch.is_over]


def test_the_dice_reach_every_card_of_a_stock_as_often():
    stock = mask_of(given("1o 12o 2e 7b 12b", "3c").hands[0])
    places, _ = arrays.roll(arrays.dice_from(Random(4), 50), np.full(50, 5))
    picked = arrays.nth_card(np.full(50, stock), places)
    assert sorted(picked) == sorted(bits_of(stock) * 10)
