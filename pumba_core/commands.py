"""What a player may try to do. `decide` turns a command into events, or refuses it."""

from msgspec import Struct

from pumba_core.cards import Card, Suit


class _Command(Struct, frozen=True, gc=False):
    pass


class Deal(_Command, frozen=True, tag="deal"):
    """Start the next round."""


class Play(_Command, frozen=True, tag="play"):
    """Play a card. `suit` is the one that it names, if it names one; `call` says "pumba"."""

    seat: int
    card: Card
    suit: Suit | None = None
    call: bool = False

    def suit_after(self, suit_in_play: Suit | None) -> Suit:
        """Return the suit that it leaves in play. A joker that names none changes nothing."""
        suit = self.suit or self.card.suit or suit_in_play
        assert suit is not None  # a round's first card is never anybody's last
        return suit


class Draw(_Command, frozen=True, tag="draw"):
    """Draw one card or, facing a stack, take it."""

    seat: int


class Pass(_Command, frozen=True, tag="pass"):
    """End the turn without playing or, when one more card is offered, without adding it."""

    seat: int


class Catch(_Command, frozen=True, tag="catch"):
    """Catch the player who is down to one card and did not call."""

    seat: int


TurnCommand = Play | Draw | Pass
SeatCommand = TurnCommand | Catch
Command = SeatCommand | Deal
