# mypy: disable-error-code="index, arg-type"
"""Arranges pips and figures into the picture on each card."""

from typing import NamedTuple

from pumba_core.cards import Card, Suit
from pumba_tui.art import lettering, pictures
from pumba_tui.art.sheets import Picture, recoloured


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

# Each pip's column (0 to 2) and height (0 to 4), as on the printed deck.
_CORNERS: list[tuple[int, float]] = [(0, 0), (2, 0), (0, 4), (2, 4)]
_PIP_PLACES: dict[int, list[tuple[int, float]]] = {
    2: [(1, 0.5), (1, 3.5)],
    3: [(2, 0), (1, 2), (0, 4)],
    4: [(0, 0.5), (2, 0.5), (0, 3.5), (2, 3.5)],
    5: [*_CORNERS, (1, 2)],
    6: [*_CORNERS, (0, 2), (2, 2)],
    7: [*_CORNERS, (0, 2), (2, 2), (1, 1)],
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


def card_picture(card: Card, size: CardSize) -> Picture:
    """Return the picture inside a card's frame. A small card has one pip and a large number."""
    figures, pips = _COURTS[size]
    sheet, pip = _Sheet(size), pips[card.suit]
    if card.number in figures:
        sheet.stamp(recoloured(figures[card.number], "SD", pictures.SUIT_PAINTS[card.suit]), 0, 0)
        below_crown = 2 if size == SMALL and card.number == max(figures) else 0
        sheet.stamp(pip, sheet.width - len(pip[0]), below_crown + (size != SMALL))
    elif card.number == 1:
        return emblem(card.suit, size)
    elif size == SMALL:
        sheet.stamp(lettering.BOLD[str(card.number)], 0, 0)
        sheet.stamp(pictures.SMALL_PIPS[card.suit], 4, 6)
    else:
        across, down = sheet.width - len(pip[0]) - 2, sheet.height - len(pip)
        is_tight = size == MEDIUM and card.number == 7
        for column, height in _TIGHT_SEVEN if is_tight else _PIP_PLACES[card.number]:
            sheet.stamp(pip, 1 + across * column // 2, round(down * height / 4))
    return sheet.picture()
