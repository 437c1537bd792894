"""The course: each principle's name, its one sentence, and its worth."""

from pumba_core import principles as rule
from pumba_core.principles import WORTH, Principle
from pumba_tui.wording.language import _
from pumba_tui.wording.numbers import decimal


def principle_name(principle: Principle) -> str:
    return {
        "call": _("Call and catch"),
        "finish": _("Look for a finish"),
        "wilds": _("Save your wilds"),
        "hurry": _("Do not draw late"),
        "count": _("Count the cards"),
        "lack": _("Play what they lack"),
        "follow": _("Keep a way back"),
        "one-suit": _("Get down to one suit"),
        "own-two": _("Protect your draw card"),
        "points": _("Shed points"),
    }[principle]


def principle_sentence(principle: Principle) -> str:
    return {
        "call": _("Always call ¡Pumba!, and always catch whoever does not."),
        "finish": _(
            "Add {n} for a card that starts a run to the end of your hand, with no rival's turn "
            "in between.",
            n=rule.FINISH,
        ),
        "wilds": _("Take off {n} for a wild, unless the next player has one card.", n=-rule.WILD),
        "hurry": _(
            "Take off {n} for drawing or passing when a rival has three cards or fewer.",
            n=-rule.DRAW,
        ),
        "count": _("Add 12, less one for each unseen card that could follow yours."),
        "lack": _(
            "Add {n} for leaving a suit that the next player has shown that they lack, and "
            "double it if they have three cards or fewer.",
            n=rule.LACK,
        ),
        "follow": _("Add {n} for leaving a suit that you can follow yourself.", n=rule.FOLLOW),
        "one-suit": _(
            "Add {n} if all that you keep, wilds apart, is of the suit that you leave.",
            n=rule.ONE_SUIT,
        ),
        "own-two": _(
            "Take off {n} for leaving the suit of a wild draw card that you hold, such as the "
            "classic two, which you could be forced to spend.",
            n=-rule.OWN_TWO,
        ),
        "points": _("Between equal moves, play the card that is worth more points."),
    }[principle]


def worth(principle: Principle) -> str:
    return _("{n} wins in 100", n=decimal(100 * WORTH[principle], "+.1f"))


def how_to_count() -> str:
    return _(
        "Count up each move, and make the one with the highest total. A two costs the next player "
        "their turn, so 5, 6, 7 and 9 do not apply to it. The figures are the matches that each "
        "principle wins for a bot that knows only these ten."
    )
