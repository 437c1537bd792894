"""The course, and the puzzles of several turns."""

import re

import pytest

from pumba_core import Play
from pumba_core.analysis.choices import contrast_in
from pumba_core.analysis.evidence import TOPICS
from pumba_core.analysis.study import Study, Trends
from pumba_core.principles import PRINCIPLES
from pumba_core.puzzles.attempt import attempt
from pumba_core.puzzles.collection import course, shipped
from pumba_tui.profile.progress import Progress
from pumba_tui.screens import destinations as to
from pumba_tui.screens.coach.puzzle import PuzzlePart
from pumba_tui.screens.coach.puzzles import PuzzlesScreen
from pumba_tui.screens.play.moves import PlayPart
from pumba_tui.wording.principles import principle_name
from pumba_tui.wording.puzzles import goal, solution, theme_name, way_out, what_stops
from pumba_tui.wording.statistics import accuracy, most_broken
from tests.driving import part, push, running, screen_name, sees, text, until
from tests.given import NAMES
from tests.reading import cards_named, is_plain
from tests.seating import folders

GO_OUT = [puzzle for puzzle in shipped() if puzzle.theme == "go-out"]
FIRST = GO_OUT[0]


async def make(pilot, move):
    screen = pilot.app.screen
    await until(pilot, lambda: screen.view.is_my_turn and not screen.director.is_busy)
    before = screen.view
    part(pilot, PlayPart).send(move)
    await until(pilot, lambda: screen.view != before or pilot.app.screen is not screen)


def tries():
    return Progress(folders().progress, print).puzzles.get(FIRST.id)


async def test_a_puzzle_of_several_turns_is_solved_only_by_its_last_move():
    async with running(to.Puzzles()) as pilot:
        await pilot.press("up", "enter")
        await sees(pilot, goal())
        for step in attempt(FIRST, None).steps:
            if step.command.seat == FIRST.seat:
                assert tries() is None
                await make(pilot, step.command)
        await sees(pilot, "Well played!")
        await sees(pilot, "Play your cards in this order:")
        await push(pilot, "Show me")
        await sees(pilot, "One way it could go")
    assert (tries().solved, tries().misses) == (True, 0)


async def test_a_wrong_first_move_is_foiled_and_the_table_is_set_again():
    async with running(to.Puzzles()) as pilot:
        await pilot.press("up", "enter")
        screen, start = pilot.app.screen, pilot.app.screen.view
        moves = [FIRST.verdict.options[1].move]
        await make(pilot, moves[0])
        while (found := attempt(FIRST, moves)).outcome is None:
            timeline = found.timeline(FIRST)
            legal = timeline.seat_view(timeline.end, FIRST.seat).legal_moves()
            moves.append(next((move for move in legal if isinstance(move, Play)), legal[0]))
            await make(pilot, moves[-1])
        await sees(pilot, "That way can be stopped")
        await push(pilot, "Try again")
        assert (pilot.app.screen, screen.view) == (screen, start)
    assert (tries().solved, tries().misses) == (False, 1)


async def test_mixed_puzzles_do_not_give_their_theme_away():
    async with running(to.Puzzles()) as pilot:
        await push(pilot, "Mixed")
        met = set()
        while "go-out" not in met:
            met.add(theme := part(pilot, PuzzlePart).puzzle.theme)
            assert "Mixed · " in text(pilot)
            assert not any(words in text(pilot) for words in (theme_name(theme), goal()))
            await pilot.press("h")
            await push(pilot, "Next puzzle")


async def test_the_course_gives_each_principle_its_advice_its_points_and_its_position():
    async with running() as pilot:
        await push(pilot, "Learn", "How to play well")
        await pilot.press("down", "down")
        assert "Hold on to your wilds" in text(pilot)
        assert not re.search("Take off|in 100|finished", text(pilot))
        await pilot.press("w")
        assert "Take off 15 for a wild" in text(pilot)
        await pilot.press("w", "enter")
        await make(pilot, course()["wilds"].verdict.best)
        await sees(pilot, "Save your wilds 15")
        await push(pilot, "Next principle")
        assert screen_name(pilot) == "CourseScreen"
        assert "Think twice before you draw" in text(pilot)


async def test_a_lesson_is_marked_once_it_is_played_right_and_stays_marked():
    async with running(to.Menu(), to.Course()) as pilot:
        await pilot.press("down", "enter", "h", "escape")
        assert "finished" not in text(pilot)
        await pilot.press("enter")
        await make(pilot, course()["finish"].verdict.best)
        await sees(pilot, "Well played!")
        await pilot.press("escape")
        assert re.search("Look for a finish +finished", text(pilot))
    async with running(to.Menu(), to.Course()) as pilot:
        assert text(pilot).count("finished") == 1


@pytest.mark.parametrize("principle", PRINCIPLES[1:])
def test_a_lessons_reason_and_count_are_those_of_its_principle(principle):
    puzzle = course()[principle]
    found = contrast_in(puzzle.choice(), puzzle.verdict).evidence()
    assert TOPICS[found.fact] == principle
    _best, reason, _gap, *lines = solution(puzzle, NAMES, principle).split("\n")
    assert is_plain(reason)
    (ahead, own), (behind, _other) = totals = re.findall(r": (\d+) points?(.*)", "\n".join(lines))
    assert all(int(n) == sum(map(int, re.findall(r"\d+", parts))) for n, parts in totals)
    if principle == "points":
        assert (ahead, lines[-1][:18]) == (behind, "The count is level")
    else:
        share = int(re.search(rf"{principle_name(principle)} (\d+)", own)[1])
        assert int(ahead) > int(behind) >= int(ahead) - share


def test_the_lesson_on_counting_counts_the_unseen_cards():
    puzzle = course()["count"]
    state = puzzle.timeline().state
    unseen = [*state.stock, *state.hands[1 - puzzle.seat]]
    counts = [
        sum(
            card.suit is (move.suit or move.card.suit) or card.number == move.card.number
            for card in unseen
        )
        for move, _chance in puzzle.verdict.options[:2]
    ]
    told = re.search(r"(\d+) follow .*, and (\d+) follow", solution(puzzle, NAMES, "count"))
    assert list(map(int, told.groups())) == counts


@pytest.mark.parametrize("puzzle", GO_OUT[::8], ids=lambda puzzle: puzzle.id)
def test_a_way_out_lists_the_whole_hand_and_a_wrong_one_meets_a_hand_that_could_be(puzzle):
    view = puzzle.choice().view
    listed = re.findall(r"^\d\. (.*)", way_out(attempt(puzzle, None), puzzle.seat), re.MULTILINE)
    assert sorted(cards_named(" ".join(listed))) == sorted(view.hand)
    assert cards_named(listed[0]) == [puzzle.verdict.best.card]
    for wrong in (option.move for option in puzzle.verdict.options[1:]):
        moves = [wrong]
        while (found := attempt(puzzle, moves)).outcome is None:
            timeline = found.timeline(puzzle)
            moves.append(timeline.seat_view(timeline.end, puzzle.seat).legal_moves()[0])
        told = what_stops(found, puzzle.seat, NAMES)
        if held := re.match(r"\w+ could be holding (.*?)\. ", told):
            hand = cards_named(held[1])
            assert hand
            assert set(hand).isdisjoint(view.hand + view.discards)
            assert set(cards_named(told)) == set(hand)
        else:
            assert found.steps[-1].command.seat == puzzle.seat
            assert not isinstance(found.steps[-1].command, Play)


async def test_a_puzzle_leads_on_from_its_table_and_when_all_are_solved(monkeypatch):
    monkeypatch.setattr(PuzzlesScreen, "_standing", lambda *_: "solved")
    async with running(to.Puzzles()) as pilot:
        await pilot.press("enter", "n")
        assert part(pilot, PuzzlePart).puzzle.id == shipped()[0].id
        await pilot.press("h")
        await push(pilot, "See the table")
        assert "n Next" in text(pilot)
        await pilot.press("n")
        assert part(pilot, PuzzlePart).puzzle.id == shipped()[1].id


def test_a_match_of_a_few_choices_has_no_part_in_the_accuracy():
    trends = Trends.of([Study(70, 30, [], [], {}), Study(10, 9, [], [], {})], [])
    assert (trends.accuracy, accuracy(trends)) == ([70], "Accuracy 70")


def test_statistics_say_which_principle_is_broken_most_and_how_that_is_going():
    def study(wilds, counts):
        broken = ["wilds"] * wilds + ["count"] * counts
        return Study(70, 30, ["shape"] * len(broken), broken, {})

    trends = Trends.of([study(6, 1), study(5, 1), study(1, 2), study(0, 1)], [])
    assert most_broken(trends, 2) == [
        "Hold on to your wilds and other special cards until you really need them. "
        "That was 12 of your 17 mistakes; it happens less now.",
        "Look at which cards have gone, and play one that is hard to follow. "
        "That was 5 of your 17 mistakes.",
    ]
