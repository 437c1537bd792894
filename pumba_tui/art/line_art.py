"""The deck's artwork in ASCII."""

from pumba_core.cards import CABALLO, JOKER, REY, SOTA, SUITS

_SHEET = r"""
 .---. |\~~~~~/|   A   |   ,@@ |  _/_  |  /\ o | WWWWW |o_/^\_o
( .-. )| \___/ |  | |  |  ,@@' |  (o)  | <. \|_| (o o) | (^ ^)
( '-' )|   H   | =+++= | ,@'   | /[_]\ |  (___)| /\V/\ |\/\v/\/
 '---' | _/_\_ |   O   |/'     |  | |  |  |   ||/_____\| _/ \_
"""

_ROWS = [row.ljust(63) for row in _SHEET.strip("\n").split("\n")]

LINE_ART = {
    subject: [row[8 * column : 8 * column + 7] for row in _ROWS]
    for column, subject in enumerate((*SUITS, SOTA, CABALLO, REY, JOKER))
}
