"""Reopens a saved match, or a room in whatever stage it was left."""

import os
from pathlib import Path

from pumba_core.log.errors import LogError, Problem
from pumba_tui.feeds.opened import OpenMatch
from pumba_tui.match import tables
from pumba_tui.match.notices import MatchLost
from pumba_tui.net.address import CannotListen, Endpoint
from pumba_tui.profile.copies import by_header, match_to_continue, unfinished_matches
from pumba_tui.profile.profile import Profile
from pumba_tui.room.logs import resume_match
from pumba_tui.room.record import RoomRecord, match_id
from pumba_tui.room.store import Store, to_continue


def latest(profile: Profile) -> Path | RoomRecord | None:
    """Return the match or room that a person last left, or else a match between bots."""
    games = list(profile.games)
    between_bots = (copy.game.path for copy in unfinished_matches(games))
    store = Store(profile.folders.private, profile.games.new_path)
    return to_continue(store, match_to_continue(games)) or next(between_bots, None)


def resume(
    saved: Path | RoomRecord, profile: Profile, elsewhere: Endpoint | None = None
) -> OpenMatch:
    """Reopen a log with its room, or a room with its log. Raises `LogError` or `CannotListen`."""
    if isinstance(saved, RoomRecord):
        opened, record = match_of(saved, profile), saved
    else:
        table, notices = tables.resume(saved)
        found = Store(profile.folders.private, profile.games.new_path).find(table.timeline.header)
        if table.is_over and not found:
            table.close()
            raise LogError(Problem.AFTER_THE_END)
        if not found:
            return OpenMatch(table, notices)
        opened, record = OpenMatch(table, notices), found
    from pumba_tui.web.hosting import reopen  # a match against bots need not load a server

    try:
        opened.listening = reopen(record, elsewhere)
    except CannotListen:
        if opened.table:
            opened.table.close()
        raise
    return opened


def log_of(saved: Path | RoomRecord) -> Path:
    return saved if isinstance(saved, Path) else Path(os.fsdecode(saved.log or b""))


def match_of(record: RoomRecord, profile: Profile) -> OpenMatch:
    """Open a room's match, or give it no table if it has none that can be read."""
    if not (record.match and record.log):
        return OpenMatch(None)
    path = log_of(record)
    if not os.path.lexists(path):  # it may have been renamed
        groups = by_header(profile.games).items()
        path = next((g[0].path for header, g in groups if match_id(header) == record.match), path)
    try:
        return OpenMatch(*resume_match(record, path))
    except LogError as error:
        if error.problem is Problem.IN_USE:
            raise
        return OpenMatch(None, [MatchLost(path, error)])
