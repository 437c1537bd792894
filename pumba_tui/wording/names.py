"""What things are called. Suits and court cards keep their Spanish names in every language."""

from pumba_core.bots.custom import Fault
from pumba_core.cards import CABALLO, REY, SOTA, Card
from pumba_core.rules import Rules, preset_of
from pumba_core.view import TableView
from pumba_tui.match.pace import Speed
from pumba_tui.wording.language import _, ngettext
from pumba_tui.wording.text import shorten

COURTS = {SOTA: "sota", CABALLO: "caballo", REY: "rey"}


def who(view: TableView, seat: int) -> str:
    """A name, short enough to sit in a sentence."""
    return shorten(view.name(seat), 14)


def card_name(card: Card) -> str:
    return _("{number} of {suit}", number=COURTS.get(card.number, card.number), suit=card.suit)


def card_count(count: int) -> str:
    return ngettext("{n} card", "{n} cards", count)


def speed_name(speed: Speed) -> str:
    names = {"slow": _("slow"), "normal": _("normal"), "fast": _("fast"), "instant": _("instant")}
    return names[speed]


def preset_name(preset: str) -> str:
    return {"classic": _("Classic"), "fournier": "Fournier", "casa": "Casa"}[preset]


def rules_name(rules: Rules) -> str:
    preset = preset_of(rules)
    return preset_name(preset) if preset else _("House rules")


def bot_name(bot: str | None) -> str:
    names = {
        None: _("person"),
        "novice": _("novice"),
        "regular": _("regular"),
        "expert": _("expert"),
        "random": _("random"),
        "greedy": _("greedy"),
    }
    return names.get(bot) or shorten(bot or "", 20)


def bot_blurb(bot: str | None) -> str:
    return {
        None: _("Someone else at this keyboard."),
        "regular": _("Plays sensibly, and now and then forgets to call."),
        "novice": _("Careless, and often forgets to call."),
        "expert": _("Counts cards, reads your draws and looks ahead."),
        "random": _("Plays any card that fits."),
        "greedy": _("Always plays its dearest card."),
    }[bot]


def bot_fault(bot: str, fault: Fault) -> str:
    return {
        "raised": _(
            "The bot '{bot}' raised {detail}; 'regular' moved for it.",
            bot=bot,
            detail=shorten(fault.detail, 200),
        ),
        "illegal": _(
            "The bot '{bot}' chose the illegal move {detail}; 'regular' moved for it.",
            bot=bot,
            detail=shorten(fault.detail, 200),
        ),
        "silent": _("The bot '{bot}' gave no answer; 'regular' takes its place.", bot=bot),
    }[fault.kind]


def action_name(action: str) -> str:
    return {
        "draw": _("draw or pass"),
        "pumba": _("arm ¡Pumba!"),
        "catch": _("catch"),
        "hint": _("hint"),
        "undo": _("undo"),
        "to_bot": _("seat a bot"),
        "review": _("review"),
        "pause": _("run or pause"),
        "hands": _("whose hands"),
        "graph": _("score graph"),
        "take_over": _("play from here"),
        "faster": _("faster"),
        "slower": _("slower"),
        "help": _("help"),
        "leave": _("leave"),
    }[action]
