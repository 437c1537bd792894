from random import Random

import numpy as np
import pytest
from hypothesis import given as for_any
from hypothesis import settings
from hypothesis import strategies as st

from pumba_core import Deal, Draw, Rules, Suit, Table, observe
from pumba_core import events as ev
from pumba_core.bots import BUILT_IN
from pumba_core.cards import CLASSIC_DECK
from pumba_core.presets import PRESETS
from pumba_core.rules import CLASSIC
from pumba_core.scoring import highest_safe_total
from pumba_core.search import WEIGHTS, masks
from pumba_core.search.budget import Budget
from pumba_core.search.encoding import LARGEST, ONE
from pumba_core.search.evaluator import evaluator_for, width_for
from pumba_core.search.features import Moves
from pumba_core.search.knowledge import Knowledge
from pumba_core.search.masks import mask_of
from pumba_core.search.network import GRID, step_for
from pumba_core.search.rule_arrays import arrays_for
from pumba_core.search.standings import Standings
from pumba_core.search.valuation import Search
from tests.core.test_properties import rearranged
from tests.core.test_rounds import true_round
from tests.given import any_rules, cards, given, play, played_match, players, table_at

seeded = settings(derandomize=True, deadline=None, database=None)


@settings(seeded, max_examples=120)
@for_any(st.integers(2, 6), any_rules, st.integers(0, 2**32))
def test_the_true_deal_is_never_ruled_out_and_samples_hold_every_card(seats, rules, seed):
    timeline = played_match(seats, rules, seed, moves=150).timeline
    for position in range(1, timeline.end, 5):
        state = timeline.states[position]
        if position + 1 in timeline.deals:
            continue
        view = timeline.seat_view(position, state.turn)
        knowledge = Knowledge(view)
        hands = knowledge.sample(Random(seed))
        stock = mask_of(CLASSIC_DECK) - sum(hands) - mask_of(view.discards)
        assert stock.bit_count() == view.stock_size
        assert [hand.bit_count() for hand in hands] == [view.counts[s] for s in view.seats_in]
        for seat in view.rivals:
            for hand in (mask_of(state.hands[seat]), hands[view.seats_in.index(seat)]):
                assert not hand & ~knowledge.could_hold(seat)


def knowledge_after(state, *commands):
    table = table_at(state)
    for command in commands:
        table.submit(command)
    return Knowledge(table.seat_view(0))


@pytest.mark.parametrize("moves", [[Draw(1), play(1, "6c")], [play(1, "10b", "oros")]])
def test_who_draws_or_plays_a_wild_that_does_not_match_held_no_match(moves):
    state = given("5c 3o 4o", "1b 10b 3e", stock="6c 7c")
    known = knowledge_after(state, play(0, "5c"), *moves)
    assert not known.could_hold(1) & masks.matching(*cards("5c"), Suit.COPAS)


def test_a_rebuilt_stock_holds_known_cards():
    table = Table.start(players(6), seed=3)
    rng = Random(3)
    table.submit(Deal())
    while not table.timeline.state.rebuilds:
        moves = table.seat_view(table.turn).legal_moves() if table.turn is not None else [Deal()]
        table.submit(moves[-1] if isinstance(moves[-1], Draw) else rng.choice(moves))
    (rebuilt,) = (e for e in table.timeline.moves[-1] if isinstance(e, ev.StockRebuilt))
    knowledge = Knowledge(table.seat_view(table.turn))
    for _ in range(20):
        stock = knowledge.unseen & ~sum(knowledge.sample(rng))
        assert not stock & ~mask_of(rebuilt.stock)


@pytest.mark.parametrize("name", BUILT_IN)
@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_rearranging_unseen_cards_changes_no_bots_move(name, rules):
    timeline = played_match(3, rules, seed=7, moves=12).timeline
    for position in range(1, 12, 3):
        state = timeline.states[position]
        view = timeline.seat_view(position, state.turn)
        other = observe.seat_view(rearranged(state, view.seat, Random(1)), view.seat, view.history)
        first, second = (BUILT_IN[name]().choose(seen, Random(5)) for seen in (view, other))
        assert first == second


def test_expert_finds_the_two_that_goes_out():
    view = observe.seat_view(given("2o 7o", "1b", pile="5o"), 0, ())
    assert BUILT_IN["expert"]().choose(view, Random(1)) == play(0, "2o", call=True)


def chances_with(totals, rules=CLASSIC):
    points_to_target = np.zeros((1, width_for(len(totals))), np.int64)
    points_to_target[0, : len(totals)] = [highest_safe_total(rules) - total for total in totals]
    is_in = np.arange(points_to_target.size)[None] < len(totals)
    standings = Standings(arrays_for(rules), np.zeros(1, int), points_to_target, is_in)
    return list(evaluator_for(len(totals)).before_deal(standings)[0, : len(totals)])


@pytest.mark.parametrize("target", [10, 100, 1000])
def test_match_chances_favour_the_lower_total(target):
    rules = Rules(target=target)
    assert chances_with([5, 5], rules) == [0.5, 0.5]
    first, second, third = chances_with([0, target // 2, target], rules)
    assert first > second > third >= 0
    assert first + second + third == pytest.approx(1)


def test_a_point_of_chance_is_worth_less_in_a_longer_match():
    leads = [chances_with([0, 10], Rules(target=target))[0] for target in (30, 100, 1000)]
    assert leads[0] > leads[1] > leads[2] > 0.5


@settings(seeded, max_examples=30)
@for_any(st.integers(2, 6), any_rules, st.integers(0, 2**32), st.integers(2, 60))
def test_the_policy_net_is_told_nothing_of_hidden_cards(seats, rules, seed, moves):
    table = played_match(seats, rules, seed, moves=moves)
    if table.turn is None:
        table = played_match(seats, rules, seed, moves=1)
    truth, other = true_round(table), true_round(table)
    state = rearranged(table.timeline.state, table.turn, Random(seed))
    other.hands[0, : len(state.seats_in)] = [mask_of(state.hands[seat]) for seat in state.seats_in]
    other.stock[0] = mask_of(state.stock)
    first, second = (Moves(rounds, *rounds.legal_moves()) for rounds in (truth, other))
    assert (first.as_the_mover_sees == second.as_the_mover_sees).all()


@pytest.mark.parametrize("seats", [2, 5])
def test_the_network_gives_exactly_what_whole_numbers_do(seats):
    """Whole numbers add up alike on every machine."""
    rounds = true_round(played_match(seats, seed=2, moves=9))
    features = Moves(rounds, *rounds.legal_moves()).with_hands_open
    with np.load(WEIGHTS) as stored:
        prefix = f"{width_for(seats)}/value_net/"
        *hidden, last = (stored[n].astype(int) for n in sorted(stored) if n.startswith(prefix))
    step = step_for(hidden[0][:-1])
    hidden[0][:-1] = np.rint(hidden[0][:-1] / step) * step
    assert LARGEST * np.abs(hidden[0][:-1] // step).sum(0).max() < 2**24
    values = features.astype(int) * (GRID // ONE)
    for layer in hidden:
        values = np.maximum(0, values @ layer[:-1] // GRID + layer[-1])
    exact = values @ last[:-1] + GRID * last[-1]
    assert (evaluator_for(seats).value_net(features) * GRID**2 == exact).all()


def test_the_weights_are_small():
    assert WEIGHTS.stat().st_size < 2_000_000


def test_a_larger_budget_gives_a_surer_answer():
    view = observe.seat_view(given("5c 5e 1o 3c", "1b 4b 6b", pile="5b"), 0, ())
    small, large = (
        Search(view, Random(1)).gap(*view.legal_moves(), Budget(deals, depth=4))
        for deals in (16, 1024)
    )
    assert 0 < large.error < small.error / 3


def test_expert_plays_for_the_match_and_not_for_the_round():
    """The rival is about to go out. Only with the rey shed would the hand still be safe."""
    state = given("12o 1o 1c 3c", "4o", pile="5o", totals=(93, 90))
    assert BUILT_IN["expert"]().choose(observe.seat_view(state, 0, ()), Random(1)) == play(0, "12o")
