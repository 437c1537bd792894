"""`pumba replay`."""

from argparse import Namespace

from pumba_core.log.errors import LogError
from pumba_core.log.reader import read_file
from pumba_tui.cli.output import failing_on_bad_log
from pumba_tui.cli.screens import has_terminal, run_app
from pumba_tui.screens import destinations as to


def replay(args: Namespace) -> int:
    if args.file is None:
        return run_app(args, to.Menu(), to.SavedGames())
    with failing_on_bad_log(args.file):
        try:
            reading = read_file(args.file)
        except LogError as error:
            if error.valid_part and error.valid_part.end and has_terminal():
                run_app(args, to.Menu(), to.Replay(args.file))
            raise
    return run_app(args, to.Replay(reading, log=args.file))
