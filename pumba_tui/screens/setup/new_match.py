"""Choosing who plays, and by what rules."""

from textual.app import ComposeResult

from pumba_core.bots import CAST, DEFAULT_BOT, LEVELS, known_bot
from pumba_core.players import Player
from pumba_core.rules import MAX_PLAYERS
from pumba_tui.kit.forms import ChoiceField, Field
from pumba_tui.match.lineup import Setup, characters_of, seat_players
from pumba_tui.screens import destinations as to
from pumba_tui.screens.players import change_player
from pumba_tui.screens.setup.face_row import FaceRow
from pumba_tui.screens.setup.rules_form import RulesForm
from pumba_tui.wording.bots import bot_blurb, bot_name, level_name
from pumba_tui.wording.faults import fault_in_names, fault_in_seats
from pumba_tui.wording.language import _


class NewMatch(RulesForm):
    """Sets up a match, with people in the first seats, or with bots alone if it is watched."""

    def __init__(self, is_watched: bool) -> None:
        super().__init__()
        self._is_watched = is_watched
        usual = seat_players([self.app.profile.name], characters_of(DEFAULT_BOT, 3))
        last = self.app.settings.last_match or Setup(usual)
        _me, *rivals = last.players
        self._me = Field(_("Your name"), self.app.profile.name)
        note = _("Seven or eight players use two decks.")
        self._count = ChoiceField(_("Opponents"), range(1, MAX_PLAYERS), len(rivals), explain=note)
        self._faces = FaceRow(self._kinds, lambda: self.explain(self._faces))
        kinds: list[str | None] = [*CAST, *LEVELS, None]
        if is_watched:
            self._count = ChoiceField(
                _("Bots"), range(2, MAX_PLAYERS + 1), len(last.players), explain=note
            )
            kinds.remove(None)
        self._seats: list[tuple[ChoiceField[str | None], Field]] = []
        rivals = [rival for rival in rivals if not (is_watched and rival.is_person)]
        taken = {rival.bot for rival in rivals}
        rivals += [Player("", bot) for bot in CAST if bot not in taken]
        for rival in rivals[:MAX_PLAYERS]:
            kind = None if rival.is_person else known_bot(rival.bot)
            name = Field("    " + _("name"), rival.name if rival.is_person else "")
            choice = ChoiceField(f"  {len(self._seats) + 1}.", kinds, kind, _kind_name, bot_blurb)
            self._seats.append((choice, name))

    def heading(self) -> str:
        return _("Watch bots") if self._is_watched else _("New match")

    def seating(self) -> ComposeResult:
        if not self._is_watched:
            yield self._me
        yield from (self._faces, self._count)
        for seat in self._seats:
            yield from seat

    def seats(self) -> int:
        return self._count.value + (not self._is_watched)

    def on_mount(self) -> None:
        self._show_seats()

    def on_input_changed(self) -> None:
        self._show_seats()

    def on_choice_field_changed(self, message: ChoiceField.Changed) -> None:
        self._show_seats()

    def _show_seats(self) -> None:
        self._faces.repaint()
        self.set_class(self.seats() == MAX_PLAYERS, "crowded")
        for index, (kind, name) in enumerate(self._seats):
            kind.display = index < self._count.value
            name.display = kind.display and kind.value is None
            kind.refresh()

    async def pick(self, target: object) -> None:
        """Seat the character that was clicked, or unseat it and move the later ones up."""
        seats, count = self._seats, self._count.value
        rows = [(kind.value, name.value) for kind, name in seats]
        if target in self._kinds():
            rows.append(rows.pop(self._kinds().index(str(target))))
            count -= 1
        else:
            rows.insert(count, (str(target), ""))
            count += 1
        if count not in self._count.values:
            self.complain(fault_in_seats(count + (not self._is_watched), self.rules()) or "")
            return
        for (kind, name), row in zip(seats, rows, strict=False):
            kind.value, name.value = row
        self._count.set(count)
        self._show_seats()

    def _kinds(self) -> list[str | None]:
        return [kind.value for kind, _name in self._seats[: self._count.value]]

    def _people(self) -> list[str]:
        seats = self._seats[: self._count.value]
        friends = [name.value for kind, name in seats if kind.value is None]
        return [] if self._is_watched else [self._me.value, *friends]

    def start(self) -> None:
        if fault := fault_in_names(self._people()):
            self.complain(fault)
            return
        bots = list(filter(None, self._kinds()))
        setup = Setup(seat_players(self._people(), bots), self.rules(), self.rules_name())

        def begin() -> None:
            self.app.remember(last_match=setup)
            self.go(to.NewMatch(setup))

        if self._is_watched:
            self.go(to.NewMatch(setup))
        else:
            change_player(self.app, self._me.value, begin)


def _kind_name(bot: str | None) -> str:
    return f"{bot_name(bot)}, {level_name(bot)}" if bot in CAST else bot_name(bot)
