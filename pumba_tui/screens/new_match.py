"""Choosing who plays, and by what rules."""

from msgspec.structs import replace
from textual.app import ComposeResult

from pumba_core.bots import BUILT_IN, DEFAULT_BOT
from pumba_core.rules import MAX_PLAYERS, PRESETS, Rules
from pumba_tui import lineup
from pumba_tui.locales import _
from pumba_tui.matches import known_bot
from pumba_tui.screens.base import Form
from pumba_tui.settings import Setup
from pumba_tui.widgets.forms import Choice, Field, Push
from pumba_tui.wording.names import bot_blurb, bot_name, preset_name
from pumba_tui.wording.rules import preset_blurb

UNSAVED = ""


class NewMatch(Form[Setup]):
    """Gives people the first seats. A match to watch has none."""

    def __init__(self, last: Setup, named_rules: dict[str, Rules], *, is_watched: bool) -> None:
        super().__init__()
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

        self._named_rules = named_rules
        self._mix = Choice(_("Rules"), list(named_rules), "classic", _mix_name, preset_blurb)
        self._target = Choice(_("Target"), (50, 100), 100)
        self._adopt(last.rules)

    def heading(self) -> str:
        return _("Watch bots") if self._is_watched else _("New match")

    def body(self) -> ComposeResult:
        if not self._is_watched:
            yield self._me
        yield self._count
        for seat in self._seats:
            yield from seat
        yield from (self._target, self._mix, self.note)

    def buttons(self) -> list[Push]:
        return [
            Push(_("Start"), self._start),
            Push(_("House rules") + "…", self._edit_rules),
            Push(_("Back"), self.action_back),
        ]

    def on_mount(self) -> None:
        self._show_seats()

    def on_input_changed(self) -> None:
        self._show_seats()

    def on_choice_changed(self, message: Choice.Changed) -> None:
        if message.choice is self._mix and self._mix.value not in PRESETS:
            self._target.set(self._named_rules[self._mix.value].target)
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

    def _rules(self) -> Rules:
        return replace(self._named_rules[self._mix.value], target=self._target.value)

    def _adopt(self, rules: Rules) -> None:
        same = [n for n, r in self._named_rules.items() if replace(r, target=rules.target) == rules]
        if not same:
            self._named_rules[UNSAVED] = rules
        self._mix.set(same[0] if same else UNSAVED)
        self._target.set(rules.target)

    def _edit_rules(self) -> None:
        from pumba_tui.screens.house_rules import HouseRules

        def adopt(rules: Rules | None) -> None:
            if rules:
                self._named_rules = self.app.settings.named_rules
                self._mix.values = list(self._named_rules)
                self._adopt(rules)
                self._mix.focus()

        self.app.push_screen(HouseRules(self._rules()), adopt)

    def _start(self) -> None:
        if fault := lineup.fault_in_names(self._people()):
            self.complain(fault)
            return
        bots = [kind.value for kind, _name in self._seats[: self._count.value] if kind.value]
        self.close(Setup(lineup.seat_players(self._people(), bots), self._rules()))


def _mix_name(name: str) -> str:
    return preset_name(name) if name in PRESETS else name or _("House rules")
