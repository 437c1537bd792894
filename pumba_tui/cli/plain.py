"""Runs a command line by line, in place of the app."""

import asyncio
import signal
import sys
from argparse import Namespace
from collections.abc import Awaitable
from contextlib import closing, suppress
from typing import Any, TextIO

from pumba_tui.app.openings import Welcome
from pumba_tui.cli.output import Bug, Failure, say
from pumba_tui.feeds.opened import OpenMatch
from pumba_tui.plain import matches, menu
from pumba_tui.plain.console import Console, EndOfInput
from pumba_tui.plain.session import CannotGoOn, Session
from pumba_tui.screens import destinations as to
from pumba_tui.system import tasks
from pumba_tui.system.clock import Clock
from pumba_tui.system.pool import Pool
from pumba_tui.system.signals import ENDINGS, handled_by
from pumba_tui.wording.language import _


def run_lines(args: Namespace, destination: object) -> int:
    """Play what a destination stands for, and return the exit status."""
    args.profile.read_plainly()
    return asyncio.run(_Run(args).to(destination))


def _open(session: Session, destination: object) -> Awaitable[None]:
    match destination:
        case Welcome():
            return menu.menu(session)
        case OpenMatch():
            return matches.sit(session, destination)
        case to.Daily(day) | to.PlayDaily(day):
            return matches.play_daily(session, day or session.clock.today())
        case to.Channel():
            return matches.watch_channel(session)
        case to.SavedGames():
            return menu.saved_games(session)
        case to.Replay(match, position):
            return matches.replay(session, match, position)
        case to.Join(address, name, is_spectator):
            from pumba_tui.plain.online import join

            return join(session, address, name, is_spectator=is_spectator)
        case to.Host(listener, plan):
            from pumba_tui.web.hosting import new_room

            return matches.sit(session, OpenMatch(None, listening=new_room(plan, listener)))
    raise CannotGoOn(_("This command has no line-by-line form. For the screen, add --no-plain."))


class _Run:
    """Ends the game at the first signal, failure to write, or bug, with the match saved."""

    def __init__(self, args: Namespace) -> None:
        self._args = args
        self._game: asyncio.Task[None] | None = None
        self._status: int | None = None
        self._error: BaseException | None = None

    async def to(self, destination: object) -> int:
        loop, clock, args = asyncio.get_running_loop(), Clock(), self._args
        loop.set_exception_handler(self._on_loop_error)
        console = Console(_standard_input(), self._write, clock, self._ring)
        session = Session(args.profile, console, clock, Pool(clock), args.speed)

        def on_signal(number: int, _frame: object) -> None:
            # Ctrl+C is an ordinary way to leave, as it is in the app.
            status = 0 if number == signal.SIGINT else 128 + number
            loop.call_soon_threadsafe(self._stop, status)

        async def play() -> None:
            await _open(session, destination)

        self._game = game = asyncio.create_task(play())
        with closing(session.pool), handled_by(on_signal, *ENDINGS):
            await asyncio.wait([game])
        error = self._error if game.cancelled() else game.exception() or self._error
        if self._status is not None or error is None or isinstance(error, EndOfInput):
            return self._status or 0
        if isinstance(error, CannotGoOn):
            raise Failure(str(error))
        raise error if isinstance(error, Failure) else Bug(error, session.unfinished_log())

    def _stop(self, outcome: int | BaseException) -> None:
        if self._status is None and self._error is None:
            if isinstance(outcome, int):
                self._status = outcome
            else:
                self._error = outcome
            if self._game:
                self._game.cancel()

    def _write(self, line: str) -> None:
        try:
            say(line)
        except Failure as failure:
            self._stop(failure)

    def _ring(self) -> None:
        with suppress(OSError):
            if sys.stdout and sys.stdout.isatty():
                print("\a", end="", flush=True)

    def _on_loop_error(self, loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        if context["message"] == tasks.FAILED:
            self._stop(context["exception"])
        else:
            loop.default_exception_handler(context)


def _standard_input() -> TextIO | None:
    """Return a reader of its own, since Python aborts if it ends while a thread has `sys.stdin`."""
    with suppress(OSError):
        if sys.stdin:
            encoding = sys.stdin.encoding
            return open(sys.stdin.fileno(), encoding=encoding, errors="replace", closefd=False)
    return None
