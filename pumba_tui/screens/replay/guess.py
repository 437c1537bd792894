"""Guess the move: a replay that stops at one seat's choices, and takes the viewer's."""

from collections.abc import Callable, Sequence
from copy import copy
from functools import partial

from textual.app import ComposeResult
from textual.containers import Center

from pumba_core.analysis.choices import Choice, Judged, Verdict, contrast_in, same_move
from pumba_core.analysis.guesses import Guess, next_choice
from pumba_core.commands import TurnCommand
from pumba_core.log.positions import round_move_at
from pumba_core.log.timeline import Timeline
from pumba_core.players import Player
from pumba_core.view import Viewer
from pumba_tui.feeds.replay import ReplayFeed
from pumba_tui.feeds.seat import Request
from pumba_tui.kit.dialogs import Dialog
from pumba_tui.kit.figures import Figures
from pumba_tui.kit.forms import PushButton, TextLabel
from pumba_tui.kit.page import bind
from pumba_tui.kit.shell import Shell
from pumba_tui.screens.coach.deck import DeckDialog
from pumba_tui.screens.coach.why import Why, numbers_label
from pumba_tui.screens.play.moves import PlayPart
from pumba_tui.screens.table import TableScreen
from pumba_tui.screens.table_part import TablePart
from pumba_tui.wording import guesses as words
from pumba_tui.wording.language import _, template
from pumba_tui.wording.names import who
from pumba_tui.wording.prompts import Prompt, joined, situation


class GuessAnswer(Why):
    """Shows a guess beside the move that was played and the coach's, with the reason."""

    BINDINGS = [*bind("why")]

    def __init__(self, guess: Guess, name: str, players: Sequence[Player]) -> None:
        super().__init__(words.answer(guess, name), contrast_in(*guess.guessed), players)
        self._shows_arithmetic = False

    def buttons(self) -> list[PushButton]:
        buttons = [PushButton(_("Go on"), self.close), *self.show_me_button()]
        if self._contrast:
            buttons.append(PushButton(numbers_label(self.app), self.action_why))
        return buttons

    def action_why(self) -> None:
        self._shows_arithmetic = not self._shows_arithmetic
        self.think(self.explain)


class GuessScore(Dialog[None]):
    HEADING = template("Your score")
    GUARDS_ENTER = True

    def __init__(self, guesses: Sequence[Guess], name: str) -> None:
        super().__init__()
        self._guesses, self._player, self._figures = guesses, name, Figures()

    def body(self) -> ComposeResult:
        yield TextLabel(words.agreement(self._guesses, self._player), "aside")
        yield Center(self._figures)

    def on_resize(self) -> None:
        rows = words.final_score(self._guesses, self._player)
        self._figures.show(rows, min(64, self.app.size.width) - 4)


def guess_table(
    app: Shell, timeline: Timeline, position: int, seat: int, seek: Callable[[int], None]
) -> TableScreen:
    """Return a table for guessing a seat's moves. `seek` is given the position at which it ends."""
    # Only a person's seat is offered moves.
    seated = copy(timeline)
    seated.players = tuple(
        Player(player.name) if each == seat else player
        for each, player in enumerate(timeline.players)
    )
    feed = ReplayFeed(seated, position, Viewer(seat), app.profile.speed, app.clock)
    guess = GuessPart(feed, seat, seek)
    return TableScreen(feed, guess.play, guess)


class GuessPart(TablePart):
    """Plays a match as it went, stopping for a guess wherever the seat had a choice."""

    def __init__(self, feed: ReplayFeed, seat: int, seek: Callable[[int], None]) -> None:
        self._feed, self._seat, self._seek = feed, seat, seek
        self.play = PlayPart(self._take, tip_offs=False, auto_call=True)
        self.guesses: list[Guess] = []
        self._choice = next_choice(feed.timeline, feed.position, seat)
        self._is_over = False

    @property
    def is_asking(self) -> bool:
        return self._choice is not None and self._choice.position == self._feed.position

    def set_up(self) -> None:
        self.screen.board.piles.offers_deck = True
        self.screen.leave_label = _("Finish")
        self._cache = self.app.coach.cache_for(self._feed.timeline)

    def start(self) -> None:
        self._run_on()

    def stop(self) -> None:
        self._cache.save()

    def actions(self) -> Sequence[str]:
        return ("deck", "leave")

    def prompt(self, so_far: Prompt) -> Prompt:
        return so_far if self.is_asking else Prompt(situation(self.view))

    def update(self) -> None:
        feed, title_bar = self._feed, self.screen.board.title_bar
        at = round_move_at(feed.timeline, feed.position)
        title_bar.subtitle = joined(
            str(at), words.running_score(self.guesses) or _("Guess the move")
        )
        title_bar.repaint()

    def at_rest(self) -> None:
        if self._choice is None and not self._feed.is_playing:
            self.action_leave()

    def _run_on(self) -> None:
        """Play to the next choice or, after the last, to the end of its round."""
        feed = self._feed
        round_ends = (deal - 1 for deal in feed.timeline.deals if deal > feed.position)
        feed.play_to(self._choice.position if self._choice else next(round_ends, feed.end))

    def _take(self, request: Request) -> None:
        if self._choice and self.is_asking and isinstance(request, TurnCommand):
            self.screen.flash(_("Thinking…"), "calm")
            self.screen.think(partial(self._answer, self._choice, request))
        else:
            self.screen.flash(_("Only a choice of moves is guessed: the rest plays itself"), "calm")

    async def _answer(self, choice: Choice, move: TurnCommand) -> None:
        is_same = choice.played is not None and same_move(choice.played, move)
        played = await self._judged(choice)
        guess = Guess(
            played if is_same else await self._judged(choice._replace(played=move)), played
        )
        self.screen.flashed = None
        if self.app.screen is self.screen and not self._is_over:
            self.guesses.append(guess)
            answer = GuessAnswer(guess, who(self.view, self._seat), self._feed.timeline.players)
            self.app.push_screen(answer, self._go_on)

    async def _judged(self, choice: Choice) -> Judged:
        [verdict] = await self.app.coach.answers(self._cache, [choice])
        assert isinstance(verdict, Verdict)
        return choice, verdict

    def _go_on(self, _answer: None) -> None:
        self._choice = next_choice(self._feed.timeline, self._feed.position + 1, self._seat)
        self._feed.forward()
        self._run_on()

    def action_deck(self) -> None:
        seen = self._feed.timeline.seat_view(self._feed.position, self._seat)
        self.app.push_screen(DeckDialog(self.view, seen))

    def action_leave(self) -> None:
        if self._is_over:
            return
        self._is_over = True
        self._feed.set_playing(False)
        self._seek(self._feed.position)
        if self.guesses:
            score = GuessScore(self.guesses, who(self.view, self._seat))
            self.app.push_screen(score, self._close)
        else:
            self.screen.close()

    def _close(self, _answer: None) -> None:
        self.screen.call_later(self.screen.close)
