"""From flags to the set-up of a match."""

import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Sequence
from contextlib import redirect_stdout
from pathlib import Path
from typing import TypeVar

import msgspec

from pumba_core.bots import BUILT_IN, custom
from pumba_core.rules import Rules, setting_values
from pumba_tui.cli.output import WrongCall
from pumba_tui.match import lineup
from pumba_tui.match.lineup import Setup
from pumba_tui.wording.bots import bot_name
from pumba_tui.wording.faults import fault_in_names, fault_in_seats
from pumba_tui.wording.language import _
from pumba_tui.wording.names import preset_name
from pumba_tui.wording.rules import setting_name, value_name
from pumba_tui.wording.typed import NotAChoice, choose, spelling

T = TypeVar("T")


def setup_from(args: Namespace, people: Sequence[str], bots: Sequence[str]) -> Setup:
    if fault := fault_in_names(people):
        raise WrongCall(fault)
    check_seats(len(people) + len(bots))
    return Setup(lineup.seat_players(people, list(map(bot_named, bots))), rules_from(args))


def check_seats(seats: int) -> None:
    if fault := fault_in_seats(seats):
        raise WrongCall(fault)


def bot_named(word: str) -> str:
    if ":" not in word:
        return _choose(word, BUILT_IN, bot_name, _("There is no bot '{name}'.", name=word))
    _check_custom_bot(word)
    return word


def _choose(text: str, values: Iterable[T], name: Callable[[T], str], fault: str) -> T:
    try:
        return choose(text, values, name)
    except NotAChoice as wrong:
        raise WrongCall(f"{fault} {wrong.advice()}") from None


def _check_custom_bot(name: str) -> None:
    # As under `python -m`, a bot may sit in the current folder.
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        with redirect_stdout(sys.stderr):
            factory = custom.load(name)
    except (Exception, SystemExit) as error:
        reason = custom.Fault.raised(error).detail
        raise WrongCall(
            _("The bot '{bot}' cannot be loaded: {reason}.", bot=name, reason=reason)
        ) from None
    if not all(hasattr(factory, method) for method in ("choose", "will_catch")):
        raise WrongCall(_("The bot '{bot}' needs the methods choose and will_catch.", bot=name))


def rules_from(args: Namespace) -> Rules:
    """The preset, then each `--set`, then `--target`."""
    named = args.profile.settings.named_rules
    name = _choose(
        args.rules, named, preset_name, _("There are no rules '{name}'.", name=args.rules)
    )
    rules: Rules = msgspec.structs.replace(named[name], **dict(map(_setting, args.set)))
    return msgspec.structs.replace(rules, target=args.target or rules.target)


def _setting(text: str) -> tuple[str, object]:
    settings = setting_values()
    typed, _equals, wanted = text.partition("=")
    name = _choose(typed, settings, setting_name, _("There is no setting '{name}'.", name=typed))
    fault = _(
        "'{name}' needs a valid value, as in {name}={example}.",
        name=name,
        example=spelling(settings[name][-1]),
    )
    return name, _choose(wanted, settings[name], value_name, fault)
