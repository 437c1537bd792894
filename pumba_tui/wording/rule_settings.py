"""The settings of a table in words: their names, their values, and how a table differs."""

from typing import Any

from pumba_core.rule_line import BadLine
from pumba_core.rule_settings import CARD_SETTINGS, TABLE_SETTINGS, differences
from pumba_core.rules import MAX_PLAYERS_ONE_DECK, MIN_POINTS, ForbiddenRules, Rules
from pumba_core.trial import Trial
from pumba_tui.wording.language import _, ngettext
from pumba_tui.wording.names import number_name
from pumba_tui.wording.text import shorten

_SECONDS_A_MOVE = 2
# The two groups in which forms show a table's settings, besides its target.
OF_THE_DEAL = ("deck", "decks", "hand_size", "opening", "upturn", "rounds")
_OF_A_TURN = ("wilds", "stuck", "must_follow", "stack_twos", "stack_any")
OF_THE_PLAY = (
    *_OF_A_TURN,
    *(name for name in TABLE_SETTINGS if name not in ("target", *OF_THE_DEAL, *_OF_A_TURN)),
)


def setting_name(setting: str) -> str:
    """Return the label of a table's setting, or of one field of a card."""
    return {
        "target": _("Target"),
        "wilds": _("Wilds"),
        "stuck": _("If you can't follow"),
        "stack_twos": _("Draws stack"),
        "sevens_reverse": _("Sevens reverse"),
        "knights_skip": _("Caballos skip"),
        "kings_again": _("Reyes play again"),
        "out_on_target": _("Out on the target"),
        "last_two_draws": _("A last draw counts"),
        "missed_call_cards": _("Cards when caught"),
        "hand_size": _("Cards dealt"),
        "opening": _("Opening"),
        "must_follow": _("Must follow"),
        "special_finish": _("Go out with any card"),
        "winner_points": _("Winner's points"),
        "deck": _("Cards in a deck"),
        "decks": _("Decks"),
        "stack_any": _("Any draw stacks"),
        "reverse_skips": _("Reverse skips at two"),
        "upturn": _("The turned-up card"),
        "rounds": _("Rounds"),
        "effect": _("Effect"),
        "wild": _("Wild"),
        "points": _("Points"),
    }.get(setting, setting)


def value_name(value: object) -> str:
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    if isinstance(value, str) and value.startswith("draw-") and value[5:].isdigit():
        return _("next draws {n}", n=value[5:])
    names: dict[object, str] = {
        "last-resort": _("last resort"),
        "anytime": _("at any time"),
        "draw-until": _("draw until one fits"),
        "draw-one": _("draw one"),
        "pass": _("pass"),
        "lead": _("the mano leads"),
        "turn-up": _("a card is turned up"),
        "none": _("no effect"),
        "skip": _("skips"),
        "reverse": _("reverses"),
        "again": _("plays again"),
        "name-suit": _("names the suit"),
        "extra-turn": _("another turn"),
        "inert": _("does nothing"),
        "plain": _("is always plain"),
        "acts": _("acts"),
    }
    return names.get(value, str(value))


def value_label(setting: str, value: object) -> str:
    """Return a value as a form shows it for that setting."""
    return _("no limit") if (setting, value) == ("rounds", 0) else value_name(value)


def point_count(points: int) -> str:
    return ngettext("{n} point", "{n} points", points)


def _card_change(field: str, value: Any) -> str:
    if field == "wild":
        return _("wild") if value else _("not wild")
    return point_count(value) if field == "points" else value_name(value)


def changes_from(base: Rules, rules: Rules) -> list[tuple[str, str]]:
    """Return the name and value of what is changed: the deck, each card, and the other settings."""
    by_number: dict[int, list[str]] = {}
    of_the_deck: list[tuple[str, str]] = []
    others: list[tuple[str, str]] = []
    for setting, value in differences(rules, base).items():
        if setting in CARD_SETTINGS:
            number, field = CARD_SETTINGS[setting]
            by_number.setdefault(number, []).append(_card_change(field, value))
        else:
            group = of_the_deck if setting in ("deck", "decks") else others
            group.append((setting_name(setting), value_label(setting, value)))
    cards = [(number_name(n), ", ".join(changes)) for n, changes in by_number.items()]
    return of_the_deck + cards + others


def changes_in_prose(base: Rules, rules: Rules) -> str:
    return "; ".join(f"{name} ({value})" for name, value in changes_from(base, rules))


def preset_blurb(name: str) -> str:
    """Return a line about a preset or, for any other name, about saved rules."""
    return {
        "classic": _("Draw until you can play. Twos and sotas are wild, as a last resort."),
        "fournier": _("The card maker's: pass when stuck, twos stack, and 7, caballo and rey act."),
        "casa": _("As Fournier, but you draw one card before you pass."),
        "club": _("Five cards, and you need not follow. The 1 plays again, and the 7 reverses."),
        "club-48": _("As Club, with eights and nines. The 8 skips, and the turned-up card acts."),
        "chupate-dos": _(
            "Seven cards, and six of the ten do something. The 3 makes you draw four."
        ),
        "jodete": _("To 200 points, with no wilds. The 4 skips, and a 2 left in hand costs 20."),
        "jodete-50": _(
            "As Jodete, with 50 cards. A joker makes you draw five, and all draws stack."
        ),
    }.get(name) or _("Rules that you have saved.")


def forbidden(setting: str) -> str:
    """Return why a table is refused, naming the setting at fault."""
    if setting == "points":
        return _("points: the ten classic cards have to add up to {n} or more", n=MIN_POINTS)
    if setting == "upturn":
        return _("upturn: some card has to be plain, or none could be turned up")
    if setting == "decks":
        return _("decks: more than {n} players need two decks (decks=2)", n=MAX_PLAYERS_ONE_DECK)
    if setting == "cards.joker":
        return _("cards.joker: only the deck of 50 has jokers (deck=50)")
    if setting.startswith("cards."):
        return _("{card}: the deck of 40 has no eights or nines (deck=48)", card=setting)
    return _("special_finish: some card has to be plain, or nobody could go out")


def second_deck() -> tuple[str, str, str]:
    """Return the offer of a second deck: its question, what it means, and the answer yes."""
    means = _("One deck is for up to six players. With two, eight can play.")
    return _("Play with two decks?"), means, _("Add a second deck")


def bad_line(part: str) -> str:
    """Return what is wrong with a part of a line of rules."""
    return _("'{part}' is not a preset, or a setting with a valid value", part=shorten(part, 40))


def fault_in_rules(error: BadLine | ForbiddenRules) -> str:
    return bad_line(error.part) if isinstance(error, BadLine) else forbidden(error.setting)


def match_length(trial: Trial) -> str:
    minutes = max(1, round(trial.moves * _SECONDS_A_MOVE / 60))
    time = _("{n} hours", n=round(minutes / 60)) if minutes > 150 else _("{n} min", n=minutes)
    rounds = ngettext("{n} round", "{n} rounds", trial.rounds)
    values = {"seats": trial.seats, "time": time, "rounds": rounds}
    if trial.is_cut_short:
        return _("A match of {seats} players takes over {rounds}, or {time}.", **values)
    return _("A match of {seats} players takes about {rounds}, or {time}.", **values)


def warning(trial: Trial) -> str:
    """Return what is amiss with a table that has been tried, if anything is."""
    warnings = []
    if trial.often_blocks:
        warnings.append(_("{n}% of rounds are blocked.", n=round(100 * trial.blocked)))
    if not trial.scores_rise:
        warnings.append(_("The last two scores do not rise."))
    return " ".join(warnings)
