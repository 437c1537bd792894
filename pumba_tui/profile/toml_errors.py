"""Reading TOML that may have errors, and saying what each one is."""

import re
import tomllib
from typing import Any

from pumba_tui.profile.mistakes import Mistake
from pumba_tui.wording.language import template

_MAX_ERRORS = 5  # past these, the file is hardly TOML
_HEADER = re.compile(r"\s*\[")
_STRING_OR_COMMENT = re.compile(r""""(?:[^"\\]|\\.)*"|'[^']*'|#.*""")
# Each cause is known by a pattern in the line, once its strings and comment are taken out.
_CAUSES = {
    r"[“”„«»\u2018\u2019]": template('line {key} needs straight quotes, like "these"'),
    r"[^\S \t]|[\u200b\ufeff]": template("line {key} has a no-break or invisible space: retype it"),
    r"""["']""": template("line {key} has a quote that is not closed"),
    r"^\s*[\w .-]+:[^=]*$": template("line {key} needs = in place of the colon"),
    r"^[^=]*([^\0-\x7f]|\w +\w)[^=]*[]=]": template(
        'line {key} has a name with an accent or a space, which needs quotes, like "mamá"'
    ),
    r"=\s*(True|False|TRUE|FALSE)\b": template("line {key} needs true or false in lower case"),
    r"=\s*(?!true\b|false\b)[^\W\d]": template(
        'line {key} needs quotes round its value, like "this"'
    ),
}


def parse_toml(text: str) -> tuple[dict[str, Any], list[Mistake]]:
    """Return what can be read of a text, and its errors.

    An error costs its own line or, within a table, that table: half of a family's rules would be
    other rules.
    """
    lines, mistakes = text.rstrip().split("\n"), list[Mistake]()
    while len(mistakes) < _MAX_ERRORS:
        try:
            return tomllib.loads("\n".join(lines)), mistakes
        except (RecursionError, ValueError) as error:
            found = re.search(r"at line (\d+)", str(error))
            index = int(found[1]) - 1 if found else len(lines) - 1
            if not lines[index] and mistakes:  # what is left is open to the end of the file
                break
            place = f"{index + 1} ({lines[index].strip()[:40]})"
            mistakes.append(Mistake(_cause(lines[index], str(error)), place))
            for spoilt in _spoilt_by(index, lines):
                lines[spoilt] = ""
    return {}, mistakes


def _cause(line: str, error: str) -> str:
    if error.startswith(("Cannot overwrite", "Cannot declare", "Duplicate")):
        return template("line {key} gives a name for the second time")
    bare = _STRING_OR_COMMENT.sub("0", line[:200].rstrip(" \t"))
    causes = (cause for pattern, cause in _CAUSES.items() if re.search(pattern, bare))
    return next(causes, template("line {key} is not valid TOML"))


def _spoilt_by(index: int, lines: list[str]) -> range:
    """Return the lines of the table that holds this line, or that line alone if it is in none."""
    headers = [number for number, line in enumerate(lines) if _HEADER.match(line)]
    start = max((number for number in headers if number <= index), default=None)
    if start is None:
        return range(index, index + 1)
    return range(start, min((number for number in headers if number > index), default=len(lines)))
