from random import Random

import pytest
from hypothesis import given as for_any
from hypothesis import settings
from hypothesis import strategies as st
from msgspec.structs import replace

from pumba_core import Deal, Draw, Rules, Suit, Table, observe
from pumba_core import events as ev
from pumba_core.bots import BUILT_IN
from pumba_core.cards import DECK
from pumba_core.rules import CLASSIC, PRESETS
from pumba_core.search import masks
from pumba_core.search.chances import match_chances
from pumba_core.search.knowledge import Knowledge, shuffler
from pumba_core.search.masks import BIT, mask_of, move_of
from pumba_core.search.model import play_out
from tests.core.test_properties import rearranged
from tests.given import any_rules, cards, given, play, played_match, players, table_at

seeded = settings(derandomize=True, deadline=None, database=None)


def play_in_step(table, rng):
    """Play the round through the real rules, then in the model with the same choices."""
    timeline, start = table.timeline, table.timeline.state
    position = Knowledge(table.seat_view(table.turn)).position()
    questions, stocks = [], []
    while table.turn is not None:
        view = table.seat_view(table.turn)
        command = rng.choice(view.legal_moves())
        options, rival = view.options, view.rivals[0]
        may_decline = options.can_draw or options.can_pass
        is_sota = any(card.number == 10 for card in options.playable)
        if options.playable and (may_decline or is_sota or len(options.playable) > 1):
            lacks = Knowledge(view).position().lacks[view.seats_in.index(rival)]
            asked = mask_of(view.hand), mask_of(options.playable), may_decline
            questions.append(((*asked, view.counts[rival], lacks), move_of(command)))
        stocks += [e.stock for e in table.submit(command) if isinstance(e, ev.StockRebuilt)]

    def policy(*question):
        expected, move = questions.pop(0)
        assert question == expected
        return move

    def shuffle(stock):
        rebuilt = [BIT[card] for card in reversed(stocks.pop(0))]
        assert sorted(stock) == sorted(rebuilt)
        stock[:] = rebuilt

    hands = [mask_of(start.hands[seat]) for seat in start.seats_in]
    stock = [BIT[card] for card in reversed(start.stock)]
    assert play_out(position, hands, stock, policy, shuffle) is None

    end = timeline.state
    assert not questions
    assert not stocks
    assert hands == [mask_of(end.hands[seat]) for seat in start.seats_in]
    assert stock == [BIT[card] for card in reversed(end.stock)]


@settings(seeded, max_examples=400)
@for_any(st.integers(2, 6), any_rules, st.integers(0, 2**32), st.integers(1, 120))
def test_the_model_follows_decide_move_for_move(seats, rules, seed, moves):
    table = played_match(seats, rules, seed, moves=moves)
    if table.turn is not None:
        play_in_step(table, Random(seed))
    assert table.turn is None


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_the_model_blocks_a_round_as_decide_does(rules):
    for seed in range(10):
        state = given("5o 3c 2c 4e", "1b 12b", pile="6o", stock="", rebuilds=39)
        table = table_at(replace(state, rules=rules))
        table.submit(play(0, "5o"))
        play_in_step(table, Random(seed))
    assert table.timeline.state.sheet[-1].winner is None


@settings(seeded, max_examples=60)
@for_any(st.integers(2, 6), any_rules, st.integers(0, 2**32))
def test_the_true_deal_is_never_ruled_out_and_samples_hold_every_card(seats, rules, seed):
    timeline = played_match(seats, rules, seed, moves=150).timeline
    for position in range(1, timeline.end, 5):
        state = timeline.states[position]
        if position + 1 in timeline.deals:
            continue
        view = timeline.seat_view(position, state.turn)
        knowledge = Knowledge(view)
        hands, stock = knowledge.sample(shuffler(Random(seed)))
        assert sum(hands + stock) + mask_of(view.discards) == mask_of(DECK)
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
        assert not sum(knowledge.sample(shuffler(rng))[1]) & ~mask_of(rebuilt.stock)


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


def test_match_chances_favour_the_lower_total_and_respect_the_target():
    assert match_chances([20, 20], CLASSIC) == [0.5, 0.5]
    assert match_chances([100, 101], CLASSIC) == [1, 0]
    assert match_chances([100, 99], Rules(out_on_target=True)) == [0, 1]
    first, second, third = match_chances([0, 50, 100], CLASSIC)
    assert first > second > third > 0
