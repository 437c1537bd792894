"""Opens the channel's matches, and keeps its record."""

import random
from collections.abc import Callable

from pumba_core.bots import CAST
from pumba_core.table import Table
from pumba_core.view import TableView
from pumba_tui.match import tables
from pumba_tui.match.lineup import Setup, seat_players
from pumba_tui.profile.channel import ChannelFolder, Record
from pumba_tui.system.pool import Pool
from pumba_tui.wording.language import _

SEATS = 4


def next_line_up(champion: str | None) -> list[str]:
    """Return characters at random, in a random order. The last match's winner stays on."""
    staying = [champion] if champion else []
    others = random.sample([bot for bot in CAST if bot != champion], SEATS - len(staying))
    return random.sample([*staying, *others], SEATS)


def next_table(folder: ChannelFolder, champion: str | None, pool: Pool) -> Table:
    """Start the channel's next match."""
    if champion:
        # A worker holds on to the memory of its largest search, so each match gets new ones.
        pool.close()
    return tables.start(Setup(seat_players([], next_line_up(champion))), folder.new_log_path())


def read_record(folder: ChannelFolder, warn: Callable[[str], None]) -> Record | None:
    """Return the record, or say why not. One that cannot be read is never written over."""
    try:
        return folder.record()
    except (OSError, ValueError, RecursionError):
        warn(_("{path} cannot be read, so no record is being kept.", path=folder.record_path))
        return None


def record_result(
    folder: ChannelFolder, result: TableView, pick: int | None, warn: Callable[[str], None]
) -> Record | None:
    """Add a finished match to the record, and return that if it can be read."""
    if record := read_record(folder, warn):
        record.add(result, pick)
        try:
            folder.save(record)
        except OSError as error:
            warn(_("The record cannot be saved: {reason}.", reason=error.strerror))
    return record
