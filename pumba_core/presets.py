"""The tables that come with the game."""

from msgspec.structs import replace

from pumba_core.cards import CLASSIC_NUMBERS
from pumba_core.rule_settings import card_setting, with_settings
from pumba_core.rules import CLASSIC, Rules

_FOURNIER = Rules(
    wilds="anytime",
    stuck="pass",
    stack_twos=True,
    sevens_reverse=True,
    knights_skip=True,
    kings_again=True,
    out_on_target=True,
)
_TURNED_UP = with_settings(
    Rules(opening="turn-up", stuck="draw-one", stack_twos=True), [("cards.2.wild", False)]
)
_CLUB = {
    "cards.1.effect": "again",
    "cards.7.effect": "reverse",
    "hand_size": 5,
    "wilds": "anytime",
    "must_follow": False,
}
_CLUB_48 = _CLUB | {"deck": 48, "upturn": "acts", "cards.8.effect": "skip"}
_CHUPATE_DOS = {
    "cards.1.effect": "again",
    "cards.3.effect": "draw-4",
    "cards.7.effect": "reverse",
    "cards.11.effect": "skip",
    "hand_size": 7,
    "missed_call_cards": 4,
}
_JODETE = {
    **{card_setting(number, "points"): number for number in CLASSIC_NUMBERS},
    "cards.2.points": 20,
    "cards.4.effect": "skip",
    "cards.7.effect": "again",
    "cards.10.wild": False,
    "cards.12.effect": "reverse",
    "hand_size": 5,
    "winner_points": 0,
    "target": 200,
    "out_on_target": True,
}
_JODETE_50 = _JODETE | {
    "deck": 50,
    "wilds": "anytime",
    "stack_any": True,
    "cards.joker.effect": "draw-5",
    "cards.7.effect": "extra-turn",
}
PRESETS = {
    "classic": CLASSIC,
    "fournier": _FOURNIER,
    "casa": replace(_FOURNIER, stuck="draw-one"),
    "club": with_settings(_TURNED_UP, _CLUB.items()),
    "club-48": with_settings(_TURNED_UP, _CLUB_48.items()),
    "chupate-dos": with_settings(_TURNED_UP, _CHUPATE_DOS.items()),
    "jodete": with_settings(_TURNED_UP, _JODETE.items()),
    "jodete-50": with_settings(_TURNED_UP, _JODETE_50.items()),
}
# No saved mix has ever had one of these names. One that has another preset's name keeps it.
RESERVED_NAMES = ("classic", "fournier", "casa")


def preset_of(rules: Rules) -> str | None:
    """Return the name of the preset that these rules are, whatever their target and decks."""
    return _NAMES.get(replace(rules, target=CLASSIC.target, decks=1))


_NAMES = {replace(rules, target=CLASSIC.target): name for name, rules in PRESETS.items()}
