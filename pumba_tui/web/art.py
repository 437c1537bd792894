"""The terminal's deck, faces and colours, as SVG and CSS."""

import re
from collections.abc import Iterator

from pumba_core.cards import SUITS, Card, Suit
from pumba_tui.art import faces, people, pictures
from pumba_tui.art.compose import LARGE, card_picture, label
from pumba_tui.art.sheets import Picture
from pumba_tui.art.themes import DARK

_WIDTH, _HEIGHT = 27, 41  # a card, in the pixels of its picture
_COLOURS = (
    "floor felt rail panel button text muted accent on_accent danger good face shout on_shout"
)


def sprites() -> str:
    """Return an SVG symbol for each card, face, suit and moment, named as messages name them."""
    squares = {**faces.LARGE_FACES, **faces.LARGE_ICONS, "trophy": faces.TROPHY}
    squares |= people.LARGE
    squares |= {suit.value: picture for suit, picture in pictures.LARGE_PIPS.items()}
    symbols = [
        *(_symbol(card, _WIDTH, _HEIGHT, _face(card)) for card in Card),
        _symbol("back", _WIDTH, _HEIGHT, _back()),
        *(_symbol(name, len(p[0]), len(p), _pixels(p)) for name, p in squares.items()),
    ]
    # What many cards have in common is sent once.
    parts = {"blank": _blank(DARK.face) + _frame(DARK.frame)}
    parts |= {suit.value: _pixels(pictures.SMALL_PIPS[suit]) for suit in SUITS}
    parts[Card.JOKER.value] = _pixels(pictures.CAPS[1])
    shared = "".join(f'<g id="part-{name}">{drawing}</g>' for name, drawing in parts.items())
    return f'<svg xmlns="http://www.w3.org/2000/svg"><defs>{shared}</defs>{"".join(symbols)}</svg>'


def icon() -> str:
    coin = _pixels(pictures.LARGE_PIPS[Suit.OROS])
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 0 9 9">{coin}</svg>'


def colours() -> str:
    named = {name.replace("_", "-"): getattr(DARK, name) for name in _COLOURS.split()}
    named |= {suit.value: DARK.on_panel(suit) for suit in SUITS}
    named |= {f"person-{name}": dict(DARK.paints)[each] for name, each in people.PAINT_OF.items()}
    named |= {f"seat-{seat}": colour for seat, colour in enumerate(DARK.players)}
    return f":root{{{''.join(f'--{name}:{colour};' for name, colour in named.items())}}}"


def _symbol(name: str, width: int, height: int, drawing: str) -> str:
    return f'<symbol id="art-{name}" viewBox="0 0 {width} {height}">{drawing}</symbol>'


def _blank(colour: str) -> str:
    return f'<rect width="{_WIDTH}" height="{_HEIGHT}" rx="2.2" fill="{colour}"/>'


def _frame(colour: str) -> str:
    size = f'width="{_WIDTH - 2.4}" height="{_HEIGHT - 2.4}"'
    return (
        f'<rect x="1.2" y="1.2" {size} rx="1.2" fill="none" stroke="{colour}" stroke-width=".3"/>'
    )


def _face(card: Card) -> str:
    """Return a card's face. Its corner has the number and the suit, for when it is covered."""
    # The pinta: breaks in the frame tell the suit, from none for oros to three for bastos.
    breaks = SUITS.index(card.suit) if card.suit else 0
    gaps = "".join(
        f"M{_WIDTH / 2 - 1 + 2.5 * (2 * n - breaks + 1)} {y}h2"
        for n in range(breaks)
        for y in (1.2, _HEIGHT - 1.2)
    )
    number = (
        f'<text x="2.4" y="8.3" font-size="7.6" font-weight="700" letter-spacing="-.6" '
        f'fill="{DARK.on_face(card.suit)}">{label(card)}</text>'
    )
    # Small enough not to be counted among the card's pips.
    place = f"translate({7.4 if len(label(card)) == 1 else 11.4} 3.9) scale(.75)"
    pip = f'<use href="#part-{card.suit or card}" transform="{place}"/>'
    pinta = f'<path d="{gaps}" stroke="{DARK.face}"/>'
    picture = _pixels(card_picture(card, LARGE), 3, 10)
    return '<use href="#part-blank"/>' + pinta + number + pip + picture


def _back() -> str:
    spots = ((3.5 + 4 * x + 2 * (y % 2), 4.5 + 4 * y) for y in range(9) for x in range(6 - y % 2))
    diamonds = "".join(f"M{x} {y - 1.3}l1 1.3-1 1.3-1-1.3z" for x, y in spots)
    return (
        _blank(DARK.back) + _frame(DARK.face) + f'<path d="{diamonds}" fill="{DARK.back_pattern}"/>'
    )


def _pixels(picture: Picture, x: float = 0, y: float = 0) -> str:
    paths = (
        f'<path stroke="{colour}" d="{strokes}"/>'
        for letter, colour in (*DARK.paints, ("x", "currentColor"))
        if (strokes := "".join(_runs(picture, letter)))
    )
    return (
        f'<g transform="translate({x} {y + 0.5})" shape-rendering="crispEdges">{"".join(paths)}</g>'
    )


def _runs(picture: Picture, letter: str) -> Iterator[str]:
    """Yield a stroke for each run, placed from the end of the last one where that is shorter."""
    last_x = last_y = 0
    for y, row in enumerate(picture):
        for run in re.finditer(f"{letter}+", row):
            moves = f"M{run.start()} {y}", f"m{run.start() - last_x} {y - last_y}"
            yield f"{min(moves, key=len)}h{len(run[0])}"
            last_x, last_y = run.end(), y
