"""Runs a command with the user's profile, and says why if it fails."""

import os
import traceback
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime

from pumba_tui.cli.arguments import parser
from pumba_tui.cli.output import Bug, Failure, PipeClosed, warn
from pumba_tui.cli.parsing import chosen_language
from pumba_tui.kit.actions import REMAPPABLE
from pumba_tui.profile.folders import Folders
from pumba_tui.profile.profile import Profile
from pumba_tui.wording.language import _
from pumba_tui.wording.logs import how_to_resume


def run(argv: Sequence[str]) -> int:
    # The evaluator's matrices are small: numpy's extra threads would only take the screen's time.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    profile = Profile(Folders.of_user(), REMAPPABLE)
    with profile.reader.reading():
        try:
            return _run(argv, profile)
        except Failure as failure:
            if not isinstance(failure, PipeClosed):
                warn(f"pumba: {failure}")
            return failure.status
        except Exception as error:
            _report(error if isinstance(error, Bug) else Bug(error), profile.folders)
            return 1


def _run(argv: Sequence[str], profile: Profile) -> int:
    if language := chosen_language(argv):
        profile.reader.speak(language)
    args = parser().parse_args(argv)
    args.profile = profile
    profile.override(speed=args.speed, is_ascii="ascii" in args)
    if "plain" not in args:
        args.plain = profile.settings.plain or os.getenv("TERM") == "dumb"
    if complaint := profile.file.complaint():
        warn(f"pumba: {complaint}")
    return int(args.run(args) or 0)


def _report(bug: Bug, folders: Folders) -> None:
    warn("pumba: " + _("Sorry: a bug has stopped the game."))
    if bug.log:
        warn(how_to_resume(bug.log))
    details = "".join(traceback.format_exception(bug.error))
    report = folders.crashes / f"{datetime.now():%Y-%m-%d-%H%M%S}-{os.getpid()}.txt"
    with suppress(OSError):
        report.parent.mkdir(parents=True, exist_ok=True)
        report.write_text(details, encoding="utf-8", errors="replace")
        details = _("The details are in {path}", path=report)
    for line in details.splitlines():
        warn(line)
