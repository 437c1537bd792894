"""Words and numbers in pixels. Each font has only the signs that the game shouts or counts in."""

from pumba_tui.art.sheets import Picture, enlarged, side_by_side

Font = dict[str, Picture]

BOLD: Font = (
    side_by_side(
        "ABCEÉGILMN",
        """
.###.  ####.  .###  ####  ..#.  .###.  ##  ##..  ##..##  ##..#
##.##  ##.##  ##..  ##..  ####  ##...  ##  ##..  ######  ###.#
##.##  ####.  ##..  ###.  ##..  ##...  ##  ##..  ######  #####
#####  ##.##  ##..  ##..  ###.  ##.##  ##  ##..  ##..##  ##.##
##.##  ##.##  ##..  ##..  ##..  ##.##  ##  ##..  ##..##  ##.##
##.##  ####.  .###  ####  ####  .####  ##  ####  ##..##  ##..#
""",
    )
    | side_by_side(
        "OPRTUVWY¡! ",
        """
.###.  ####.  ####.  ######  ##.##  ##.##  ##..##  ##..##  ##  ##  ..
##.##  ##.##  ##.##  ..##..  ##.##  ##.##  ##..##  ##..##  ..  ##  ..
##.##  ##.##  ##.##  ..##..  ##.##  ##.##  ##..##  .####.  ##  ##  ..
##.##  ####.  ####.  ..##..  ##.##  ##.##  ######  ..##..  ##  ##  ..
##.##  ##...  ##.##  ..##..  ##.##  .###.  ######  ..##..  ##  ..  ..
.###.  ##...  ##.##  ..##..  .###.  ..#..  ##..##  ..##..  ##  ##  ..
""",
    )
    | side_by_side(
        "0123456789J",
        """
.##.  .##  ###.  ###.  #.##  ####  .##.  ####  ####  .##.  ..##
##.#  ###  ..##  ..##  #.##  ##..  ##..  ..##  #..#  #.##  ..##
##.#  .##  ..##  .##.  #.##  ###.  ###.  ..##  ####  #.##  ..##
##.#  .##  .##.  ..##  ####  ..##  ##.#  .##.  #..#  .###  ..##
##.#  .##  ##..  ..##  ..##  ..##  ##.#  .##.  #..#  ..##  #.##
.##.  .##  ####  ###.  ..##  ###.  .##.  .##.  ####  .##.  .##.
""",
    )
)

THIN: Font = (
    side_by_side(
        "ABCEÉGILMN",
        """
.#.  ##.  .##  ###  ..#  .##  #  #.  #.#  #..#
#.#  #.#  #..  #..  ###  #..  #  #.  ###  ##.#
###  ##.  #..  ##.  ##.  #.#  #  #.  ###  #.##
#.#  #.#  #..  #..  #..  #.#  #  #.  #.#  #..#
#.#  ##.  .##  ###  ###  .##  #  ##  #.#  #..#
""",
    )
    | side_by_side(
        "OPRTUVWY¡! ",
        """
.#.  ##.  ##.  ###  #.#  #.#  #...#  #.#  #  #  .
#.#  #.#  #.#  .#.  #.#  #.#  #...#  #.#  .  #  .
#.#  ##.  ##.  .#.  #.#  #.#  #.#.#  .#.  #  #  .
#.#  #..  #.#  .#.  #.#  #.#  #.#.#  .#.  #  .  .
.#.  #..  #.#  .#.  ###  .#.  .#.#.  .#.  #  #  .
""",
    )
    | side_by_side(
        "0123456789J",
        """
###  .#.  ##.  ###  #.#  ###  .##  ###  ###  ###  ..#
#.#  ##.  ..#  ..#  #.#  #..  #..  ..#  #.#  #.#  ..#
#.#  .#.  .#.  .##  ###  ##.  ###  .#.  ###  ###  ..#
#.#  .#.  #..  ..#  ..#  ..#  #.#  .#.  #.#  ..#  #.#
###  ###  ###  ###  ..#  ##.  ###  .#.  ###  ##.  .#.
""",
    )
)

# From the largest: a font, and how many times wider and taller it is drawn.
_STYLES = [(BOLD, 3, 4), (BOLD, 2, 3), (BOLD, 2, 2), (BOLD, 1, 2), (BOLD, 1, 1), (THIN, 1, 1)]


def lettered(text: str, font: Font) -> Picture:
    return tuple(map(".".join, zip(*(font[sign] for sign in text), strict=True)))


def numeral(text: str, width: int) -> Picture | None:
    """Return a card's number in the boldest font that fits a width, or None if none does."""
    fonts = [BOLD, THIN, THIN | {"1": (".#", "##", ".#", ".#", ".#")}]
    if text != "11":  # which would be two bars
        fonts.append(THIN | {"1": ("#",) * 5})
    pictures = (lettered(text, font) for font in fonts)
    return next((picture for picture in pictures if len(picture[0]) <= width), None)


def largest(*words: tuple[str, int], rows: int) -> list[Picture] | None:
    """Return words in the largest font in which each fits its width, or None if none does."""
    for font, across, down in _STYLES:
        if all(sign in font for text, _ in words for sign in text):
            pictures = [enlarged(lettered(text, font), across, down) for text, _ in words]
            fits = (len(p[0]) <= width for p, (_, width) in zip(pictures, words, strict=True))
            if all(fits) and len(pictures[0]) <= 2 * rows:
                return pictures
    return None
