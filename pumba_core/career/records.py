"""What a match says about each person who has won or lost it, and what many records add up to."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from msgspec import Struct

from pumba_core import events as ev
from pumba_core.bots import BUILT_IN, LEVELS, level_of
from pumba_core.log.timeline import Timeline
from pumba_core.players import Player
from pumba_core.scoring import placings

PEOPLE, CUSTOM = "people", "custom"
_BY_STRENGTH = (PEOPLE, *sorted(LEVELS, key=lambda bot: LEVELS[bot].strength), CUSTOM)


class Rival(Struct, frozen=True, array_like=True):
    name: str
    bot: str | None
    placing: int


class Record(Struct, frozen=True):
    name: str
    seat: int
    seed: int | None
    target: int
    placing: int
    rivals: tuple[Rival, ...]
    is_assisted: bool
    is_shared: bool  # with a stand-in, or with the match that it was taken over from
    has_won: bool
    level: str  # of the strongest bot at the table
    seats: int
    rounds: int
    points: int
    calls_due: int
    calls_forgotten: int
    catches: int
    rounds_in_a_row: int  # won
    furthest_behind: int  # the leader, in points
    round_limit: int = 0  # the setting `rounds`


class WinRate(Struct, frozen=True):
    matches: int
    wins: int
    win_rate: float


class Statistics(Struct, frozen=True):
    matches: int
    wins: int
    win_rate: float
    by_level: dict[str, WinRate]
    by_table_size: dict[int, WinRate]
    current_streak: int
    best_streak: int
    points_per_round: float
    calls_due: int
    calls_forgotten: int
    catches: int


def records_in(timeline: Timeline) -> list[Record]:
    """Return a record for each person who has won the match, or been put out of it."""
    decided = ((as_decided(timeline, seat), seat) for seat in sorted(timeline.owned))
    return [_record(at, seat) for at, seat in decided if at and seat in at.owned]


def as_decided(timeline: Timeline, seat: int) -> Timeline | None:
    """Return the match as it stood when a seat won or was put out, or None if it is still in.

    An undo takes back a loss only in a match that was already assisted.
    """
    losses = [n for n, line in enumerate(timeline.lines, 1) if ev.PlayerEliminated(seat) in line]
    # At a match's last round, those who are still in lose with no event of their own.
    if timeline.winner not in (None, seat) and seat in timeline.states[-2].seats_in:
        losses = sorted({*losses, len(timeline.lines)})
    if not losses or losses == [len(timeline.lines)]:
        return timeline if losses or timeline.winner == seat else None
    if not (first := timeline.first_lines(losses[0])).is_assisted:
        return first
    if seat in timeline.state.seats_in:
        return timeline if timeline.winner == seat else None
    return timeline.first_lines(losses[-1])


def _record(timeline: Timeline, seat: int) -> Record:
    due = forgotten = catches = 0
    for move, before in zip(timeline.moves, timeline.states, strict=False):
        for event in move[:2]:
            if isinstance(event, ev.PlayerCaught):
                catches += event.by == seat
            elif isinstance(event, ev.CardPlayed) and len(before.hands[event.seat]) == 2:
                due += event.seat == seat
                forgotten += event.seat == seat and event is move[0]
    had_stand_in = timeline.had_stand_in(seat)
    end, players = timeline.state, list(timeline.header.players)
    for owned in timeline.owned:  # a bot that somebody took over is no measure of anybody
        players[owned] = Player(timeline.players[owned].name)
    levels = [level_of(p.bot) if p.bot in BUILT_IN else CUSTOM for p in players if p.bot]
    places = placings(end.totals, end.out_in_round)
    everyone = [Rival(p.name, p.bot, place) for p, place in zip(players, places, strict=True)]
    return Record(
        name=players[seat].name,
        seat=seat,
        seed=timeline.header.seed,
        target=end.rules.target,
        placing=places[seat],
        rivals=(*everyone[:seat], *everyone[seat + 1 :]),
        is_assisted=timeline.is_assisted or had_stand_in,
        is_shared=timeline.header.assisted or had_stand_in,
        has_won=seat == timeline.winner,
        level=max([PEOPLE, *filter(None, levels)], key=_BY_STRENGTH.index),
        seats=len(players),
        rounds=end.round,
        points=end.totals[seat],
        calls_due=due,
        calls_forgotten=forgotten,
        catches=catches,
        rounds_in_a_row=max(_runs(result.winner == seat for result in end.sheet)),
        furthest_behind=max(r.totals[seat] - min(r.totals) for r in end.sheet),
        round_limit=end.rules.rounds,
    )


def _runs(wins: Iterable[bool]) -> list[int]:
    """Return the length of each run of wins, and 0 for each run of losses."""
    return [len(list(run)) if won else 0 for won, run in groupby(wins)] or [0]


def _win_rate(records: Iterable[Record]) -> WinRate:
    won = [record.has_won for record in records]
    return WinRate(len(won), sum(won), sum(won) / max(1, len(won)))


def statistics(records: Sequence[Record]) -> Statistics:
    """Add up one person's records, which must come oldest first."""
    overall = _win_rate(records)
    streaks = _runs(record.has_won for record in records)
    levels = [level for level in _BY_STRENGTH if any(r.level == level for r in records)]
    sizes = sorted({record.seats for record in records})
    return Statistics(
        matches=overall.matches,
        wins=overall.wins,
        win_rate=overall.win_rate,
        by_level={lv: _win_rate(r for r in records if r.level == lv) for lv in levels},
        by_table_size={size: _win_rate(r for r in records if r.seats == size) for size in sizes},
        current_streak=streaks[-1],
        best_streak=max(streaks),
        points_per_round=sum(r.points for r in records) / max(1, sum(r.rounds for r in records)),
        calls_due=sum(record.calls_due for record in records),
        calls_forgotten=sum(record.calls_forgotten for record in records),
        catches=sum(record.catches for record in records),
    )
