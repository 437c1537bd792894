"""From one line of a log to its header or events."""

import re
from itertools import accumulate
from typing import Any, TypeVar

import msgspec

from pumba_core.events import Event, Note
from pumba_core.log.errors import LogError, Problem
from pumba_core.log.format import FORMAT, VERSION, Header, Line
from pumba_core.players import MAX_NAME_LENGTH
from pumba_core.rules import Rules

MAX_LINE_LENGTH = 100_000
MAX_DEPTH = 50

T = TypeVar("T")

_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"?')
_BRACKET = re.compile(r"[][{}]")


def parse_header(line: str) -> Header:
    fields = parse_json(line)
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise LogError(Problem.NOT_A_LOG)
    version = fields.get("version")
    if type(version) is not int or version < 1:
        raise LogError(Problem.BAD_VALUE, field="version")
    if version > VERSION:
        raise LogError(Problem.NEWER_VERSION, version=version)
    if isinstance(rules := fields.get("rules"), dict):
        for unknown in rules.keys() - Rules.__struct_fields__:
            raise LogError(Problem.UNKNOWN_RULE, name=unknown)
    return _convert(fields, Header)


def parse_events(line: str) -> tuple[Event | Note, ...]:
    return _convert(parse_json(line), Line).events


def parse_json(line: str) -> Any:
    if len(line) > MAX_LINE_LENGTH:
        raise LogError(Problem.LINE_TOO_LONG, limit=MAX_LINE_LENGTH)
    if line.count("[") + line.count("{") > MAX_DEPTH:
        brackets = _BRACKET.findall(_STRING.sub("", line))
        if max(accumulate(1 if b in "[{" else -1 for b in brackets), default=0) > MAX_DEPTH:
            raise LogError(Problem.TOO_DEEP, limit=MAX_DEPTH)
    try:
        return msgspec.json.decode(line)
    except msgspec.DecodeError:
        raise LogError(Problem.NOT_JSON) from None


def _convert(fields: object, kind: type[T]) -> T:
    try:
        return msgspec.convert(fields, kind)
    except msgspec.ValidationError as error:
        raise _explained(str(error)) from None


def _explained(message: str) -> LogError:
    """Make a `LogError` of msgspec's message, which is English: "what - at `$.path`"."""
    what, _, where = message.rpartition(" - at `$") if " - at `$" in message else (message, "", "")
    field = where.strip(".`")
    if missing := re.fullmatch(r"Object missing required field `(\w+)`", what):
        return LogError(Problem.MISSING_FIELD, field=f"{field}.{missing[1]}".lstrip("."))
    if field == "rules" and what in ("points", "special_finish"):
        return LogError(Problem.FORBIDDEN_RULES, setting=what)
    if field.startswith("rules.") and (unknown := re.search(r"unknown field `(.*)`", what, re.S)):
        return LogError(Problem.UNKNOWN_RULE, name=f"{field.removeprefix('rules.')}.{unknown[1]}")
    if field.endswith(".type") and what.startswith("Invalid value "):
        return LogError(Problem.UNKNOWN_EVENT, name=what.removeprefix("Invalid value ")[1:-1])
    if field.endswith(".name") and "length" in what:
        return LogError(Problem.NAME_TOO_LONG, limit=MAX_NAME_LENGTH)
    return LogError(Problem.BAD_VALUE, field=field or "events")
