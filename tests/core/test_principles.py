"""The ten principles, their positions, and the bot that follows them."""

from random import Random

import pytest

from pumba_core import Draw
from pumba_core.bots.student import StudentBot
from pumba_core.principles import PRINCIPLES, count_for, principle_broken
from pumba_core.puzzles.collection import course
from pumba_core.search.knowledge import Knowledge
from tests.given import given, play, table_at

SKIP = {"effect": "skip"}


def counted(move, *hands, **position):
    count = count_for(move, Knowledge(table_at(given(*hands, **position)).seat_view(0)))
    return {principle: value for principle, value in count.items() if value}


def test_the_count_is_the_one_that_the_course_states():
    # Of the twelve that follow the 3 of oros, the 5 is played and the 2 and the 6 are held.
    assert counted(play(0, "3o"), "3o 6o 2o", "1b 4b", pile="5o") == {
        "count": 3,
        "follow": 3,
        "one-suit": 10,
        "own-two": -15,
        "points": 0.03,
    }
    assert counted(play(0, "2o"), "2o 6o", "1b 4b", pile="5o") == {
        "finish": 15,
        "wilds": -15,
        "one-suit": 10,
    }
    assert counted(Draw(0), "10c 3b", "1b 4b 6b", pile="5o") == {"hurry": -15}
    assert counted(Draw(0), "10c 3b", "1b 4b 6b 7b", pile="5o") == {}


@pytest.mark.parametrize(
    ("hand", "rules", "is_finish"),
    [
        ("7o 3o", {"cards": {7: {"effect": "extra-turn"}}}, True),
        ("7o 3o", {"cards": {7: {"effect": "reverse"}}, "reverse_skips": True}, True),
        ("7o 3o", {"cards": {7: {"effect": "reverse"}}}, False),
        ("7o 10o 3c", {"cards": {7: SKIP}}, False),
        ("7o joker 3c", {"deck": 50, "cards": {7: SKIP, "joker": SKIP}}, True),
    ],
)
def test_a_finish_follows_the_house_rules(hand, rules, is_finish):
    assert ("finish" in counted(play(0, "7o"), hand, "1b 4b", pile="5o", rules=rules)) == is_finish


@pytest.mark.parametrize("principle", PRINCIPLES[1:])
def test_each_position_is_decided_by_its_principle(principle):
    puzzle, rng = course()[principle], Random(0)
    view, others = puzzle.choice().view, set(PRINCIPLES) - {principle}
    without = StudentBot(others).choose(view, rng)
    assert StudentBot().choose(view, rng) == puzzle.verdict.best != without
    assert principle_broken(without, puzzle.verdict.best, view) == principle


def test_whoever_follows_the_count_breaks_no_principle():
    for puzzle in course().values():
        view = puzzle.choice().view
        counted_best = StudentBot().choose(view, Random(0))
        assert not any(principle_broken(counted_best, move, view) for move in view.legal_moves())
