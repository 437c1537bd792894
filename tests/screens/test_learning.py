"""The course, and the puzzles of several turns."""

from pumba_core import Play
from pumba_core.analysis.study import Study, Trends
from pumba_core.puzzles.attempt import attempt
from pumba_core.puzzles.collection import course, shipped
from pumba_tui.profile.progress import Progress
from pumba_tui.screens import destinations as to
from pumba_tui.screens.coach.puzzle import PuzzlePart
from pumba_tui.screens.play.moves import PlayPart
from pumba_tui.wording.puzzles import goal, theme_name
from pumba_tui.wording.statistics import most_broken
from tests.driving import part, push, running, screen_name, sees, text, until
from tests.seating import folders

FIRST = next(puzzle for puzzle in shipped() if puzzle.theme == "go-out")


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


async def test_the_course_gives_each_principle_its_sentence_and_its_position():
    async with running() as pilot:
        await push(pilot, "Learn", "How to play well")
        await pilot.press("down", "down")
        assert "Take off 15 for a wild" in text(pilot)
        await pilot.press("enter")
        await make(pilot, course()["wilds"].verdict.best)
        await sees(pilot, "Well played!")
        await push(pilot, "Next principle")
        assert screen_name(pilot) == "CourseScreen"
        assert "Take off 15 for drawing" in text(pilot)


def test_statistics_say_which_principle_is_broken_most_and_how_that_is_going():
    def study(wilds, counts):
        broken = ["wilds"] * wilds + ["count"] * counts
        return Study(70, 30, ["shape"] * len(broken), broken, {})

    trends = Trends.of([study(6, 1), study(5, 1), study(1, 2), study(0, 1)], [])
    assert most_broken(trends, 2) == [
        "Save your wilds: broken in 12 of 17 mistakes, less often now",
        "Count the cards: broken in 5 of 17 mistakes, no clear change",
    ]
