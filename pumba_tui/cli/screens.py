"""The commands that open a screen."""

import os
import sys
from argparse import Namespace
from collections.abc import Callable
from typing import TYPE_CHECKING

from pumba_core.bots import DEFAULT_BOT
from pumba_core.table import Table
from pumba_tui import lineup, matches
from pumba_tui.cli.output import Failure
from pumba_tui.cli.setups import setup_from
from pumba_tui.locales import _

if TYPE_CHECKING:
    from pumba_tui.app import PumbaApp


def need_terminal() -> None:
    # Textual reads standard input and draws on standard error.
    streams = (sys.stdin, sys.stdout, sys.stderr)
    if not all(stream and stream.isatty() for stream in streams) or os.getenv("TERM") == "dumb":
        raise Failure(_("This command needs a terminal: run it in one, with nothing redirected."))


def run_app(args: Namespace, opening: Callable[["PumbaApp"], None] | None = None) -> int:
    need_terminal()
    from pumba_tui.app import PumbaApp

    app = PumbaApp(opening, args.speed or "normal")
    app.run()
    return app.return_code or 0


def new_table(args: Namespace, setup: matches.Setup) -> Table:
    taken = _("{path} exists already, and a log is never overwritten.", path=args.log)
    if args.log and os.path.lexists(args.log):
        raise Failure(taken)
    need_terminal()
    return matches.start(setup, args.seed, args.log)


def menu(args: Namespace) -> int:
    return run_app(args)


def play(args: Namespace) -> int:
    people = [lineup.default_name()] if args.humans is None else args.humans or [""]
    bots = [DEFAULT_BOT] * 3 * (len(people) == 1) if args.bots is None else args.bots
    table = new_table(args, setup_from(args, people, bots))
    return run_app(args, lambda app: app.sit_at(table))
