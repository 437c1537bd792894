"""The course: each principle's name, its advice in plain words, its points and its worth."""

from pumba_core import principles as rule
from pumba_core.analysis.evidence import Topic
from pumba_core.analysis.explanation import Contrast
from pumba_core.analysis.lessons import points_ahead
from pumba_core.analysis.outcomes import unseen_cards
from pumba_core.commands import Play
from pumba_core.principles import WORTH, Principle
from pumba_core.runs import follows
from pumba_tui.wording.coaching import move_name
from pumba_tui.wording.language import _, ngettext
from pumba_tui.wording.numbers import decimal
from pumba_tui.wording.text import capital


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


def _advice(topic: Topic) -> str:
    return {
        "call": _("call ¡Pumba! whenever you get down to your last card"),
        "catch": _("watch for a rival who gets down to the last card without calling"),
        "finish": _("with few cards left, plan the order that gets you out"),
        "tempo": _("take the chance to shed a card, when it costs you nothing"),
        "attack": _("when a rival is nearly out, try to keep the turn from them"),
        "wilds": _("hold on to your wilds and other special cards until you really need them"),
        "hurry": _("think twice before you draw when a rival is nearly out"),
        "count": _("look at which cards have gone, and play one that is hard to follow"),
        "lack": _("remember which suits the next player lacks, and leave one of those"),
        "follow": _("leave a suit that you can follow yourself"),
        "one-suit": _("near the end, leave the suit of the cards that you keep"),
        "own-two": _("stay out of a suit in which all that you hold is a wild"),
        "points": _("get rid of your costly cards before the round ends"),
    }[topic]


def next_time(topic: Topic) -> str:
    return _("Next time, {advice}.", advice=_advice(topic))


def principle_advice(principle: Principle) -> str:
    return f"{capital(_advice(principle))}."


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


def introduction() -> str:
    return _(
        "Ten habits of a good player, each with a position to try. The answer counts up the "
        "points that each habit gives to a move."
    )


def counting(contrast: Contrast, principle: Principle) -> list[str]:
    """Return the points that each of two moves has over the other, in a lesson on a principle."""
    gains = points_ahead(contrast)
    gains.pop("points", None)  # which only breaks a tie
    lines = [_unseen(contrast)] if principle == "count" else []
    for move, sign in ((contrast.better, 1), (contrast.worse, -1)):
        own = {each: round(sign * gain) for each, gain in gains.items() if sign * gain > 0}
        name, total = capital(move_name(move)), sum(own.values())
        line = ngettext("{move}: {n} point", "{move}: {n} points", total, move=name)
        parts = ", ".join(f"{principle_name(each)} {points}" for each, points in own.items())
        lines.append(f"{line} ({parts})." if parts else f"{line}.")
    if principle == "points":
        lines.append(_("The count is level, so the costlier card goes first."))
    return lines


def _unseen(contrast: Contrast) -> str:
    """Return how many unseen cards follow each of two plays."""
    view, counts = contrast.view, []
    for move in (contrast.better, contrast.worse):
        assert isinstance(move, Play)
        suit = move.suit_after(view.suit)
        counts.append(sum(follows(card, move.card, suit) for card in unseen_cards(view)))
    return _(
        "Of the cards you have not seen, {n} follow {move}, and {other_n} follow {other}.",
        n=counts[0],
        move=move_name(contrast.better),
        other_n=counts[1],
        other=move_name(contrast.worse),
    )


def how_to_count() -> str:
    return _(
        "Count up each move, and make the one with the highest total. A two costs the next player "
        "their turn, so 5, 6, 7 and 9 do not apply to it. The figures are the matches that each "
        "principle wins for a bot that knows only these ten."
    )
