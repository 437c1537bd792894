"""Who is playing: choosing the person, renaming one, and joining two names."""

from collections.abc import Callable, Iterable, Sequence

from textual.app import ComposeResult

from pumba_core.career.feats import person_key
from pumba_tui.kit.dialogs import Form, Question
from pumba_tui.kit.forms import Field, PushButton, TextLabel
from pumba_tui.kit.pick import Pick
from pumba_tui.kit.shell import Shell
from pumba_tui.profile.aliases import current_name, is_same_person, other_names, renamed
from pumba_tui.profile.copies import by_header
from pumba_tui.profile.saved_games import SavedGame
from pumba_tui.wording.faults import fault_in_names
from pumba_tui.wording.language import _, template
from pumba_tui.wording.text import shorten

_NEW = "\n"  # no name can be this


def known_people(app: Shell, games: Iterable[SavedGame]) -> list[str]:
    """Return the names of the people in these games, each once."""
    logged = {p.name: None for header in by_header(games) for p in header.players if p.is_person}
    names = (current_name(name, app.settings.aliases) for name in logged)
    return list({person_key(name): name for name in names if not fault_in_names([name])}.values())


def ask_who_is_playing(app: Shell, then: Callable[[], None]) -> None:
    """Offer everyone who has played here, and somebody new."""

    def picked(name: str | None) -> None:
        if name == _NEW:
            app.push_screen(NewPlayer(), picked)
        elif name:
            change_player(app, name, then)

    now, known = app.profile.name, known_people(app, app.profile.games)
    if others := {name: name for name in known if not is_same_person(name, now)}:
        app.push_screen(Pick(_("Who is playing?"), others | {_NEW: _("Somebody new…")}), picked)
    else:
        picked(_NEW)


def change_player(app: Shell, name: str, then: Callable[[], None]) -> None:
    """Make this the person who is playing. The first to give a name may claim earlier matches."""
    before, name = app.profile.name, current_name(name, app.settings.aliases)

    def answered(answer: int | None) -> None:
        if answer == 0:
            rename(app, before, name)
        if answer is not None:
            app.remember(player=name)
            then()

    if name == before:
        then()
    elif app.profile.has_login_name and before in known_people(app, app.profile.games):
        names = {"old": shorten(before, 20), "new": shorten(name, 20)}
        text = _("Matches here were played as {old}. Were they yours, {new}?", **names)
        question = Question(_("One career?"), text, _("Yes, mine"), _("No, somebody else's"))
        app.push_screen(question, answered)
    else:
        answered(1)


def rename(app: Shell, old: str, new: str) -> None:
    player = {"player": new} if is_same_person(app.profile.name, old) else {}
    app.remember(aliases=renamed(app.settings.aliases, old, new), **player)


class NewPlayer(Form[str]):
    """Asks for a new player's name, and returns it."""

    HEADING = template("Who is playing?")

    def __init__(self) -> None:
        super().__init__()
        self._field = Field(_("Your name"), "", _("Each person has a rating and statistics."))

    def body(self) -> ComposeResult:
        yield from (self._field, self.note)

    def buttons(self) -> list[PushButton]:
        return [PushButton(_("Accept"), self._accept), PushButton(_("Back"), self.action_back)]

    def _accept(self) -> None:
        if fault := fault_in_names([self._field.value]):
            self.complain(fault)
        else:
            self.close(self._field.value)


class Rename(Form[str]):
    """Renames a person, or joins them to one of the `others`. Returns their name from now on."""

    HEADING = template("Rename or join")

    def __init__(self, name: str, others: Sequence[str]) -> None:
        super().__init__()
        self._old, self._others = name, others
        self._aliases = other_names(self.app.settings.aliases, name)
        note = _("Type another person's name to join the two. No log is changed.")
        self._field = Field(_("New name"), name, note)

    def body(self) -> ComposeResult:
        yield from (self._field, self.note)
        for label, names in ((_("Others"), self._others), (_("Has played as"), self._aliases)):
            if names:
                yield TextLabel(shorten(f" {label}: {', '.join(names)}", 110))

    def buttons(self) -> list[PushButton]:
        separate = [PushButton(_("Separate"), self._separate)] if self._aliases else []
        return [
            PushButton(_("Accept"), self._accept),
            *separate,
            PushButton(_("Back"), self.action_back),
        ]

    def _accept(self) -> None:
        new = self._field.value
        if fault := fault_in_names([new]):
            return self.complain(fault)
        owner = current_name(new, self.app.settings.aliases)
        if (other := next((n for n in self._others if is_same_person(n, owner)), None)) is None:
            return self._rename(new)
        names = {"old": shorten(self._old, 20), "new": shorten(other, 20)}
        text = _("The matches of {old} and {new} become one career, as {new}.", **names)
        question = Question(_("Join the two names?"), text, _("Join them"), _("Back"))
        self.app.push_screen(question, lambda answer: self._rename(other) if answer == 0 else None)
        return None

    def _rename(self, new: str) -> None:
        if new != self._old:
            rename(self.app, self._old, new)
        self.close(new)

    def _separate(self) -> None:
        aliases = self.app.settings.aliases
        self.app.remember(aliases={o: n for o, n in aliases.items() if o not in self._aliases})
        self.close(self._old)
