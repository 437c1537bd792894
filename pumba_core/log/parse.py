"""Parsing one line of a log into its header or its events."""

import re
from itertools import accumulate
from typing import Any, TypeVar

import msgspec

from pumba_core.events import Event, Note
from pumba_core.log.errors import LogError, Problem
from pumba_core.log.format import FORMAT, VERSION, Header, Line
from pumba_core.players import MAX_NAME_LENGTH
from pumba_core.rules import ForbiddenRules
from pumba_core.validation import invalid_field

MAX_LINE_LENGTH = 100_000
MAX_DEPTH = 50

T = TypeVar("T")

_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"?')
_BRACKET = re.compile(r"[][{}]")


def parse_header(line: str) -> Header:
    fields = _parse_json(line)
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise LogError(Problem.NOT_A_LOG)
    version = fields.get("version")
    if type(version) is not int or version < 1:
        raise LogError(Problem.BAD_VALUE, field="version")
    if version > VERSION:
        raise LogError(Problem.NEWER_VERSION, version=version)
    return _convert(fields, Header)


def parse_events(line: str) -> tuple[Event | Note, ...]:
    return _convert(_parse_json(line), Line).events


def _parse_json(line: str) -> Any:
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
        raise _log_error(error) from None


def _log_error(error: msgspec.ValidationError) -> LogError:
    if isinstance(error.__cause__, ForbiddenRules):
        return LogError(Problem.FORBIDDEN_RULES, setting=error.__cause__.setting)
    kind, path, value = invalid_field(error)
    if kind == "missing":
        return LogError(Problem.MISSING_FIELD, field=path)
    if kind == "unknown":  # only the rules forbid unknown fields
        return LogError(Problem.UNKNOWN_RULE, name=path.removeprefix("rules."))
    if path.endswith(".type") and value:
        return LogError(Problem.UNKNOWN_EVENT, name=value)
    if kind == "length" and path.endswith(".name"):
        return LogError(Problem.NAME_TOO_LONG, limit=MAX_NAME_LENGTH)
    return LogError(Problem.BAD_VALUE, field=path or "events")
