"""Matches between bots, through the real table, with nobody watching."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from math import sqrt
from pathlib import Path

from msgspec import Struct, field

from pumba_core.bots import custom
from pumba_core.bots.protocol import Bot
from pumba_core.commands import Catch, Deal
from pumba_core.events import CardPlayed
from pumba_core.log.writer import whole_log
from pumba_core.players import Player
from pumba_core.rules import Rules
from pumba_core.shuffle import MAX_SEED, stream
from pumba_core.table import Table


class Series(Struct, frozen=True):
    """Matches to simulate. Match N is always the same, wherever and whenever it is played."""

    players: tuple[Player, ...]
    rules: Rules
    seed: int
    out: Path | None = None
    started: datetime | None = None


class Tally(Struct):
    """The results of some matches. Wins and faults go by a bot's place in the series, not seat."""

    matches: int = 0
    moves: int = 0
    wins: Counter[int] = field(default_factory=Counter)
    fault_counts: Counter[int] = field(default_factory=Counter)
    first_faults: dict[int, custom.Fault] = {}

    def add(self, other: "Tally") -> None:
        self.matches += other.matches
        self.moves += other.moves
        self.wins += other.wins
        self.fault_counts += other.fault_counts
        self.first_faults = other.first_faults | self.first_faults


def play_to_end(table: Table, bots: Sequence[Bot], luck: object = "") -> None:
    """Have bots finish a match. `luck` tells apart their chances in matches that share deals."""
    rngs = [stream(table.seed, "bot", seat, luck) for seat in range(len(bots))]
    while not table.is_over:
        table.submit(Deal())
        while (seat := table.turn) is not None:
            move = table.submit(bots[seat].choose(table.seat_view(seat), rngs[seat]))
            if type(move[0]) is CardPlayed:  # with no call before it
                for catcher in table.catchers():
                    if bots[catcher].will_catch(table.seat_view(catcher), rngs[catcher]):
                        table.submit(Catch(catcher))
                        break


def play_match(series: Series, number: int) -> tuple[Table, Tally]:
    """Play a match of a series. The same deals are played from each seat, to take out luck."""
    seats = len(series.players)
    deals, rotation = divmod(number, seats)
    places = [(seat + rotation) % seats for seat in range(seats)]
    players = [series.players[place] for place in places]
    seed = int(stream(series.seed, "match", deals).random() * MAX_SEED)
    table = Table.start(players, series.rules, seed=seed, started=series.started)
    bots = [custom.make(player.bot or "") for player in players]
    play_to_end(table, bots, rotation)

    timeline = table.timeline
    tally = Tally(1, timeline.end - len(timeline.deals), Counter([places[timeline.winner or 0]]))
    for place, bot in zip(places, bots, strict=True):
        if faults := custom.take_faults(bot):
            tally.fault_counts[place], tally.first_faults[place] = len(faults), faults[0]
    return table, tally


def play_matches(series: Series, numbers: range) -> Tally:
    total = Tally()
    for number in numbers:
        table, tally = play_match(series, number)
        total.add(tally)
        if series.out:
            with (series.out / f"{series.seed}-{number + 1:06}.jsonl").open("xb") as file:
                file.write(whole_log(table.timeline).encode())
    return total


def interval(wins: int, matches: int) -> tuple[float, float]:
    """Wilson's 95% interval for a win rate."""
    if not matches:
        return 0.0, 1.0
    z = 1.96
    centre = (wins + z * z / 2) / (matches + z * z)
    spread = z * sqrt(wins * (matches - wins) / matches + z * z / 4) / (matches + z * z)
    return max(0.0, centre - spread), min(1.0, centre + spread)
