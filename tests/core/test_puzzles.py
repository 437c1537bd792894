from collections import Counter
from datetime import date, timedelta
from itertools import groupby
from typing import get_args

import pytest
from msgspec.structs import replace

from pumba_core import Catch, Draw
from pumba_core.analysis.advice import advise
from pumba_core.analysis.choices import choices_in, judge
from pumba_core.log.verify import extend
from pumba_core.puzzles.collection import shipped
from pumba_core.puzzles.mixed import level_reached, next_mixed
from pumba_core.puzzles.puzzle import Puzzle, Theme, grade
from pumba_core.puzzles.schedule import Tries, after_answer, standing
from pumba_core.refusals import Refusal
from tests.given import FIXTURES, given, play, table_at

DAY = date(2026, 12, 20)


def puzzles_from(state, *commands):
    table = table_at(state)
    for command in commands:
        table.submit(command)
    return [Puzzle.of(table.timeline, c, judge(c)) for c in choices_in(table.timeline)]


def test_the_collection_is_grouped_by_theme_from_easy_to_hard():
    assert len({puzzle.id for puzzle in shipped()}) == len(shipped()) >= 150
    rows = [(theme, [p.level for p in row]) for theme, row in groupby(shipped(), lambda p: p.theme)]
    assert [theme for theme, _ in rows] == list(get_args(Theme)[1:])
    for _, levels in rows:
        assert levels == sorted(levels)
        assert min(Counter(levels)[level] for level in (1, 2, 3)) >= 5


def test_each_has_one_right_move():
    for puzzle in shipped():
        moves, best = puzzle.choice().view.legal_moves(), puzzle.verdict.best
        assert [move for move in moves if grade(puzzle, move).is_right] == [best]
        assert puzzle.theme == "go-out" or puzzle.verdict.lead >= 0.0299


def test_every_released_puzzle_is_still_there():
    released = (FIXTURES / "release-1.0" / "puzzle-ids.txt").read_text(encoding="utf-8").split()
    assert len(released) == 180
    assert set(released) <= {puzzle.id for puzzle in shipped()}


def test_mixed_puzzles_change_theme_and_follow_the_solver():
    record, met = {}, []
    for is_right in [True] * 9 + [False] * 6:
        met.append(puzzle := next_mixed(shipped(), record, DAY))
        record[puzzle.id] = after_answer(None, is_right, DAY)
    assert [each.level for each in met] == [1, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 2, 2, 1, 1]
    assert len({each.theme for each in met}) >= 4
    assert next_mixed(shipped(), record, DAY + timedelta(1)) in met[9:]


def test_putting_a_miss_right_never_lowers_the_level():
    record, levels = [Tries(DAY, 1, False)] * 4 + [Tries(DAY, 0, True)] * 6, []
    for n in range(4):
        record[n] = after_answer(record[n], True, DAY + timedelta(1))
        levels.append(level_reached(record))
    assert levels == [3, 3, 3, 3]


def test_mixed_deals_no_puzzle_whose_wrong_answer_is_wrong_only_for_its_theme():
    close = [p for p in shipped() if p.theme == "go-out" and p.verdict.lead < 0.015]
    assert close
    assert next_mixed(close, {}, DAY) is None


def test_each_round_was_played_by_the_rules():
    for puzzle in shipped():
        verified = replace(puzzle, moves=()).timeline()
        for move in puzzle.moves:
            extend(verified, move)
        assert verified.state == puzzle.timeline().state


def test_an_answer_is_graded_and_an_illegal_one_refused():
    (puzzle,) = puzzles_from(given("2o 7o 3c", "1b", pile="5o"), play(0, "7o"))
    right, wrong = (grade(puzzle, play(0, card)) for card in ("2o", "7o"))
    assert (right.is_right, right.loss, wrong.is_right, wrong.loss > 0.015) == (
        True,
        0,
        False,
        True,
    )
    for illegal in (play(0, "3c"), Draw(0), play(1, "1b"), Catch(0)):
        with pytest.raises(Refusal):
            grade(puzzle, illegal)


def test_a_missed_call_and_a_missed_catch_are_puzzles_too():
    state = given("3o 4c", "1o 6b 7b", pile="5o")
    call, catch = puzzles_from(state, play(0, "3o"), play(1, "1o"))
    assert [grade(call, play(0, "3o", call=c)).is_right for c in (True, False)] == [True, False]
    assert [grade(catch, move).is_right for move in (Catch(1), play(1, "1o"))] == [True, False]


def test_a_missed_puzzle_returns_later_each_time_until_it_is_right():
    tries, asked = None, []
    for day in (DAY + timedelta(n) for n in range(200)):
        if standing(tries, day) in ("new", "due"):
            asked.append((day - DAY).days)
            tries = after_answer(tries, len(asked) == 7, day)
    assert (asked, tries.solved) == ([0, 1, 4, 11, 25, 55, 85], True)


def test_an_answer_that_has_just_been_seen_does_not_solve_it():
    missed = after_answer(None, False, DAY)
    assert after_answer(missed, True, DAY) == missed
    assert standing(missed, DAY - timedelta(400)) == "due"


def test_a_hint_that_fresh_deals_contradict_is_worked_out_again():
    puzzle = next(each for each in shipped() if each.id == "16-82-379")
    assert grade(puzzle, advise(puzzle.choice().view).move).is_right
