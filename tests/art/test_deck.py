"""The deck can be read at every size, and by eyes that confuse red with green."""

from itertools import combinations
from math import dist

import pytest
from textual.color import Color, rgb_to_lab

from pumba_core.bots import CAST
from pumba_core.cards import CLASSIC_DECK, SOTA, SUITS
from pumba_tui.art import cards, faces, pictures, themes
from pumba_tui.art.compose import LARGE, MEDIUM, SMALL, TINY, CardSize
from pumba_tui.art.themes import Look

LOOKS = [Look(), Look(themes.SIXTEEN_DARK), Look(is_ascii=True), Look(is_colourless=True)]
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
    "size", [CardSize(1, 2), CardSize(3, 1), CardSize(3, 3), TINY, SMALL, MEDIUM, LARGE]
)
def test_no_two_faces_have_the_same_shape(size, look):
    drawn = {tuple(shapes(cards.face(card, size, look))) for card in CLASSIC_DECK}
    assert len(drawn) == 40


@pytest.mark.parametrize("size", [TINY, SMALL, MEDIUM, LARGE])
def test_a_suits_cards_differ_in_their_pictures_and_not_only_in_a_corner(size):
    for one, other in combinations(CLASSIC_DECK[:10], 2):
        pairs = zip(*(shapes(cards.face(card, size, Look())) for card in (one, other)), strict=True)
        assert sum(a != b for a, b in pairs if not (a + b).isalnum()) >= 2, (one, other)


def seen_as(colour, vision):
    linear = [
        ((c + 0.055) / 1.055) ** 2.4 if c > 0.04045 else c / 12.92
        for c in Color.parse(colour).normalized
    ]
    mixed = (
        min(1, max(0, sum(w * c for w, c in zip(row, linear, strict=True))))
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
