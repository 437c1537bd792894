"""Whole screens, as text with styles. `pytest -k pictures --renew` draws them again."""

from pathlib import Path
from string import ascii_letters, digits

import pytest
from msgspec.structs import replace

from pumba_core.cards import SUITS, Card
from pumba_core.presets import PRESETS
from pumba_tui.art import cards
from pumba_tui.art.canvas import Canvas
from pumba_tui.art.compose import LARGE, MEDIUM, SMALL, TINY
from pumba_tui.art.themes import Look
from tests.driving import playing, strips
from tests.given import given, table_at
from tests.seating import store
from tests.table.test_hands import of_eight

PICTURES = Path(__file__).parent.parent / "pictures"
SIGNS = ascii_letters + digits + "".join(map(chr, range(0xC0, 0x250)))

POSITION = replace(
    given("3o 12c 10e 7b 2b", "1b 4b 6e", "11o", "5c 6c 7c 1e", pile="4o 7o", dealer=3),
    totals=(12, 55, -5, 91),
    called=frozenset({2}),
    rules=PRESETS["casa"],
)


def written(lines):
    """The characters; then the same grid, with a sign for each cell's style; then the signs."""
    signs, text, grid = {}, [], []
    for line in lines:
        text.append("".join(segment.text for segment in line).rstrip())
        styles = ((str(segment.style), segment.cell_length) for segment in line)
        grid.append("".join(signs.setdefault(s, SIGNS[len(signs)]) * n for s, n in styles))
    return "\n".join([*text, "", *grid, "", *(f"{sign} {s}" for s, sign in signs.items()), ""])


@pytest.fixture
def compare(request):
    def compare(name, lines):
        path, picture = PICTURES / f"{name}.txt", written(lines)
        if request.config.getoption("--renew"):
            path.write_bytes(picture.encode())
        assert picture == path.read_bytes().decode()

    return compare


@pytest.mark.parametrize(
    ("name", "size", "settings", "environment"),
    [
        ("table-50x16", (50, 16), "", {}),
        ("table-80x24", (80, 24), "", {}),
        ("table-120x40", (120, 40), "", {}),
        ("table-200x50", (200, 50), "", {}),
        ("spanish", (80, 24), 'language = "es"', {}),
        ("light", (80, 24), 'theme = "light"', {}),
        ("high-contrast", (80, 24), 'theme = "high-contrast"', {}),
        ("ascii", (80, 24), "ascii = true", {}),
        ("no-colour", (80, 24), "", {"NO_COLOR": "1"}),
        ("sixteen-colours", (80, 24), "", {"COLORTERM": "", "TERM": "xterm"}),
    ],
    ids=lambda value: value if isinstance(value, str) and "=" not in value else "",
)
async def test_the_table(name, size, settings, environment, compare, monkeypatch):
    store(settings)
    for variable, value in environment.items():
        monkeypatch.setenv(variable, value)
    async with playing(table_at(POSITION, bot=["curro", "lola", "regular"]), size=size) as pilot:
        compare(name, strips(pilot))


@pytest.mark.parametrize(
    ("name", "size", "count", "settings"),
    [
        ("eight-50x16", (50, 16), 40, ""),
        ("eight-80x24", (80, 24), 7, ""),
        ("eight-long-hand", (80, 24), 40, 'theme = "light"'),
        ("eight-ascii", (80, 24), 10, "ascii = true"),
    ],
    ids=lambda value: value if isinstance(value, str) and "=" not in value else "",
)
async def test_eight_seats(name, size, count, settings, compare):
    store(settings)
    async with playing(table_at(of_eight(count), bot="regular"), size=size) as pilot:
        compare(name, strips(pilot))


@pytest.mark.parametrize(
    ("name", "size"), {"tiny": TINY, "small": SMALL, "medium": MEDIUM, "large": LARGE}.items()
)
def test_the_deck(name, size, compare):
    sheet = Canvas(13 * size.width, 4 * size.height, "#000000")
    for card in Card:
        row, column = SUITS.index(card.suit) if card.suit else 0, card.number - 1
        sheet.paste(column * size.width, row * size.height, cards.face(card, size, Look()))
    compare(f"deck-{name}", map(sheet.strip, range(sheet.height)))
