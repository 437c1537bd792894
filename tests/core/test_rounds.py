"""The evaluator's copy of the rules, held to the real ones."""

from random import Random

import numpy as np
import pytest
from hypothesis import given as for_any
from hypothesis import settings
from hypothesis import strategies as st
from msgspec.structs import replace

from pumba_core import Deal, Rules, Table
from pumba_core import events as ev
from pumba_core.presets import PRESETS
from pumba_core.scoring import highest_safe_total
from pumba_core.search import arrays
from pumba_core.search.clues import Clues
from pumba_core.search.masks import CARDS, mask_of, move_of
from pumba_core.search.rounds import Rounds
from pumba_core.search.rule_arrays import RuleArrays
from pumba_core.search.worlds import worlds
from tests.given import any_table, cards, given, play, played_match, players, table_at

GUESSES = ("clues", "drawable", "dice")
LONGEST = 150  # moves. Random play can make a round last for thousands.
seeded = settings(derandomize=True, deadline=None, database=None)


def true_round(table):
    state, view = table.timeline.state, table.seat_view(table.turn)
    hands = [mask_of(state.hands[seat]) for seat in state.seats_in]
    clues = Clues(view.rules, view.counts, view.history)
    return worlds(view, clues, [hands], arrays.dice_from(Random(0), 1))


def picking(drawn):
    """A stand-in for the dice, which takes the cards from a list."""

    def pick(_rounds, rows, among, _sizes):
        picked = np.array([CARDS.index(drawn.pop(0)) for _ in rows], np.int64)
        assert among[np.arange(len(rows)), picked].all()
        return picked

    return pick


def assert_same(rounds, expected):
    for name, column in expected.columns.items():
        assert name in GUESSES or (getattr(rounds, name) == column).all(), name
    if not expected.rebuilds[0]:
        assert ((rounds.clues - expected.clues) * rounds.off_the_pile == 0).all()


def play_in_step(table, rng):
    """Make random moves at the table, and the same in the copy, which is dealt the same cards."""
    rounds, seats_in, drawn = true_round(table), table.timeline.state.seats_in, []
    for _ in range(LONGEST):
        if table.turn is None:
            return assert_same_result(rounds, table, seats_in)
        view = table.seat_view(table.turn)
        assert_same(rounds, true_round(table))
        assert list(rounds.legal_moves()[1]) == sorted(map(move_of, view.legal_moves()))

        command = rng.choice(view.legal_moves())
        drawn += [e.card for e in table.submit(command) if isinstance(e, ev.CardDrawn)]
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(Rounds, "_pick", picking(drawn))
            rounds.play(np.array([move_of(command)]))
        assert not drawn
        assert rounds.is_over[0] == (table.turn is None)
    return assert_same(rounds, true_round(table)) if table.turn is not None else None


def assert_same_result(rounds, table, seats_in):
    end, (points_to_target, is_in) = table.timeline.state, rounds.scored()
    for place, seat in enumerate(seats_in):
        assert mask_of(arrays.cards_in(rounds.hands[0, place])) == mask_of(end.hands[seat])
        assert points_to_target[0, place] == highest_safe_total(end.rules) - end.totals[seat]
    still_in = [seat for place, seat in enumerate(seats_in) if is_in[0, place]]
    if end.round != end.rules.rounds:
        assert still_in == list(end.seats_in)
    else:  # the copy knows no dealer, so it leaves a tie among the round's losers unbroken
        assert table.timeline.winner in still_in
        assert len({end.totals[seat] for seat in still_in}) == 1


@settings(seeded, max_examples=300)
@for_any(any_table, st.integers(0, 2**32), st.integers(1, 120))
def test_the_copy_follows_decide_move_for_move(chosen, seed, moves):
    table = played_match(*chosen, seed, moves=moves)
    if table.turn is not None:
        play_in_step(table, Random(seed))


@settings(seeded, max_examples=200)
@for_any(any_table, st.integers(0, 2**32))
def test_the_copy_deals_as_decide_does(chosen, seed):
    seats, rules = chosen
    table = Table.start(players(seats), rules, seed=seed)
    deal, *after = table.submit(Deal())
    drawn = [*filter(None, [deal.upturn]), *sum(deal.hands, ())]
    drawn += [event.card for event in after if isinstance(event, ev.CardDrawn)]
    real, mano = true_round(table), np.array([(deal.dealer + 1) % seats])
    score = real.points_to_target, real.rounds_left
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Rounds, "_pick", picking(drawn))
        assert_same(Rounds.dealt(real.rule_arrays, real.rule_set, *score, mano, real.dice), real)
    assert not drawn


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_the_copy_blocks_a_round_as_decide_does(rules):
    for seed in range(10):
        state = given("5o 3c 2c 4e", "1b 12b", pile="6o", rules={"deck": rules.deck}, rebuilds=39)
        state = replace(state, rules=rules, stock=(), discards=state.stock + state.discards)
        table = table_at(state)
        table.submit(play(0, "5o"))
        play_in_step(table, Random(seed))
    assert table.timeline.state.sheet[-1].winner is None


def test_rounds_in_a_batch_do_not_disturb_each_other():
    mixes = [*PRESETS.values(), Rules(stuck="draw-one", stack_twos=True, decks=2)]
    alone = [true_round(played_match(3, mixes[n // 4], n, moves=2)) for n in range(4 * len(mixes))]
    tables = RuleArrays(mixes, 3)
    for n, rounds in enumerate(alone):
        rounds.rule_arrays, rounds.rule_set[:] = tables, n // 4
    batch, rng = Rounds.joined(alone), Random(1)
    while alone:
        moves = [rng.choice(list(rounds.legal_moves()[1])) for rounds in alone]
        batch.play(np.array(moves))
        for rounds, move in zip(alone, moves, strict=True):
            rounds.play(np.array([move]))
        for name, column in Rounds.joined(alone).columns.items():
            assert (getattr(batch, name) == column).all(), name
        alone, batch = [each for each in alone if not each.is_over[0]], batch[~batch.is_over]


def test_the_dice_reach_every_card_of_a_stock_as_often():
    stock = cards("1o 12o 2e 2e joker")
    places, _ = arrays.roll(arrays.dice_from(Random(4), 50), np.full(50, 5))
    picked = arrays.nth_card(arrays.counts_of([mask_of(stock)] * 50), places)
    assert sorted(CARDS[index] for index in picked) == sorted(stock * 10)
