"""Cards as canvases, ready to paste. They are cached, so never draw on one."""

from functools import lru_cache
from typing import Literal

from textual.color import Color
from textual.geometry import Region

from pumba_core.cards import CABALLO, JOKER, REY, SOTA, SUITS, Card, Suit
from pumba_tui.art import lettering, pictures
from pumba_tui.art.canvas import DOUBLE, HEAVY, ROUND, Canvas, Ink
from pumba_tui.art.compose import (
    SMALL,
    TINY,
    CardSize,
    card_picture,
    covered_picture,
    emblem,
    label,
    pip_within,
    robed,
)
from pumba_tui.art.line_art import LINE_ART
from pumba_tui.art.sheets import Picture
from pumba_tui.art.themes import Look

Mood = Literal["plain", "dull", "selected", "dull selected"]

NARROWEST_WITH_PIP = 4  # columns of a covered card, with its edge

_INITIALS = {SOTA: "s", CABALLO: "C", REY: "R"}  # a capital S would pass for a 5
_SLIVER = 5  # the most columns in which a tiny card has no room for a large number and a pip

_cached = lru_cache(maxsize=1024)


def rank(card: Card) -> str:
    """Return a card's number as one character."""
    return _INITIALS.get(card.number) or label(card)


def _initial(card: Card) -> str:
    """Return the letter of a card's suit, or a star for a joker."""
    return card.suit[0] if card.suit else "*"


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
        canvas = _little_face(card, size._replace(width=visible or size.width), look, mood, tag)
    else:
        canvas = _framed_face(card, size, look, mood, visible, tag)
    if look.is_colourless and "dull" in mood:
        canvas.dim()
    return canvas


def _framed_face(
    card: Card, size: CardSize, look: Look, mood: Mood, visible: int | None, tag: str
) -> Canvas:
    canvas, ink = _blank_face(card.suit, size, look, mood)
    number, is_covered, has_pip = label(card), visible is not None, not look.is_ascii
    if look.is_ascii:
        has_large_number = False
        _line_art(canvas, LINE_ART.get(card.number) or LINE_ART[card.suit or JOKER], ink)
    elif visible is None:
        has_large_number = size == SMALL and 1 < card.number < SOTA
        _picture(canvas, card_picture(card, size), look, mood, ink)
    elif has_pip := visible >= NARROWEST_WITH_PIP:
        picture, has_large_number = covered_picture(card, size, visible)
        _picture(canvas, picture, look, mood, ink)
    else:
        has_large_number = False
    # A court's robe is not enough for eyes that confuse red with green, nor a silhouette for any.
    if card.number >= SOTA or look.is_plain or not look.palette.fades_dull_cards:
        name = card.suit or card.value
        if visible is None:
            canvas.centre(0, f" {name} ", ink)
        elif visible >= NARROWEST_WITH_PIP:
            canvas.text(1, 0, name if len(name) < visible else name[:3], ink)
    if not has_large_number:
        canvas.text(1, 1, number, ink)
        if not is_covered:
            canvas.text(size.width - 1 - len(number), size.height - 2, number, ink)
        elif not has_pip:
            canvas.text(1, 2, f"{_initial(card)} ", ink)
    if tag:
        if not is_covered and len(tag) + 4 <= size.width:
            tag = f" {tag} "
        x = min(1, visible - len(tag)) if visible else (size.width - len(tag)) // 2
        canvas.text(x, size.height - 1, tag, _tag_ink(look, ink))
    return canvas


def _tag_ink(look: Look, ink: Ink) -> Ink:
    return Ink(look.palette.frame, ink.paper, "bold reverse")


def _picture(canvas: Canvas, picture: Picture, look: Look, mood: Mood, ink: Ink) -> None:
    canvas.pixels(1, 1, picture, paints_for(look, mood) | {"#": ink.colour}, ink.paper)


def _little_face(card: Card, size: CardSize, look: Look, mood: Mood, tag: str) -> Canvas:
    """Draw a card with no frame: a tiny one, a sliver of one, or a chip of one line."""
    palette, (width, height) = look.palette, size
    paper = palette.dull_face if "dull" in mood else palette.face
    canvas, plain = Canvas(*size, paper), Ink(palette.on_face(card.suit), paper, "bold")
    paints = paints_for(look, mood) | {"#": dict(palette.paints)["k"]}  # to stand off from the pip
    ink = plain._replace(effect="bold reverse") if "selected" in mood else plain
    canvas.fill(Region(0, 0, width, 1), ink)
    code = rank(card) + _initial(card) if width < 3 else card if card.suit else "JKR"
    if height == 1 or width > _SLIVER:
        x = canvas.text(0, 0, code, ink)
        if x + len(tag) > width:
            tag = tag.removeprefix("*")  # what a card does matters more than that it is wild
        if x + len(tag) <= width:
            canvas.text(width - len(tag), 0, tag, _tag_ink(look, ink))
    if height == 1:
        return canvas
    if width <= _SLIVER:
        has_pip = width >= 3 and height >= 3 and not look.is_plain
        has_figures = width > 2 or size == (2, TINY.height)  # others touch their neighbours
        canvas.centre(0, label(card) if has_figures else rank(card), ink)
        if has_pip:
            pip = pip_within(card, width, 2 * (height - 1 - bool(tag)))
            canvas.pixels((width - len(pip[0])) // 2, 1, pip, paints, paper)
        else:
            canvas.centre(1, _initial(card), plain)
        if tag:
            tag = tag if len(tag) <= width else tag.removeprefix("*")
            canvas.centre(height - 1, tag, _tag_ink(look, ink))
    elif look.is_plain:
        canvas.text(0, 1, f"|{label(card)}", plain)
        canvas.text(0, 2, f"|{card.suit or card}", Ink(ink.colour, paper))
        canvas.text(0, 3, "+------", Ink(ink.colour, paper))
    elif card.suit is None:
        canvas.pixels(0, 1, pictures.TINY_JOKER, paints, paper)
    else:
        figure = pictures.TINY_COURTS.get(card.number) or lettering.THIN[rank(card)]
        canvas.pixels(0, 1, robed(figure, card.suit), paints, paper)
        x = min(4, width - 3)
        canvas.pixels(x, 1, pip_within(card, min(4, width - x), 6), paints, paper)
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


def _blank_face(suit: Suit | None, size: CardSize, look: Look, mood: Mood) -> tuple[Canvas, Ink]:
    palette = look.palette
    paper = palette.dull_face if "dull" in mood else palette.face
    ink = Ink(palette.on_face(suit), paper, "bold")
    canvas = Canvas(*size, paper)
    if "selected" in mood:
        canvas.frame(ink, DOUBLE)
    else:
        canvas.frame(Ink(palette.frame, paper), ROUND)
    # The pinta: breaks in the frame tell the suit, from none for oros to three for bastos.
    breaks, gap = SUITS.index(suit) if suit else 0, 2 * (size.width // 8)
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
