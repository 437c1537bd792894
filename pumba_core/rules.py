"""The settings that a table agrees on before a match."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct, convert, defstruct, structs, to_builtins

from pumba_core.card_rules import (
    DEFAULT_CARDS,
    NO_CHANGES,
    SHORTHANDS,
    CardChanges,
    CardRule,
    Effect,
    cards_with,
)
from pumba_core.cards import CLASSIC_NUMBERS, DECKS, Card, Cards, number_code

MIN_PLAYERS, MAX_PLAYERS = 2, 8
MAX_PLAYERS_ONE_DECK = 6
MIN_STOCK = 5  # cards that are never shared out, so that there is always a stock
MIN_POINTS = 40  # of the ten classic numbers together
# Two cards can circle between hands and stock for ever, so a round has to give up some time.
MAX_REBUILDS = 40
# Scores can fall for ever, so a match ends with the round that reaches either of these. An action
# is a card played, a card drawn or a pass. With all that they cause, that many take under 15 MB
# of log, and a round of 100 cards under 5 MB, so no match outgrows the 20 MB of a log.
MAX_ROUNDS, MAX_ACTIONS = 500, 80_000


class ForbiddenRules(ValueError):
    """Settings that are each allowed, but make a table that cannot be played together.

    `setting` is the one at fault: "points", "special_finish", "upturn", "decks" where there are
    too many players for one, or a card that the deck lacks, such as "cards.8".
    """

    def __init__(self, setting: str) -> None:
        super().__init__(setting)
        self.setting = setting


class Rules(
    Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True, dict=True
):
    """The target and the house rules of a match. Every default is the classic rule.

    `cards` may be given as a mapping: `Rules(cards={4: {"effect": "skip"}})`. A value that a log
    cannot hold raises a `ValueError` that names its setting.
    """

    target: Annotated[int, Meta(ge=10, le=1000)] = 100
    wilds: Literal["last-resort", "anytime"] = "last-resort"
    stuck: Literal["draw-until", "draw-one", "pass"] = "draw-until"
    stack_twos: bool = False
    sevens_reverse: bool = False
    knights_skip: bool = False
    kings_again: bool = False
    out_on_target: bool = False
    last_two_draws: bool = True
    missed_call_cards: Annotated[int, Meta(ge=1, le=7)] = 2
    hand_size: Annotated[int, Meta(ge=3, le=7)] = 4
    opening: Literal["lead", "turn-up"] = "lead"
    must_follow: bool = True
    special_finish: bool = True
    winner_points: Annotated[int, Meta(ge=-10, le=0)] = -5
    deck: Literal[40, 48, 50] = 40
    decks: Annotated[int, Meta(ge=1, le=2)] = 1
    stack_any: bool = False
    reverse_skips: bool = False
    upturn: Literal["inert", "plain", "acts"] = "inert"
    rounds: Annotated[int, Meta(ge=0, le=20)] = 0
    cards: CardChanges = NO_CHANGES

    def __post_init__(self) -> None:
        # msgspec checks only what it reads, so the settings are read back as a log's would be.
        written = structs.asdict(self) | {"cards": _as_written(self.cards)}
        for name, value in structs.asdict(convert(written, _RulesFields)).items():
            structs.force_setattr(self, name, value)
        self._store_cards()

    def _store_cards(self) -> None:
        """Check the changes to cards, and put them in their one stored form."""
        if lacking := self.cards.by_number().keys() - self._with_shorthands():
            raise ForbiddenRules(f"cards.{number_code(min(lacking))}")
        numbers = self.cards.applied_to(self._with_shorthands())
        if sum(numbers[number].points for number in CLASSIC_NUMBERS) < MIN_POINTS:
            raise ForbiddenRules("points")
        if not any(rule.is_plain for rule in numbers.values()):
            if not self.special_finish:
                raise ForbiddenRules("special_finish")
            if self.opening == "turn-up" and self.upturn == "plain":
                raise ForbiddenRules("upturn")
        for name, (number, effect) in SHORTHANDS.items():
            structs.force_setattr(self, name, numbers[number].effect == effect)
        changes = CardChanges.between(self._with_shorthands(), numbers)
        structs.force_setattr(self, "cards", NO_CHANGES if changes == NO_CHANGES else changes)

    def _with_shorthands(self) -> dict[int, CardRule]:
        return cards_with(self.deck, *(getattr(self, name) for name in SHORTHANDS))

    @cached_property
    def numbers(self) -> dict[int, CardRule]:
        """Return what each number in the deck does, from the 1 up to the joker."""
        return self.cards.applied_to(self._with_shorthands())

    @cached_property
    def all_cards(self) -> Cards:
        """Return every card at the table, with twins as often as they occur."""
        return DECKS[self.deck] * self.decks

    @cached_property
    def has_twins(self) -> bool:
        """Return whether some card occurs more than once, as a joker does even in one deck."""
        return len(set(self.all_cards)) < len(self.all_cards)

    @property
    def max_players(self) -> int:
        """Return how many players there are cards for."""
        return MAX_PLAYERS if self.decks > 1 else MAX_PLAYERS_ONE_DECK

    def check_seats(self, seats: int) -> None:
        """Raise `ForbiddenRules` if that many players need another deck."""
        if seats > self.max_players:
            raise ForbiddenRules("decks")

    def card(self, card: Card) -> CardRule:
        """Return a card's `effect`, whether it is `wild`, and its `points` at this table."""
        return self.numbers[card.number]

    def effect(self, card: Card, seats_in: int) -> Effect:
        """Return what a card does among that many players: two have no order to reverse."""
        effect = self.numbers[card.number].effect
        if effect == "reverse" and seats_in == MIN_PLAYERS:
            return "skip" if self.reverse_skips else "none"
        return effect

    def meets_stack(self, card: Card, top: Card) -> bool:
        """Return whether a card may be played on a stack that has `top` on top."""
        return card.number == top.number or (self.stack_any and self.card(card).draws > 0)

    def can_turn_up(self, card: Card) -> bool:
        """Return whether a card may be the upturn."""
        return self.card(card).is_plain if self.upturn == "plain" else card is not Card.JOKER

    @cached_property
    def _naming_cards(self) -> frozenset[Card]:
        cards = self.all_cards
        return frozenset(c for c in cards if self.card(c).effect == "name-suit" or c.suit is None)

    def is_naming(self, card: Card) -> bool:
        """Return whether a card names a suit unless it is played last, as a joker always does."""
        return card in self._naming_cards

    def names_suit(self, card: Card, hand: Cards) -> bool:
        """Return whether playing this card from this hand has to name a suit."""
        return card in self._naming_cards and len(hand) > 1

    def can_finish(self, card: Card) -> bool:
        """Return whether a player may go out with this card."""
        return self.special_finish or self.numbers[card.number].is_plain

    def points(self, hand: Iterable[Card]) -> int:
        """Return what these cards count against whoever is left with them."""
        numbers = self.numbers
        return sum([numbers[card.number].points for card in hand])

    def cards_dealt(self, seats_in: int) -> int:
        """Return the size of a hand among that many players, without the mano's extra card."""
        return min(self.hand_size, (len(self.all_cards) - MIN_STOCK) // seats_in)

    @cached_property
    def has_classic_points(self) -> bool:
        """Return whether the winner and every card score as in the classic rules."""
        return self.winner_points == CLASSIC.winner_points and all(
            rule.points == DEFAULT_CARDS[number].points for number, rule in self.numbers.items()
        )


def _as_written(cards: object) -> object:
    """Return changes to cards as plain data, since `convert` takes a struct on trust."""
    if isinstance(cards, Struct):
        return _as_written(to_builtins(cards, enc_hook=repr))
    if isinstance(cards, Mapping):
        return {str(key): _as_written(value) for key, value in cards.items()}
    return cards


# The same fields without `__post_init__`, which converting to `Rules` itself would call again.
_RulesFields = defstruct("_RulesFields", [(f.name, f.type) for f in structs.fields(Rules)])

CLASSIC = Rules()
