"""A patch leaves the terminal as a whole repaint would, and is sent only where that is safe."""

from random import Random

import pyte
import pytest
from rich.color import ColorSystem
from rich.console import Console
from rich.style import Style
from textual.app import App
from textual.containers import Container
from textual.geometry import Offset
from textual.screen import ModalScreen
from textual.widget import Widget

from pumba_tui.art.canvas import Canvas, Ink, style_of
from pumba_tui.kit.patch import Patch, _codes, can_patch

RED, GREEN, BLUE = "#ff0000", "#00ff00", "#0000ff"
INK = Ink(RED, BLUE)
IN_RED, IN_GREEN, ON_BLUE, ON_GREEN = "38;2;255;0;0", "38;2;0;255;0", "48;2;0;0;255", "48;2;0;255;0"
CORNER = Offset(0, 0)


def sent(old, new, at=CORNER, style=style_of, colours="truecolor", is_ascii=False):
    patch = Patch(old, new, at, style, is_ascii=is_ascii)
    return patch.render_segments(Console(color_system=colours))


def written(*runs, **options):
    """Return the patch that writes these runs of text, one after another, on a blank row."""
    new, x = Canvas(8, 1, BLUE), 0
    for text, ink in runs:
        x = new.text(x, 0, text, ink)
    return sent(Canvas(8, 1, BLUE), new, **options).replace("\x1b", "")


def scribble(rng):
    canvas = Canvas(8, 3, BLUE)
    for y in range(canvas.height):
        x = 0
        while x < canvas.width:
            effect = rng.choice(["", "", "bold", "bold reverse"])
            ink = Ink(rng.choice([RED, GREEN]), rng.choice([BLUE, GREEN]), effect)
            x = canvas.text(x, y, rng.choice("ab  界"), ink)
    return canvas


def in_full(canvas, at):
    rows = (canvas.strip(y) for y in range(canvas.height))
    return "".join(
        f"\x1b[{y};{at.x + 1}H" + "".join(style.render(text) for text, style, _ in row)
        for y, row in enumerate(rows, at.y + 1)
    )


def on_a_terminal(output):
    """Return what can be seen of each cell: a space shows no colour unless it is reversed."""
    screen = pyte.Screen(14, 6)
    pyte.Stream(screen).feed(output)
    cells = (screen.buffer[y][x] for y in range(screen.lines) for x in range(screen.columns))
    return [cell.bg if cell.data == " " and not cell.reverse else cell for cell in cells]


@pytest.mark.parametrize("seed", range(20))
def test_a_patch_leaves_the_terminal_as_a_whole_repaint_does(seed):
    rng = Random(seed)
    old, new, at = scribble(rng), scribble(rng), Offset(rng.randrange(5), rng.randrange(3))
    patched = in_full(old, at) + sent(old, new, at)
    assert on_a_terminal(patched) == on_a_terminal(in_full(new, at))


def test_only_the_cells_that_differ_are_sent_and_the_cursor_moves_only_to_skip():
    old, new = Canvas(8, 3, BLUE), Canvas(8, 3, BLUE)
    for x, y, text in [(0, 0, "ab"), (4, 0, "c"), (5, 2, "d")]:
        new.text(x, y, text, INK)
    assert sent(old, new, Offset(10, 20)).replace("\x1b", "") == (
        f"[21;11H[0;{IN_RED};{ON_BLUE}mab[21;15Hc[23;16Hd[0m"
    )


@pytest.mark.parametrize(
    ("text", "ink", "codes"),
    [
        ("b", INK, "b"),
        ("b", Ink(GREEN, BLUE), f"[{IN_GREEN}mb"),
        ("b", Ink(RED, GREEN), f"[{ON_GREEN}mb"),
        ("b", Ink(RED, BLUE, "bold"), f"[0;1;{IN_RED};{ON_BLUE}mb"),
        ("b", Ink(RED, BLUE, "dim"), f"[0;2;{IN_RED};{ON_BLUE}mb"),
        (" ", Ink(GREEN, BLUE), " "),
        (" ", Ink(GREEN, BLUE, "bold reverse"), f"[0;1;7;{IN_GREEN};{ON_BLUE}m "),
    ],
)
def test_a_style_is_spelt_out_only_as_far_as_it_changes_and_shows(text, ink, codes):
    assert written(("a", INK), (text, ink)) == f"[1;1H[0;{IN_RED};{ON_BLUE}ma{codes}[0m"


def test_a_wide_character_is_sent_once_and_the_cursor_is_placed_again_after_it():
    assert written(("界a", INK)).endswith("m界[1;3Ha[0m")


@pytest.mark.parametrize(
    ("colours", "codes"),
    [("256", "38;5;196;48;5;21"), ("standard", "31;44"), (None, f"{IN_RED};{ON_BLUE}")],
)
def test_colours_are_those_that_the_terminal_has(colours, codes):
    assert written(("a", INK), colours=colours) == f"[1;1H[0;{codes}ma[0m"


def test_a_style_with_no_colours_gets_the_terminals_own():
    assert written(("a", INK), style=lambda _ink: Style()) == "[1;1H[0;39;49ma[0m"


@pytest.mark.parametrize(("is_ascii", "arrow"), [(True, ">"), (False, "→")])
def test_an_ascii_terminal_gets_lookalikes(is_ascii, arrow):
    assert written(("→", INK), is_ascii=is_ascii).endswith(f"m{arrow}[0m")


def test_a_style_is_worked_out_once_for_each_ink():
    asked = []
    written(("abc", INK), style=lambda ink: asked.append(ink) or style_of(ink))
    assert asked == [INK]


def test_a_styles_codes_are_kept_from_patch_to_patch():
    first, second = (_codes(style_of(INK), ColorSystem.TRUECOLOR) for _ in range(2))
    assert first is second


def test_canvases_of_different_heights_are_refused():
    with pytest.raises(ValueError, match="zip"):
        sent(Canvas(8, 1, BLUE), Canvas(8, 2, BLUE))


class Layout(App):
    CSS = """
    Widget > Widget { position: absolute; width: 10; height: 2; }
    #over { offset: 9 1; }
    #box { offset: 0 5; }
    #cut { offset: 1 0; }
    #clear { offset: 30 0; }
    #hidden { display: none; }
    """

    def compose(self):
        yield from (Widget(id=name) for name in ("under", "over", "clear", "hidden"))
        yield Container(Widget(id="cut"), id="box")


async def test_only_a_widget_in_full_view_can_be_patched():
    async with (app := Layout()).run_test():
        names = ("under", "over", "clear", "hidden", "cut")
        assert [name for name in names if can_patch(app.query_one(f"#{name}"))] == ["over", "clear"]


async def test_nothing_is_patched_in_a_batch_of_updates_or_behind_another_screen():
    async with (app := Layout()).run_test() as pilot:
        widget = app.query_one("#clear")
        with app.batch_update():
            assert not can_patch(widget)
        assert can_patch(widget)
        await app.push_screen(ModalScreen())
        await app.screen.mount(in_front := Widget())
        await pilot.pause(0)
        assert (can_patch(widget), can_patch(in_front)) == (False, True)


async def test_a_patch_is_written_to_the_terminal(monkeypatch):
    old, new, output = Canvas(8, 1, BLUE), Canvas(8, 1, BLUE), []
    new.text(0, 0, "pumba", INK)
    async with (app := Layout()).run_test():
        with monkeypatch.context() as on_a_screen:
            on_a_screen.setattr(Layout, "is_headless", False)
            on_a_screen.setattr(app._driver, "write", output.append)
            Patch(old, new, CORNER, style_of, is_ascii=False).send(app)
    assert "mpumba" in "".join(output)
