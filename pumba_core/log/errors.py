"""The errors that reading a log can raise. They carry facts, which the app puts into words."""

from enum import Enum, auto

from pumba_core.log.timeline import Timeline


class Problem(Enum):
    """The kind of fault that a `LogError` reports."""

    MISSING = auto()
    FOLDER = auto()
    UNREADABLE = auto()
    IN_USE = auto()
    EMPTY = auto()
    BINARY = auto()
    FILE_TOO_BIG = auto()
    LINE_TOO_LONG = auto()
    TOO_DEEP = auto()
    NAME_TOO_LONG = auto()
    PRETTY_PRINTED = auto()
    NOT_JSON = auto()
    NOT_A_LOG = auto()
    NEWER_VERSION = auto()
    UNKNOWN_RULE = auto()
    FORBIDDEN_RULES = auto()
    UNKNOWN_EVENT = auto()
    MISSING_FIELD = auto()
    BAD_VALUE = auto()
    NOT_A_MOVE = auto()
    AFTER_THE_END = auto()
    ILLEGAL_MOVE = auto()
    BAD_SHUFFLE = auto()
    WRONG_EVENT = auto()
    WRONG_FIELD = auto()


class LogError(Exception):
    """A log cannot be used. `valid_part` is the match up to the line at fault, if there is one."""

    def __init__(self, problem: Problem, **facts: object) -> None:
        super().__init__(problem)
        self.problem = problem
        self.facts = facts
        self.line: int | None = None
        self.valid_part: Timeline | None = None

    def __str__(self) -> str:
        where = f"line {self.line}: " if self.line else ""
        return f"{where}{self.problem.name} {self.facts or ''}".rstrip()
