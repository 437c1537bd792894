# mypy: disable-error-code="index, arg-type, union-attr, operator"
"""Cards as canvases, ready to paste. They are cached, so never draw on one."""

from functools import lru_cache
from typing import Literal

from textual.color import Color
from textual.geometry import Region

from pumba_core.cards import CABALLO, REY, SOTA, SUITS, Card, Suit
from pumba_tui.art import lettering, pictures
from pumba_tui.art.canvas import DOUBLE, HEAVY, ROUND, Canvas, Ink
from pumba_tui.art.compose import SMALL, TINY, CardSize, card_picture, emblem
from pumba_tui.art.line_art import LINE_ART
from pumba_tui.art.sheets import recoloured
from pumba_tui.art.themes import Look

Mood = Literal["plain", "dull", "selected", "dull selected"]

_INITIALS = {SOTA: "s", CABALLO: "C", REY: "R"}  # a capital S would pass for a 5

_LARGE_NUMBER = Region(1, 1, 4, 3)  # where a small card has it

_cached = lru_cache(maxsize=1024)


def rank(card: Card) -> str:
    """Return a card's number as one character."""
    return _INITIALS.get(card.number, str(card.number))


@_cached
def face(
    card: Card,
    size: CardSize,
    look: Look,
    mood: Mood = "plain",
    visible: int | None = None,
    tag: str = "",
) -> Canvas:
    """Return a card's face. `tag` says what a special card does.

    `visible` is the number of columns that show, from the left, if another card covers the rest.
    """
    if size.height <= TINY.height:
        canvas = _little_face(card, size, look, mood, visible or size.width, tag)
    else:
        canvas = _framed_face(card, size, look, mood, visible, tag)
    if look.is_colourless and "dull" in mood:
        canvas.dim()
    return canvas


def _framed_face(
    card: Card, size: CardSize, look: Look, mood: Mood, visible: int | None, tag: str
) -> Canvas:
    canvas, ink = _blank_face(card.suit, size, look, mood)
    number, is_court = str(card.number), card.number in _INITIALS
    is_covered = visible is not None
    has_large_number = size == SMALL and not is_court and card.number > 1 and not look.is_ascii
    if look.is_ascii:
        _line_art(canvas, LINE_ART.get(card.number) or LINE_ART[card.suit], ink)
    else:
        paints = paints_for(look, mood) | {"#": ink.colour}
        canvas.pixels(1, 1, card_picture(card, size), paints, ink.paper)
    # A court's robe is not enough for eyes that confuse red with green, nor a silhouette for any.
    if is_court or look.is_plain or not look.palette.fades_dull_cards:
        canvas.centre(0, card.suit.center(len(card.suit) + 2), ink)
    if has_large_number and visible is not None and visible < _LARGE_NUMBER.right:
        canvas.fill(_LARGE_NUMBER, ink)
        has_large_number = False
    if not has_large_number:
        canvas.text(1, 1, number, ink)
        if is_covered:
            canvas.text(1, 2, f"{card.suit[0]} ", ink)
        else:
            canvas.text(size.width - 1 - len(number), size.height - 2, number, ink)
    elif is_covered:
        canvas.text(1, _LARGE_NUMBER.bottom + 1, card.suit[0], ink)  # its pip is partly hidden
    if tag:
        if not is_covered and len(tag) + 4 <= size.width:
            tag = f" {tag} "
        x = min(1, visible - len(tag)) if visible else (size.width - len(tag)) // 2
        canvas.text(x, size.height - 1, tag, _tag_ink(look, ink))
    return canvas


def _tag_ink(look: Look, ink: Ink) -> Ink:
    return Ink(look.palette.frame, ink.paper, "bold reverse")


def _little_face(
    card: Card, size: CardSize, look: Look, mood: Mood, visible: int, tag: str
) -> Canvas:
    """Draw a card with no frame: a tiny one, or the sliver that shows in a crowded hand."""
    palette = look.palette
    paper = palette.dull_face if "dull" in mood else palette.face
    canvas, ink = Canvas(*size, paper), Ink(palette.on_face(card.suit), paper, "bold")
    paints = paints_for(look, mood) | {"#": dict(palette.paints)["k"]}  # to stand off from the pip
    if "selected" in mood:
        ink = ink._replace(effect="bold reverse")
        canvas.fill(Region(0, 0, size.width, 1), ink)
    if size.height == 1:
        canvas.centre(0, card, ink)
    elif size != TINY:
        canvas.centre(0, rank(card) if size.width < 3 else str(card.number), ink)
        if size.width >= 3 and size.height >= 3 and not look.is_plain:
            canvas.pixels(0, 1, pictures.SPECKS[card.suit], paints, paper)
        else:
            canvas.centre(1, card.suit[0], ink)
    else:
        x = canvas.text(0, 0, f"{card.number}{card.suit[0]}", ink)
        if x + len(tag) > visible:
            tag = tag.removeprefix("*")  # what a card does matters more than that it is wild
        if x + len(tag) <= visible:
            canvas.text(visible - len(tag), 0, tag, _tag_ink(look, ink))
        if look.is_plain:
            canvas.text(0, 1, f"|{card.number}", Ink(ink.colour, paper, "bold"))
            canvas.text(0, 2, "|" + card.suit, Ink(ink.colour, paper))
            canvas.text(0, 3, "+------", Ink(ink.colour, paper))
        else:
            figure = pictures.TINY_COURTS.get(card.number) or lettering.THIN[rank(card)]
            robed = recoloured(figure, "SD", pictures.SUIT_PAINTS[card.suit])
            canvas.pixels(0, 1, robed, paints, paper)
            canvas.pixels(4, 1, pictures.NARROW_PIPS[card.suit], paints, paper)
    return canvas


@_cached
def suit_face(suit: Suit, size: CardSize, look: Look, mood: Mood) -> Canvas:
    canvas, ink = _blank_face(suit, size, look, mood)
    if look.is_ascii:
        _line_art(canvas, LINE_ART[suit], ink)
    else:
        canvas.pixels(1, 1, emblem(suit, size), paints_for(look, mood), ink.paper)
    return canvas


@_cached
def suit_token(suit: Suit, size: CardSize, look: Look) -> Canvas:
    """Return one pip on a slip of paper, to lay over the corner of a card of this size."""
    pip = (pictures.SMALL_PIPS if size == SMALL else pictures.LARGE_PIPS)[suit]
    ink = Ink(look.palette.on_face(suit), look.palette.face, "bold")
    if look.is_ascii:
        canvas = Canvas(8, 6, ink.paper)
        canvas.frame(ink)
        _line_art(canvas, LINE_ART[suit], ink)
        return canvas
    canvas = Canvas(len(pip[0]) + 2, (len(pip) + 1) // 2 + 2, ink.paper)
    canvas.frame(ink, HEAVY)
    canvas.pixels(1, 1, pip, paints_for(look, "plain"), ink.paper)
    return canvas


@_cached
def suit_speck(suit: Suit, look: Look) -> Canvas:
    """Return a suit's pip, to lay over a tiny card."""
    canvas = Canvas(4, 3, look.palette.face)
    if not look.is_plain:
        canvas.pixels(
            0, 0, pictures.NARROW_PIPS[suit], paints_for(look, "plain"), look.palette.face
        )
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


@_cached
def paints_for(look: Look, mood: Mood) -> dict[str, str]:
    palette = look.palette
    paints = dict(palette.paints)
    if look.is_colourless:
        # A silhouette, with the palest paints left out as highlights.
        return dict.fromkeys(paints.keys() - set("wl"), palette.frame)
    if "dull" not in mood or not palette.fades_dull_cards:
        return paints
    shade = Color.parse(palette.dull_face).darken(0.2)
    return {letter: Color.parse(paint).blend(shade, 0.3).hex for letter, paint in paints.items()}
