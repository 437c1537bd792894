"""The faces of custom bots: robots put together from parts, which a number chooses.

In a part, `x` is the robot's paint, `z` its shade and `v` its lights.
"""

from collections.abc import Callable, Sequence
from typing import TypeVar

from pumba_tui.art.sheets import Picture, recoloured, side_by_side

T = TypeVar("T")

_PAINTS = ("rmy", "buy", "yob", "pkl", "lur", "gdy", "tnb", "euy")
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
    return _painted(_LARGE, number)


def small(number: int) -> Picture:
    return _painted(_SMALL, number)


def lines(number: int) -> list[str]:
    return [row for part, kind in zip(_LINES, _kinds(number), strict=True) for row in part[kind]]


def _kinds(number: int) -> list[int]:
    """Return which top, eyes and body a robot has."""
    return [number // len(_PAINTS) // len(_KINDS) ** part % len(_KINDS) for part in range(3)]


def _painted(parts: Sequence[dict[int, Picture]], number: int) -> Picture:
    rows = (row for part, kind in zip(parts, _kinds(number), strict=True) for row in part[kind])
    return recoloured(tuple(rows), "xzv", _PAINTS[number % len(_PAINTS)])
