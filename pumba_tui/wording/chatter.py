"""Decides when a character speaks, from public events alone, so every viewer hears the same."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from pumba_core import events as ev
from pumba_core.players import Player
from pumba_core.rules import Rules
from pumba_core.seen import SeenEvent, UnseenCardDrawn
from pumba_tui.wording.cast import VOICES, Occasion
from pumba_tui.wording.language import _
from pumba_tui.wording.names import count_word

QUIET_MOVES = 12  # between remarks
LONG_DRAW = 4


class Remark(Struct, frozen=True):
    seat: int
    text: str


class Chatter:
    """Picks the characters' remarks, and never the same one twice in a match."""

    def __init__(
        self, players: Sequence[Player], rules: Rules, told: Iterable[tuple[int, SeenEvent]] = ()
    ) -> None:
        self.by_position: dict[int, Remark] = {}
        self._bots = [player.bot or "" for player in players]
        self._rules = rules
        self._said: set[tuple[str, Occasion]] = set()
        self._last_at, self._drawn = -QUIET_MOVES, 0
        for position, event in told:
            self.add(position, event)

    def add(self, position: int, event: SeenEvent) -> None:
        for seat, occasion in self._occasions(event):
            bot = self._bots[seat]
            is_new = bot in VOICES and (bot, occasion) not in self._said
            if is_new and position - self._last_at >= QUIET_MOVES:
                self._said.add((bot, occasion))
                self._last_at = position
                draws = (
                    self._rules.card(event.card).draws if isinstance(event, ev.CardPlayed) else 1
                )
                text = _(getattr(VOICES[bot], occasion), count=count_word(draws))
                self.by_position[position] = Remark(seat, text)

    def _occasions(self, event: SeenEvent) -> list[tuple[int, Occasion]]:
        if isinstance(event, ev.CardDrawn | UnseenCardDrawn):
            self._drawn += event.reason == "turn"
            if event.reason == "two":
                return [(event.seat, "suffers")]
            return [(event.seat, "draws")] if self._drawn >= LONG_DRAW else []
        self._drawn = 0
        match event:
            case ev.CardPlayed(seat, card) if self._rules.card(card).draws:
                return [(seat, "attacks")]
            case ev.PlayerCaught(seat, by):
                return [(by, "catches"), (seat, "is_caught")]
            case ev.RoundEnded(winner=int(winner)):
                return [(winner, "goes_out")]
            case ev.PlayerEliminated(seat):
                return [(seat, "is_out")]
        return []
