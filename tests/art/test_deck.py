"""The deck can be read at every size, and by eyes that confuse red with green."""

from itertools import combinations, product
from math import dist

import pytest
from textual.color import Color, rgb_to_lab

from pumba_core.bots import CAST
from pumba_core.cards import CLASSIC_DECK, DECKS, SOTA, SUITS, Card
from pumba_core.players import Player
from pumba_core.rules import MAX_PLAYERS
from pumba_tui.art import cards, faces, lettering, people, pictures, themes
from pumba_tui.art.compose import (
    LARGE,
    MEDIUM,
    SMALL,
    TINY,
    CardSize,
    card_picture,
    covered_picture,
)
from pumba_tui.art.themes import Look
from pumba_tui.match.messages import COLOURS, FACES

LOOKS = [Look(), Look(themes.SIXTEEN_DARK), Look(is_ascii=True), Look(is_colourless=True)]
PALETTES = [*themes.PALETTES.values(), themes.SIXTEEN_DARK, themes.SIXTEEN_LIGHT]
# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
VISION = {
    "protanopia": [
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ],
    "deuteranopia": [
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.011820, 0.042940, 0.968881),
    ],
}


def shapes(canvas):
    """With no colours: only the characters."""
    return [char for row in canvas.rows for char, _ in row]


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize(
    "size",
    [
        *(CardSize(*size) for size in [(1, 2), (2, 1), (2, 4), (3, 1), (3, 3), (5, 4), (6, 4)]),
        *(TINY, SMALL, MEDIUM, LARGE),
    ],
)
def test_no_two_faces_have_the_same_shape(size, look):
    drawn = {tuple(shapes(cards.face(card, size, look))) for card in Card}
    assert len(drawn) == 49


@pytest.mark.parametrize("size", [TINY, SMALL, MEDIUM, LARGE])
def test_a_suits_cards_differ_in_their_pictures_and_not_only_in_a_corner(size):
    for one, other in combinations([*DECKS[48][:12], Card.JOKER], 2):
        pairs = zip(*(shapes(cards.face(card, size, Look())) for card in (one, other)), strict=True)
        assert sum(a != b for a, b in pairs if not (a + b).isalnum()) >= 2, (one, other)


def linear(colour):
    return [
        ((c + 0.055) / 1.055) ** 2.4 if c > 0.04045 else c / 12.92
        for c in Color.parse(colour).normalized
    ]


def seen_as(colour, vision):
    mixed = (
        min(1, max(0, sum(w * c for w, c in zip(row, linear(colour), strict=True))))
        for row in VISION[vision]
    )
    return rgb_to_lab(
        Color(
            *(
                round(255 * (1.055 * c ** (1 / 2.4) - 0.055 if c > 0.0031308 else 12.92 * c))
                for c in mixed
            )
        )
    )


@pytest.mark.parametrize("vision", VISION)
@pytest.mark.parametrize("palette", themes.PALETTES.values(), ids=themes.PALETTES)
def test_suits_differ_in_colour_for_the_colour_blind(palette, vision):
    robes = [
        [cards.paints_for(Look(palette), mood)[pictures.SUIT_PAINTS[suit][0]] for suit in SUITS]
        for mood in ("plain", "dull")
    ]
    for colours in (*robes, palette.suits_on_face, palette.suits_on_panel):
        for one, other in combinations(colours, 2):
            assert dist(seen_as(one, vision), seen_as(other, vision)) >= 15, (one, other)


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("size", [SMALL, MEDIUM, LARGE])
def test_every_court_names_its_suit(size, look):
    for card in (card for card in CLASSIC_DECK if card.number >= SOTA):
        assert card.suit in "".join(shapes(cards.face(card, size, look)))


@pytest.mark.parametrize("sheet", [faces.SMALL_FACES, faces.LARGE_FACES, faces.LINE_FACES])
def test_every_character_has_a_face_of_its_own(sheet):
    assert len({tuple(sheet[bot]) for bot in CAST}) == len(CAST)


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("size", [SMALL, MEDIUM, LARGE])
def test_no_two_covered_cards_have_the_same_shape(size, look):
    for visible in range(3, size.width - 1):
        faces = (cards.face(card, size, look, "plain", visible) for card in Card)
        seen = {tuple(char for row in face.rows for char, _ in row[:visible]) for face in faces}
        assert len(seen) == 49, visible


def contains(picture, part):
    """Return whether each pixel of a part is in a picture, at some place."""
    part = [row for row in part if row.strip(".")]
    pixels = [(x, y, each) for y, row in enumerate(part) for x, each in enumerate(row)]
    return any(
        all(picture[top + y][left + x] == each for x, y, each in pixels if each != ".")
        for top in range(len(picture) - len(part) + 1)
        for left in range(len(picture[0]) - len(part[0]) + 1)
    )


@pytest.mark.parametrize("size", [SMALL, MEDIUM, LARGE])
def test_a_covered_card_keeps_a_whole_pip_and_a_small_one_its_large_number(size):
    sheets = (pictures.TINY_PIPS, pictures.NARROW_PIPS, pictures.SMALL_PIPS, pictures.LARGE_PIPS)
    for card in DECKS[48]:
        pips = [sheet[card.suit] for sheet in (*sheets, pictures.ACES)]
        for visible in range(cards.NARROWEST_WITH_PIP, size.width - 1):
            picture = [row[: visible - 1] for row in covered_picture(card, size, visible)[0]]
            assert any(contains(picture, pip) for pip in pips), (card, visible)
            if size == SMALL and card.number < SOTA:
                font = lettering.BOLD if visible > 4 or card.number == 1 else lettering.THIN
                assert contains(picture, font[str(card.number)]), (card, visible)


@pytest.mark.parametrize("size", [MEDIUM, LARGE])
@pytest.mark.parametrize("number", [8, 9])
def test_the_coins_of_an_eight_and_a_nine_can_be_counted(size, number):
    picture = card_picture(Card(f"{number}o"), size)
    left = {(x, y) for y, row in enumerate(picture) for x, each in enumerate(row) if each != "."}
    coins = 0
    while left:
        coins, coin = coins + 1, [left.pop()]
        for x, y in coin:
            touching = left & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}
            left -= touching
            coin += touching
    assert coins == number


@pytest.mark.parametrize("sheet", [faces.SMALL_FACES, faces.LARGE_FACES, faces.LINE_FACES])
def test_each_seat_has_a_face_of_its_own_for_a_plain_bot_and_for_a_person(sheet):
    players = (Player("Paco", "regular"), Player("Ana"))
    names = [faces.face_of(player, seat) for player in players for seat in range(MAX_PLAYERS)]
    assert len({tuple(sheet[name]) for name in names}) == 2 * MAX_PLAYERS


def test_each_guest_of_a_full_table_can_have_a_face_and_a_colour_of_their_own():
    for sheet in (people.SMALL, people.LARGE, people.LINES):
        assert len({tuple(sheet[face]) for face in FACES}) == MAX_PLAYERS
    for palette in PALETTES:
        paints = dict(palette.paints)
        assert len({paints[people.PAINT_OF[colour]] for colour in COLOURS}) == MAX_PLAYERS


def luminance(colour):
    red, green, blue = linear(colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("palette", PALETTES, ids=lambda palette: palette.name)
def test_eight_seats_have_colours_that_differ_and_can_be_read(palette):
    assert len(palette.players) == MAX_PLAYERS
    for one, other in combinations(palette.players, 2):
        assert dist(*(rgb_to_lab(Color.parse(each)) for each in (one, other))) >= 25, (one, other)
    least = 2.8 if palette.name.startswith("sixteen") else 4.5  # which has few to choose from
    for colour, paper in product(palette.players, (palette.panel, palette.floor)):
        dark, light = sorted(map(luminance, (colour, paper)))
        assert (light + 0.05) / (dark + 0.05) >= least, (colour, paper)
