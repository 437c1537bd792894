"""The list of puzzles, which also leads from each to the next."""

from collections.abc import Callable, Sequence
from functools import partial

from textual.app import ComposeResult

from pumba_core.puzzles.collection import shipped
from pumba_core.puzzles.mixed import next_mixed
from pumba_core.puzzles.puzzle import Puzzle
from pumba_core.puzzles.schedule import Standing, standing
from pumba_tui.kit.dialogs import Dialog
from pumba_tui.kit.forms import PushButton, TextLabel
from pumba_tui.profile.progress import Progress
from pumba_tui.screens import destinations as to
from pumba_tui.screens.coach.go_out import GoOutPart
from pumba_tui.screens.coach.puzzle import PuzzlePart, with_solver
from pumba_tui.screens.coach.puzzle_grid import SIGNS, PuzzleGrid
from pumba_tui.wording import puzzles as words
from pumba_tui.wording.language import _, template


class PuzzlesScreen(Dialog[None]):
    HEADING = template("Puzzles")
    AUTO_FOCUS = "PuzzleGrid"

    def __init__(self) -> None:
        super().__init__(classes="full")
        self._progress = Progress(self.app.profile.folders.progress, self.app.announce)
        self._note = TextLabel(classes="verdict")
        self._grid = PuzzleGrid(self._standing, self._cursor_moved, self._solve)
        self._grid.when_empty = _("Looking through your matches…")
        self._grid.show(shipped(), self._most_pressing(shipped()) or shipped()[0])
        self._is_untouched = True

    def body(self) -> ComposeResult:
        legend = "  ".join(f"{sign} {words.standing_name(each)}" for each, sign in SIGNS.items())
        yield from (self._grid, TextLabel(legend, "aside"), self._note)

    def buttons(self) -> list[PushButton]:
        return [
            PushButton(_("Solve"), self._solve),
            PushButton(_("Mixed"), self._mix),
            PushButton(_("The course"), partial(self.go, to.Course())),
            PushButton(_("Back"), self.action_back),
        ]

    def on_mount(self) -> None:
        self._describe()
        self.think(self._add_own_mistakes)

    def on_unmount(self) -> None:
        self._progress.save()

    async def _add_own_mistakes(self) -> None:
        profile, grid = self.app.profile, self._grid
        unsolved = {id_ for id_, tries in self._progress.puzzles.items() if not tries.solved}
        own = await self.app.coach.own_mistakes(profile.settings.aliases, profile.name, unsolved)
        puzzles = [*own, *shipped()]
        grid.when_empty = _("None yet. They come from your matches.")
        pressing = self._most_pressing(puzzles) if self._is_untouched else None
        grid.show(puzzles, pressing or grid.selected)
        self._describe()

    def _standing(self, puzzle: Puzzle) -> Standing:
        return standing(self._progress.puzzles.get(puzzle.id), self.app.clock.today())

    def _most_pressing(self, puzzles: Sequence[Puzzle]) -> Puzzle | None:
        found = (p for wanted in ("due", "new") for p in puzzles if self._standing(p) == wanted)
        return next(found, None)

    def _after(self, puzzle: Puzzle) -> Puzzle:
        """Return the next puzzle that is due or new or, with none, simply the next."""
        puzzles = self._grid.puzzles
        place = puzzles.index(puzzle)
        others = [*puzzles[place + 1 :], *puzzles[:place]]
        return self._most_pressing(others) or others[0]

    def _cursor_moved(self) -> None:
        self._is_untouched = False
        self._describe()

    def _describe(self) -> None:
        puzzle = self._grid.selected
        tries = self._progress.puzzles.get(puzzle.id)
        wait = tries.days_to_wait(self.app.clock.today()) if tries else 0
        standing = words.standing_name(self._standing(puzzle), wait)
        self._note.say(f"{words.title(puzzle)} · {standing}\n{words.unusual_rules(puzzle)}")

    def _solve(self) -> None:
        puzzle = self._grid.selected
        self._open(puzzle, partial(self._go_on, puzzle))

    def _mix(self) -> None:
        if puzzle := next_mixed(shipped(), self._progress.puzzles, self.app.clock.today()):
            self._open(puzzle, self._mix, is_mixed=True)
        else:
            self.app.mention(_("No puzzle is new or due today."))

    def _open(self, puzzle: Puzzle, go_on: Callable[[], None], *, is_mixed: bool = False) -> None:
        if self.app.screen is not self:
            return
        self._is_untouched, profile = False, self.app.profile
        if self._standing(puzzle) == "waiting":
            self.app.mention(_("This is practice: an answer counts once the puzzle is due."))
        part = (GoOutPart if puzzle.theme == "go-out" else PuzzlePart)(
            self.app,
            puzzle if puzzle.theme == "own" else with_solver(puzzle, profile.name),
            words.title(puzzle, is_mixed=is_mixed),
            _("Next puzzle"),
            partial(self._record, puzzle),
        )
        if isinstance(part, GoOutPart):
            part.hides_goal = is_mixed
        self.app.push_screen(part.table(), lambda wants_next: go_on() if wants_next else None)

    def _record(self, puzzle: Puzzle, is_right: bool) -> None:
        self._progress.record(puzzle.id, is_right, self.app.clock.today())
        self._grid.repaint()
        self._describe()

    def _go_on(self, puzzle: Puzzle) -> None:
        self._grid.move_to(self._grid.puzzles.index(self._after(puzzle)))
        self._solve()
