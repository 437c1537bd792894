"""Where everything goes on the table, for a window's size."""

from typing import NamedTuple

from textual.geometry import Region, Size

from pumba_tui.art.compose import LARGE, MEDIUM, SMALL, CardSize
from pumba_tui.kit.input import MIN_SIZE


class FloorPlan(NamedTuple):
    card: CardSize
    table: Region | None  # the oval, where there is room for one
    seats: list[Region]  # from the near seat on, in playing order
    piles: Region
    scores: Region
    moves: Region
    prompt: Region
    hand: Region


def plan(size: Size, seats: int) -> FloorPlan:
    """The top and bottom rows are left for the title and the buttons."""
    width, height = max(size.width, MIN_SIZE.width), max(size.height, MIN_SIZE.height)
    if width >= 156 and height >= 46:
        return _round_table(width, height, seats, LARGE, Size(28, 6))
    if width >= 112 and height >= 36:
        return _round_table(width, height, seats, MEDIUM, Size(20, 6))
    if width >= 100 and height >= 28:
        return _round_table(width, height, seats, SMALL, Size(20, 6))
    return _rows(width, height, seats)


def _near_side(width: int, height: int, card: CardSize, plate: int) -> tuple[Region, ...]:
    """The prompt, the near seat's name plate and its hand."""
    top = height - card.height - 2
    return (
        Region(0, top - 1, width, 1),
        Region(0, top, plate, card.height + 1),
        Region(plate, top, width - plate, card.height + 1),
    )


def _rows(width: int, height: int, seats: int) -> FloorPlan:
    prompt, plate, hand = _near_side(width, height, SMALL, 10)
    seat_height = min(6, 3 + (height - MIN_SIZE.height) // 2)
    seat_width = min(30, width // (seats - 1))
    right = (width + seat_width * (seats - 1)) // 2
    rivals = [Region(right - seat_width * n, 1, seat_width, seat_height) for n in range(1, seats)]
    top = 1 + seat_height
    room = prompt.y - top
    piles = Region((width - 28) // 2 - 1, top + (room - 9) // 2, 28, 9)
    scores = Region(0, top, piles.x, room)
    moves = Region(piles.right, top, width - piles.right, room)
    return FloorPlan(SMALL, None, [plate, *rivals], piles, scores, moves, prompt, hand)


def _round_table(width: int, height: int, seats: int, card: CardSize, seat: Size) -> FloorPlan:
    prompt, plate, hand = _near_side(width, height, card, 14)
    side = max(28, width // 4)
    table = Region(0, 1, width - side, prompt.y - 1)
    scores = Region(table.right, 1, side, seats + 2)
    moves = Region(table.right, scores.bottom, side, prompt.y - scores.bottom)

    piles_width, piles_height = 2 * card.width + 6, card.height + 1
    spare = table.height - seat.height - piles_height
    piles_top = table.y + seat.height + (spare - 1) // 2
    piles = Region((table.width - piles_width) // 2, piles_top, piles_width, piles_height)

    rivals = seats - 1
    across = rivals if rivals == 1 else rivals - 2
    gap = min(8, (table.width - across * seat.width) // (across + 1))
    right = (table.width + across * (seat.width + gap) + gap) // 2
    places = [Region(right - (seat.width + gap) * (n + 1), 1, *seat) for n in range(across)]
    if rivals > 1:
        y = table.y + max(seat.height + 1, (table.height - seat.height) // 2)
        places = [Region(table.right - seat.width - 1, y, *seat), *places, Region(1, y, *seat)]
    return FloorPlan(card, table, [plate, *places], piles, scores, moves, prompt, hand)
