"""Reads pictures that are written a letter to a pixel, several side by side."""

from collections.abc import Iterable
from typing import TypeVar

K = TypeVar("K")

Picture = tuple[str, ...]


def side_by_side(names: Iterable[K], sheet: str) -> dict[K, Picture]:
    pictures = zip(*(line.split() for line in sheet.strip().splitlines()), strict=True)
    return dict(zip(names, pictures, strict=True))


def single(sheet: str) -> Picture:
    return tuple(sheet.split())


def enlarged(picture: Picture, across: int, down: int) -> Picture:
    return tuple("".join(pixel * across for pixel in row) for row in picture for _ in range(down))


def recoloured(picture: Picture, old: str, new: str) -> Picture:
    return tuple("\n".join(picture).translate(str.maketrans(old, new)).split("\n"))
