"""The colour palettes, and the look that combines one with the terminal's limits."""

from msgspec import Struct
from msgspec.structs import replace

from pumba_core.cards import SUITS, Suit


class Palette(Struct, frozen=True, kw_only=True, cache_hash=True):
    name: str
    is_dark: bool = True
    floor: str
    felt: str
    rail: str
    panel: str
    button: str
    text: str
    muted: str
    accent: str
    on_accent: str
    danger: str
    good: str
    suits_on_panel: tuple[str, str, str, str]
    players: tuple[str, ...]

    face: str = "#fbf3dc"
    dull_face: str = "#a9aa98"
    fades_dull_cards: bool = True
    shout: str = "#b3152f"
    on_shout: str = "#ffe27a"
    frame: str = "#6b5a45"
    back: str = "#8c1d2c"
    back_pattern: str = "#d9a066"
    suits_on_face: tuple[str, str, str, str] = ("#b57800", "#cf2a55", "#1c55c0", "#006c18")
    joker: str = "#6a2c8c"
    # Red and green differ in lightness too, for eyes that confuse the hues.
    # The letters that the pictures in `art/pictures.py` are drawn in.
    paints: tuple[tuple[str, str], ...] = (
        ("y", "#f0b418"),
        ("o", "#b87400"),
        ("r", "#ee4466"),
        ("m", "#ad1f40"),
        ("b", "#2460c0"),
        ("l", "#8cb8f0"),
        ("u", "#163c80"),
        ("g", "#009618"),
        ("d", "#005a14"),
        ("n", "#96592c"),
        ("s", "#eeb088"),
        ("w", "#c8c4bc"),
        ("k", "#33261e"),
        ("t", "#cf8a5c"),
        ("c", "#ffffff"),
        ("e", "#77777f"),
        ("p", "#7a3c96"),
        ("a", "#f47418"),
        ("q", "#10a8b0"),
    )

    def on_face(self, suit: Suit | None) -> str:
        return self.suits_on_face[SUITS.index(suit)] if suit else self.joker

    def on_panel(self, suit: Suit) -> str:
        return self.suits_on_panel[SUITS.index(suit)]


DARK = Palette(
    name="dark",
    floor="#121a17",
    felt="#12522f",
    rail="#6e4424",
    panel="#0b2419",
    button="#2c4038",
    text="#f2ecd8",
    muted="#9db8a5",
    accent="#f5c542",
    on_accent="#241a00",
    danger="#ff7b6b",
    good="#7ddc8a",
    suits_on_panel=("#f5c542", "#ff6f7d", "#78b0ff", "#40fc78"),
    players=(
        "#f5c542",
        "#ff8078",
        "#86b8ff",
        "#7ddc8a",
        "#e09cff",
        "#f2ecd8",
        "#f08c1c",
        "#20d8d8",
    ),
)

LIGHT = Palette(
    name="light",
    is_dark=False,
    floor="#e9e2d0",
    felt="#b4dcb4",
    rail="#b98a5a",
    panel="#f8f8f0",
    button="#d2d2c4",
    text="#1f2a22",
    muted="#4e5e53",
    accent="#7a3c00",
    on_accent="#ffffff",
    danger="#b3151f",
    good="#17692a",
    suits_on_panel=("#9a6400", "#c81e55", "#1648b0", "#005a18"),
    players=(
        "#8a5600",
        "#b3151f",
        "#1648a0",
        "#17692a",
        "#8020a0",
        "#1f2a22",
        "#ac1070",
        "#006c78",
    ),
    face="#fffdf4",
    dull_face="#b9bdb0",
)

HIGH_CONTRAST = Palette(
    name="high-contrast",
    floor="#000000",
    felt="#000000",
    rail="#ffffff",
    panel="#000000",
    button="#585858",
    text="#ffffff",
    muted="#d8d8d8",
    accent="#ffff00",
    on_accent="#000000",
    danger="#ff8787",
    good="#5fff5f",
    suits_on_panel=("#ffff00", "#ff8787", "#5fafff", "#00f648"),
    players=(
        "#ffff00",
        "#ff8787",
        "#87d7ff",
        "#5fff5f",
        "#ff87ff",
        "#ffffff",
        "#ff9f00",
        "#00ffd7",
    ),
    face="#ffffff",
    dull_face="#949494",
    fades_dull_cards=False,
    frame="#000000",
    back_pattern="#ffffff",
    suits_on_face=("#7a5200", "#b80050", "#0000af", "#007e6c"),
)

PALETTES = {palette.name: palette for palette in (DARK, LIGHT, HIGH_CONTRAST)}

# Exactly the sixteen colours that Rich rounds to, so that nothing is left to its choice.
_BLACK, _GREY, _SILVER, _WHITE = "#000000", "#555555", "#aaaaaa", "#ffffff"
_TEAL = "#00aaaa"
_DEEP = _BROWN, _RED, _BLUE, _GREEN = "#aa5500", "#aa0000", "#0000aa", "#00aa00"
_BRIGHT = _YELLOW, _PINK, _SKY, _LIME = "#ffff55", "#ff5555", "#55ffff", "#55ff55"

SIXTEEN_DARK = replace(
    HIGH_CONTRAST,
    name="sixteen-dark",
    rail=_GREEN,
    button=_GREY,
    muted=_SILVER,
    accent=_YELLOW,
    danger=_PINK,
    good=_LIME,
    suits_on_panel=_BRIGHT,
    players=(*_BRIGHT, "#ff55ff", _WHITE, _BROWN, "#5555ff"),
    dull_face=_SILVER,
    back=_RED,
    shout=_RED,
    on_shout=_YELLOW,
    # Bold turns the deep colours bright, and bright yellow cannot be read on white.
    suits_on_face=(_BLACK, _BLACK, _BLACK, _BLACK),
    joker=_BLACK,
    paints=tuple(
        (letter, colour)
        for letters, colour in {
            "ynt": _BROWN,
            "orm": _RED,
            "bu": _BLUE,
            "l": _SKY,
            "gd": _GREEN,
            "s": _PINK,
            "w": _SILVER,
            "k": _BLACK,
            "c": _WHITE,
            "e": _GREY,
            "p": "#aa00aa",
            "a": _YELLOW,
            "q": _TEAL,
        }.items()
        for letter in letters
    ),
)
SIXTEEN_LIGHT = replace(
    SIXTEEN_DARK,
    name="sixteen-light",
    is_dark=False,
    floor=_WHITE,
    felt=_WHITE,
    panel=_WHITE,
    button=_SILVER,
    text=_BLACK,
    muted=_GREY,
    accent=_BLUE,
    on_accent=_WHITE,
    danger=_RED,
    good=_GREEN,
    suits_on_panel=_DEEP,
    players=(*_DEEP, "#aa00aa", _BLACK, _PINK, _TEAL),
)


class Look(Struct, frozen=True, cache_hash=True):
    """A palette, and whether the terminal is limited to ASCII or has no colour."""

    palette: Palette = DARK
    is_ascii: bool = False
    is_colourless: bool = False

    @property
    def is_plain(self) -> bool:
        """Whether words and marks have to say what pictures and colours would."""
        return self.is_ascii or self.is_colourless
