"""Matches between bots, through the real table, with nobody watching."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from datetime import datetime
from functools import cache, partial
from itertools import combinations
from pathlib import Path
from random import Random

from msgspec import Struct

from pumba_core.bots import BUILT_IN, DEFAULT_BOT
from pumba_core.bots.custom import Fault, Guarded, Method, load
from pumba_core.bots.protocol import Bot
from pumba_core.commands import Catch, Deal
from pumba_core.events import CardPlayed, SeatChanged
from pumba_core.log.writer import whole_log
from pumba_core.players import Player
from pumba_core.rules import Rules
from pumba_core.scoring import placings
from pumba_core.shuffle import MAX_SEED, stream
from pumba_core.table import Table
from pumba_core.tally import NOBODY, Forfeit, Result, Tally

# Told of a custom bot's place and method as each call to it begins, and of None as it ends.
CallWatcher = Callable[[int, Method | None], None]
# Given a custom bot's place and name, returns what makes it.
Loader = Callable[[int, str], Callable[[], Bot]]


class Series(Struct, frozen=True):
    """Matches to simulate. Match N is always the same, wherever and whenever it is played.

    A bot's *place* is its index in `players`. A *group* is the bots at one table, and a *set* is
    the matches in which a group plays the same deals from every seat. Groups take turns at sets.
    """

    players: tuple[Player, ...]
    rules: Rules
    seed: int
    out: Path | None = None
    started: datetime | None = None
    group_size: int | None = None  # None seats all the players together
    logs_only_forfeits: bool = False

    @property
    def seats(self) -> int:
        """Return the number of seats at a table, which is also that of the matches in a set."""
        return self.group_size or len(self.players)

    @property
    def groups(self) -> list[tuple[int, ...]]:
        """Return the places in every group."""
        return _groups(len(self.players), self.seats)

    @property
    def custom_bots(self) -> list[str]:
        """Return the names of the bots that are not built in."""
        return [player.bot for player in self.players if player.bot and player.bot not in BUILT_IN]

    def places(self, number: int) -> list[int]:
        """Return the place of the bot in each seat of a match.

        Each set has an order of its own, so that no bot always follows the same rival. Two seats
        have only one order.
        """
        deals, rotation = divmod(number, self.seats)
        order = list(self.groups[deals % len(self.groups)])
        if len(order) > 2:
            random = stream(self.seed, "order", deals).random
            order.sort(key=lambda _: random())
        return order[rotation:] + order[:rotation]

    def table_seed(self, number: int) -> int:
        """Return the seed of a match's deals."""
        return int(stream(self.seed, "match", number // self.seats).random() * MAX_SEED)

    def log_path(self, number: int) -> Path | None:
        """Return where a match's log is kept, if it is."""
        return self.out and self.out / f"{self.seed}-{number + 1:06}.jsonl"


@cache
def _groups(bots: int, seats: int) -> list[tuple[int, ...]]:
    return list(combinations(range(bots), seats))


def play_to_end(table: Table, bots: Sequence[Bot], salt: object = "") -> None:
    """Have bots finish a match. `salt` tells apart their chances in matches that share deals."""
    rngs = _bot_rngs(table, salt)
    while not table.is_over:
        _play_round(table, bots, rngs)


def _bot_rngs(table: Table, salt: object) -> list[Random]:
    return [stream(table.seed, "bot", seat, salt) for seat in range(len(table.timeline.players))]


def _play_round(table: Table, bots: Sequence[Bot], rngs: Sequence[Random]) -> None:
    table.submit(Deal())
    while (seat := table.turn) is not None:
        move = table.submit(bots[seat].choose(table.seat_view(seat), rngs[seat]))
        if type(move[0]) is CardPlayed:  # with no call before it
            for catcher in table.catchers():
                if bots[catcher].will_catch(table.seat_view(catcher), rngs[catcher]):
                    table.submit(Catch(catcher))
                    break


class _Walkover(Exception):
    """A forfeit in the middle of a round has decided the match."""


class _Match:
    """One match of a series.

    A bot that is at fault forfeits. `regular` fills its seat for as long as two others are still
    in, so that their match goes on, but that seat cannot win.
    """

    def __init__(self, series: Series, number: int) -> None:
        self._number, self._places = number, series.places(number)
        players, seed = [series.players[place] for place in self._places], series.table_seed(number)
        self.table = Table.start(players, series.rules, seed=seed, started=series.started)
        self._bots: list[Bot] = [BUILT_IN[DEFAULT_BOT]() for _ in players]
        self._forfeits: dict[int, Forfeit] = {}  # by seat

    def play(self, forfeits: Iterable[Forfeit], watcher: CallWatcher, loader: Loader) -> None:
        for forfeit in forfeits:
            self._forfeit(self._places.index(forfeit.place), forfeit.method, forfeit.fault)
        for seat in self._contenders():
            bot = self._make_bot(seat, watcher, loader)
            if seat not in self._forfeits:
                self._bots[seat] = bot
        rngs = _bot_rngs(self.table, self._number % len(self._places))
        with suppress(_Walkover):
            while not self._is_decided():
                _play_round(self.table, self._bots, rngs)
        self._bots.clear()  # custom ones refer back to this match, and collecting cycles is slow

    def result(self) -> Result:
        timeline = self.table.timeline
        placing = placings(timeline.state.totals, timeline.state.out_in_round)
        best = min(self._contenders(), key=placing.__getitem__, default=None)
        return Result(
            self._number,
            group=tuple(sorted(self._places)),
            winner=NOBODY if best is None else self._places[best],
            moves=timeline.end - len(timeline.deals),
            forfeits=tuple(self._forfeits.values()),
        )

    def _make_bot(self, seat: int, watcher: CallWatcher, loader: Loader) -> Bot:
        name, place = self.table.timeline.players[seat].bot or "", self._places[seat]
        if name in BUILT_IN:
            return BUILT_IN[name]()
        on_fault = partial(self._forfeit, seat)
        return Guarded(partial(loader, place, name), on_fault, partial(watcher, place))

    def _forfeit(self, seat: int, method: Method, fault: Fault) -> None:
        self._forfeits[seat] = Forfeit(self._number, self._places[seat], method, fault)
        self._bots[seat] = BUILT_IN[DEFAULT_BOT]()
        self.table.note(SeatChanged(seat, DEFAULT_BOT))
        if self.table.turn is not None and self._is_decided():
            raise _Walkover

    def _contenders(self) -> list[int]:
        """Return the seats whose bots have not forfeited."""
        return [seat for seat in range(len(self._places)) if seat not in self._forfeits]

    def _is_decided(self) -> bool:
        """Return whether fewer than two contenders are still in."""
        return len(set(self.table.timeline.state.seats_in).difference(self._forfeits)) < 2


def play_match(
    series: Series,
    number: int,
    forfeits: Iterable[Forfeit] = (),
    watcher: CallWatcher = lambda _place, _method: None,
    loader: Loader = lambda _place, name: load(name),
) -> tuple[Table, Result]:
    """Play a match of a series, and keep its log if the series does.

    `forfeits` are of bots that hung or exited in an earlier try at this match. They sit it out.
    """
    match = _Match(series, number)
    match.play(forfeits, watcher, loader)
    result = match.result()
    if (result.forfeits or not series.logs_only_forfeits) and (path := series.log_path(number)):
        with path.open("xb") as file:
            file.write(whole_log(match.table.timeline).encode())
    return match.table, result


def play_matches(series: Series, numbers: range) -> Tally:
    """Play some matches of a series in this process, with no limit on a bot's time."""
    total = Tally()
    for number in numbers:
        total.add(play_match(series, number)[1])
    return total
