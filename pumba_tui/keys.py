"""The keys of the table, by the id under which each can be remapped."""

from textual.binding import Binding
from textual.keys import format_key

DEFAULT_KEYS = {
    "draw": "d",
    "pumba": "p",
    "catch": "c",
    "pause": "space",
    "hands": "v",
    "graph": "g",
    "take_over": "t",
    "faster": "plus",
    "slower": "minus",
    "help": "question_mark",
    "leave": "q",
}


def bind(*ids: str) -> list[Binding]:
    """Bindings from each id's key to the action of the same name."""
    return [Binding(DEFAULT_KEYS[id_], id_, id=id_) for id_ in ids]


def key_label(key: str) -> str:
    return {"space": "␣"}.get(key) or format_key(key)
