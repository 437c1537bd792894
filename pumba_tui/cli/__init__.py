"""The command line. Textual is imported only by the commands that open a screen."""

import os
import sys
from argparse import Namespace
from collections.abc import Sequence

from pumba_tui.cli.arguments import chosen_language, parser
from pumba_tui.cli.output import Failure, warn
from pumba_tui.kit.actions import REMAPPABLE
from pumba_tui.profile.folders import Folders
from pumba_tui.profile.profile import Profile

INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    profile = Profile(Folders.of_user(), REMAPPABLE)
    with profile.reader.reading():
        return _run(sys.argv[1:] if argv is None else argv, profile)


def _run(argv: Sequence[str], profile: Profile) -> int:
    try:
        if language := chosen_language(argv):
            profile.reader.speak(language)
        args = parser().parse_args(argv, Namespace(profile=profile, ascii=False))
        profile.override(speed=args.speed, is_ascii=args.ascii)
        if complaint := profile.file.complaint():
            warn(f"pumba: {complaint}")
        return int(args.run(args) or 0)
    except Failure as failure:
        warn(f"pumba: {failure}")
        return failure.status
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
