"""The move list: events told as short lines."""

from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import Struct

from pumba_core import events as ev
from pumba_core.cards import Card, Suit
from pumba_core.rules import Rules
from pumba_core.seen import CardsDealt, SeenEvent, StockShuffled, UnseenCardDrawn
from pumba_tui.wording.language import _
from pumba_tui.wording.names import card_name, play_name, round_name
from pumba_tui.wording.text import short_name

Tone = Literal["plain", "quiet", "loud", "heading"]


class StoryLine(Struct, frozen=True):
    position: int
    text: str
    tone: Tone = "plain"


def _play(name: str, card: Card, named: Suit | None) -> str:
    return _("{name} plays {card}", name=name, card=play_name(card, named))


class Story:
    def __init__(
        self, names: Sequence[str], rules: Rules, told: Iterable[tuple[int, SeenEvent]] = ()
    ) -> None:
        self.lines: list[StoryLine] = []
        self._names = [short_name(name, 12) for name in names]
        self._rules = rules
        self._drawing: tuple[int, str] | None = None
        self._drawn = 0
        self._last: SeenEvent | None = None
        for position, event in told:
            self.add(position, event)

    def add(self, position: int, event: SeenEvent) -> None:
        last, self._last = self._last, event
        is_round_won = isinstance(event, ev.RoundEnded) and event.winner is not None
        if is_round_won and isinstance(last, ev.CardPlayed):
            # A card that is played last names no suit.
            self.lines[-1] = StoryLine(position, _play(self._names[last.seat], last.card, None))
        if isinstance(event, ev.CardDrawn | UnseenCardDrawn):
            self._add_draw(position, event)
        elif told := self._tell(event, last):
            self._drawing = None
            self.lines.append(StoryLine(position, *told))
        if isinstance(event, CardsDealt) and event.upturn:
            text = _("Turned up: {card}", card=card_name(event.upturn))
            self.lines.append(StoryLine(position, text))

    def _add_draw(self, position: int, event: ev.CardDrawn | UnseenCardDrawn) -> None:
        """Add a draw, to the last line if that is the same player's draw."""
        if self._drawing == (event.seat, event.reason):
            self.lines.pop()
            self._drawn += 1
        else:
            self._drawing, self._drawn = (event.seat, event.reason), 1
        text = _("{name} draws {n}", name=self._names[event.seat], n=self._drawn)
        self.lines.append(StoryLine(position, text, "quiet"))

    def _tell(self, event: SeenEvent, last: SeenEvent | None) -> tuple[str, Tone] | None:
        name = self._names[getattr(event, "seat", 0)]
        match event:
            case ev.CardPlayed(card=card, suit=suit):
                is_named = self._rules.is_naming(card)
                return _play(name, card, suit if is_named else None), "plain"
            case CardsDealt(round=number):
                return round_name(number, self._rules), "heading"
            case ev.PumbaCalled():
                return f"{name}: ¡Pumba!", "loud"
            case ev.PlayerCaught(by=by):
                return _("{catcher} catches {name}", catcher=self._names[by], name=name), "loud"
            case ev.TurnStarted(seat) if isinstance(last, ev.CardPlayed) and last.seat == seat:
                return _("{name} takes another turn", name=name), "quiet"
            case ev.TurnSkipped():
                return _("{name} misses a turn", name=name), "quiet"
            case ev.TurnPassed():
                return _("{name} passes", name=name), "quiet"
            case ev.ExtraCardDeclined():
                return _("{name} adds no card", name=name), "quiet"
            case ev.TwosStacked(cards=cards):
                return _("The stack comes to {n}", n=cards), "loud"
            case ev.DirectionReversed():
                return _("Play changes direction"), "loud"
            case StockShuffled():
                return _("The pile is shuffled"), "quiet"
            case ev.RoundEnded(winner=None):
                return _("The round is blocked"), "loud"
            case ev.RoundEnded(winner=int(winner)):
                return _("{name} wins the round", name=self._names[winner]), "loud"
            case ev.PlayerEliminated():
                return _("{name} is out", name=name), "loud"
            case ev.MatchEnded(winner=winner):
                return _("{name} wins the match", name=self._names[winner]), "loud"
        return None
