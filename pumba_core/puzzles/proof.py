"""Proving that a seat can play out its hand, whatever the others hold and the stock gives.

The rivals' hands are never fixed. At each of their moves they may hold any cards that fit all that
has happened so far, so one search covers every deal and every order of the stock. The seat's own
moves depend only on what it has seen.
"""

from collections.abc import Iterator
from copy import copy
from typing import NamedTuple

from msgspec.structs import replace

from pumba_core import events as ev
from pumba_core import observe
from pumba_core.cards import Card
from pumba_core.commands import Play, TurnCommand
from pumba_core.decide import resolve
from pumba_core.phase import EXTRA_CARD, IN_ROUND
from pumba_core.search.clues import Clues
from pumba_core.search.masks import (
    COPIES,
    bits_of,
    cards_of,
    copies_of,
    deck_mask,
    mask_of,
    matching,
)
from pumba_core.seen import as_seen
from pumba_core.shuffle import SeededShuffler
from pumba_core.state import State

_SHUFFLER = SeededShuffler(0)  # whose order is as open as the first stock's


class TooDeep(Exception):
    """The search has looked at as many positions as it was allowed."""


class Step(NamedTuple):
    """A move, in one of the worlds where it could be made."""

    before: State
    command: TurnCommand
    events: ev.Move
    state: State
    clues: Clues


def step_from(state: State, clues: Clues, command: TurnCommand) -> Step:
    """Return the step that a command makes. Raises the `Refusal` that an illegal one would meet."""
    events, after = resolve(state, command, _SHUFFLER)
    clues = copy(clues)
    for event in events:
        clues.learn(as_seen(event, ()))
    return Step(state, command, events, after, clues)


class Prover:
    """The goal is to go out with no draw and no pass. `limit` bounds the positions searched."""

    def __init__(self, seat: int, limit: float = float("inf")) -> None:
        self._seat, self._limit = seat, limit
        self._known: dict[object, bool] = {}

    def outcome(self, step: Step) -> bool | None:
        """Return whether the goal has been reached or missed with this step, or else None."""
        for event in step.events:
            if isinstance(event, ev.CardDrawn | ev.TurnPassed) and event.seat == self._seat:
                return False
        return None if step.state.phase in IN_ROUND else not step.state.hands[self._seat]

    def own_steps(self, state: State, clues: Clues) -> Iterator[Step]:
        """Yield the seat's moves that are no draw and no pass."""
        for command in observe.seat_view(state, self._seat, ()).legal_moves():
            if isinstance(command, Play) or state.phase is EXTRA_CARD:
                yield step_from(state, clues, command)

    def wins(self, step: Step) -> bool:
        """Return whether the goal can still be forced after a step."""
        if (outcome := self.outcome(step)) is not None:
            return outcome
        state, clues = step.state, step.clues
        own = (state.hands[self._seat],)
        public = replace(state, hands=own, stock=(), called=frozenset(), actions=0)
        key = public, clues.drawable, *(tuple(sorted(slots)) for slots in clues.slots)
        if key not in self._known:
            if len(self._known) >= self._limit:
                raise TooDeep
            if state.turn == self._seat:
                self._known[key] = any(map(self.wins, self.own_steps(state, clues)))
            else:
                self._known[key] = all(map(self.wins, self.replies(state, clues)))
        return self._known[key]

    def best_defence(self, state: State, clues: Clues) -> Step:
        """Return a reply that foils the seat or, with none, leaves it most ways to go wrong."""

        def traps(reply: Step) -> int:
            if reply.state.turn != self._seat or self.outcome(reply) is not None:
                return 0
            return sum(not self.wins(step) for step in self.own_steps(reply.state, reply.clues))

        replies = list(self.replies(state, clues))
        return next((reply for reply in replies if not self.wins(reply)), None) or max(
            replies, key=traps
        )

    def replies(self, state: State, clues: Clues) -> Iterator[Step]:
        """Yield every move that the rival on turn could make, with any hand that is possible."""
        assert state.suit
        rules, fits = state.rules, matching(state.discards[-1], state.suit)
        unseen = cards_of(deck_mask(rules) & ~mask_of(state.hands[self._seat] + state.discards))
        wilds = copies_of(card for card in unseen if rules.card(card).wild)
        answers = copies_of(card for card in unseen if state.stack and rules.card(card).draws)
        playable = fits | wilds | answers
        candidates = [card for card in dict.fromkeys(unseen) if COPIES[card] & playable]
        # Attacks go first, since they are the likeliest to end the search.
        for card in [*sorted(candidates, key=lambda card: -rules.card(card).draws), None]:
            # The rest of a hand bears on a move only by whether it has a match, or a wild.
            for lacking in (0, fits, fits | wilds):
                if not (world := self._world(state, clues, mask_of(unseen), card, lacking)):
                    break
                legal = observe.seat_view(world, state.turn, ()).legal_moves()
                if commands := [move for move in legal if getattr(move, "card", None) is card]:
                    yield from (step_from(world, clues, command) for command in commands)
                    break

    def _world(
        self, state: State, clues: Clues, unseen: int, card: Card | None, lacking: int
    ) -> State | None:
        """Return a deal that fits the clues, where the mover has `card` and none of `lacking`."""
        own = sorted(clues.slots[state.turn], key=int.bit_count)
        needs = [(state.turn, slot & ~lacking) for slot in own]
        if card:
            # As in `Clues`, the narrowest slot that fits keeps every deal that is possible.
            place = next((n for n, slot in enumerate(own) if slot & COPIES[card]), None)
            if place is None:
                return None
            needs[place] = state.turn, COPIES[card]
        others = (seat for seat in state.seats_in if seat not in (state.turn, self._seat))
        needs += [(seat, slot) for seat in others for slot in clues.slots[seat]]

        holders: dict[int, int] = {}
        slots = [slot & unseen for _, slot in needs]
        if not all(_find_card(n, slots, holders) for n in range(len(needs))):
            return None
        hands = [0] * len(state.hands)
        for bit, need in holders.items():
            hands[needs[need][0]] |= bit
        held = [state.hands[s] if s == self._seat else cards_of(h) for s, h in enumerate(hands)]
        return replace(state, hands=tuple(held), stock=cards_of(unseen - sum(hands)))


def _find_card(
    slot: int, slots: list[int], holders: dict[int, int], tried: set[int] | None = None
) -> bool:
    """Give a slot a card, moving other slots to other cards if need be: an augmenting path."""
    if free := slots[slot] & ~sum(holders):
        holders[free & -free] = slot
        return True
    tried = set() if tried is None else tried
    for bit in bits_of(slots[slot]):
        if bit not in tried:
            tried.add(bit)
            if _find_card(holders[bit], slots, holders, tried):
                holders[bit] = slot
                return True
    return False
