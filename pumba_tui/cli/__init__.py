"""The command line. Textual is imported only by the commands that open a screen."""

import sys
from collections.abc import Sequence

INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    try:
        from pumba_tui.cli.running import run  # here, so that Ctrl+C while loading is caught too

        return run(sys.argv[1:] if argv is None else argv)
    except KeyboardInterrupt:
        # No words, since the language may not be known yet.
        print("pumba: Ctrl+C", file=sys.stderr)
        return INTERRUPTED
