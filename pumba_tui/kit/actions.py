"""The one registry of what a key or a button can do. An id also names an `action_` method."""

from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING, NamedTuple

from pumba_tui.wording.language import _, template

if TYPE_CHECKING:
    from textual.events import Key


class Action(NamedTuple):
    key: str
    label: str  # on its button
    help: str
    also: str = ""  # a second key, which cannot be remapped
    arguments: Mapping[str, int] = {}  # by key, for an action that has one key for each


REMAPPABLE = {
    "draw": Action("d", template("Draw"), template("draw or pass")),
    "pumba": Action("p", template("¡Pumba!"), template("call ¡Pumba!")),
    "catch": Action("c", template("Catch"), template("catch")),
    "hint": Action("h", template("Hint"), template("hint")),
    "undo": Action("u", template("Undo"), template("undo")),
    "to_bot": Action("b", template("Bot"), template("seat a bot")),
    "talk": Action("s", template("Say"), template("say something")),
    "invite": Action("i", template("Invite"), template("the invitation")),
    "table": Action("t", template("Table"), template("people and seats")),
    "allow": Action("y", template("Allow"), template("allow a request")),
    "hold": Action("z", template("Pause"), template("pause the match")),
    "review": Action("r", template("Review"), template("review")),
    "deck": Action("k", template("Deck"), template("the cards seen")),
    "moves": Action("m", template("Moves"), template("a puzzle's round")),
    "chances": Action("a", template("Odds"), template("odds and notes")),
    "why": Action("w", template("Why"), template("the reason")),
    "other_move": Action("o", template("Other move"), template("the other move")),
    "next_mistake": Action("n", template("Mistake"), template("next mistake")),
    "next_puzzle": Action("n", template("Next"), template("next puzzle")),
    "last_mistake": Action("e", "", template("earlier mistake")),
    "pause": Action("space", template("Pause"), template("run or pause"), also="enter"),
    "hands": Action("v", template("View"), template("whose hands")),
    "graph": Action("g", template("Graph"), template("score graph")),
    "take_over": Action("t", template("Take over"), template("play from here")),
    "reveal": Action("s", template("Reveal"), template("show the future")),
    "highlights": Action("h", template("Highlights"), template("highlights")),
    "guess": Action("m", template("Guess"), template("guess the move")),
    "live": Action("l", template("Back to live"), template("back to live"), also="end"),
    "speed": Action("x", template("Speed"), template("the next speed")),
    "share": Action("f", template("Share"), template("share as a page")),
    "skip_match": Action("n", template("Next"), template("skip the match")),
    "matches": Action("m", template("Matches"), template("replay any match")),
    "faster": Action("+", "", template("faster"), also="equals_sign"),
    "slower": Action("-", "", template("slower")),
    "help": Action("?", template("Help"), template("help")),
    "leave": Action("q", template("Leave"), template("leave"), also="escape"),
}
_SIDEWAYS = {"left": -1, "right": 1}
_UPRIGHT = {"up": -1, "pageup": -1, "down": 1, "pagedown": 1}
_DIGITS = {str(digit): digit for digit in range(10)}
ACTIONS = REMAPPABLE | {
    "obvious": Action("enter", template("Play"), template("play, or draw")),
    "player": Action("p", "", ""),
    "step": Action("right", template("Step"), template("a move")),
    "choose": Action("← →", "", template("choose a card"), arguments=_SIDEWAYS),
    "number": Action("1-9 0", "", template("by number; courts"), arguments=_DIGITS),
    "seek_move": Action("← →", "", template("a move"), arguments=_SIDEWAYS),
    "seek_highlight": Action("← →", "", template("a highlight"), arguments=_SIDEWAYS),
    "seek_round": Action("↑ ↓", "", template("a round"), arguments=_UPRIGHT),
    "seek_end": Action("Home", "", template("start; End: end"), arguments={"home": 0, "end": 1}),
}

PLAYING = ("choose", "number", "obvious", "draw", "pumba", "catch")
AIDS = ("hint", "undo")
AT_ANY_TABLE = ("faster", "slower", "leave")
STEPPING = ("seek_", "step", "faster", "slower", "speed")

# Words, since common fonts lack the keys' own signs.
_SIGNS = {"enter": template("Enter"), "space": template("Space"), "backspace": template("Bksp")}


class Button(NamedTuple):
    """A footer's button: an action, with its key and its label as they are now."""

    action: str
    key: str
    label: str
    is_available: bool = True
    is_lit: bool = False


class Keymap:
    """Maps actions to one person's keys. An action whose default key is taken is left with none."""

    def __init__(self, chosen: Mapping[str, str]) -> None:
        free = {id_: a.key for id_, a in REMAPPABLE.items() if a.key not in chosen.values()}
        self.keys = {id_: chosen.get(id_) or free.get(id_, "") for id_ in REMAPPABLE}

    def action_for(self, event: "Key", among: Collection[str]) -> str | None:
        """Return which of some actions a key press asks for, as "draw" or "choose(-1)", or None."""
        for id_ in among:
            action = ACTIONS[id_]
            if event.key in action.arguments:
                return f"{id_}({action.arguments[event.key]})"
            if self.keys.get(id_, action.key) in (event.key, event.character):
                return id_
        return next((id_ for id_ in among if ACTIONS[id_].also == event.key), None)

    def sign(self, action: str) -> str:
        """Return an action's key as it is written on the screen."""
        key = self.keys.get(action, ACTIONS[action].key).replace("ctrl+", "^")
        return _(_SIGNS[key]) if key in _SIGNS else key.replace("right", "→")

    def explain(self, *actions: str) -> list[tuple[str, str]]:
        return [(self.sign(action), _(ACTIONS[action].help)) for action in actions]

    def button(
        self,
        action: str,
        is_available: bool = True,
        *,
        label: str | None = None,
        is_lit: bool = False,
    ) -> Button:
        """Return an action's button. `label` is for one whose meaning depends on the moment."""
        label = _(ACTIONS[action].label) if label is None else label
        return Button(action, self.sign(action), label, is_available, is_lit)
