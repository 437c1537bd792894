"""A view, with everything that takes a rule or a sentence worked out, so that a page need not."""

from functools import lru_cache
from itertools import compress, product
from typing import Any, Self

from msgspec import Struct

from pumba_core.cards import DECK, Card, Cards
from pumba_core.options import is_call_due
from pumba_core.phase import Phase
from pumba_core.players import Player
from pumba_core.rules import Rules
from pumba_core.view import TableView
from pumba_tui.art.faces import face_of
from pumba_tui.wording import prompts
from pumba_tui.wording.language import _, per_language
from pumba_tui.wording.names import (
    card_count,
    card_name,
    card_tags,
    play_name,
    points_label,
    rules_name,
    who,
)
from pumba_tui.wording.prompts import Facts, Prompt

# What only the page knows when it shows a view. It is told the prompt for each case.
_FLAGS = ("has_tip_offs", "will_call", "is_mover_away", "has_read_scores")


class HeldCard(Struct):
    card: Card
    tag: str
    asks_suit: bool


class SeatScene(Struct):
    face: str
    count: str
    total: str


class Scene(Struct, kw_only=True):
    title: str
    prompt: str
    prompts: dict[str, Prompt]  # by those of `_FLAGS` that hold, with spaces between
    prompt_if_away: str  # for a page of 1.0 that is still open when its host is upgraded
    seats: list[SeatScene]
    pile: str
    is_suit_named: bool
    badge: str
    hand: list[HeldCard]
    worth: str
    is_at_risk: bool
    decline: str
    is_call_due: bool
    catch: str  # the alarm, if this seat can catch somebody
    rounds_played: list[int]  # by seat
    points: dict[Card, int]  # of the cards that are left, once the round is over
    scores: str  # their heading, once the round is over

    @classmethod
    def of(cls, view: TableView, known: Facts) -> Self:
        hand, top, options = view.hand, view.top, view.options
        worded = prompts_for(view, known)
        is_suit_named, rules = view.is_suit_named, view.rules
        held, worth = _hand(hand, options.playable, rules, len(view.seats_in))
        is_over = view.is_round_over
        left = [card for place in view.places for card in place.cards or ()] if is_over else ()
        return cls(
            title=_title(view.round, view.rules),
            prompt=worded[""].text,
            prompts=worded,
            prompt_if_away=_("{name} is away", name=who(view, view.turn or 0)),
            seats=[_seat(place.player, place.count, place.total) for place in view.places],
            pile=play_name(top, view.suit) if top and is_suit_named else _top_name(top),
            is_suit_named=is_suit_named,
            badge=_badge(view),
            hand=held,
            worth=worth,
            is_at_risk=view.seat is not None and view.is_at_risk(view.seat),
            decline=_("Pass") if options.can_pass else _("Draw"),
            is_call_due=is_call_due(hand) and not is_over,
            catch=_("{name} didn't call!", name=who(view, view.catchable or 0))
            if view.can_catch
            else "",
            rounds_played=list(map(view.rounds_played, range(len(view.places)))),
            points={card: rules.card(card).points for card in left},
            scores=prompts.round_result(view) if is_over else "",
        )


def prompts_for(view: TableView, known: Facts) -> dict[str, Prompt]:
    """Return the prompt for each case that may hold on a page, given what the host knows."""
    is_due, can_catch = view.is_my_turn and is_call_due(view.hand), view.can_catch
    may_be_away = (
        view.turn not in (None, view.seat) and view.places[view.turn or 0].player.is_person
    )
    cases = _cases(known, can_catch, is_due or can_catch, is_due, may_be_away, view.is_round_over)
    return {name: prompts.prompt(view, facts) for name, facts in cases}


@lru_cache(maxsize=256)
def _cases(known: Facts, can_catch: bool, *matters: bool) -> list[tuple[str, Facts]]:
    """Return the facts for each way that the flags which matter could be, with its name."""
    cases = []
    for values in product(*({False, does} for does in matters)):
        flags: dict[str, Any] = dict.fromkeys(compress(_FLAGS, values), True)
        cases.append((" ".join(flags), known._replace(can_catch=can_catch, **flags)))
    return cases


@per_language
def _title(round: int, rules: Rules) -> str:
    return f"{_('Round {n}', n=max(1, round))} · {rules_name(rules)}"


@per_language
def _seat(player: Player, count: int, total: int) -> SeatScene:
    return SeatScene(face_of(player), card_count(count), points_label(total).replace("-", "−"))


@per_language
def _hand(hand: Cards, playable: Cards, rules: Rules, seats_in: int) -> tuple[list[HeldCard], str]:
    """Return a hand's cards in order, and what they are worth."""
    tags = card_tags(rules, seats_in, False)
    held = [
        HeldCard(card, tags[card], card in playable and rules.names_suit(card, hand))
        for card in sorted(hand, key=DECK.index)
    ]
    return held, _("worth {n}", n=rules.points(hand)) if hand else ""


@per_language
def _top_name(top: Card | None) -> str:
    return card_name(top) if top else _("no card yet")


def _badge(view: TableView) -> str:
    if view.stack:
        return _("draw {n}", n=view.stack)
    return _("+1 card") if view.phase is Phase.EXTRA_CARD else ""
