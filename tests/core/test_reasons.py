"""Reasons that are measured, and the lines of play that show them."""

from random import Random

import numpy as np
import pytest

from pumba_core import Draw, observe
from pumba_core.analysis.advice import search_for
from pumba_core.analysis.choices import choices_in
from pumba_core.analysis.evidence import Fact
from pumba_core.analysis.explanation import Contrast, examples_of, reason_for
from pumba_core.analysis.reasons import Cause
from pumba_core.log.verify import command_behind
from pumba_core.presets import PRESETS
from pumba_core.search.arrays import counts_of
from pumba_core.search.budget import Budget
from pumba_core.search.masks import mask_of, move_of
from pumba_core.view import Viewer
from tests.core.test_properties import rearranged
from tests.given import cards, given, play, played_match, table_at


def last_card_table():
    """Paco has shown that he has no copas, and has one card left."""
    table = table_at(given("5c 5e 4c 3c 3o 6b 7b", "1o 3e", stock="4e 6o 7o 1b 5b 12e 11b"))
    for command in (play(0, "4c"), Draw(1), play(1, "4e"), play(0, "5e"), play(1, "3e", call=True)):
        table.submit(command)
    return table


def test_a_reason_is_what_differs_with_its_evidence():
    reason = reason_for(Contrast(last_card_table().seat_view(0), play(0, "3c"), play(0, "3o")))
    assert (reason.cause, reason.rival) == (Cause.RIVAL_GOES_OUT, 1)
    assert reason.figure + 0.15 < reason.instead
    assert reason.evidence.fact is Fact.DREW_ON_SUIT


def test_the_worse_move_has_no_reason_and_nor_has_a_close_one():
    view = last_card_table().seat_view(0)
    assert reason_for(Contrast(view, play(0, "3o"), play(0, "3c"))) is None
    assert reason_for(Contrast(view, play(0, "3c"), play(0, "3o"), is_close=True)) is None


@pytest.mark.parametrize(("preset", "seats"), [("classic", 2), ("casa", 4), ("chupate-dos", 3)])
def test_examples_start_from_what_the_seat_knew_and_follow_the_rules(preset, seats):
    timeline = played_match(seats, PRESETS[preset], seed=4, moves=25).timeline
    *_earlier, choice = (each for each in choices_in(timeline) if each.kind == "move")
    moves = choice.view.legal_moves()[:2]
    examples = examples_of(Contrast(choice.view, *moves), timeline.players)
    for move, (_move, line, start) in zip(moves, examples, strict=True):
        seen = observe.seat_view(line.states[start], choice.seat, choice.view.history)
        assert seen == choice.view
        assert command_behind(line.states[0], line.moves[0]) == move
        assert line.view(line.end, Viewer(choice.seat)).is_round_over

    hidden = rearranged(timeline.states[choice.position], choice.seat, Random(1))
    view = observe.seat_view(hidden, choice.seat, choice.view.history)
    again = examples_of(Contrast(view, *moves), timeline.players)
    assert [each.timeline.moves for each in again] == [each.timeline.moves for each in examples]


def test_a_stack_is_followed_only_by_its_own_number():
    state = given("2o 5c 6c", "1o 3o 4o 7e", pile="5o", rules={"stack_twos": True})
    rounds = search_for(table_at(state).seat_view(0)).deals(Budget(8))
    rounds.hands[:, 1] = counts_of([mask_of(cards("1o 3o")), mask_of(cards("2e 3b"))] * 4)
    rounds.play(np.full(8, move_of(play(0, "2o"))))
    assert rounds.cannot_follow.tolist() == [True, False] * 4
