"""Arranges pips and figures into the picture on each card."""

from typing import NamedTuple

from pumba_core.cards import REY, Card, Suit
from pumba_tui.art import lettering, pictures
from pumba_tui.art.sheets import Picture, enlarged, recoloured


class CardSize(NamedTuple):
    """A card's size in cells, frame included."""

    width: int
    height: int


TINY = CardSize(8, 4)  # with no frame
SMALL, MEDIUM, LARGE = CardSize(11, 8), CardSize(17, 12), CardSize(23, 16)

_COURTS = {
    SMALL: (pictures.SMALL_COURTS, pictures.TINY_PIPS),
    MEDIUM: (pictures.MEDIUM_COURTS, pictures.SMALL_PIPS),
    LARGE: (pictures.LARGE_COURTS, pictures.LARGE_PIPS),
}
_JOKERS = {
    SMALL: pictures.SMALL_JOKER,
    MEDIUM: pictures.MEDIUM_JOKER,
    LARGE: pictures.LARGE_JOKER,
}
_PIPS = (pictures.LARGE_PIPS, pictures.SMALL_PIPS, pictures.NARROW_PIPS, pictures.TINY_PIPS)

# Each pip's column (0 to 2) and height (0 to 4), as on the printed deck.
_CORNERS: list[tuple[int, float]] = [(0, 0), (2, 0), (0, 4), (2, 4)]
_PIP_PLACES: dict[int, list[tuple[int, float]]] = {
    2: [(1, 0.5), (1, 3.5)],
    3: [(2, 0), (1, 2), (0, 4)],
    4: [(0, 0.5), (2, 0.5), (0, 3.5), (2, 3.5)],
    5: [*_CORNERS, (1, 2)],
    6: [*_CORNERS, (0, 2), (2, 2)],
    7: [*_CORNERS, (0, 2), (2, 2), (1, 1)],
    8: [*_CORNERS, (0, 2), (2, 2), (1, 1), (1, 3)],
    9: [*_CORNERS, (0, 2), (2, 2), (1, 0), (1, 2), (1, 4)],
}
_TIGHT_SEVEN = [*_CORNERS, (0, 2.3), (2, 2.3), (1, 1.2)]


class _Sheet:
    def __init__(self, size: CardSize) -> None:
        self.width, self.height = size.width - 2, 2 * (size.height - 2)
        self._pixels = [["."] * self.width for _ in range(self.height)]

    def stamp(self, picture: Picture, x: int, y: int) -> None:
        for row, letters in enumerate(picture, start=y):
            for column, letter in enumerate(letters, start=x):
                if letter != ".":
                    self._pixels[row][column] = letter

    def picture(self) -> Picture:
        return tuple(map("".join, self._pixels))


def emblem(suit: Suit, size: CardSize) -> Picture:
    sheet = _Sheet(size)
    pip = (pictures.LARGE_PIPS if size == SMALL else pictures.ACES)[suit]
    sheet.stamp(pip, (sheet.width - len(pip[0])) // 2, (sheet.height - len(pip) + 1) // 2)
    return sheet.picture()


def label(card: Card) -> str:
    """Return what a card's corner says: its number, or J for a joker."""
    return str(card.number) if card.suit else "J"


def robed(figure: Picture, suit: Suit) -> Picture:
    return recoloured(figure, "SD", pictures.SUIT_PAINTS[suit])


def pip_within(card: Card, width: int, height: int) -> Picture:
    """Return the largest of a card's pips that fits, or else the smallest. A joker's is his cap."""
    pips = [sheet[card.suit] for sheet in (*_PIPS, pictures.SPECKS)] if card.suit else pictures.CAPS
    return next((pip for pip in pips if len(pip[0]) <= width and len(pip) <= height), pips[-1])


def card_picture(card: Card, size: CardSize) -> Picture:
    """Return the picture inside a card's frame. A small card has one pip and a large number."""
    if card.suit is None:
        return _JOKERS[size]
    figures, pips = _COURTS[size]
    sheet, pip = _Sheet(size), pips[card.suit]
    if card.number in figures:
        sheet.stamp(robed(figures[card.number], card.suit), 0, 0)
        below_crown = 2 if size == SMALL and card.number == REY else 0
        sheet.stamp(pip, sheet.width - len(pip[0]), below_crown + (size != SMALL))
    elif card.number == 1:
        return emblem(card.suit, size)
    elif size == SMALL:
        sheet.stamp(lettering.BOLD[str(card.number)], 0, 0)
        sheet.stamp(pictures.SMALL_PIPS[card.suit], 4, 6)
    else:
        if card.number > 7:  # three columns of the usual pips would touch
            pip = pip_within(card, len(pip[0]) - 2, len(pip))
        across, down = sheet.width - len(pip[0]) - 2, sheet.height - len(pip)
        is_tight = size == MEDIUM and card.number == 7
        for column, height in _TIGHT_SEVEN if is_tight else _PIP_PLACES[card.number]:
            sheet.stamp(pip, 1 + across * column // 2, round(down * height / 4))
    return sheet.picture()


def covered_picture(card: Card, size: CardSize, visible: int) -> tuple[Picture, bool]:
    """Return the picture for the columns of a card that show, and whether it has a large number.

    Most of a card keeps its usual picture. Less has only a large number over a pip.
    """
    sheet, width = _Sheet(size), visible - 1
    figure = _COURTS[size][0].get(card.number)
    is_mostly_seen = 4 * visible >= 3 * size.width
    if is_mostly_seen and figure and card.suit:
        # The figure turns round, to hold its pip on the side that shows.
        sheet.stamp(tuple(row[::-1] for row in robed(figure, card.suit)), 0, 0)
        sheet.stamp(_COURTS[size][1][card.suit], 0, 2)
        return sheet.picture(), False
    if is_mostly_seen and (card.suit is None or (size != SMALL and card.number > 1)):
        return card_picture(card, size), False
    number, top = lettering.numeral(label(card), width), 6 if size == SMALL else 8
    if size == LARGE and (halved := lettering.numeral(label(card), (width - 1) // 2)):
        number, top = enlarged(halved, 2, 2), 16
    pip = pip_within(card, width - (width > 5), sheet.height - top)
    if size == SMALL:  # the pip stands on the frame, so as not to run into the number
        pip = tuple(row for row in pip if row.strip("."))
        top = sheet.height - len(pip)
    sheet.stamp(number or (), 0, 0)
    sheet.stamp(pip, max(0, min(4, width - len(pip[0]) - 1)), top)
    return sheet.picture(), number is not None
