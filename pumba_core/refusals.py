"""Why a command was refused: one class for each kind of bad move."""


class Refusal(Exception):
    """The command is against the rules, and has changed nothing."""


class NoRoundInPlay(Refusal):
    """The cards have not been dealt, or the round has ended."""


class CannotDeal(Refusal):
    """A round is still in play, or the match is over."""


class NotInMatch(Refusal):
    """The seat is out, or there is no such seat."""


class NotYourTurn(Refusal):
    """It is another seat's turn. Only a catch may come out of turn."""


class CardNotHeld(Refusal):
    """The card is not in the player's hand."""


class DoesNotMatch(Refusal):
    """The card does not fit on the pile."""


class WildIsLastResort(Refusal):
    """A wild that does not match must wait while another card does."""


class CannotFinish(Refusal):
    """At this table, nobody goes out with a wild or a card that has an effect."""


class SuitRequired(Refusal):
    """The card has to name a suit."""


class SuitNotAllowed(Refusal):
    """The card names no suit, or is the last one."""


class WrongCall(Refusal):
    """The play does not leave exactly one card."""


class MustPlay(Refusal):
    """The player holds a card that has to be played."""


class MustDraw(Refusal):
    """The player may not pass without drawing."""


class CannotDraw(Refusal):
    """There is nothing to draw, or the rules give no draw now."""


class NothingToCatch(Refusal):
    """No other player has just missed the call."""


class MatchIsOver(Refusal):
    """The match has ended, and nothing more is written about it."""
