"""The faces of bots outside the cast: robots put together from parts, which a number chooses.

In a part, `x` is the robot's paint, `z` its shade and `v` its lights.
"""

from collections.abc import Callable, Sequence
from typing import TypeVar

from pumba_tui.art.sheets import Picture, recoloured, side_by_side

T = TypeVar("T")

_PAINTS = ("rmy", "buy", "yob", "pkl", "lur", "gdy", "tnb", "euy")
# By seat: paints in the seat's colour, and a top, eyes and body, no two of which another shares.
_SEATED = (
    ("yob", (0, 0, 0)),
    ("rmy", (1, 1, 1)),
    ("buy", (2, 2, 2)),
    ("gdy", (3, 3, 0)),
    ("pkl", (0, 1, 2)),
    ("wer", (1, 0, 3)),
    ("anb", (2, 3, 1)),
    ("quy", (3, 2, 1)),
)
_KINDS = range(4)  # of each part

_LARGE = (
    side_by_side(
        _KINDS,
        """
...vv......vv...  .......vv.......  ................  ....z.z..z.z....
...ee......ee...  ......zzzz......  .zz..........zz.  ....zzzvvzzz....
...zzzzzzzzzz...  ....zzxxxxzz....  .zzzzzzzzzzzzzz.  ...zzzzzzzzzz...
..zxxxxxxxxxxz..  ...zxxxxxxxxz...  ..zxxxxvvxxxxz..  ..zxxxxxxxxxxz..
""",
    ),
    side_by_side(
        _KINDS,
        """
..zxcccxxcccxz..  ..zkkkkkkkkkkz..  ..zxxxccccxxxz..  ..zxkkxxxxkkxz..
.ezxckcxxckcxze.  .vzkcckkkkcckzv.  .ezxxcckkccxxze.  .vzxxcckkccxxzv.
.ezxcccxxcccxze.  .vzkkkkkkkkkkzv.  .ezxxcckkccxxze.  .vzxxckxxkcxxzv.
..zxxxxxxxxxxz..  ..zxxxxxxxxxxz..  ..zxxxccccxxxz..  ..zxxxxxxxxxxz..
""",
    ),
    side_by_side(
        _KINDS,
        """
..zxxxxxxxxxxz..  ..zxxxxxxxxxxz..  ..zxxxxxxxxxxz..  ..zxxxxxxxxxxz..
..zxcxxxxxxcxz..  ..zxckckkckcxz..  ...zxxxccxxxz...  ..zxxccccccxxz..
..zxxccccccxxz..  ..zxckckkckcxz..  ....zxxccxxz....  ..zxxcxxxxcxxz..
...zzzzzzzzzz...  ..zzzzzzzzzzzz..  .....zzzzzz.....  ..zzzzzzzzzzzz..
......eeee......  ......eeee......  .......ee.......  .....e.ee.e.....
..xxxxxxxxxxxx..  .zzxxxxxxxxxxzz.  ....xxxxxxxx....  ..zzzzzzzzzzzz..
.exxxxxvvxxxxxe.  .zzxxvxvvxvxxzz.  ..exxxvvvvxxxe..  .exxxxxxxxvvxxe.
.exxxxxvvxxxxxe.  .eexxxxxxxxxxee.  .eexxxxvvxxxxee.  .exxzzzzxxxxxxe.
""",
    ),
)
_SMALL = (
    side_by_side(
        _KINDS,
        """
.v....v.  ...vv...  z......z  .z.vv.z.
.zzzzzz.  ..zzzz..  zzzzzzzz  .zzzzzz.
""",
    ),
    side_by_side(
        _KINDS,
        """
.xxxxxx.  .xxxxxx.  .xxccxx.  .kkxxkk.
excxxcxe  vkckkckv  exckkcxe  vxcxxcxv
""",
    ),
    side_by_side(
        _KINDS,
        """
.xxxxxx.  .xxxxxx.  .xxxxxx.  .xxxxxx.
.xccccx.  .xckkcx.  ..xccx..  .xzzzzx.
...ee...  ...ee...  ...ee...  ..e..e..
.xxvvxx.  zxvxxvxz  ..xvvx..  .zzzzvz.
""",
    ),
)
_LINES = (
    [["  Y  Y  "], ["   /\\   "], [" \\____/ "], ["  ^^^^  "]],
    [[" [O  O] "], [" [=oo=] "], [" [ () ] "], [" [>  <] "]],
    [
        [" [\\__/] ", " /=oo=\\ "],
        [" [####] ", " |:==:| "],
        ["  \\oo/  ", "  /VV\\  "],
        [" [/--\\] ", " /---o\\ "],
    ],
)


class WithRobots(dict[str, T]):
    """A sheet of faces that also answers to `robot-N`, for any number N."""

    def __init__(self, faces: dict[str, T], draw: Callable[[int], T]) -> None:
        super().__init__(faces)
        self._draw = draw

    def __missing__(self, face: str) -> T:
        return self._draw(int(face.removeprefix("robot-")))


def large(number: int) -> Picture:
    return _painted(_LARGE, *_design(number))


def small(number: int) -> Picture:
    return _painted(_SMALL, *_design(number))


def lines(number: int) -> list[str]:
    return _in_lines(_design(number)[1])


def of_seat(seat: int) -> tuple[Picture, Picture, list[str]]:
    """Return a seat's robot: large, small and in lines."""
    paints, kinds = _SEATED[seat]
    return _painted(_LARGE, paints, kinds), _painted(_SMALL, paints, kinds), _in_lines(kinds)


def _design(number: int) -> tuple[str, list[int]]:
    """Return a robot's paints, and which top, eyes and body it has."""
    shape, paints = divmod(number, len(_PAINTS))
    return _PAINTS[paints], [shape // len(_KINDS) ** part % len(_KINDS) for part in range(3)]


def _painted(parts: Sequence[dict[int, Picture]], paints: str, kinds: Sequence[int]) -> Picture:
    rows = (row for part, kind in zip(parts, kinds, strict=True) for row in part[kind])
    return recoloured(tuple(rows), "xzv", paints)


def _in_lines(kinds: Sequence[int]) -> list[str]:
    return [row for part, kind in zip(_LINES, kinds, strict=True) for row in part[kind]]
