"""What line-by-line play says of a table when it is asked, and of the words that ask."""

from collections.abc import Iterable, Sequence
from datetime import datetime

from pumba_core.cards import Card, Cards, Suit
from pumba_core.players import Player
from pumba_core.presets import preset_of
from pumba_core.rules import CLASSIC, Rules
from pumba_core.scoring import highest_safe_total
from pumba_core.view import TableView
from pumba_tui.wording.bots import level_name
from pumba_tui.wording.language import _, ngettext
from pumba_tui.wording.names import card_name, play_name, who
from pumba_tui.wording.online import house_rules
from pumba_tui.wording.rule_settings import changes_from, preset_blurb, value_name
from pumba_tui.wording.rules import card_words, how_to_play, rules_title
from pumba_tui.wording.text import shown

_MOST_CHANGES = 4  # from the classic rules, that are said unasked


def listed(items: Iterable[str]) -> str:
    *others, last = [*items] or [""]
    return _("{one} and {other}", one=", ".join(others), other=last) if others else last


def card_list(cards: Iterable[Card]) -> str:
    return listed(map(card_name, cards))


def either(cards: Iterable[Card]) -> str:
    *others, last = map(card_name, cards)
    return _("{one} or {other}", one=", ".join(others), other=last)


def suit_choice(suit: Suit, hand: Iterable[Card]) -> str:
    """Return a suit to name, with how many of it the hand has."""
    count = sum(card.suit is suit for card in hand)
    return _("{suit}, you have {n}", suit=suit, n=count) if count else str(suit)


def card_choice(view: TableView, card: Card) -> str:
    """Return a card's name with what it does, as the table writes that on it."""
    effect = view.effect(card)
    return card_name(card) if effect == "none" else f"{card_name(card)}, {value_name(effect)}"


def top_card(view: TableView) -> str:
    if view.top is None or view.is_round_over:
        return ""
    named = view.suit if view.is_suit_named else None
    return _("On top: {card}", card=play_name(view.top, named))


def your_hand(cards: Cards) -> str:
    if not cards:
        return _("You have no cards")
    return ngettext(
        "You have one card: {cards}",
        "You have {n} cards: {cards}",
        len(cards),
        cards=card_list(cards),
    )


def worth(view: TableView) -> str:
    """Return what the viewer's hand would cost if the round ended now."""
    if view.seat is None or not view.hand or view.is_round_over:
        return ""
    if view.is_at_risk(view.seat):
        return _("Your hand is worth {n}, which would put you out", n=view.rules.points(view.hand))
    return _("Your hand is worth {n}", n=view.rules.points(view.hand))


def hand_of(name: str, cards: Cards) -> str:
    if not cards:
        return _("{name} has no cards", name=name)
    return _("{name} has {cards}", name=name, cards=card_list(cards))


def line_up(players: Iterable[Player]) -> str:
    names = (
        each.name if each.is_person else f"{each.name} ({level_name(each.bot)})" for each in players
    )
    return _("Players: {names}", names=listed(map(shown, names)))


def introduction(view: TableView) -> list[str]:
    """Return the rules in brief, and who plays."""
    players = line_up(place.player for place in view.places)
    changes, preset = house_rules(view.rules), preset_of(view.rules)
    if changes and preset:
        changes = preset_blurb(preset)
    elif len(changes_from(CLASSIC, view.rules)) > _MOST_CHANGES:
        changes = _("Much differs from the classic rules. To hear it all, type rules.")
    return [terms(view.rules, view.rules_name), changes, players]


def spoken_date(when: datetime) -> str:
    months = _(
        "January February March April May June July August September October November December"
    )
    return _("{day} {month}", day=when.day, month=months.split()[when.month - 1])


def terms(rules: Rules, name: str) -> str:
    return _("{rules}, to {n} points", rules=rules_title(rules, name), n=rules.target)


def rules_in_full(rules: Rules, name: str = "") -> list[str]:
    cards = "; ".join(f"{word}, {meaning}" for word, meaning in card_words().items())
    # A line that began with a bare number would sound like a choice.
    paragraphs = (
        f"{_('The {number}', number=heading) if heading[0].isdigit() else heading}: {text}"
        for heading, text in how_to_play(rules)
    )
    return [terms(rules, name), *paragraphs, _("The deck: {cards}", cards=cards)]


def scores(view: TableView, you: int | None) -> list[str]:
    """Return each total, the best first, and the limit."""
    lines = []
    for seat, place in sorted(enumerate(view.places), key=lambda each: each[1].placing):
        facts = {"name": who(view, seat), "total": place.total}
        if place.is_out:
            yours = _("You are out, on {total}", **facts)
            theirs = _("{name} is out, on {total}", **facts)
        else:
            yours, theirs = _("You are on {total}", **facts), _("{name} is on {total}", **facts)
        lines.append(yours if seat == you else theirs)
    return [*lines, _("Above {n} points you are out.", n=highest_safe_total(view.rules))]


def card_counts(view: TableView, you: int | None, *, has_own: bool = True) -> list[str]:
    """Return how many cards each player has, in the order of play."""
    seat = view.seats_in[0] if view.turn is None else view.turn
    lines = []
    for _each in view.seats_in:
        place, name = view.places[seat], who(view, seat)
        if seat == you:
            own = ngettext("You have one card", "You have {n} cards", place.count)
            lines.append(own if has_own else "")
        elif view.is_round_over and place.cards is not None:
            lines.append(hand_of(name, place.cards))
        elif place.has_called:
            lines.append(_("{name} has one card, and has called", name=name))
        else:
            count = place.count
            lines.append(ngettext("{name} has one card", "{name} has {n} cards", count, name=name))
        seat = view.seat_after(seat)
    return lines


def final_order(view: TableView) -> str:
    ranked = sorted(view.places, key=lambda place: place.placing)
    return _("Final order: {names}", names=listed(shown(each.player.name) for each in ranked))


def how_to_choose() -> str:
    return _("Type a choice's number or its name, and press Enter.")


def help_lines(words: Sequence[str]) -> list[str]:
    """Return a line for each of these words that is worth explaining."""
    lines = {
        "draw": _("To play a card by name, type it, as in 7 oros or sota de copas."),
        "pumba": _("Pumba: makes the call. Type it before your last card but one, or with it."),
        "catch": _("Catch: catches somebody who is down to one card and did not call."),
        "hand": _("Hand: your cards."),
        "hands": _("Hands: the cards that can be seen."),
        "players": _("Players: how many cards each one has, in order of play."),
        "scores": _("Scores: everybody's points."),
        "moves": _("Moves: the last moves."),
        "rules": _("Rules: how this table plays."),
        "hint": _("Hint: the best move, and why. The match is then not rated."),
        "undo": _("Undo: takes back your last move. The match is then not rated."),
        "round": _("Round and a number: goes to that round."),
        "table": _("Table: all that you can do at this table."),
        "say": _("Say: says something to the others."),
        "repeat": _("Repeat: asks the question again."),
        "leave": _("Quit: leaves. A match is saved after every move."),
    }
    return [how_to_choose(), *(line for word, line in lines.items() if word in words)]
