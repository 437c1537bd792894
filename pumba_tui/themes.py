"""All colour."""

from msgspec import Struct
from textual.theme import Theme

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
    frame: str = "#6b5a45"
    back: str = "#8c1d2c"
    back_pattern: str = "#d9a066"
    suits_on_face: tuple[str, str, str, str] = ("#a86a00", "#c41e2a", "#1c55b0", "#1d7a30")
    # The letters that the pictures in `art/pictures.py` are drawn in.
    paints: tuple[tuple[str, str], ...] = (
        ("y", "#f0b418"),
        ("o", "#b87400"),
        ("r", "#d42630"),
        ("m", "#8c1420"),
        ("b", "#2460c0"),
        ("l", "#8cb8f0"),
        ("u", "#163c80"),
        ("g", "#35993f"),
        ("d", "#1a5c28"),
        ("n", "#96592c"),
        ("s", "#eeb088"),
        ("w", "#c8c4bc"),
        ("k", "#33261e"),
    )

    def on_face(self, suit: Suit) -> str:
        return self.suits_on_face[SUITS.index(suit)]

    def on_panel(self, suit: Suit) -> str:
        return self.suits_on_panel[SUITS.index(suit)]

    def theme(self) -> Theme:
        """The same colours for the stylesheet."""
        return Theme(
            name=f"pumba-{self.name}",
            dark=self.is_dark,
            primary=self.accent,
            accent=self.accent,
            foreground=self.text,
            background=self.felt,
            surface=self.button,
            panel=self.panel,
            error=self.danger,
            success=self.good,
            warning=self.accent,
            variables={"muted": self.muted, "on-accent": self.on_accent},
        )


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
    suits_on_panel=("#f5c542", "#ff8078", "#86b8ff", "#7ddc8a"),
    players=("#f5c542", "#ff8078", "#86b8ff", "#7ddc8a", "#e09cff", "#f2ecd8"),
)


class Look(Struct, frozen=True, cache_hash=True):
    """How to draw, given the person's taste and what the terminal can do."""

    palette: Palette = DARK
    is_ascii: bool = False
    is_colourless: bool = False
