"""The destination that only the command line can name."""

from msgspec import Struct


class Welcome(Struct):
    """The destination that opens the menu, and offers a new player the guided round."""
