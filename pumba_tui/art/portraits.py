"""Portraits and the pictures of moments as canvases. They are cached, so never draw on one."""

from functools import lru_cache

from pumba_core.cards import Suit
from pumba_tui.art import faces, people, pictures
from pumba_tui.art.canvas import Canvas, Ink
from pumba_tui.art.cards import paints_for
from pumba_tui.art.compose import CardSize
from pumba_tui.art.line_art import LINE_ART
from pumba_tui.art.sheets import Picture, enlarged
from pumba_tui.art.themes import Look

SMALL_PORTRAIT, LARGE_PORTRAIT = CardSize(8, 4), CardSize(16, 8)

_SIGNS = {
    "call": "!!",
    "caught": "-->",
    "two": "+2",
    "draw": "+",
    "skip": ">>",
    "extra-turn": "+T",
    "reversal": "<->",
    "out": "*",
    "eliminated": "X",
}


@lru_cache(maxsize=256)
def portrait(
    face: str, size: CardSize, look: Look, colour: str = "", *, is_dull: bool = False
) -> Canvas:
    if face in people.LINES:
        plain = (people.SMALL if size == SMALL_PORTRAIT else people.LARGE)[face]
        return _mounted(people.dressed(plain, colour), people.LINES[face], size, look, is_dull)
    picture = (faces.SMALL_FACES if size == SMALL_PORTRAIT else faces.LARGE_FACES)[face]
    return _mounted(picture, faces.LINE_FACES[face], size, look, is_dull)


@lru_cache(maxsize=256)
def icon(subject: str, size: CardSize, look: Look) -> Canvas:
    """Return the picture of a kind of moment, or of a suit."""
    is_large = size == LARGE_PORTRAIT
    if isinstance(subject, Suit):
        small = (".....", *pictures.SMALL_PIPS[subject], ".....")
        picture = enlarged(pictures.LARGE_PIPS[subject], 2, 2)[1:-1] if is_large else small
        return _mounted(picture, LINE_ART[subject], size, look)
    picture = (faces.LARGE_ICONS if is_large else faces.ICONS)[subject]
    return _mounted(picture, ["+------+", f"|{_SIGNS[subject]:^6}|", "+------+"], size, look)


def _mounted(
    picture: Picture, lines: list[str], size: CardSize, look: Look, is_dull: bool = False
) -> Canvas:
    palette = look.palette
    paper = palette.dull_face if is_dull else palette.face
    canvas = Canvas(*size, paper)
    if look.is_plain:  # a silhouette has no face
        for y, line in enumerate(lines, (size.height - len(lines)) // 2):
            canvas.centre(y, line, Ink(palette.frame, paper, "bold"))
    else:
        x, y = (size.width - len(picture[0])) // 2, (size.height - len(picture) // 2) // 2
        canvas.pixels(x, y, picture, paints_for(look, "dull" if is_dull else "plain"), paper)
    return canvas
