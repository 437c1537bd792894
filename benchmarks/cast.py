"""Measures the characters' manners."""

from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count, islice
from random import Random

from pumba_core import Play, Player, SeatView
from pumba_core.bots import BUILT_IN, CAST, manners
from pumba_core.options import is_call_due
from pumba_core.rules import CLASSIC
from pumba_core.simulate import Series, play_match

BOTS = ["novice", "regular", "expert", *CAST]
POSITIONS = 300
LEANINGS: dict[str, manners.Leaning] = {
    "spends a wild": manners.spends_wilds,
    "changes suit": manners.changes_suit,
    "keeps the suit": manners.keeps_suit,
    "dearest card": manners.sheds_points,
    "twos for the leader": manners.attacks_leader,
}


def positions() -> Iterator[SeatView]:
    """Yield the turns of four `regular` bots. Every bot is asked about the same ones."""
    for number in count():
        timeline = play_match(Series((Player("", "regular"),) * 4, CLASSIC, 77), 4 * number)[
            0
        ].timeline
        for position, state in enumerate(timeline.states):
            view = timeline.seat_view(position, state.turn)
            if view.options.playable and view.top and len(view.hand) > 1:
                yield view


def share(where: Callable[[SeatView], bool], does: Callable[[SeatView], bool]) -> str:
    return f"{sum(map(does, islice(filter(where, positions()), POSITIONS))) / POSITIONS:.0%}"


def habits(name: str) -> list[str]:
    bot, rng = BUILT_IN[name](), Random(1)

    def is_open(leaning: manners.Leaning, view: SeatView) -> bool:
        return manners.favourites(view, leaning) != view.options

    def follows(leaning: manners.Leaning, view: SeatView) -> bool:
        move, liked = bot.choose(view, rng), manners.favourites(view, leaning)
        return move.card in liked.playable if isinstance(move, Play) else liked.can_draw

    def forgets(view: SeatView) -> bool:
        return not getattr(bot.choose(view, rng), "call", True)

    return [
        name,
        *(share(partial(is_open, each), partial(follows, each)) for each in LEANINGS.values()),
        share(lambda view: is_call_due(view.hand) and not view.options.can_draw, forgets),
        share(lambda _view: True, lambda view: not bot.will_catch(view, rng)),
    ]


def main() -> None:
    print("", *LEANINGS, "misses a call", "misses a catch", sep=" | ")
    with ProcessPoolExecutor() as pool:
        for row in pool.map(habits, BOTS):
            print(*row, sep=" | ")


if __name__ == "__main__":
    main()
