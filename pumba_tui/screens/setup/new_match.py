"""Choosing who plays, and by what rules."""

from textual.app import ComposeResult

from pumba_core.bots import BUILT_IN, DEFAULT_BOT, known_bot
from pumba_core.rules import MAX_PLAYERS, Rules
from pumba_tui.kit.forms import Choice, Field
from pumba_tui.match import lineup
from pumba_tui.match.lineup import Setup
from pumba_tui.screens import destinations as to
from pumba_tui.screens.setup.rules_form import RulesForm
from pumba_tui.wording.bots import bot_blurb, bot_name
from pumba_tui.wording.faults import fault_in_names
from pumba_tui.wording.language import _


class NewMatch(RulesForm):
    """Gives people the first seats. A match to watch has none."""

    def __init__(self, last: Setup, named_rules: dict[str, Rules], *, is_watched: bool) -> None:
        super().__init__(last.rules, named_rules)
        self._is_watched = is_watched
        me, *rivals = last.players
        self._me = Field(_("Your name"), me.name)
        self._count = Choice(_("Opponents"), range(1, MAX_PLAYERS), len(rivals))
        kinds: list[str | None] = [*BUILT_IN, None]
        if is_watched:
            self._count = Choice(_("Bots"), range(2, MAX_PLAYERS + 1), len(last.players))
            kinds.remove(None)
        self._seats: list[tuple[Choice[str | None], Field]] = []
        for rival in [*rivals, *[None] * MAX_PLAYERS][:MAX_PLAYERS]:
            is_person = rival is not None and rival.is_person and not is_watched
            kind = None if is_person else known_bot(rival.bot if rival else DEFAULT_BOT)
            name = Field("    " + _("name"), rival.name if rival and is_person else "")
            self._seats.append((Choice("", kinds, kind, bot_name, bot_blurb), name))

    def heading(self) -> str:
        return _("Watch bots") if self._is_watched else _("New match")

    def seating(self) -> ComposeResult:
        if not self._is_watched:
            yield self._me
        yield self._count
        for seat in self._seats:
            yield from seat

    def on_mount(self) -> None:
        self._show_seats()

    def on_input_changed(self) -> None:
        self._show_seats()

    def on_choice_changed(self, message: Choice.Changed) -> None:
        self._show_seats()

    def _show_seats(self) -> None:
        bot_names = iter(lineup.free_names(self._people()))
        for index, (kind, name) in enumerate(self._seats):
            kind.display = index < self._count.value
            name.display = kind.display and kind.value is None
            is_bot = kind.display and kind.value
            kind.label = "  " + (next(bot_names) if is_bot else _("Friend"))
            kind.refresh()

    def _people(self) -> list[str]:
        seats = self._seats[: self._count.value]
        friends = [name.value for kind, name in seats if kind.value is None]
        return [] if self._is_watched else [self._me.value, *friends]

    def start(self) -> None:
        if fault := fault_in_names(self._people()):
            self.complain(fault)
            return
        bots = [kind.value for kind, _name in self._seats[: self._count.value] if kind.value]
        setup = Setup(lineup.seat_players(self._people(), bots), self.rules())
        if not self._is_watched:
            self.app.remember(last_match=setup)
        self.go(to.NewMatch(setup))
