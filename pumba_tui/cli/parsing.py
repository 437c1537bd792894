"""argparse, with messages in the reader's language and suggestions for near misses."""

import argparse
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from datetime import date
from itertools import pairwise
from typing import Any, NoReturn

from pumba_tui.cli.output import WrongCall, say
from pumba_tui.wording.language import LANGUAGES, _, current_reader, template
from pumba_tui.wording.numbers import decimal
from pumba_tui.wording.preferences import choice_name
from pumba_tui.wording.typed import NotAChoice, choose, nearest

# argparse asks gettext for its stock phrases. These are the ones that our commands can reach.
template("usage: ")
template("options")
template("positional arguments")
template("show this help message and exit")
template("argument %(argument_name)s: %(message)s")
template("the following arguments are required: %s")
template("expected one argument")
template("expected at least one argument")
template("ignored explicit argument %r")
argparse._ = lambda phrase: phrase and current_reader().catalogue.gettext(phrase)  # type: ignore[attr-defined]


class Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        super().__init__(allow_abbrev=False, **options)

    def error(self, message: str) -> NoReturn:
        stop = "" if message.endswith((".", "?")) else "."
        raise WrongCall(f"{message}{stop} " + _("See '{command} --help'.", command=self.prog))

    def print_help(self, file: object = None) -> None:
        for line in self.format_help().splitlines():
            say(line)

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> Any:
        """Parse, refusing unknown arguments here so that each command suggests its own flags."""
        found, extra = super().parse_known_args(args, namespace)
        if extra and self.add_help:
            self.refuse(extra[0])
        return found, extra

    def refuse(self, word: str) -> NoReturn:
        """Refuse an argument that does not belong, with advice on what may have been meant."""
        advice = _("A space ends a value: use commas or quotes.")
        if word.startswith("-"):
            flag = nearest(word.partition("=")[0], self._option_string_actions)
            advice = _("Did you mean '{word}'?", word=flag) if flag else ""
        self.error((_("unrecognized argument '{word}'.", word=word) + " " + advice).strip())

    def _check_value(self, action: argparse.Action, value: Any) -> None:
        if action.choices is not None and value not in action.choices:
            wrong = NotAChoice(list(action.choices), nearest(value, action.choices))
            raise argparse.ArgumentError(action, _invalid(value, wrong))


def _invalid(text: str, wrong: NotAChoice) -> str:
    return _("invalid choice '{word}'.", word=text) + " " + wrong.advice()


def one_of(values: Iterable[str]) -> dict[str, Any]:
    """Return the options for a flag that takes one of a preference's values."""

    def parse(text: str) -> str:
        try:
            return choose(text, values, choice_name)
        except NotAChoice as wrong:
            raise argparse.ArgumentTypeError(_invalid(text, wrong)) from None

    return {"type": parse, "metavar": "|".join(values)}


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if text.isascii() and text.isdigit() and len(text) < 20 and least <= int(text) <= most:
            return int(text)
        raise argparse.ArgumentTypeError(
            _("'{text}' is not a whole number from {a} to {b}", text=text, a=least, b=most)
        )

    return parse


def seconds(least: float, most: float) -> Callable[[str], float]:
    """Return a parser of a time in seconds, with a decimal point or comma."""

    def parse(text: str) -> float:
        with suppress(ValueError):
            if least <= (value := float(text.replace(",", "."))) <= most:
                return value
        a, b = decimal(least, "g"), decimal(most, "g")
        raise argparse.ArgumentTypeError(
            _("'{text}' is not a number of seconds from {a} to {b}", text=text, a=a, b=b)
        )

    return parse


def past_date(text: str) -> date:
    from pumba_core.career.daily import FIRST_DAY
    from pumba_tui.system.clock import Clock

    today = Clock().today()
    with suppress(ValueError):
        if FIRST_DAY <= (day := date.fromisoformat(text)) <= today:
            return day
    raise argparse.ArgumentTypeError(
        _("'{text}' is not a date from {a} to {b}", text=text, a=FIRST_DAY, b=today)
    )


class NameList(argparse.Action):
    """Stores a list of names with commas between them, which may have spaces beside the commas."""

    def __init__(self, **options: Any) -> None:
        super().__init__(nargs="+", **options)

    def __call__(self, parser: Any, namespace: Any, words: Any, flag: str | None = None) -> None:
        for before, word in pairwise(words):
            if not (before.endswith(",") or word.startswith(",")):
                parser.refuse(word)
        text = "".join(words).strip()
        setattr(namespace, self.dest, [name.strip() for name in text.split(",")] if text else [])


def chosen_language(argv: Sequence[str]) -> str | None:
    """Return the value of `--lang`, which is read first because help and errors depend on it."""
    early = Parser(prog="pumba", add_help=False)
    early.add_argument("--lang", **one_of(LANGUAGES))
    language: str | None = early.parse_known_args(argv)[0].lang
    return language
