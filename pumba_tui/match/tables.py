"""Opening a table for a match, with its log."""

from datetime import UTC, datetime
from pathlib import Path

from msgspec.structs import replace

from pumba_core.bots import known_bot
from pumba_core.career.challenge import Challenge
from pumba_core.events import SeatChanged
from pumba_core.log.reader import reopen
from pumba_core.log.timeline import Timeline
from pumba_core.log.writer import LogWriter, whole_log
from pumba_core.players import Player
from pumba_core.shuffle import fresh_seed
from pumba_core.table import Table
from pumba_tui.match.lineup import Setup, seat_players
from pumba_tui.match.notices import Announcement, BotUnknown, LineTorn


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


def start(setup: Setup, path: Path, seed: int | None = None) -> Table:
    """Start a match, logged at `path`. Raises `FileExistsError` rather than overwrite it."""
    log = LogWriter.create(path)
    return Table.start(
        setup.players, setup.rules, rules_name=setup.rules_name, seed=seed, log=log, started=now()
    )


def start_challenge(
    challenge: Challenge, name: str, path: Path, seed: int, started: datetime
) -> Table:
    """Start a daily or ladder match. `started` is local time, so that the log has the local day."""
    players, log = seat_players([name], challenge.bots), LogWriter.create(path)
    return Table.start(players, challenge.rules, seed=seed, log=log, started=started)


def resume(path: Path) -> tuple[Table, list[Announcement]]:
    """Return a table as it was left, and what its people should be told. Raises `LogError`."""
    reading, log = reopen(path)
    table = Table(reading.timeline, log)
    notices: list[Announcement] = [LineTorn(reading.torn_line)] if reading.torn_line else []
    for seat, player in enumerate(() if table.is_over else table.timeline.players):
        if player.bot is not None and (stand_in := known_bot(player.bot)) != player.bot:
            table.note(SeatChanged(seat, stand_in))
            notices.append(BotUnknown(player.bot, player.name))
    return table, notices


def branch(timeline: Timeline, position: int, seat: int, path: Path) -> Table:
    """Return an assisted copy of a match up to a position, with a person in one seat."""
    players = tuple(
        Player(player.name, None if index == seat else known_bot(player.bot))
        for index, player in enumerate(timeline.players)
    )
    seed = fresh_seed() if timeline.header.seed is None else timeline.header.seed
    header = replace(timeline.header, players=players, started=now(), seed=seed, assisted=True)
    copy = Timeline(header)
    bot = timeline.header.players[seat].bot
    if bot:  # so that a review does not charge the person with the bot's moves
        copy.note(SeatChanged(seat, known_bot(bot)))
    for move, state in zip(timeline.moves[:position], timeline.states[1:], strict=False):
        copy.append(move, state)
    if bot:
        copy.note(SeatChanged(seat, None))
    log = LogWriter.create(path)
    log.write(whole_log(copy))
    return Table(copy, log)
