"""Finding the saved games that are copies of one match, and the copy that counts."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pumba_core.events import HintGiven
from pumba_core.log.errors import LogError, Problem
from pumba_core.log.format import Header, events_line, header_line
from pumba_core.log.reader import file_bytes, read_bytes, reopen
from pumba_core.log.summary import Summary
from pumba_core.log.timeline import Timeline
from pumba_core.table import Table
from pumba_tui.profile.saved_games import SavedGame, is_watched


class Copy(NamedTuple):
    game: SavedGame
    timeline: Timeline


def match_key(timeline: Timeline) -> str:
    """Return a text that is the same for every copy of a match, wherever the copy stops."""
    # With no seed, only its first deal tells a match from another of the same second.
    deal = timeline.moves[0] if timeline.moves and timeline.header.seed is None else ()
    return header_line(timeline.header) + events_line(deal)


def by_header(games: Iterable[SavedGame]) -> dict[Header, list[SavedGame]]:
    """Group the games that may be copies of each other, keeping their order."""
    groups = defaultdict[Header, list[SavedGame]](list)
    for game in games:
        if isinstance(game.summary, Summary) and not is_watched(game.path):
            groups[game.summary.header].append(game)
    return groups


def readable(games: Iterable[SavedGame]) -> Iterator[Copy]:
    """Yield the games that verify, oldest first. Of identical files, only the first is read."""
    seen = set[bytes]()
    for game in sorted(games, key=lambda game: game.modified):
        with suppress(LogError):
            if (content := file_bytes(game.path)) not in seen:
                seen.add(content)
                yield Copy(game, read_bytes(content).timeline)


def furthest(copies: Iterable[Copy]) -> Copy:
    """Return the copy that has the most lines."""
    return max(copies, key=lambda copy: len(copy.timeline.lines))


def people_playing(timeline: Timeline) -> list[int]:
    """Return the seats of the people who have yet to win or lose, even if a bot stands in."""
    seats = timeline.state.seats_in if timeline.winner is None else ()
    return [seat for seat in seats if seat in timeline.owned]


def unfinished_matches(games: Iterable[SavedGame]) -> Iterator[Copy]:
    """Yield the furthest copy of each match that no copy has finished, in the games' order."""
    for group in by_header(games).values():
        matches = defaultdict[str, list[Copy]](list)
        for copy in readable(group if any(game.is_unfinished for game in group) else ()):
            matches[match_key(copy.timeline)].append(copy)
        for copies in reversed(matches.values()):
            if all(copy.timeline.winner is None for copy in copies):
                yield furthest(copies)


def match_to_continue(games: Iterable[SavedGame]) -> Path | None:
    """Return the latest match that can be read and that a person is still in."""
    with_people = (
        game
        for game in games
        if isinstance(game.summary, Summary)
        and any(player.is_person for player in game.summary.header.players)
    )
    own = (copy for copy in unfinished_matches(with_people) if people_playing(copy.timeline))
    return next((copy.game.path for copy in own), None)


def note_help(timeline: Timeline, games: Iterable[SavedGame], path: Path | None) -> None:
    """Mark an unfinished match as assisted, at `path` and in each saved copy. Raises `LogError`."""
    copies = [game.path for game in by_header(games).get(timeline.header, []) if game.is_unfinished]
    for each in dict.fromkeys([path, *copies] if path else copies):
        try:
            reading, log = reopen(each)
        except LogError as error:
            if error.problem is Problem.IN_USE:
                raise
            continue  # one that cannot be opened cannot be resumed either
        found = reading.timeline
        if match_key(found) == match_key(timeline) and not found.is_assisted:
            for seat in people_playing(found)[:1]:
                Table(found, log).note(HintGiven(seat))
        log.close()
        if log.error:
            raise LogError(Problem.UNREADABLE, reason=log.error.strerror)
