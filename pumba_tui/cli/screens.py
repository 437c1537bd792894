"""The commands that open a screen."""

import gc
import os
import sys
from argparse import Namespace
from pathlib import Path

from pumba_core.bots import DEFAULT_BOT
from pumba_core.log.reader import read_file
from pumba_tui.app.openings import Welcome
from pumba_tui.cli.output import Bug, Failure, abandon, failing_on_bad_log, say
from pumba_tui.cli.setups import setup_from
from pumba_tui.feeds.opened import OpenMatch
from pumba_tui.match.lineup import Setup, characters_of
from pumba_tui.screens import destinations as to
from pumba_tui.system.clock import Clock
from pumba_tui.system.signals import ENDINGS, HUNG_UP, handled_by
from pumba_tui.wording.language import _


def has_terminal() -> bool:
    # Textual reads standard input and draws on standard error.
    streams = (sys.stdin, sys.stdout, sys.stderr)
    return all(stream and stream.isatty() for stream in streams) and os.getenv("TERM") != "dumb"


def can_show(args: Namespace) -> bool:
    return bool(args.plain) or has_terminal()


def need_terminal(args: Namespace) -> None:
    if not can_show(args):
        fault = _("This command needs a terminal: run it in one, with nothing redirected.")
        raise Failure(f"{fault} {_('With --plain, a match is played without one.')}")


def run_app(args: Namespace, *opening: object) -> int:
    """Run the app on these destinations, and return the exit status.

    A dialog needs the menu before it, to have something behind. Line by line, only the last counts.
    """
    if args.plain:
        from pumba_tui.cli.plain import run_lines

        return run_lines(args, opening[-1])
    need_terminal(args)
    gc.disable()  # until the first frame: loading makes much, and frees next to nothing
    from pumba_tui.app.application import PumbaApp

    args.profile.prepares_reviews = True
    app = PumbaApp(args.profile, *opening)
    with handled_by(app.end_on_signal, *ENDINGS):
        sentence = app.run()
    if app.return_code == HUNG_UP:
        abandon(sys.stderr)
    else:
        for line in app.parting_words.splitlines():
            say(line)
    if app.bug:
        raise Bug(app.bug, app.unfinished_log())
    if sentence:
        raise Failure(sentence)
    return app.return_code or 0


def check_log_is_new(args: Namespace) -> None:
    if args.log and os.path.lexists(args.log):
        raise Failure(_("{path} exists already, and a log is never overwritten.", path=args.log))


def _start(args: Namespace, setup: Setup) -> int:
    from pumba_tui.match import tables

    check_log_is_new(args)
    need_terminal(args)
    path = args.log or args.profile.games.new_path()
    return run_app(args, OpenMatch(tables.start(setup, path, args.seed)))


def menu(args: Namespace) -> int:
    return run_app(args, Welcome())


def play(args: Namespace) -> int:
    people = [args.profile.name] if args.humans is None else args.humans or [""]
    bots = args.bots
    if bots is None:
        bots = characters_of(DEFAULT_BOT, 3) if len(people) == 1 else []
    return _start(args, setup_from(args, people, bots))


def watch(args: Namespace) -> int:
    chosen = (args.bots, args.seed, args.log, args.target)
    if all(each is None for each in chosen) and args.rules == "classic" and not args.set:
        return run_app(args, to.Channel())
    usual = [*characters_of(DEFAULT_BOT, 3), *characters_of("novice", 1)]
    return _start(args, setup_from(args, [], usual if args.bots is None else args.bots))


def daily(args: Namespace) -> int:
    from pumba_tui.profile.challenges import Challenges

    day = args.date or Clock().today()
    attempts = Challenges(args.profile.games).on_day(day)
    if attempts and attempts[0].has_won is not None:
        return run_app(args, to.Daily(day))
    return run_app(args, to.Menu(), to.PlayDaily(day))


def puzzles(args: Namespace) -> int:
    return run_app(args, to.Puzzles())


def resume(args: Namespace) -> int:
    from pumba_tui.feeds import resuming
    from pumba_tui.net import address

    saved = args.file or resuming.latest(args.profile)
    if saved is None:
        raise Failure(_("There is no unfinished match."))
    with failing_on_bad_log(resuming.log_of(saved)):
        if isinstance(saved, Path) and not can_show(args):
            read_file(saved)  # a bad file is the more useful thing to report
        need_terminal(args)
        try:
            opened = resuming.resume(saved, args.profile, args.listen)
        except address.CannotListen as error:
            raise Failure(str(error)) from None
    if opened.listening:
        opened.listening.record.speed = args.speed or opened.listening.record.speed
    return run_app(args, opened)
