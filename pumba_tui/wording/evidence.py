"""Plain reasons: what a good player would say across the table.

Each is a fact and then what to do about it: two sentences of at most 20 words, with one number at
most besides the names of cards.
"""

from collections.abc import Sequence

from pumba_core.analysis.evidence import Evidence, Fact
from pumba_core.commands import Draw, Play
from pumba_tui.wording.language import _, ngettext, template
from pumba_tui.wording.names import a_number, card_name
from pumba_tui.wording.text import capital, short_name

_NEARLY_OUT = 2  # cards

# {do} is the better move as an order, {played} its card, and {leave} that order with its suit.
_REASONS = {
    Fact.MISSED_CATCH: template(
        "{name} got down to the last card without calling ¡Pumba! Catch them before the next "
        "move, and they have to draw."
    ),
    Fact.GOES_OUT: template("It is your last card, and it can be played. Go out with {played}."),
    Fact.CLOSING_PAIR: template(
        "After {card} you play again, so it and another card of {suit} go in a single turn. {Do}, "
        "and keep that pair for the end."
    ),
    Fact.CANNOT_FINISH: template(
        "At this table you cannot go out with a special card. {Do} now, and keep a plain card for "
        "last."
    ),
    Fact.PLAYS_AGAIN: template(
        "After {played} it is your turn again, and {card} can follow. {Do}, and be rid of both."
    ),
    Fact.ADDS_CARD: template("You may add a card for free. {Do}, and you are nearer to going out."),
    Fact.PASSES_STACK: template(
        "If you do not answer, you draw {n} and lose your turn. {Do}, and leave the problem to "
        "{name}."
    ),
    Fact.WILD_ON_LEAD: template(
        "Any card can open the round, so a wild is wasted there. {Do}, and keep {card} for when "
        "you are stuck."
    ),
    Fact.NOTHING_AFTER: template(
        "After {card} you play again, with nothing to put on it. {Do}, and save {card} until "
        "you can follow it."
    ),
    Fact.WILD_FOR_LAST: template(
        "A wild goes on any suit, so it is the surest card to go out with. {Do}, and keep {card} "
        "for the end."
    ),
    Fact.TOO_SOON_TO_ATTACK: template(
        "{name} still has {n} cards, so it is too soon to make them draw. {Do}, and save "
        "{card} for when they are nearly out."
    ),
    Fact.TOO_SOON_FOR_WILD: template(
        "With {n} cards in hand, you are still far from going out. {Do}, and save {card} for the "
        "finish, when being stuck costs more."
    ),
    Fact.SUIT_MISSING: template(
        "You have no {suit}, so you will need a wild if that suit comes up. {Do}, and keep {card}."
    ),
    Fact.NO_NEED_FOR_WILD: template(
        "You can follow without spending a wild. {Do}, and keep {card} for when nothing fits."
    ),
    Fact.WILD_FORCED: template(
        "In {other_suit} you would have only wilds left, and could be forced to spend {card}. "
        "{leave}"
    ),
    Fact.ASKED_FOR_SUIT: template("{name} asked for {other_suit}, so probably has more. {leave}"),
    Fact.SUIT_GONE: template(
        "All the {suit} are on the pile or in your hand, so {name} has none. {leave}"
    ),
    Fact.NUMBER_GONE: template(
        "Nobody else can have {number}: the rest are on the pile or in your hand. {Do}, whose "
        "number nobody can match."
    ),
    Fact.NUMBER_HELD: template(
        "You also hold {card}, so {name} is less likely to have {number}. Play from your pair: "
        "{played} is harder to follow."
    ),
    Fact.NUMBER_PLAYED: template(
        "{Card} has already gone, so {name} is less likely to have {number}. {Do}, which fewer "
        "cards can follow."
    ),
    Fact.LAST_CARD_FOLLOWS: template(
        "Leave the suit of the card that you will go out with, here {card}. {leave}"
    ),
    Fact.WAY_BACK: template(
        "If {other_suit} comes back, you have none left, but you can still follow {suit}. {leave}"
    ),
    Fact.LONG_SUIT: template(
        "You will have more {suit} than {other_suit} to follow with on your next turns. {leave}"
    ),
    Fact.KNOCKS_OUT: template(
        "If {name} goes out now, the points in your hand knock you out of the match. Get rid of "
        "{played}, and you would survive with the rest."
    ),
    Fact.SHEDS_POINTS: template(
        "If you lose the round, the cards left in your hand count against you. Get rid of "
        "{played}, which costs more than {card}."
    ),
}


def reason_in_words(found: Evidence, names: Sequence[str]) -> str:
    """Return a fact and what to do about it, as two sentences."""
    move = found.move
    card = card_name(found.card) if found.card else ""
    parts = {
        "name": short_name(names[found.rival], 14),
        "suit": found.suit,
        "other_suit": found.other_suit,
        "card": card,
        "Card": capital(card),
        "played": card_name(move.card) if isinstance(move, Play) else "",
        "number": a_number(move.card.number) if isinstance(move, Play) else "",
        "Do": capital(_order(found)),
        "leave": _order_with_suit(found),
    }
    if found.fact in _REASONS:
        return _(_REASONS[found.fact], n=found.amount, **parts)
    return _counted(found.fact, found.amount, parts)


def _counted(fact: Fact, n: int, parts: dict[str, str | None]) -> str:
    """Return a reason whose words depend on its number."""
    has = ngettext("{name} has one card", "{name} has {n} cards", n, **parts)
    match fact:
        case Fact.FORGOT_CALL:
            return ngettext(
                "Anyone who notices a missed call can make you draw a card. Call ¡Pumba! as you "
                "get down to your last card.",
                "Anyone who notices a missed call can make you draw {n} cards. Call ¡Pumba! as "
                "you get down to your last card.",
                n,
            )
        case Fact.RUNS_OUT:
            return ngettext(
                "After {played} it is your turn again. Play it first, and go out with {card} "
                "before anyone else moves.",
                "After {played} you keep the turn, and can play your other {n} cards in a "
                "row. Start with it, and then play {card}.",
                n,
                **parts,
            )
        case Fact.STOPS_RIVAL:
            return _("{has}, and plays next. {Do} now, to stop them going out.", has=has, **parts)
        case Fact.TURNS_AWAY:
            return _(
                "{has}, and {card} would hand them the turn. {Do}, so that it goes to somebody "
                "else.",
                has=has,
                **parts,
            )
        case Fact.NO_TIME_TO_DRAW:
            return _("{has}, so there is no time to wait. {Do} while you can.", has=has, **parts)
        case Fact.POINTS_AT_RISK:
            return _(
                "{has}, so the round may end soon. Get rid of {played}, which would cost you "
                "more than {card}.",
                has=has,
                **parts,
            )
        case Fact.LONG_DRAW if n:
            return ngettext(
                "Of the cards you have not seen, only one follows, so drawing is a long shot. "
                "{Do} rather than fill your hand.",
                "Of the cards you have not seen, only {n} follow, so drawing is a long shot. "
                "{Do} rather than fill your hand.",
                n,
                **parts,
            )
        case Fact.LONG_DRAW:
            return _(
                "Every card that would follow has gone, so drawing is a long shot. {Do} rather "
                "than fill your hand.",
                **parts,
            )
        case Fact.SUIT_SCARCE if n <= 3:
            return ngettext(
                "Besides the pile and your hand, only one card of {suit} is left, so {name} will "
                "struggle. {leave}",
                "Besides the pile and your hand, only {n} {suit} are left, so {name} will struggle "
                "to follow. {leave}",
                n,
                **parts,
            )
        case Fact.SUIT_SCARCE:
            return _(
                "Between your hand and the pile there are more {suit} than {other_suit}, leaving "
                "fewer for {name}. {leave}",
                **parts,
            )
        case Fact.ONE_SUIT if n:
            return _(
                "Wilds apart, you then hold only {suit}, which you can play turn after turn. "
                "{leave}",
                **parts,
            )
        case Fact.ONE_SUIT:
            return _(
                "You then hold only {suit}, which you can play turn after turn. {leave}", **parts
            )
    return f"{_lack(fact, has if n <= _NEARLY_OUT else '', parts)} {parts['leave']}"


def _lack(fact: Fact, has: str, parts: dict[str, str | None]) -> str:
    """Return how a rival showed that they lack a suit, after how few cards they have, if given."""
    showed = {
        Fact.DREW_ON_SUIT: _("had to draw on {suit}", **parts),
        Fact.PASSED_ON_SUIT: _("had to pass on {suit}", **parts),
        Fact.WILD_ON_SUIT: _("had to use a wild on {suit}", **parts),
    }[fact]
    if has:
        return _("{has} and {showed}, so cannot follow that suit.", has=has, showed=showed)
    return _("{name} {showed}, so cannot follow that suit.", showed=showed, **parts)


def _order(found: Evidence) -> str:
    """Return the better move as an order, with no full stop."""
    move = found.move
    if not isinstance(move, Play):
        return _("draw instead") if isinstance(move, Draw) else _("pass instead")
    if move.suit:
        return _("play {card} and name {suit}", card=card_name(move.card), suit=move.suit)
    if found.suit_in_play is None:
        return _("lead {card}", card=card_name(move.card))
    return _("play {card}", card=card_name(move.card))


def _order_with_suit(found: Evidence) -> str:
    """Return the better move as a sentence about the suit that it leaves."""
    move, before = found.move, found.suit_in_play
    if not isinstance(move, Play):
        if isinstance(move, Draw):
            return _("Draw rather than change the suit.")
        return _("Pass rather than change the suit.")
    card = card_name(move.card)
    if move.suit:
        return _("Name {suit} with {card}.", card=card, suit=move.suit)
    if before is None:
        return _("Open with {card}.", card=card)
    if move.card.suit is before:
        return _("Stay in {suit} with {card}.", card=card, suit=before)
    return _("Switch to {suit} with {card}.", card=card, suit=move.card.suit)
