"""Choosing who plays, and to what."""

from textual.app import ComposeResult
from textual.containers import HorizontalGroup
from textual.widgets import Input

from pumba_core.bots import BUILT_IN, DEFAULT_BOT
from pumba_core.players import MAX_NAME_LENGTH
from pumba_core.rules import MAX_PLAYERS, Rules
from pumba_tui import lineup
from pumba_tui.locales import _
from pumba_tui.matches import Setup
from pumba_tui.screens.base import Form
from pumba_tui.widgets.forms import Choice, Push, Words
from pumba_tui.wording.names import bot_blurb, bot_name


class NewMatch(Form[Setup]):
    def __init__(self, last: Setup, is_watched: bool) -> None:
        super().__init__()
        self._is_watched = is_watched
        me, *rivals = last.players
        bots = [rival.bot for rival in rivals] + [DEFAULT_BOT] * MAX_PLAYERS
        self._name_field = Input(me.name, max_length=MAX_NAME_LENGTH, compact=True)
        self._count = Choice(_("Opponents"), range(1, MAX_PLAYERS), len(rivals))
        if is_watched:
            self._count = Choice(_("Bots"), range(2, MAX_PLAYERS + 1), len(last.players))
        self._rivals = [
            Choice("", list(BUILT_IN), bot, bot_name, bot_blurb) for bot in bots[:MAX_PLAYERS]
        ]
        self._target = Choice(_("Target"), (50, 100), last.rules.target)

    def heading(self) -> str:
        return _("New match")

    def body(self) -> ComposeResult:
        if not self._is_watched:
            yield HorizontalGroup(Words(_("Your name"), "label"), self._name_field)
        yield self._count
        yield from self._rivals
        yield self._target
        yield self.note

    def buttons(self) -> list[Push]:
        return [Push(_("Start"), self._start), Push(_("Back"), self.action_back)]

    def on_mount(self) -> None:
        self.on_choice_changed()

    def on_choice_changed(self) -> None:
        names = lineup.free_names([self._name_field.value])
        for index, rival in enumerate(self._rivals):
            rival.display = index < self._count.value
            rival.label = f"  {names[index]}"

    def _start(self) -> None:
        people = [] if self._is_watched else [self._name_field.value.strip()]
        if fault := lineup.fault_in_names(people):
            self.complain(fault)
            return
        bots = [rival.value or DEFAULT_BOT for rival in self._rivals[: self._count.value]]
        self.close(Setup(lineup.seat_players(people, bots), Rules(target=self._target.value)))
