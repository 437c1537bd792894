"""Chooses the colours and characters that the terminal can show."""

from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter
from textual.theme import Theme

from pumba_tui.art import themes
from pumba_tui.art.themes import Look, Palette
from pumba_tui.profile.profile import Profile
from pumba_tui.wording.ascii import to_ascii


class AsciiOnly(LineFilter):
    """A filter that turns all output into ASCII, so that no widget has to."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(to_ascii(text), style, control) for text, style, control in segments]


ASCII_ONLY = AsciiOnly()


def look_for(profile: Profile, colour_system: str | None, *, no_colour: bool) -> Look:
    palette = themes.PALETTES[profile.settings.theme]
    if colour_system in ("standard", "windows"):
        palette = themes.SIXTEEN_DARK if palette.is_dark else themes.SIXTEEN_LIGHT
    return Look(palette, profile.reader.is_ascii, no_colour)


def theme_of(palette: Palette) -> Theme:
    """Return a palette as a Textual theme, for the stylesheet."""
    return Theme(
        name=f"pumba-{palette.name}",
        dark=palette.is_dark,
        primary=palette.accent,
        accent=palette.accent,
        foreground=palette.text,
        background=palette.felt,
        surface=palette.button,
        panel=palette.panel,
        error=palette.danger,
        success=palette.good,
        warning=palette.accent,
        variables={"muted": palette.muted, "on-accent": palette.on_accent},
    )
