"""The things that a commentary can say."""

from enum import Enum, auto
from typing import NamedTuple

from pumba_core.cards import Card, Suit


class Kind(Enum):
    # At a deal.
    OPENING = auto()
    OPENING_OF_ROUNDS = auto()
    LAST_ROUND = auto()
    LAST_ROUND_LEVEL = auto()
    LEADER = auto()
    ON_THE_EDGE = auto()
    LAST_TWO = auto()
    DEALT_WILDS = auto()

    # Looking ahead.
    CAN_GO_OUT = auto()
    CAN_KNOCK_OUT = auto()
    CAN_WIN_MATCH = auto()
    LAST_CARD_STUCK = auto()
    LAST_CARD_BARRED = auto()
    LAST_CARD_HIDDEN = auto()
    LAST_CARD_LACKS = auto()
    LAST_CARD_NEXT = auto()
    CAN_STOP = auto()
    CANNOT_STOP = auto()
    NOTHING_TO_STOP_WITH = auto()
    CAN_ATTACK = auto()
    CAN_TRAP = auto()
    CAN_ANSWER = auto()
    CANNOT_ANSWER = auto()
    STACK_BUILDS = auto()
    AT_RISK = auto()
    RACE = auto()

    # What came of a look ahead.
    STOPPED = auto()
    DID_NOT_STOP = auto()
    HELD_BACK = auto()
    TRAPPED = auto()
    LET_OFF = auto()
    SAFE_AGAIN = auto()

    # What has just happened.
    FORGOT_CALL = auto()
    CAUGHT = auto()
    GOT_AWAY = auto()
    LAST_CARD_HIT = auto()
    STACK_TAKEN = auto()
    KNOWN_LACK_PLAYED = auto()
    LACK_SHOWN = auto()
    LONG_DRAW = auto()
    DREW_WILD = auto()
    HAND_COMEBACK = auto()

    # At a round's end.
    TAKES_ROUND = auto()
    STREAK = auto()
    BLOCKED = auto()
    ELIMINATED = auto()
    SURVIVES = auto()
    NEW_LEADER = auto()
    COMEBACK = auto()
    WINS_MATCH = auto()
    WINS_FROM_BEHIND = auto()


class Comment(NamedTuple):
    """One fact about `seat`. Its sentence in `pumba_tui.wording` shows what each field means."""

    kind: Kind
    seat: int
    others: tuple[int, ...] = ()
    card: Card | None = None  # of `seat`
    suit: Suit | None = None
    other_card: Card | None = None  # of the first of `others`
    number: int = 0  # of cards, or of rounds
    points: int = 0
    total: int = 0
    position: int = 0
