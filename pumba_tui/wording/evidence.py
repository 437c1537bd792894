"""Sentences for the facts of a position that favour a move."""

from collections.abc import Sequence

from pumba_core.analysis.evidence import Evidence, Fact
from pumba_tui.wording.language import _, ngettext, template
from pumba_tui.wording.names import card_name
from pumba_tui.wording.text import shorten

_SENTENCES = {
    Fact.DREW_ON_SUIT: template("{name} had to draw for {suit}, so has none"),
    Fact.PASSED_ON_SUIT: template("{name} could not follow {suit}, so has none"),
    Fact.WILD_ON_SUIT: template("{name} played a wild on {suit}, so has none"),
    Fact.HAS_NO_SUIT: template("by the cards seen, {name} has no {suit}"),
    Fact.HARD_TO_FOLLOW: template("{name} can follow it {n}% of the time, rather than {instead}%"),
    Fact.TURN_COMES_BACK: template("{name} loses the turn, and you play again"),
    Fact.PLAYS_AGAIN: template("you can add another card of {suit} to it"),
    Fact.HITS: template("it makes {name} draw"),
    Fact.SKIPS: template("it costs {name} the turn"),
    Fact.PASSES_STACK: template("it saves you drawing {n}, and passes them to {name}"),
    Fact.AVOIDS_DRAW: template("drawing is a gamble: {n} of the {instead} unseen cards follow"),
    Fact.STAYS_IN: template("{n} points in hand would leave you in, and {instead} put you out"),
    Fact.POINTS_AT_RISK: template(
        "{name} is nearly out: it leaves {n} points at risk, not {instead}"
    ),
    Fact.KEEPS_WILD: template("it keeps your wild for later"),
    Fact.KEEPS_CARD: template("it keeps {card} for later"),
    Fact.FOLLOWS_MORE: template("your hand can then follow {n} of the unseen cards, not {instead}"),
    Fact.FEWER_FOLLOW: template("the unseen cards that follow it are {n}, not {instead}"),
}


def evidence_in_words(found: Evidence, names: Sequence[str]) -> str:
    name, suit, n = shorten(names[found.rival], 12), found.suit, found.amount
    match found.fact:
        case Fact.SLOWS_LEADER | Fact.NEARLY_OUT:
            return ngettext(
                "{name} is down to {n} card", "{name} is down to {n} cards", n, name=name
            )
        case Fact.TURNS_AWAY:
            return ngettext(
                "it turns play away from {name}, who has {n} card",
                "it turns play away from {name}, who has {n} cards",
                n,
                name=name,
            )
        case Fact.ADDS_CARD:
            return ngettext("it takes you down to {n} card", "it takes you down to {n} cards", n)
        case Fact.KEEPS_SUIT:
            return ngettext(
                "it leaves you {n} card of {suit} to follow with",
                "it leaves you {n} cards of {suit} to follow with",
                n,
                suit=suit,
            )
        case Fact.SHEDS_POINTS:
            return _("it sheds {n} points, not {instead}", n=n, instead=found.instead)
    card = card_name(found.card) if found.card else ""
    return _(_SENTENCES[found.fact], name=name, suit=suit, n=n, instead=found.instead, card=card)
