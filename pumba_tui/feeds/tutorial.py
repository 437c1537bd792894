"""The guided round: a fixed deal, played by the real rules."""

from typing import NamedTuple

from pumba_core.bots import DEFAULT_BOT
from pumba_core.cards import Card, Cards, Suit
from pumba_core.commands import Catch, Draw, Play, SeatCommand, TurnCommand
from pumba_core.log.format import Header
from pumba_core.log.timeline import Timeline
from pumba_core.table import Table
from pumba_core.view import SeatView
from pumba_tui.feeds.local import LocalFeed
from pumba_tui.match import lineup
from pumba_tui.match.bot_runner import BotRunner
from pumba_tui.match.match import Match
from pumba_tui.match.speed import SpeedSetting
from pumba_tui.system.clock import Clock
from pumba_tui.system.pool import Pool
from pumba_tui.wording.language import template

PUPIL, TUTOR = 0, 1

# The pupil's five cards, the tutor's four, and then the top of the stock.
_DEAL = tuple(map(Card, "5o 6o 7b 2b 12c  4o 7o 3b 6e  1c 11o 6b 5b 10c 12o".split()))  # noqa: SIM905
_TUTORS_CARDS = ("4o", "7o", "3b", "1c")


class Step(NamedTuple):
    move: SeatCommand
    task: str
    teaching: str
    after_call: str = ""  # the task, once ¡Pumba! is lit


def _play(code: str) -> Play:
    return Play(PUPIL, Card(code))


STEPS = (
    Step(
        _play("5o"),
        template("Play the 5 of oros: click it, or use ← → and Enter"),
        template("Get rid of your cards before anyone else. You are the mano: the one who opens."),
    ),
    Step(
        _play("6o"),
        template("Play the 6 of oros"),
        template("A card fits if it has the same suit as the one on the pile. Those are bright."),
    ),
    Step(
        _play("7b"),
        template("Play the 7 of bastos"),
        template("The same number fits too, and changes the suit in play."),
    ),
    Step(
        Catch(PUPIL),
        template("Catch them with {catch}"),
        template("Your rival is down to one card and did not say ¡Pumba! That costs two cards."),
    ),
    Step(
        Play(PUPIL, Card("2b"), call=True),
        template("Call ¡Pumba! with {pumba}, then play the 2 of bastos"),
        template("A 2 makes your rival draw two and lose the turn. One card will be left: call!"),
        template("Now play the 2 of bastos"),
    ),
    Step(
        Draw(PUPIL),
        template("Draw with {draw}, or click the stock"),
        template("Your rey does not fit, so draw until you get a card that does."),
    ),
    Step(
        Play(PUPIL, Card("10c"), Suit.COPAS, call=True),
        template("Call ¡Pumba! with {pumba}, then play the sota and name copas"),
        template(
            "Sotas and 2s are wild when nothing matches. A sota names the suit that you need."
        ),
        template("Now play the sota, and name copas"),
    ),
    Step(
        _play("12c"),
        template("Play the rey of copas"),
        template("You called, so nobody can catch you. Your last card wins the round."),
    ),
)


class _FixedDeal:
    def first_dealer(self, seats: int) -> int:
        return TUTOR

    def deck(self, cards: Cards, round: int) -> Cards:
        return _DEAL + tuple(card for card in cards if card not in _DEAL)

    def restock(self, cards: Cards, round: int, rebuilds: int) -> Cards:
        return cards


def tutors_move(view: SeatView) -> Play:
    """Return the next card of the script, with no call."""
    return Play(TUTOR, next(card for card in map(Card, _TUTORS_CARDS) if card in view.hand))


class Tutor(BotRunner):
    async def choose(self, seat: int) -> TurnCommand:
        return tutors_move(self._table.seat_view(seat))


def guided_table(name: str) -> Table:
    players = lineup.seat_players([name], [DEFAULT_BOT])
    return Table(Timeline(Header(players=players)), shuffler=_FixedDeal())


def guided_feed(name: str, speed: SpeedSetting, clock: Clock, pool: Pool) -> LocalFeed:
    return LocalFeed(Match(guided_table(name), speed, clock, pool, bots=Tutor))
