"""The type of a coach's note: a few lines beside the table, some with a figure."""

from typing import Literal, NamedTuple, Self

Tone = Literal["plain", "quiet", "good", "bad", "loud"]


class NoteLine(NamedTuple):
    text: str
    figure: str = ""
    tone: Tone = "plain"
    is_spare: bool = False  # may be left out for want of room


class Note(NamedTuple):
    title: str
    lines: list[NoteLine]

    def ending_with(self, text: str) -> Self:
        return self._replace(lines=[*self.lines, NoteLine(text)]) if text else self
