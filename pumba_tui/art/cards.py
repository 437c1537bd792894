"""Cards as canvases, ready to paste. They are cached, so never draw on one."""

from functools import lru_cache
from typing import Literal

from textual.color import Color
from textual.geometry import Region

from pumba_core.cards import SUITS, Card, Suit
from pumba_tui.art import pictures
from pumba_tui.art.canvas import DOUBLE, HEAVY, ROUND, Canvas, Ink
from pumba_tui.art.compose import SMALL, CardSize, card_picture, emblem
from pumba_tui.art.line_art import LINE_ART
from pumba_tui.art.themes import Look

Mood = Literal["plain", "dull", "selected", "dull selected"]

MINI = CardSize(6, 4)
CHIP = CardSize(3, 1)

_cached = lru_cache(maxsize=1024)


@_cached
def face(
    card: Card, size: CardSize, look: Look, mood: Mood = "plain", is_covered: bool = False
) -> Canvas:
    """A covered card shows only its left edge, so it gets its suit's initial there."""
    if size in (MINI, CHIP):
        return _little_face(card, size, look)
    canvas, ink = _blank_face(card.suit, size, look, mood)
    if look.is_ascii:
        _line_art(canvas, LINE_ART.get(card.number) or LINE_ART[card.suit], ink)
    else:
        canvas.pixels(1, 1, card_picture(card, size), _paints(look, mood), ink.paper)
    number = str(card.number)
    if look.is_plain:
        canvas.text(1, size.height - 2, card.suit.ljust(size.width - 2), ink)
    canvas.text(1, 1, number, ink)
    if is_covered:
        canvas.text(1, 2, f"{card.suit[0]} ", ink)
    else:
        canvas.text(size.width - 1 - len(number), size.height - 2, number, ink)
    if look.is_colourless and "dull" in mood:
        canvas.dim()
    return canvas


@_cached
def suit_face(suit: Suit, size: CardSize, look: Look, mood: Mood) -> Canvas:
    canvas, ink = _blank_face(suit, size, look, mood)
    if look.is_ascii:
        _line_art(canvas, LINE_ART[suit], ink)
    else:
        canvas.pixels(1, 1, emblem(suit, size), _paints(look, mood), ink.paper)
    return canvas


@_cached
def suit_token(suit: Suit, size: CardSize, look: Look) -> Canvas:
    """One pip on a slip of paper, to lay over the corner of a card of this size."""
    pip = (pictures.SMALL_PIPS if size == SMALL else pictures.LARGE_PIPS)[suit]
    ink = Ink(look.palette.on_face(suit), look.palette.face, "bold")
    if look.is_ascii:
        canvas = Canvas(8, 6, ink.paper)
        canvas.frame(ink)
        _line_art(canvas, LINE_ART[suit], ink)
        return canvas
    canvas = Canvas(len(pip[0]) + 2, (len(pip) + 1) // 2 + 2, ink.paper)
    canvas.frame(ink, HEAVY)
    canvas.pixels(1, 1, pip, _paints(look, "plain"), ink.paper)
    return canvas


@_cached
def back(size: CardSize, look: Look) -> Canvas:
    palette = look.palette
    canvas = Canvas(*size, palette.back)
    canvas.frame(Ink(palette.face, palette.back))
    ink = Ink(palette.back_pattern, palette.back)
    for y in range(1, size.height - 1):
        for x in range(1, size.width - 1, 2):
            canvas.put(x, y, "◆" if (x + 2 * y) % 4 == 1 else "·", ink)
    return canvas


def empty_place(size: CardSize, look: Look) -> Canvas:
    canvas = Canvas(*size, look.palette.felt)
    canvas.frame(Ink(look.palette.muted, look.palette.felt), "╭╮╰╯┄┆")
    return canvas


def _blank_face(suit: Suit, size: CardSize, look: Look, mood: Mood) -> tuple[Canvas, Ink]:
    palette = look.palette
    paper = palette.dull_face if "dull" in mood else palette.face
    ink = Ink(palette.on_face(suit), paper, "bold")
    canvas = Canvas(*size, paper)
    if "selected" in mood:
        canvas.frame(ink, DOUBLE)
    else:
        canvas.frame(Ink(palette.frame, paper), ROUND)
    # The pinta: breaks in the frame tell the suit, from none for oros to three for bastos.
    breaks, gap = SUITS.index(suit), 2 * (size.width // 8)
    for index in range(breaks):
        x = size.width // 2 + gap * (2 * index - breaks + 1) // 2
        for y in (0, size.height - 1):
            canvas.put(x, y, " ", ink)
    return canvas, ink


def _line_art(canvas: Canvas, art: list[str], ink: Ink) -> None:
    for y, row in enumerate(art, (canvas.height - len(art)) // 2):
        canvas.text((canvas.width - len(row) + 1) // 2, y, row, ink)


def _little_face(card: Card, size: CardSize, look: Look) -> Canvas:
    palette = look.palette
    canvas = Canvas(*size, palette.face)
    ink = Ink(palette.on_face(card.suit), palette.face, "bold")
    if size == CHIP:
        canvas.text(0, 0, card.rjust(size.width), ink)
    elif look.is_plain:
        canvas.frame(Ink(palette.frame, palette.face))
        canvas.text(1, 1, card, ink)
    else:
        canvas.fill(Region(0, 0, 1, size.height), Ink(palette.frame, palette.face), "▏")
        canvas.text(1, 0, card, ink)
        canvas.pixels(1, 1, pictures.SMALL_PIPS[card.suit], _paints(look, "plain"), palette.face)
    return canvas


@_cached
def _paints(look: Look, mood: Mood) -> dict[str, str]:
    palette = look.palette
    paints = dict(palette.paints)
    if look.is_colourless:
        # A silhouette, with the palest paints left out as highlights.
        return dict.fromkeys(paints.keys() - set("wl"), palette.frame)
    if "dull" not in mood or not palette.fades_dull_cards:
        return paints
    shade = Color.parse(palette.dull_face).darken(0.2)
    return {letter: Color.parse(paint).blend(shade, 0.4).hex for letter, paint in paints.items()}
