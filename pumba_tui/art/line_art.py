"""The deck's artwork in ASCII."""

from pumba_core.cards import CABALLO, REY, SOTA, SUITS

_SHEET = r"""
 .---. |\~~~~~/|   A   |   ,@@ |  _/_  |  /\ o | WWWWW
( .-. )| \___/ |  | |  |  ,@@' |  (o)  | <. \|_| (o o)
( '-' )|   H   | =+++= | ,@'   | /[_]\ |  (___)| /\V/\
 '---' | _/_\_ |   O   |/'     |  | |  |  |   ||/_____\
"""

_ROWS = [row.ljust(55) for row in _SHEET.strip("\n").split("\n")]

LINE_ART = {
    subject: [row[8 * column : 8 * column + 7] for row in _ROWS]
    for column, subject in enumerate((*SUITS, SOTA, CABALLO, REY))
}
