"""What the name of a custom bot says: `module:Class`, or `exec:COMMAND` for a program."""

import re
import shlex
from contextlib import suppress
from pathlib import PureWindowsPath

PROGRAM_PREFIX = "exec:"

# Words that come before a program's own name in a command.
_LAUNCHER = re.compile(
    r"-.*|\w+=.*|(py|python|pypy|node|nodejs|deno|bun|ruby|perl|php|lua|java|julia|rscript"
    r"|sh|bash|env|nice|uv|go|cargo|dotnet|run)[\d.]*(\.exe)?",
    re.IGNORECASE,
)
_LONGEST_NAME = 40
_QUOTED = r"""'[^']*'|"(?:\\.|[^"\\])*"|\\."""
_IN_LIST = re.compile(rf",(\s*{PROGRAM_PREFIX}(?:{_QUOTED}|[^,])*|[^,]*)", re.DOTALL)


def split_bots(text: str) -> list[str]:
    """Return the bots of a list with commas. One that a command quotes or escapes is its own."""
    return [bot.strip() for bot in _IN_LIST.findall(f",{text}")]


def is_program(bot: str) -> bool:
    """Return whether a bot is named by a command."""
    return bot.startswith(PROGRAM_PREFIX)


def command_words(bot: str) -> list[str]:
    """Return a program's command, split as a shell would. Raises `ValueError` at an open quote."""
    return shlex.split(bot.removeprefix(PROGRAM_PREFIX))


def own_name(bot: str) -> str:
    """Return what to call a custom bot: its class, or its program's file without the extension."""
    name = bot.rpartition(":")[2]
    if is_program(bot):
        words = bot.removeprefix(PROGRAM_PREFIX).split()
        with suppress(ValueError):
            words = command_words(bot)
        files = [PureWindowsPath(word) for word in words]  # which takes either kind of slash
        own = [
            file
            for word, file in zip(words, files, strict=True)
            if not (_LAUNCHER.fullmatch(word) or _LAUNCHER.fullmatch(file.name))
        ]
        name = next((file.stem for file in own + files), "")
    return "".join(filter(str.isprintable, name))[:_LONGEST_NAME].strip() or "Bot"
