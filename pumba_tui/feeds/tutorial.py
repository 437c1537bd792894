"""The guided round: a fixed deal, played by the real rules."""

from typing import NamedTuple

from pumba_core.bots import DEFAULT_BOT
from pumba_core.cards import DECK, Card, Cards, Suit
from pumba_core.commands import Catch, Draw, Play, SeatCommand, TurnCommand
from pumba_core.log.format import Header
from pumba_core.log.timeline import Timeline
from pumba_core.table import Table
from pumba_core.view import Viewer
from pumba_tui.feeds.local import LocalFeed
from pumba_tui.match import lineup
from pumba_tui.match.minds import Minds
from pumba_tui.match.pace import Pace
from pumba_tui.system.clock import Clock
from pumba_tui.wording.language import template

PUPIL, TUTOR = 0, 1

# The pupil's five cards, the tutor's four, and then the top of the stock.
_DEAL = tuple(map(Card, "5o 6o 7b 2e 10c  4o 7o 3b 6e  1c 11o 12c 6b 5b 12o".split()))  # noqa: SIM905
_TUTORS_CARDS = ("4o", "7o", "3b", "6e", "1c")


class Lesson(NamedTuple):
    move: SeatCommand
    task: str
    teaching: str


def _play(code: str) -> Play:
    return Play(PUPIL, Card(code))


LESSONS = (
    Lesson(
        _play("5o"),
        template("Play the 5 of oros: click it, or use ← → and Enter"),
        template("Get rid of your cards before anyone else. You are the mano, so you open."),
    ),
    Lesson(
        _play("6o"),
        template("Play the 6 of oros"),
        template("A card fits if it has the same suit as the one on the pile. Those are bright."),
    ),
    Lesson(
        _play("7b"),
        template("Play the 7 of bastos"),
        template("The same number fits too, and changes the suit in play."),
    ),
    Lesson(
        Catch(PUPIL),
        template("Catch them with {catch}"),
        template("Your rival is down to one card and did not say ¡Pumba! That costs two cards."),
    ),
    Lesson(
        Draw(PUPIL),
        template("Draw with {draw}, or click the stock"),
        template("Nothing of yours matches. Draw until something does, and keep your wilds."),
    ),
    Lesson(
        _play("6b"),
        template("Play the 6 of bastos"),
        template("You drew a card that matches, and a card that matches has to be played."),
    ),
    Lesson(
        _play("2e"),
        template("Play the 2 of espadas"),
        template("A 2 is wild. The next player draws two cards and loses the turn."),
    ),
    Lesson(
        Play(PUPIL, Card("10c"), Suit.COPAS, call=True),
        template("Call ¡Pumba! with {pumba}, then play the sota and name copas"),
        template("The sota is the other wild: it names a suit. One card will be left: call!"),
    ),
    Lesson(
        _play("12c"),
        template("Play the rey of copas"),
        template("You called, so nobody can catch you. Your last card wins the round."),
    ),
)


class _FixedDeal:
    def first_dealer(self, seats: int) -> int:
        return TUTOR

    def deck(self, round: int) -> Cards:
        return _DEAL + tuple(card for card in DECK if card not in _DEAL)

    def restock(self, cards: Cards, round: int, rebuilds: int) -> Cards:
        return cards


class Tutor(Minds):
    """Follows the script, and never calls."""

    async def choose(self, seat: int) -> TurnCommand:
        hand = self._table.seat_view(seat).hand
        return Play(seat, next(card for card in map(Card, _TUTORS_CARDS) if card in hand))


def guided_feed(name: str, pace: Pace, clock: Clock) -> LocalFeed:
    players = lineup.seat_players([name], [DEFAULT_BOT])
    table = Table(Timeline(Header(players=players)), shuffler=_FixedDeal())
    return LocalFeed(table, pace, clock, Viewer(PUPIL), Tutor)
