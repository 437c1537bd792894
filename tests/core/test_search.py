from random import Random

import numpy as np
import pytest
from hypothesis import given as for_any
from hypothesis import settings
from hypothesis import strategies as st

from pumba_core import Deal, Draw, Rules, Suit, Table, observe
from pumba_core import events as ev
from pumba_core.bots import BUILT_IN
from pumba_core.bots.expert import ExpertBot
from pumba_core.presets import PRESETS
from pumba_core.rules import CLASSIC, MAX_ROUNDS
from pumba_core.scoring import highest_safe_total
from pumba_core.search import WEIGHTS, masks
from pumba_core.search.arrays import counts_of
from pumba_core.search.budget import CHOICE, GLANCE, MOVES_A_TURN, MOVES_IN_DOUBT, Budget
from pumba_core.search.evaluator import Evaluator, load_evaluator
from pumba_core.search.features import policy_inputs, value_inputs
from pumba_core.search.knowledge import Knowledge
from pumba_core.search.masks import cards_of, copies_of, deck_mask, mask_of
from pumba_core.search.network import GRID, LARGEST, ONE, ExactLayers, step_for
from pumba_core.search.rule_arrays import arrays_for
from pumba_core.search.standings import Standings
from pumba_core.search.valuation import Search
from tests.core.test_properties import rearranged
from tests.core.test_rounds import true_round
from tests.given import any_table, cards, given, play, played_match, players, table_at

seeded = settings(derandomize=True, deadline=None, database=None)


@settings(seeded, max_examples=120)
@for_any(any_table, st.integers(0, 2**32))
def test_the_true_hands_fit_the_clues_and_samples_hold_every_card(chosen, seed):
    timeline = played_match(*chosen, seed, moves=150).timeline
    for position in range(1, timeline.end, 5):
        state = timeline.states[position]
        if position + 1 in timeline.deals:
            continue
        view = timeline.seat_view(position, state.turn)
        knowledge = Knowledge(view)
        hands = list(map(cards_of, knowledge.sample(Random(seed))))
        stock = deck_mask(view.rules) ^ mask_of(sum(hands, view.discards))
        assert stock.bit_count() == view.stock_size
        for seat in view.seats_in:
            for hand in (state.hands[seat], hands[view.seats_in.index(seat)]):
                assert fits(hand, knowledge.clues.slots[seat])


def fits(hand, slots):
    """Whether each card can have a slot of its own."""
    holders = {}

    def place(card, tried):
        for slot in {n for n, mask in enumerate(slots) if mask & copies_of([card])} - tried:
            if slot not in tried and (
                tried.add(slot) or slot not in holders or place(holders[slot], tried)
            ):
                holders[slot] = card
                return True
        return False

    return len(hand) == len(slots) and all(place(card, set()) for card in hand)


@pytest.mark.parametrize("seed", range(6))
def test_the_true_hands_fit_the_clues_when_twins_are_in_a_rebuilt_stock(seed):
    rules = Rules(decks=2, deck=50, hand_size=7, cards={3: {"effect": "draw-5"}})
    timeline = played_match(8, rules, seed, moves=400).timeline
    rebuilt = [n for n, state in enumerate(timeline.states) if state.rebuilds]
    assert rebuilt
    for position in rebuilt[::3]:
        state = timeline.states[position]
        slots = Knowledge(timeline.seat_view(position, 0)).clues.slots
        assert all(map(fits, state.hands, slots))


def test_a_twin_that_has_not_been_seen_is_still_counted():
    view = observe.seat_view(
        given("7o joker", "1b", pile="7o 3c", rules={"deck": 50, "decks": 2}), 0, ()
    )
    unseen = cards_of(Knowledge(view).unseen)
    assert [unseen.count(card) for card in cards("7o 3c 4c joker")] == [0, 1, 2, 3]


def test_a_card_that_meets_any_stack_says_nothing_of_the_rest_of_the_hand():
    rules = {"stack_twos": True, "stack_any": True, "cards": {3: {"effect": "draw-1"}}}
    state = given("2c 3o 4o", "3b 1c 5e", pile="5c", rules=rules)
    known = knowledge_after(state, play(0, "2c"), play(1, "3b"))
    assert not known.lacks(1)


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
    points_to_target = highest_safe_total(rules) - np.array([totals])
    score = np.zeros(1, int), points_to_target, np.array([rules.rounds or MAX_ROUNDS])
    return list(load_evaluator().before_deal(Standings(arrays_for(rules, len(totals)), *score))[0])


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
@for_any(any_table, st.integers(0, 2**32), st.integers(2, 60))
def test_the_policy_net_is_told_nothing_of_hidden_cards(chosen, seed, moves):
    table = played_match(*chosen, seed, moves=moves)
    if table.turn is None:
        table = played_match(*chosen, seed, moves=1)
    truth, other = true_round(table), true_round(table)
    state = rearranged(table.timeline.state, table.turn, Random(seed))
    other.hands[0] = counts_of([mask_of(state.hands[seat]) for seat in state.seats_in])
    other.stock[:] = counts_of([mask_of(state.stock)])
    first, second = (policy_inputs(rounds, *rounds.legal_moves()) for rounds in (truth, other))
    assert all(map(np.array_equal, first[:-1], second[:-1]))


@pytest.mark.parametrize(("seats", "rules"), [(2, CLASSIC), (8, Rules(deck=50, decks=2))])
def test_a_layer_gives_exactly_what_whole_numbers_do(seats, rules):
    """Whole numbers add up alike on every machine."""
    rounds = true_round(played_match(seats, rules, seed=2, moves=9))
    features = value_inputs(rounds, rounds.play_without_drawing(rounds.legal_moves()[1][:1])).cards
    with np.load(WEIGHTS) as stored:
        layer = np.vstack([stored["value/cards/0"], stored["value/cards/bias"]])
        given_back = ExactLayers(dict(stored)).dense("value/cards", features)
    step = step_for(layer)
    whole = np.rint(layer / step).astype(int)
    assert LARGEST * np.abs(whole).sum(0).max() < 2**24
    sums = features.astype(int) @ whole[:-1] + ONE * whole[-1]
    assert (features == features.astype(int)).all()
    assert (given_back == np.rint(sums * step / GRID).clip(0, LARGEST)).all()


def test_the_names_of_suits_and_plain_numbers_make_no_difference():
    rules = {"cards": {4: {"points": 3}}}
    states = (
        given("3o 5c 2b", "3c 7e", pile="5o", rules=rules),
        given("4e 5b 2c", "4b 7o", pile="5e", rules=rules),
    )
    first, second = (load_evaluator().chances(true_round(table_at(state))) for state in states)
    assert (first == second).all()


def test_a_lead_counts_for_more_when_few_rounds_are_left():
    leads = [chances_with([0, 30], Rules(target=300, rounds=rounds))[0] for rounds in (1, 8, 0)]
    assert leads[0] > leads[1] > leads[2] > 0.5


def test_a_turn_with_very_many_moves_scores_no_more_of_them_than_its_budget(monkeypatch):
    naming = {number: {"effect": "name-suit", "wild": True} for number in range(3, 8)}
    rules = {"wilds": "anytime", "must_follow": False, "cards": naming}
    state = given("3o 4o 5c 6e 7b 3c 4e 5b 6o", "3e 4c 5e 6c 7o 7c 6b", pile="1o", rules=rules)
    view, scored, scores = observe.seat_view(state, 0, ()), [], Evaluator.scores

    def counting(evaluator, rounds, rows, moves):
        scored.append(len(moves))
        return scores(evaluator, rounds, rows, moves)

    monkeypatch.setattr(Evaluator, "scores", counting)
    BUILT_IN["expert"]().choose(view, Random(1))
    assert len(view.legal_moves()) == 37
    assert 0 < sum(scored) <= MOVES_A_TURN * CHOICE.depth * MOVES_IN_DOUBT * CHOICE.deals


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


@pytest.mark.parametrize("seed", [2, 5])
def test_the_expert_does_not_hoard_cards_where_it_may_always_draw(seed):
    settings = {"decks": 2, "deck": 50, "hand_size": 5, "wilds": "anytime", "special_finish": False}
    rules = Rules(**settings, must_follow=False, cards={10: {"effect": "draw-5", "wild": False}})
    table, rng = Table.start(players(2), rules, seed=seed), Random(1)
    table.submit(Deal())
    bots = ExpertBot(GLANCE), BUILT_IN["fermin"]()
    while table.turn is not None and table.timeline.end < 100:
        table.submit(bots[table.turn].choose(table.seat_view(table.turn), rng))
    assert max(len(state.hands[0]) for state in table.timeline.states) < len(rules.all_cards) / 4
