"""The value of `--bots`, in which a command may have commas of its own."""

from typing import Any

from pumba_core.bots.names import PROGRAM_PREFIX, split_bots
from pumba_tui.cli.parsing import NameList


class BotList(NameList):
    """Stores a list of bots. A comma that a command quotes or escapes does not end it."""

    def __call__(self, parser: Any, namespace: Any, words: Any, flag: str | None = None) -> None:
        super().__call__(parser, namespace, words, flag)
        if PROGRAM_PREFIX in (text := "".join(words)):
            setattr(namespace, self.dest, split_bots(text))
