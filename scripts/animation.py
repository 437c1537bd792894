"""Make the README's animation by playing a round of the real game in a pseudo-terminal.

Run `python -m scripts.animation`. It needs the DejaVu Sans Mono font.
"""

import tempfile
import time
from itertools import pairwise
from pathlib import Path

import pyte
from PIL import Image, ImageDraw, ImageFont

from benchmarks.terminal import Terminal, private_folders

COMMAND = "-m pumba_tui play --humans Ana --bots lola,pepin,curro --seed 636 --lang en"
SIZE, FRAME_TIME, THINKING_TIME = (120, 40), 0.1, 0.7
# What the player does on seeing each of these, the most pressing first.
ANSWERS = {
    "Name the suit": "\r",
    "didn't call": "c",
    "call first": "p",
    "Your turn": "\r",
    "You need": "\r",
}
CELL_WIDTH, CELL_HEIGHT = 8, 16
# Drawn as rectangles, since a font leaves seams between them: from and to, in half cells.
BLOCKS = {"▀": (0, 1), "▄": (1, 2), "█": (0, 2)}


def picture(screen: pyte.Screen) -> Image.Image:
    image = Image.new("RGB", (screen.columns * CELL_WIDTH, screen.lines * CELL_HEIGHT))
    draw = ImageDraw.Draw(image)
    fonts = [ImageFont.truetype(f"DejaVuSansMono{weight}.ttf", 13) for weight in ("", "-Bold")]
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


def record(terminal: Terminal) -> list[tuple[float, bytes]]:
    """Return all that the terminal was sent, by time. Pictures are too slow to draw as it plays."""
    pieces, seen, quiet_since, lost = [], 0, time.monotonic(), 0.0
    while True:
        ends = time.monotonic() + FRAME_TIME
        while (now := time.monotonic()) < ends:
            terminal.read(ends - now)
        terminal.drain(0.003)
        if len(terminal.output) > seen:
            pieces.append((now - lost, terminal.output[seen:]))
            seen, quiet_since = len(terminal.output), now
        elif now - quiet_since > THINKING_TIME:
            # Reading the screen is slow too, so it waits for a lull, and is cut from the film.
            text = terminal.text
            if "Next round" in text:
                return pieces
            terminal.send(next((key for words, key in ANSWERS.items() if words in text), ""))
            quiet_since = time.monotonic()
            lost += quiet_since - now


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        environment = private_folders(Path(home)) | {"LC_ALL": "C.UTF-8"}
        with Terminal(*COMMAND.split(), size=SIZE, env=environment) as terminal:
            terminal.wait_for("dealer")
            pieces = record(terminal)
    stream = pyte.ByteStream(screen := pyte.Screen(*SIZE))
    frames, times = [], []
    for at, data in pieces:
        stream.feed(data)
        frames.append(picture(screen))
        times.append(at)
    # With one palette for all, a frame is stored as its difference from the last.
    samples = frames[:: len(frames) // 12 + 1]
    sheet = Image.new("RGB", (frames[0].width, frames[0].height * len(samples)))
    for index, frame in enumerate(samples):
        sheet.paste(frame, (0, index * frame.height))
    palette = sheet.quantize(127, Image.Quantize.FASTOCTREE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    durations = [1000 * (after - before) for before, after in pairwise([*times, times[-1] + 3])]
    path = Path(__file__).parents[1] / "docs" / "table.gif"
    first.save(path, save_all=True, append_images=rest, duration=durations, loop=0, optimize=True)


if __name__ == "__main__":
    main()
