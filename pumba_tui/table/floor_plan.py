"""Works out where everything goes on the board, for a window's size."""

from itertools import accumulate, pairwise
from typing import NamedTuple

from textual.geometry import Region, Size

from pumba_tui.art.compose import LARGE, MEDIUM, SMALL, TINY, CardSize
from pumba_tui.kit.input import MIN_SIZE

LARGE_SEAT, SMALL_SEAT, TINY_SEAT = 9, 4, 3  # in rows
SEAT_WITH_FACE = 20  # columns, for a broadcast's seat to show a face and its cards


class Scale(NamedTuple):
    needs: Size
    card: CardSize
    piles_width: int
    plate_width: int


_SCALES = [
    Scale(Size(156, 46), LARGE, 64, 20),
    Scale(Size(112, 36), MEDIUM, 48, 18),
    Scale(Size(76, 24), SMALL, 30, 10),
    Scale(MIN_SIZE, TINY, 20, 0),
]


class FloorPlan(NamedTuple):
    """The region of each widget of the board. One that has no room has an empty region."""

    card: CardSize
    seats: list[Region]  # from the near seat on, in playing order
    felt: Region
    piles: Region
    scores: Region
    moves: Region
    shout: Region
    prompt: Region
    hand: Region
    speech: list[Region]  # the places in which lines are said


def plan(size: Size, seats: int, *, has_open_hands: bool) -> FloorPlan:
    """Return where each part of the table goes.

    From the top: the title, the far seats, the middle, the prompt, the hand, the buttons.
    """
    width, height = max(size.width, MIN_SIZE.width), max(size.height, MIN_SIZE.height)
    scale = next(s for s in _SCALES if width >= s.needs.width and height >= s.needs.height)
    card, plate_width, rivals = scale.card, scale.plate_width, seats - 1
    hand = Region(plate_width, height - card.height - 2, width - plate_width, card.height + 1)
    prompt_rows = 2 if width < 80 else 1
    prompt = Region(0, hand.y - prompt_rows, width, prompt_rows)

    spare = prompt.y - 1 - card.height
    is_large = spare >= LARGE_SEAT + 2 and width // rivals >= 20
    seat_rows = LARGE_SEAT if is_large else SMALL_SEAT if spare >= SMALL_SEAT else TINY_SEAT
    middle = Region(0, 1 + seat_rows, width, prompt.y - 1 - seat_rows)
    felt, scores, moves = Region(), Region(), Region()
    plate, row_width = Region(0, hand.y, plate_width, hand.height), width

    has_felt = card != TINY and width >= 100 and middle.height >= max(card.height + 2, seats + 6)
    if has_felt:
        side = max(28, width // 4)
        felt = middle._replace(width=width - side)
        is_side_tall = felt.width // rivals >= (44 if has_open_hands else 24)
        row_width = felt.width if is_side_tall else width
        scores = Region(felt.right, 1 if is_side_tall else middle.y, side, seats + 2)
        moves = Region(felt.right, scores.bottom, side, prompt.y - scores.bottom)

    top, room = (middle.y + 2, middle.height - 2) if has_felt else (middle.y, middle.height)
    rows = min(room, card.height + 1)
    # The move list is wordier than what faces it, so without a felt the piles are off centre.
    x = (felt.width - scale.piles_width) // 2 if has_felt else (width - scale.piles_width) // 2 - 2
    piles = Region(x, top + (room - rows) // 2, scale.piles_width, rows)
    if not has_felt:
        moves = Region(piles.right, middle.y, width - piles.right, middle.height)
        left = Region(0, middle.y, piles.x, middle.height)
        scores, plate = (left, plate) if plate_width else (Region(), left)

    band = min(card.height, max(8, card.height - 2))
    shout = Region(0, piles.y + (card.height - band) // 2, width, band)
    far = _row(rivals, Region(0, 1, row_width, seat_rows))[::-1]
    # With no felt to write on, a line covers the oldest moves.
    speech = Region(0, middle.y + 1, felt.width, 1) if has_felt else moves
    return FloorPlan(card, [plate, *far], felt, piles, scores, moves, shout, prompt, hand, [speech])


def hint_places(size: Size, moves: Region) -> list[Region]:
    """Return the places for a hint's note, best first.

    It covers the move list and grows upwards, or else lies across the far seats and grows down.
    """
    across = [Region(0, 1, size.width, rows) for rows in range(3, 9)]
    if moves.width < 26:
        return across
    return [moves.grow((rows, 0, 0, 0)) for rows in range(moves.y)] + across


def notice_offset(hint: Region) -> tuple[int, int] | None:
    """Return where a notice goes so as not to cover a hint, or None if it can stay at the top."""
    if hint.y > 4:
        return None
    return (-hint.width, 1) if hint.x else (0, hint.bottom - 1)


def communal(size: Size, seats: int) -> FloorPlan:
    """Lay out a table with no hand: seats along both sides, and the largest piles between."""
    width, height = max(size.width, MIN_SIZE.width), max(size.height, MIN_SIZE.height)
    near, far = seats // 2, seats - seats // 2
    is_large = height >= 2 * LARGE_SEAT + MEDIUM.height + 6 and width // far >= 20
    rows = LARGE_SEAT if is_large else SMALL_SEAT if height >= 20 else TINY_SEAT
    prompt = Region(0, height - 2, width, 1)
    middle = Region(0, 1 + rows, width, prompt.y - 1 - 2 * rows)
    side = max(26, width // 4) if width >= 76 else 0
    area = middle._replace(width=width - side)
    scale = next(
        s for s in _SCALES if s.card.height < middle.height and s.piles_width + 2 <= area.width
    )
    has_felt = middle.height >= scale.card.height + 3 and area.width >= scale.piles_width + 16
    spare = middle.height - scale.card.height - 1
    if has_felt:
        spare += 2  # which moves the piles down, off the rail
    x, y = (area.width - scale.piles_width) // 2, middle.y + spare // 2
    piles = Region(x, y, scale.piles_width, scale.card.height + 1)

    is_side_tall = area.width // far >= 24
    column = Region(area.right, 1, side, prompt.y - 1) if is_side_tall else middle
    column = column._replace(x=area.right, width=side)
    scores = column._replace(height=seats + 2) if side and column.height >= seats + 6 else Region()
    moves = column._replace(y=column.y + scores.height, height=column.height - scores.height)

    row = Region(0, 1, area.width if is_side_tall else width, rows)
    around = [*_row(near, row._replace(y=middle.bottom)), *reversed(_row(far, row))]
    band = min(scale.card.height, 8)
    shout = Region(0, piles.y + (scale.card.height - band) // 2, width, band)
    speech = [area._replace(y=y, height=1) for y in (middle.y, middle.bottom - 1)]
    felt = area if has_felt else Region()
    return FloorPlan(
        scale.card, around, felt, piles, scores, moves, shout, prompt, Region(), speech
    )


def _row(count: int, band: Region) -> list[Region]:
    """Share a band among that many seats, from the left, with no column left over."""
    edges = [band.width * n // count for n in range(count + 1)]
    return [band._replace(x=left, width=right - left) for left, right in pairwise(edges)]


class BroadcastPlan(NamedTuple):
    table: FloorPlan
    commentary: Region
    graph: Region
    note: Region


def side_width(size: Size) -> int:
    """Return the width of a broadcast's column of panels."""
    return max(28, size.width * 11 // 40)


def broadcast(size: Size, seats: int, note_rows: int, *, has_side_panel: bool) -> BroadcastPlan:
    """Lay out a broadcast: seats along both sides of the piles, over a strip of commentary.

    A side panel takes the place of the move list, so there is always a column for it.
    """
    width, height = max(size.width, MIN_SIZE.width), max(size.height, MIN_SIZE.height)
    side = side_width(size) if width >= 76 or has_side_panel else 0
    near, far = seats // 2, seats - seats // 2
    is_large = height >= 2 * LARGE_SEAT + SMALL.height + 8 and (width - side) // far >= 26
    rows = LARGE_SEAT if is_large else SMALL_SEAT if height >= 19 else TINY_SEAT
    prompt = Region(0, height - 2, width, 1)

    spare = prompt.y - 1 - 2 * rows  # for the piles and the commentary
    scale = next(
        (s for s in _SCALES if s.card.height + 5 <= spare and s.piles_width + 2 <= width - side),
        _SCALES[-1],
    )
    card = scale.card
    has_felt = card != TINY and spare >= card.height + 8 and width - side >= scale.piles_width + 16
    strip_rows = max(3, min(7, spare - card.height - (3 if has_felt else 1)))
    # A low strip needs the whole width for two lines to show.
    strip_width = width - side if strip_rows > 5 and width >= 120 else width
    strip = Region(0, prompt.y - strip_rows, strip_width, strip_rows)
    area = Region(0, 1 + rows, width - side, spare - strip_rows)

    piles_rows = min(card.height + 1, max(card.height, area.height - 1))
    top = area.y + (area.height - piles_rows + 1) // 2
    piles = Region((area.width - scale.piles_width) // 2, top, scale.piles_width, piles_rows)
    band = min(card.height, 8)
    shout = Region(0, piles.y + (card.height - band) // 2, area.width, band)
    edges = (area.y, area.bottom - 1) if piles.bottom < area.bottom else (area.y,)
    speech = [area._replace(y=y, height=1) for y in edges]
    row, felt = Region(0, 1, area.width, rows), area if has_felt else Region()
    if side and far > 3 and area.width // far < SEAT_WITH_FACE and not has_side_panel:
        # The seats need the whole width, so the panels stand on both sides of the piles.
        row, felt, shout = row._replace(width=width), Region(), Region()
        piles = piles._replace(x=area.right - piles.width)
        speech = [each._replace(x=piles.x, width=piles.width) for each in speech]
        scores = area._replace(width=piles.x) if area.height >= seats else Region()
        column, moves = area._replace(x=area.right, width=side), Region()
        if not note_rows and column.height >= 12:
            column, moves = column.split_horizontal(column.height // 2 + 1)
        graph, note = (Region(), column) if note_rows else (column, Region())
    elif side:
        column = Region(area.right, 1, side, (strip.y if strip_width == width else prompt.y) - 1)
        scores, graph, note, moves = _panels(column, seats, note_rows, has_side_panel)
    else:
        piles, scores, graph, note = piles._replace(x=0), Region(), Region(), Region()
        moves = area._replace(x=piles.right, width=width - piles.right)
        shout, speech = Region(), [moves]

    around = [*_row(near, row._replace(y=area.bottom)), *reversed(_row(far, row))]
    table = FloorPlan(card, around, felt, piles, scores, moves, shout, prompt, Region(), speech)
    return BroadcastPlan(table, strip, graph, note)


def _panels(column: Region, seats: int, note_rows: int, has_side_panel: bool) -> list[Region]:
    """Share a column among the score, the graph, a note and the moves, from the top.

    The moves keep a few rows. What else has no room is left out, the graph first.
    """
    room = column.height - (10 if has_side_panel else 5)
    note = min(note_rows, room) if room > 5 else 0
    scores = seats + 2 if room - note >= seats + 2 else 0
    graph = min(max(6, column.height // 3), room - note - scores)
    heights = [scores, graph if graph >= 4 else 0, note]
    edges = [*accumulate(heights, initial=column.y), column.bottom]
    return [column._replace(y=top, height=bottom - top) for top, bottom in pairwise(edges)]
