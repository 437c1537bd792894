"""The commands that open a screen."""

import os
import sys
from argparse import Namespace
from collections.abc import Callable
from typing import TYPE_CHECKING

from pumba_core.bots import DEFAULT_BOT
from pumba_core.log.errors import LogError
from pumba_core.log.reader import read_file
from pumba_core.table import Table
from pumba_tui.cli.output import Failure, failing_on_bad_log
from pumba_tui.cli.setups import setup_from
from pumba_tui.match import lineup
from pumba_tui.profile import matches
from pumba_tui.profile.saved_games import latest_unfinished
from pumba_tui.profile.settings import Setup
from pumba_tui.wording.language import _

if TYPE_CHECKING:
    from pumba_tui.app.application import PumbaApp

Opening = Callable[["PumbaApp"], object]


def has_terminal() -> bool:
    # Textual reads standard input and draws on standard error.
    streams = (sys.stdin, sys.stdout, sys.stderr)
    return all(stream and stream.isatty() for stream in streams) and os.getenv("TERM") != "dumb"


def need_terminal() -> None:
    if not has_terminal():
        raise Failure(_("This command needs a terminal: run it in one, with nothing redirected."))


def run_app(args: Namespace, opening: Opening | None = None) -> int:
    need_terminal()
    from pumba_tui.app.application import PumbaApp

    app = PumbaApp(opening, args.speed, stored=args.stored, is_ascii=args.ascii)
    if sentence := app.run():
        raise Failure(sentence)
    return app.return_code or 0


def over_menu(opening: Opening) -> Opening:
    """For a dialog, which needs something behind it."""

    def both(app: "PumbaApp") -> None:
        app.show_menu()
        opening(app)

    return both


def check_log_is_new(args: Namespace) -> None:
    if args.log and os.path.lexists(args.log):
        raise Failure(_("{path} exists already, and a log is never overwritten.", path=args.log))


def new_table(args: Namespace, setup: Setup) -> Table:
    check_log_is_new(args)
    need_terminal()
    return matches.start(setup, args.seed, args.log)


def menu(args: Namespace) -> int:
    return run_app(args)


def play(args: Namespace) -> int:
    people = (
        [lineup.default_name(args.stored.settings)] if args.humans is None else args.humans or [""]
    )
    bots = [DEFAULT_BOT] * 3 * (len(people) == 1) if args.bots is None else args.bots
    table = new_table(args, setup_from(args, people, bots))
    return run_app(args, lambda app: app.sit_at(table))


def watch(args: Namespace) -> int:
    bots = [DEFAULT_BOT] * 4 if args.bots is None else args.bots
    table = new_table(args, setup_from(args, [], bots))
    return run_app(args, lambda app: app.sit_at(table))


def resume(args: Namespace) -> int:
    from pumba_tui.app import company

    path = args.file or latest_unfinished()
    if path is None:
        raise Failure(_("There is no unfinished match."))
    with failing_on_bad_log(path):
        if not has_terminal():
            read_file(path)  # a bad file is the more useful thing to report
        need_terminal()
        table, notices = matches.resume(path)
    try:
        room = company.reopen_room(table, args.listen)
    except company.CannotListen as error:
        raise Failure(str(error)) from None
    return run_app(args, lambda app: app.sit_at(table, notices, room))


def replay(args: Namespace) -> int:
    if args.file is None:
        return run_app(args, over_menu(lambda app: app.show_saved_games()))
    with failing_on_bad_log(args.file):
        try:
            reading = read_file(args.file)
        except LogError as error:
            if not (error.valid_part and error.valid_part.end and has_terminal()):
                raise
            run_app(args, over_menu(lambda app: app.open_replay(args.file)))
            raise
    return run_app(args, lambda app: app.show_replay(args.file, reading))
