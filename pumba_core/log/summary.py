"""Summarising a log from its first and last lines, for lists. No move is checked."""

from pathlib import Path
from typing import NamedTuple

from pumba_core.events import MatchEnded, SeatChanged
from pumba_core.log.errors import LogError
from pumba_core.log.format import Header
from pumba_core.log.parse import parse_events, parse_header
from pumba_core.log.reader import as_log_errors, read_file

_END_SIZE = 4096  # bytes


class Summary(NamedTuple):
    """A log's header, and the winner's seat if the match has ended."""

    header: Header
    winner: int | None


def summarise(path: Path) -> Summary:
    """Read a log's header and winner, from its two ends if possible. Raises `LogError`."""
    with as_log_errors(), path.open("rb", buffering=0) as file:
        head = file.read(_END_SIZE)
        file.seek(max(0, file.seek(0, 2) - _END_SIZE))
        tail = file.read()
    try:
        return _from_ends(head, tail)
    except (LogError, ValueError):
        # An unusual file: the full reader will understand it, or say what is wrong.
        timeline = read_file(path).timeline
        return Summary(timeline.header, timeline.winner)


def _from_ends(head: bytes, tail: bytes) -> Summary:
    header = parse_header(head.partition(b"\n")[0].decode("utf-8-sig"))
    # A change of seat may follow the end, so the line before it has the last word.
    for line in reversed(tail.rstrip().split(b"\n")):
        match parse_events(line.decode()):
            case [SeatChanged()]:
                continue
            case [*_, MatchEnded(winner)] if 0 <= winner < len(header.players):
                return Summary(header, winner)
        break
    return Summary(header, None)
