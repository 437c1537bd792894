"""The preferences on the Settings screen, each declared once: its type, default and words."""

from typing import Annotated, Literal, NamedTuple, get_args, get_type_hints

from msgspec import Struct

from pumba_tui.match.speed import Speed
from pumba_tui.wording.language import LANGUAGES, _, template
from pumba_tui.wording.rule_settings import value_name

Sorting = Literal["suit", "number", "points"]


class Preferences(Struct, frozen=True, kw_only=True):
    """A person's preferences. Each is annotated with its label, and perhaps a note."""

    language: Annotated[Literal["auto", "es", "en"], template("Language")] = "auto"
    theme: Annotated[Literal["dark", "light", "high-contrast"], template("Theme")] = "dark"
    speed: Annotated[Speed, template("Speed"), template("How fast cards and bots move.")] = "normal"
    animation: Annotated[
        bool, template("Animation"), template("Flying cards and shouts, or still captions.")
    ] = True
    sorting: Annotated[Sorting, template("Sort the hand")] = "suit"
    auto_pumba: Annotated[
        bool, template("Automatic ¡Pumba!"), template("For children: it is never missed.")
    ] = False
    tip_offs: Annotated[
        bool,
        template("¡Pumba! reminders"),
        template("The reminder to call, and the alarm when someone has not."),
    ] = True
    remarks: Annotated[
        bool, template("Bots talk"), template("Whether the characters talk as they play.")
    ] = True
    analysis: Annotated[
        bool, template("Odds and notes"), template("Chances and commentary, in replay and watch.")
    ] = True
    table_talk: Annotated[
        bool, template("Friends' messages"), template("Whether you see what other people say.")
    ] = True
    bell: Annotated[
        bool, template("Bell for your turn"), template("The terminal's bell rings when it comes.")
    ] = False
    ascii: Annotated[
        bool, template("ASCII only"), template("For terminals that garble the cards.")
    ] = False
    plain: Annotated[
        bool,
        template("Line by line"),
        template("For a screen reader, from the next start."),
    ] = False


class Preference(NamedTuple):
    """The values that a preference may take, and its untranslated words."""

    values: tuple[object, ...]
    label: str
    note: str = ""


# By id, in the order of the Settings screen.
PREFERENCES = {
    key: Preference(get_args(hint.__origin__) or (False, True), *hint.__metadata__)
    for key, hint in get_type_hints(Preferences, include_extras=True).items()
}
_VALUES: dict[object, str] = {
    "auto": template("as the system"),
    "es": template("Spanish"),
    "en": template("English"),
    "dark": template("dark"),
    "light": template("light"),
    "high-contrast": template("high contrast"),
    "slow": template("slow"),
    "normal": template("normal"),
    "fast": template("fast"),
    "instant": template("instant"),
    "suit": template("by suit"),
    "number": template("by number"),
    "points": template("by points"),
}


def preference_name(key: str) -> str:
    return _(PREFERENCES[key].label) if key in PREFERENCES else key


def preference_note(key: str) -> str:
    return _(note) if (note := PREFERENCES[key].note) else ""


def choice_name(value: object) -> str:
    return _(_VALUES[value]) if value in _VALUES else value_name(value)


def choice_label(value: object) -> str:
    """Return a value's name, with each language named in itself, for those who read no other."""
    return LANGUAGES.get(str(value)) or choice_name(value)
