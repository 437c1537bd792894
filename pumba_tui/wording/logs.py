"""The sentences that say what is wrong with a log."""

import shlex
import sys
from pathlib import Path

from pumba_core.log.errors import LogError, Problem
from pumba_core.refusals import Refusal
from pumba_tui.wording.language import _, template
from pumba_tui.wording.prompts import refusal_reason
from pumba_tui.wording.rule_settings import forbidden
from pumba_tui.wording.text import shorten

_SENTENCES = {
    Problem.MISSING: template("there is no such file"),
    Problem.FOLDER: template("this is a folder, not a log"),
    Problem.UNREADABLE: template("the file cannot be opened ({reason})"),
    Problem.IN_USE: template("this match is open in another Pumba"),
    Problem.EMPTY: template("the file is empty"),
    Problem.BINARY: template("this is a binary file, not a log"),
    Problem.FILE_TOO_BIG: template("the file is over the limit of {limit} MB"),
    Problem.LINE_TOO_LONG: template("the line is over the limit of {limit} characters"),
    Problem.TOO_DEEP: template("the JSON is nested more than {limit} deep"),
    Problem.NAME_TOO_LONG: template("a name is over the limit of {limit} characters"),
    Problem.PRETTY_PRINTED: template(
        "the log was pretty-printed over many lines; 'jq -c . FILE' prints it as it should be"
    ),
    Problem.NOT_JSON: template("this is not valid JSON"),
    Problem.NOT_A_LOG: template("this is not a Pumba log: it does not start with a log's header"),
    Problem.NEWER_VERSION: template("log version {version} needs a newer Pumba"),
    Problem.UNKNOWN_RULE: template("the rule '{name}' is unknown"),
    Problem.FORBIDDEN_RULES: template("the rules cannot be played ({setting})"),
    Problem.UNKNOWN_EVENT: template("the event type '{name}' is unknown"),
    Problem.MISSING_FIELD: template("'{field}' is missing"),
    Problem.BAD_VALUE: template("'{field}' does not have a valid value"),
    Problem.NOT_A_MOVE: template("these events are not a move"),
    Problem.AFTER_THE_END: template("the match has already ended"),
    Problem.ILLEGAL_MOVE: template("illegal move. {refusal}"),
    Problem.BAD_SHUFFLE: template("the shuffle does not hold the right cards"),
    Problem.WRONG_EVENT: template("the log has {found} where the rules give {expected}"),
    Problem.WRONG_FIELD: template("'{field}' is {found}, but the rules give {expected}"),
}


def fault(error: LogError) -> str:
    facts = {name: _fact(value) for name, value in error.facts.items()}
    if error.problem is Problem.FORBIDDEN_RULES:
        facts["setting"] = forbidden(facts["setting"])
    sentence = _(_SENTENCES[error.problem], **facts)
    return _("line {n}: {fault}", n=error.line, fault=sentence) if error.line else sentence


def fault_in(path: Path, error: LogError) -> str:
    return f"{path}: {fault(error)}."


def torn_notice(line: int) -> str:
    return _("Line {n}, the last, was cut short and has been dropped.", n=line)


def how_to_resume(log: Path) -> str:
    path = f'"{log}"' if sys.platform == "win32" else shlex.quote(str(log))
    return _("The match is saved. To go on with it: pumba resume {path}", path=path)


def finish_first() -> str:
    return _("Finish that match first: it is played without help.")


def _fact(value: object) -> str:
    if isinstance(value, type) and issubclass(value, Refusal):
        return refusal_reason(value)
    return _("no event") if value is None else shorten(str(value), 80)
