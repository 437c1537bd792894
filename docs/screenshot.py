"""Make the README's picture from the game running in a pseudo-terminal.

Run `python -m docs.screenshot`. It needs the DejaVu Sans Mono font.
"""

import tempfile
from pathlib import Path

import pyte
from PIL import Image, ImageDraw, ImageFont

from benchmarks.terminal import Terminal, private_folders

CELL_WIDTH, CELL_HEIGHT = 10, 20
# Drawn as rectangles, since a font leaves seams between them: from and to, in half cells.
BLOCKS = {"▀": (0, 1), "▄": (1, 2), "█": (0, 2)}


def picture(screen: pyte.Screen) -> Image.Image:
    image = Image.new("RGB", (screen.columns * CELL_WIDTH, screen.lines * CELL_HEIGHT))
    draw = ImageDraw.Draw(image)
    fonts = [ImageFont.truetype(f"DejaVuSansMono{weight}.ttf", 17) for weight in ("", "-Bold")]
    for row in range(screen.lines):
        for column in range(screen.columns):
            cell, x, y = screen.buffer[row][column], column * CELL_WIDTH, row * CELL_HEIGHT
            ink, paper = (f"#{colour}".replace("default", "000") for colour in (cell.fg, cell.bg))
            if cell.reverse:
                ink, paper = paper, ink
            draw.rectangle((x, y, x + CELL_WIDTH, y + CELL_HEIGHT), paper)
            if cell.data in BLOCKS:
                top, bottom = (y + half * CELL_HEIGHT // 2 for half in BLOCKS[cell.data])
                draw.rectangle((x, top, x + CELL_WIDTH, bottom - 1), ink)
            else:
                draw.text((x, y), cell.data, ink, fonts[cell.bold and cell.data.isalnum()])
    return image


def main() -> None:
    command = "-m pumba_tui play --humans Ana --seed 8 --speed instant --lang en"
    with (
        tempfile.TemporaryDirectory() as home,
        Terminal(*command.split(), size=(120, 38), env=private_folders(Path(home))) as terminal,
    ):
        terminal.wait_for("Round 2 ·", press="\r")
        terminal.drain(1.5)
        picture(terminal.screen).save(Path(__file__).with_name("table.png"), optimize=True)


if __name__ == "__main__":
    main()
