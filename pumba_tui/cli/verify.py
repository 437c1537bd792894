"""`pumba verify`."""

import os
from argparse import Namespace
from glob import glob
from pathlib import Path

from pumba_core.log.errors import LogError
from pumba_core.log.reader import Reading, read_file
from pumba_tui.cli.output import say, warn
from pumba_tui.wording import logs
from pumba_tui.wording.language import _, ngettext


def verify(args: Namespace) -> int:
    status = 0
    for path in (path for pattern in args.files for path in _expanded(pattern)):
        try:
            say(f"{path}: {_verdict(read_file(path))}")
        except LogError as error:
            warn(logs.fault_in(path, error))
            status = 1
    return status


def _expanded(pattern: Path) -> list[Path]:
    """Return the files that a pattern matches, since no shell on Windows expands it."""
    found = [] if os.path.lexists(pattern) else glob(str(pattern))  # noqa: PTH207
    return sorted(map(Path, found)) or [pattern]


def _verdict(reading: Reading) -> str:
    timeline = reading.timeline
    count = timeline.end - len(timeline.deals)
    facts = [_("ok"), ngettext("{n} move", "{n} moves", count)]
    if timeline.winner is None:
        facts.append(_("unfinished"))
    else:
        facts.append(_("{name} won", name=timeline.players[timeline.winner].name))
    if timeline.is_assisted:
        facts.append(_("assisted"))
    notice = f" {logs.torn_notice(reading.torn_line)}" if reading.torn_line else ""
    return ", ".join(facts) + "." + notice
