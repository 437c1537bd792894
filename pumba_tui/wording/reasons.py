"""Why a move is best, with the evidence before the conclusion."""

from collections.abc import Sequence

from pumba_core.analysis.reasons import Reason, Why
from pumba_tui.wording.language import _, ngettext, template
from pumba_tui.wording.names import card_name
from pumba_tui.wording.text import shorten

_SENTENCES = {
    Why.ONLY_MOVE: template("it is your only move"),
    Why.GOES_OUT: template("it wins the round"),
    Why.DREW_ON_SUIT: template("{name} had to draw for {suit}, so has none"),
    Why.PASSED_ON_SUIT: template("{name} could not follow {suit}, so has none"),
    Why.WILD_ON_SUIT: template("{name} played a wild on {suit}, so has none"),
    Why.HAS_NO_SUIT: template("by the cards seen, {name} has no {suit}"),
    Why.HARD_TO_FOLLOW: template("{name} can follow it {n}% of the time, rather than {instead}%"),
    Why.TURN_COMES_BACK: template("{name} loses the turn, and you play again"),
    Why.PLAYS_AGAIN: template("you can add another card of {suit} to it"),
    Why.HITS: template("it makes {name} draw"),
    Why.SKIPS: template("it costs {name} the turn"),
    Why.PASSES_STACK: template("it saves you drawing {n}, and passes them to {name}"),
    Why.AVOIDS_DRAW: template("drawing is a gamble: {n} of the {instead} unseen cards follow"),
    Why.STAYS_IN: template("{n} points in hand would leave you in, and {instead} put you out"),
    Why.POINTS_AT_RISK: template(
        "{name} is nearly out: it leaves {n} points at risk, not {instead}"
    ),
    Why.KEEPS_WILD: template("it keeps your wild for later"),
    Why.KEEPS_CARD: template("it keeps {card} for later"),
    Why.KEEPS_SUITS: template("it leaves you {n} suits to follow with, not {instead}"),
    Why.FOLLOWS_MORE: template("your hand can then follow {n} of the unseen cards, not {instead}"),
    Why.FEWER_FOLLOW: template("the unseen cards that follow it are {n}, not {instead}"),
    Why.KEEPS_PAIR: template("it keeps {card} with its pair, to change suit by"),
    Why.WINS_MOST: template("it wins most often when played out"),
}


def because(reason: Reason, names: Sequence[str]) -> str:
    name, suit, n = shorten(names[reason.rival], 12), reason.suit, reason.amount
    match reason.why:
        case Why.SLOWS_LEADER:
            return ngettext(
                "{name} is down to {n} card", "{name} is down to {n} cards", n, name=name
            )
        case Why.TURNS_AWAY:
            return ngettext(
                "it turns play away from {name}, who has {n} card",
                "it turns play away from {name}, who has {n} cards",
                n,
                name=name,
            )
        case Why.ADDS_CARD:
            return ngettext("it takes you down to {n} card", "it takes you down to {n} cards", n)
        case Why.KEEPS_SUIT:
            return ngettext(
                "it leaves you {n} card of {suit} to follow with",
                "it leaves you {n} cards of {suit} to follow with",
                n,
                suit=suit,
            )
        case Why.SHEDS_POINTS:
            return _("it sheds {n} points, not {instead}", n=n, instead=reason.instead)
    card = card_name(reason.card) if reason.card else ""
    return _(_SENTENCES[reason.why], name=name, suit=suit, n=n, instead=reason.instead, card=card)
