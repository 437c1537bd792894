"""What a person prefers, and the last match that they set up."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from pumba_core.players import Player
from pumba_core.rules import CLASSIC, MAX_PLAYERS, MIN_PLAYERS, PRESETS, Rules
from pumba_tui.match.pace import Speed

Language = Literal["auto", "es", "en"]
ThemeName = Literal["dark", "light", "high-contrast"]
Sorting = Literal["suit", "number", "points"]


class Setup(Struct, frozen=True, forbid_unknown_fields=True):
    players: Annotated[tuple[Player, ...], Meta(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS)]
    rules: Rules = CLASSIC


class Settings(Struct, frozen=True, kw_only=True):
    version: Literal[1] = 1
    language: Language = "auto"
    theme: ThemeName = "dark"
    speed: Speed = "normal"
    animation: bool = True
    sorting: Sorting = "suit"
    auto_pumba: bool = False
    ascii: bool = False
    keys: dict[str, str] = {}
    house_rules: dict[str, Rules] = {}
    last_match: Setup | None = None

    @property
    def named_rules(self) -> dict[str, Rules]:
        return PRESETS | self.house_rules
