"""Each house rule, and each ruling on where they meet."""

import pytest

from pumba_core import Catch, Deal, Draw, Pass, refusals
from pumba_core import events as ev
from pumba_core.phase import Phase
from tests.given import cards, given, play, when

STACK = {"stack_twos": True}
KINGS = {"kings_again": True}


def counts(state):
    return [len(hand) for hand in state.hands]


def test_a_wild_may_be_played_at_any_time_but_a_match_still_forbids_drawing():
    state = given("3o 10c 4e", "1b", pile="5o", rules={"wilds": "anytime"})
    assert when(state, play(0, "10c", "copas"))[1].turn == 1
    with pytest.raises(refusals.MustPlay):
        when(state, Draw(0))


def test_draw_one_then_pass_and_a_wild_is_never_forced():
    state = given("3c 2c", "1b", pile="5o", stock="4b 6o", rules={"stuck": "draw-one"})
    with pytest.raises(refusals.MustDraw):
        when(state, Pass(0))
    with pytest.raises(refusals.CannotDraw):
        when(state, Draw(0), Draw(0))
    assert when(state, Draw(0), Pass(0))[0] == [ev.TurnPassed(0), ev.TurnStarted(1)]


def test_draw_one_must_be_played_if_it_matches():
    state = given("3c", "1b", pile="5o", stock="6o", rules={"stuck": "draw-one"})
    with pytest.raises(refusals.MustPlay):
        when(state, Draw(0), Pass(0))


def test_after_a_lap_of_passes_the_next_player_draws_and_that_pass_does_not_count():
    state = given("3c", "1b", pile="5o", stock="4b 6b", rules={"stuck": "pass"})
    with pytest.raises(refusals.CannotDraw):
        when(state, Draw(0))
    events, state = when(state, Pass(0), Pass(1))
    assert events[1:] == [ev.TurnStarted(0), ev.CardDrawn(0, *cards("4b"), "lap")]
    assert counts(when(state, Pass(0), Pass(1))[1]) == [2, 1]
    assert counts(when(state, Pass(0), Pass(1), Pass(0))[1]) == [2, 2]


def test_a_lap_of_passes_with_nothing_to_draw_blocks_the_round():
    state = given("3c", "1b", pile="5o", stock="", rules={"stuck": "pass"})
    assert when(state, Pass(0), Pass(1))[0][-1] == ev.RoundEnded(None, (3, 1), (3, 1))


def test_twos_stack_and_who_does_not_answer_draws_the_sum_and_loses_the_turn():
    state = given("2o 3c 4c", "2b 3b 4b", "2e 1e", pile="5o", rules=STACK)
    _, state = when(state, play(0, "2o"), play(1, "2b"))
    assert (state.phase, state.stack, state.turn) == (Phase.ANSWER, 4, 2)
    events, state = when(state, Draw(2))
    assert events[-2:] == [ev.TurnSkipped(2), ev.TurnStarted(0)]
    assert (counts(state), state.stack) == ([2, 2, 6], 0)


@pytest.mark.parametrize("command", [play(1, "10o", "oros"), play(1, "3o")])
def test_only_a_two_answers_a_two(command):
    state = given("2o 3c 4c", "10o 3o 4b", pile="5o", rules=STACK | {"wilds": "anytime"})
    with pytest.raises(refusals.DoesNotMatch):
        when(state, play(0, "2o"), command)


@pytest.mark.parametrize(("draws", "held"), [(True, 6), (False, 2)])
def test_a_two_played_last_cannot_be_answered(draws, held):
    state = given("2o 2c 4c", "2b", pile="5o", rules=STACK | {"last_two_draws": draws})
    _, state = when(state, play(0, "2o"), play(1, "2b"))
    assert (counts(state), state.phase) == ([held, 0], Phase.DEAL)


def test_a_blocked_round_drops_the_stack():
    _, state = when(given("2o 3c", "1b", pile="5o", rebuilds=40, rules=STACK), play(0, "2o"))
    assert (state.sheet[-1].winner, counts(state), state.stack) == (None, [1, 1], 0)


@pytest.mark.parametrize(
    ("card", "rules", "move"), [("2o", STACK, Draw(1)), ("12o", KINGS, Pass(0))]
)
def test_taking_a_stack_or_adding_no_card_leaves_the_catch_open(card, rules, move):
    state = given(f"{card} 3c", "1b", pile="5o", rules=rules)
    assert when(state, play(0, card), move, Catch(1))[0][0] == ev.PlayerCaught(0, by=1)


def test_a_seven_reverses_play_until_the_next_deal():
    state = given("7o 3c", "1b", "2o", pile="5o", rules={"sevens_reverse": True})
    events, state = when(state, play(0, "7o"))
    assert events[1:] == [ev.DirectionReversed(), ev.TurnStarted(2)]
    _, state = when(state, play(2, "2o"))
    assert counts(state) == [1, 3, 0]
    _, state = when(state, Deal())
    assert (state.direction, state.dealer, state.turn) == (1, 1, 2)


def test_a_seven_changes_nothing_between_two_players():
    state = given("7o 3c", "1b", pile="5o", rules={"sevens_reverse": True})
    assert when(state, play(0, "7o"))[0][1:] == [ev.TurnStarted(1)]


def test_a_caballo_costs_the_next_player_the_turn():
    state = given("11o 3c", "1b", "1e", pile="5o", rules={"knights_skip": True})
    assert when(state, play(0, "11o"))[0][1:] == [ev.TurnSkipped(1), ev.TurnStarted(2)]


def test_after_a_rey_one_card_of_its_suit_is_a_play_of_its_own():
    _, state = when(given("12o 2o 12c", "1b", "1e", pile="5o", rules=KINGS), play(0, "12o"))
    with pytest.raises(refusals.DoesNotMatch):
        when(state, play(0, "12c"))
    _, state = when(state, play(0, "2o", call=True))
    assert (counts(state), state.turn) == ([1, 3, 1], 2)


def test_declining_to_add_a_card_is_not_a_pass():
    state = given("12o 3c 4c", "1b", pile="5o", rules=KINGS | {"stuck": "pass"})
    events, state = when(state, play(0, "12o"), Pass(0))
    assert events == [ev.ExtraCardDeclined(0), ev.TurnStarted(1)]
    assert counts(when(state, Pass(1))[1]) == [2, 1]


def test_a_total_on_the_target_is_out():
    state = given("3o", "7c", pile="5o", totals=(0, 93), rules={"out_on_target": True})
    assert when(state, play(0, "3o"))[0][-1] == ev.MatchEnded(0)


def test_a_missed_call_costs_what_the_table_agreed():
    state = given("3o 4c", "7c", pile="5o", rules={"missed_call_cards": 7})
    assert counts(when(state, play(0, "3o"), Catch(1))[1]) == [8, 1]
