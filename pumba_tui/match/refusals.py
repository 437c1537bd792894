"""Why a live match refuses a move that the rules would allow."""

from pumba_core.refusals import Refusal


class TooLate(Refusal):
    """The table has moved on since the viewer chose this."""


class Paused(Refusal):
    """The owner has paused the table."""
