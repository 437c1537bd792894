"""Draws a far seat's cards, as large as its room allows."""

from textual.geometry import Region

from pumba_core.cards import Cards
from pumba_tui.art import cards
from pumba_tui.art.canvas import Canvas, Ink
from pumba_tui.art.compose import SMALL, CardSize
from pumba_tui.art.themes import Look

FAN_STEP = 3  # the least that shows of a covered card
_SMALL_BACK = CardSize(6, 4)


def paint_backs(canvas: Canvas, area: Region, count: int, look: Look) -> None:
    if area.height < _SMALL_BACK.height:
        ink = Ink(look.palette.back_pattern, look.palette.back)
        backs = "▏◆" * count if 2 * count <= area.width else "▏" * min(count, area.width)
        for y in range(area.y, area.bottom):
            canvas.text(area.x, y, backs, ink)
        return
    is_roomy = area.height >= SMALL.height and area.width >= SMALL.width + 10
    size = SMALL if is_roomy else _SMALL_BACK
    if area.width < size.width + 2 * min(3, count - 1):  # too narrow to spread, so they cascade
        for depth in reversed(range(min(count, area.height - size.height + 1))):
            canvas.paste(area.x, area.bottom - size.height - depth, cards.back(size, look))
        return
    count = min(count, area.width - size.width + 1)
    step = min(3, (area.width - size.width) // max(1, count - 1))
    for index in range(count):
        canvas.paste(area.x + index * step, area.bottom - size.height, cards.back(size, look))


def paint_faces(
    canvas: Canvas, area: Region, hand: Cards, look: Look, unplayable: Cards | None = None
) -> None:
    """Draw an open hand. If even the thinnest slivers do not fit, add how many are left."""
    size, step = _best_fit(area, len(hand))
    across, rows = _across(area, size, step), area.height // size.height
    if (more := len(hand) - across * rows) > 0:
        note = f"+{more + 3}"
        hand = hand[: -more - 3]
        ink = Ink(look.palette.text, look.palette.panel, "bold")
        canvas.text(area.right - len(note), area.bottom - 1, note, ink)
    top = area.bottom - size.height * -(-len(hand) // across)
    for index, card in enumerate(hand):
        row, column = divmod(index, across)
        is_covered = step < size.width - 1 and index < len(hand) - 1
        if unplayable is None:  # the shade is free to tell apart slivers that touch
            is_dull = step == size.width < 3 and (row + column) % 2 == 1
        else:
            is_dull = card in unplayable
        mood: cards.Mood = "dull" if is_dull else "plain"
        face = cards.face(card, size, look, mood, step if is_covered else None)
        canvas.paste(area.x + column * step, top + row * size.height, face)


def _across(area: Region, size: CardSize, step: int) -> int:
    return max(0, (area.width - size.width) // step + 1)


def _best_fit(area: Region, count: int) -> tuple[CardSize, int]:
    tall = min(3, area.height)
    fits = [
        *((SMALL, step) for step in range(SMALL.width + 1, FAN_STEP - 1, -1)),
        (CardSize(3, tall), 4),
        (CardSize(2, tall), 3),
        (CardSize(2, 2), 2),
        (CardSize(1, tall), 1),
        (CardSize(1, 2), 1),
    ]
    roomy = (f for f in fits if _across(area, *f) * (area.height // f[0].height) >= count)
    return next(roomy, fits[-1])
