"""What `simulate` and `tournament` share: playing under a progress bar, and naming faulty bots."""

import signal
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from threading import Event
from time import sleep

from pumba_core.bots.custom import SourceLine, line_at_fault
from pumba_core.bots.names import is_program
from pumba_core.simulate import Series
from pumba_core.tally import Forfeit, Result, Tally
from pumba_tui.cli import INTERRUPTED
from pumba_tui.cli.output import Failure, progress_bar, warn
from pumba_tui.system.limits import import_time
from pumba_tui.system.programs import given_command
from pumba_tui.system.referee import Referee
from pumba_tui.system.signals import handled_by
from pumba_tui.system.worker import WorkerDied, call_in_process, cores
from pumba_tui.wording.faults import forfeit_notice
from pumba_tui.wording.language import _

_TICK = 0.02  # seconds between looks at the workers, which waking for every result would slow


def play_with_progress(
    args: Namespace,
    series: Series,
    numbers: range,
    count: Callable[[Result], None],
    is_over: Callable[[], bool] = lambda: False,
) -> int:
    """Play matches, have each counted in order, and return the exit status."""
    jobs, interrupted = min(len(numbers), args.jobs or cores()), Event()
    try:
        # An exception could land anywhere among the workers, so Ctrl+C only sets a flag.
        with (
            handled_by(lambda *_args: interrupted.set(), signal.SIGINT),
            progress_bar(numbers.stop, done=numbers.start) as advance,
            closing(Referee(series, numbers, jobs, args.move_time)) as referee,
        ):
            while not (referee.is_done or is_over() or interrupted.is_set()):
                for result in (results := referee.poll()):
                    count(result)
                if results:
                    advance(len(results))
                sleep(min(_TICK, args.move_time / 10))
    except WorkerDied:
        warn(_("A process that was playing matches has died, so these results are partial."))
        return 1
    return INTERRUPTED if interrupted.is_set() else 0


@contextmanager
def failing_to_save(folder: Path | None) -> Iterator[None]:
    """Turn an `OSError` into a failure that names the file."""
    try:
        yield
    except OSError as error:
        path = error.filename or folder
        raise Failure(
            _("{path} cannot be saved: {reason}.", path=path, reason=error.strerror)
        ) from None


def names_as_given(series: Series) -> list[str]:
    """Return the name of each bot, with a program's command in full."""
    return [given_command(str(player.bot)) or str(player.bot) for player in series.players]


def name_the_faulty(series: Series, tally: Tally, move_time: float) -> None:
    """Warn once of each bot that forfeited, however many places it had."""
    for name in dict.fromkeys(series.custom_bots):
        places = [place for place in tally.forfeits if series.players[place].bot == name]
        if places:
            first = min(tally.first_forfeits[place] for place in places)
            count = sum(tally.forfeits[place] for place in places)
            seconds = import_time(move_time) if first.method == "import" else move_time
            warn(forfeit_notice(name, first, _line_of(name, first, move_time), count, seconds))


def _line_of(name: str, forfeit: Forfeit, move_time: float) -> SourceLine | None:
    if not is_program(name) and forfeit.method != "import":
        find = partial(line_at_fault, name, forfeit.method, forfeit.fault)
        with suppress(TimeoutError, WorkerDied):
            return call_in_process(find, import_time(move_time))
    return None
