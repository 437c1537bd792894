"""The command line. Textual is imported only by the commands that open a screen."""

import os
import sys
from argparse import Namespace
from collections.abc import Sequence

from pumba_tui.cli import output
from pumba_tui.cli.arguments import chosen_language, parser
from pumba_tui.cli.output import Failure, warn
from pumba_tui.profile.settings_file import SettingsFile
from pumba_tui.wording.ascii import terminal_needs_ascii
from pumba_tui.wording.language import speak

INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    try:
        stored = SettingsFile()
        speak(stored.settings.language)
        speak(chosen_language(argv) or stored.settings.language)
        args = parser().parse_args(argv, Namespace(stored=stored, ascii=False))
        output.is_ascii = args.ascii or stored.settings.ascii or terminal_needs_ascii()
        if complaint := stored.complaint():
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
