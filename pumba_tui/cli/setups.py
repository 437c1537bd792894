"""From flags to the set-up of a match."""

import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import redirect_stdout
from pathlib import Path

import msgspec

from pumba_core.bots import BUILT_IN, custom
from pumba_core.rules import Rules, setting_values
from pumba_tui.cli.output import WrongCall
from pumba_tui.match import lineup
from pumba_tui.match.lineup import Setup
from pumba_tui.wording.faults import fault_in_names, fault_in_seats
from pumba_tui.wording.language import _


def setup_from(args: Namespace, people: Sequence[str], bots: Sequence[str]) -> Setup:
    if fault := fault_in_names(people):
        raise WrongCall(fault)
    check_seats(len(people) + len(bots))
    check_bots(bots)
    return Setup(lineup.seat_players(people, bots), rules_from(args))


def check_seats(seats: int) -> None:
    if fault := fault_in_seats(seats):
        raise WrongCall(fault)


def check_bots(bots: Sequence[str]) -> None:
    for bot in bots:
        if ":" in bot:
            _check_custom_bot(bot)
        elif bot not in BUILT_IN:
            known = ", ".join(BUILT_IN)
            raise WrongCall(
                _("There is no bot '{bot}'. Choose from {known}.", bot=bot, known=known)
            )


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
    if args.rules not in named:
        known = ", ".join(named)
        raise WrongCall(
            _("There are no rules '{name}'. Choose from {known}.", name=args.rules, known=known)
        )
    rules: Rules = msgspec.structs.replace(named[args.rules], **dict(map(_setting, args.set)))
    return msgspec.structs.replace(rules, target=args.target or rules.target)


def _setting(text: str) -> tuple[str, object]:
    settings = setting_values()
    name, _equals, wanted = (part.strip().lower() for part in text.partition("="))
    name = name.replace("-", "_")
    if name not in settings:
        known = ", ".join(settings)
        raise WrongCall(
            _("There is no setting '{name}'. Choose from {known}.", name=name, known=known)
        )
    values = {str(value).lower(): value for value in settings[name]}
    if wanted not in values:
        spelt = list(values)
        known = ", ".join(spelt if len(spelt) < 8 else [*spelt[:2], "...", spelt[-1]])
        raise WrongCall(
            _(
                "'{name}' takes one of {known}, as in {name}={example}.",
                name=name,
                known=known,
                example=spelt[-1],
            )
        )
    return name, values[wanted]
