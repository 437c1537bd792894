"""A review in plain sentences, to the player. Its figures are in `review_figures`."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from pumba_core.analysis.debrief import Debrief, KeyMoment
from pumba_core.analysis.report import ENOUGH_CHOICES
from pumba_core.cards import Card, Suit
from pumba_core.commands import Draw, Play
from pumba_tui.wording.coaching import does_better, move_name
from pumba_tui.wording.evidence import reason_in_words
from pumba_tui.wording.language import _
from pumba_tui.wording.names import card_count, card_name, play_name
from pumba_tui.wording.principles import next_time
from pumba_tui.wording.text import short_name

_NAME_WIDTH = 14
_SLIGHT, _LARGE = 0.1, 0.6  # beside the largest share


class Influence(NamedTuple):
    """One bar in the picture of luck and errors."""

    label: str
    size: float  # from -1, which hurt most, to 1, which helped most
    effect: str


class CardMark(NamedTuple):
    """What is written under a card that was played, or was better."""

    word: str
    suit: Suit | None  # that the move named
    is_wrong: bool


def opening(debrief: Debrief) -> list[str]:
    """Return how the match went, whether it was the cards or the play, and what to change."""
    return [_result(debrief), _cause(debrief), _advice(debrief)]


def _result(debrief: Debrief) -> str:
    n = debrief.last_round
    name = "" if debrief.winner is None else short_name(debrief.names[debrief.winner], _NAME_WIDTH)
    if not debrief.account:
        told = _("Your match is not over yet")
    elif debrief.winner == debrief.seat:
        told = _("You won the match in round {n}", n=n)
    elif debrief.winner is None:
        told = _("You were knocked out in round {n}", n=n)
    elif debrief.left_early:
        told = _("You were knocked out in round {n}, and {name} won", n=n, name=name)
    else:
        told = _("You lost to {name} in round {n}", n=n, name=name)
    if debrief.had_stand_in:
        return _("{result}; a bot played some of your turns.", result=told)
    return f"{told}."


def _cause(debrief: Debrief) -> str:
    account, cause = debrief.account, debrief.cause
    if not account:
        return _("It is too soon to say whether the cards or the play will decide it.")
    if account.has_won:
        return {
            "cards": _("It was mostly the cards."),
            "play": _("It was less the cards than the other players' mistakes."),
            "both": _("It was partly the cards, and partly the other players' mistakes."),
        }[cause]
    if account.others_errors < min(account.luck, account.own_errors):
        if debrief.had_stand_in:
            return _("It was mostly the mistakes that others made, that bot included.")
        return _("It was mostly the other players' mistakes, which helped your rivals.")
    if debrief.had_stand_in and cause != "play":
        if cause == "cards":
            return _("It was mostly out of your hands.")
        return _("It was partly your play, and partly out of your hands.")
    if debrief.mistakes:
        return {
            "cards": _("It was mostly the cards, though your play cost you something too."),
            "play": _("It was less the cards than your play."),
            "both": _("It was partly the cards, and partly your play."),
        }[cause]
    return {
        "cards": _("It was mostly the cards."),
        "play": _("It was less the cards than a few small slips."),
        "both": _("It was partly the cards, and partly a few small slips."),
    }[cause]


def _advice(debrief: Debrief) -> str:
    if debrief.topic:
        return next_time(debrief.topic)
    if debrief.mistakes:
        return _("Next time, look over every move that you have before you choose.")
    if debrief.choices < ENOUGH_CHOICES:
        return _("You had too few choices to say what you should change.")
    return _("No move of yours was a clear mistake, so there is no one thing to change.")


def influences(debrief: Debrief) -> list[Influence]:
    """Return what the cards and the errors did to a player, beside one another."""
    if not (account := debrief.account):
        return []
    own = _("Your mistakes") if debrief.mistakes else _("Your small slips")
    shares = {_("The cards"): account.luck, own: account.own_errors}
    shares[_("Others' mistakes")] = account.others_errors
    largest = max(map(abs, shares.values()))
    sizes = {label: share / largest for label, share in shares.items()}
    return [Influence(label, size, _effect(size)) for label, size in sizes.items()]


def _effect(size: float) -> str:
    if abs(size) < _SLIGHT:
        return _("hardly counted")
    if size > 0:
        return _("helped you a lot") if size >= _LARGE else _("helped you")
    return _("hurt you a lot") if -size >= _LARGE else _("hurt you")


def influence_bar(size: float, half: int) -> str:
    """Return a bar that goes left from a line if it hurt, and right if it helped."""
    bar = "█" * round(abs(size) * half)
    return f"{bar if size < 0 else '':>{half}}│{bar if size > 0 else '':<{half}}"


def moment_title(moment: KeyMoment) -> str:
    kinds = {"blunder": _("a big mistake"), "mistake": _("a mistake"), None: _("well played")}
    at, kind = moment.at, kinds[moment.mark]
    return _("Round {n}, move {move} ({at}): {kind}", n=at.round, move=at.move, at=at, kind=kind)


def table_seen(moment: KeyMoment, names: Sequence[str]) -> str:
    """Return what was on the pile, and how many cards each rival held, in their order of play."""
    pile = _("You open the round")
    if top := moment.top:
        named = None if moment.suit is top.suit else moment.suit
        pile = _("On the pile: {card}", card=play_name(top, named))
    rivals = (
        _("{name} has {cards}", name=short_name(names[seat], _NAME_WIDTH), cards=card_count(count))
        for seat, count in moment.rivals
    )
    return f"{pile}. {', '.join(rivals)}."


def pile_label() -> str:
    return _("pile")


def marked_hand(moment: KeyMoment) -> list[tuple[Card, list[CardMark]]]:
    """Return the hand in order, with the marks of the move made and of the better one."""
    marks = defaultdict[Card, list[CardMark]](list)
    if isinstance(played := moment.played, Play):
        marks[played.card].append(CardMark(_("played"), played.suit, moment.mark is not None))
    if moment.mark and isinstance(best := moment.best, Play):
        marks[best.card].append(CardMark(_("better"), best.suit, False))
    # Of two equal cards, only the first is marked.
    return [(card, marks.pop(card, [])) for card in sorted(moment.hand, key=list(Card).index)]


def moves_compared(moment: KeyMoment, names: Sequence[str]) -> str:
    """Return what the player did and, after a mistake, what was better."""
    played = moment.played
    if moment.kind == "catch":
        name = short_name(names[moment.catchable or 0], _NAME_WIDTH)
        return _("You did not catch {name}.", name=name)
    if isinstance(played, Play) and moment.kind == "call":
        return _("You played {card} without calling ¡Pumba!", card=card_name(played.card))
    if isinstance(played, Play):
        did = _("You played {move}.", move=move_name(played))
    else:
        did = _("You drew.") if isinstance(played, Draw) else _("You passed.")
    if moment.mark and moment.best and moment.evidence:
        return f"{did} {_('Better: {move}.', move=move_name(moment.best))}"
    return did


def moment_reason(moment: KeyMoment, names: Sequence[str]) -> str:
    if moment.evidence:
        return reason_in_words(moment.evidence, names)
    assert moment.best
    return does_better(moment.best)


def moment_lines(moment: KeyMoment, names: Sequence[str]) -> list[str]:
    """Return a whole moment as text: its title, the table, the hand, the moves and the reason."""
    hand = marked_hand(moment)
    return [
        f"{moment_title(moment)}.",
        table_seen(moment, names),
        _("Your hand: {cards}.", cards=", ".join(card_name(card) for card, _marks in hand)),
        moves_compared(moment, names),
        moment_reason(moment, names),
    ]
