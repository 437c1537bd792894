"""What each preference, and each of its values, is called."""

from pumba_tui.wording.language import LANGUAGES, _, template
from pumba_tui.wording.rule_settings import value_name

# A label and a note for each, in the order of the Settings screen.
PREFERENCES = {
    "language": (template("Language"), ""),
    "theme": (template("Theme"), ""),
    "speed": (template("Speed"), template("How fast cards and bots move.")),
    "animation": (template("Animation"), template("Flying cards and shouts, or still captions.")),
    "sorting": (template("Sort the hand"), ""),
    "auto_pumba": (template("Automatic ¡Pumba!"), template("For children: it is never missed.")),
    "tip_offs": (
        template("¡Pumba! reminders"),
        template("The reminder to call, and the alarm when someone has not."),
    ),
    "remarks": (template("Bots talk"), template("Whether the characters talk as they play.")),
    "analysis": (
        template("Odds and notes"),
        template("Chances and commentary, in replay and watch."),
    ),
    "table_talk": (
        template("Friends' messages"),
        template("Whether you see what other people say."),
    ),
    "bell": (template("Bell for your turn"), template("The terminal's bell rings when it comes.")),
    "ascii": (template("ASCII only"), template("For terminals that garble the cards.")),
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
    return _(PREFERENCES[key][0]) if key in PREFERENCES else key


def preference_note(key: str) -> str:
    return _(note) if (note := PREFERENCES[key][1]) else ""


def choice_name(value: object) -> str:
    return _(_VALUES[value]) if value in _VALUES else value_name(value)


def choice_label(value: object) -> str:
    """A language is offered in itself, for whoever cannot read the current one."""
    return LANGUAGES.get(str(value)) or choice_name(value)
