"""Turning the command line's flags into the set-up of a match."""

from argparse import Namespace
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

import msgspec

from pumba_core.bots import BUILT_IN
from pumba_core.rule_line import BadLine, NamedRules, has_line, parse_line
from pumba_core.rule_settings import setting_values, with_settings
from pumba_core.rules import ForbiddenRules, Rules
from pumba_tui.cli.output import WrongCall
from pumba_tui.match import lineup
from pumba_tui.match.custom_bots import UnfitBot, admit
from pumba_tui.match.lineup import Setup
from pumba_tui.profile.settings import Settings
from pumba_tui.system.limits import MOVE_SECONDS, import_time
from pumba_tui.wording.bots import bot_name
from pumba_tui.wording.faults import fault_in_names, fault_in_seats, why_unfit
from pumba_tui.wording.language import _
from pumba_tui.wording.names import preset_name
from pumba_tui.wording.rule_settings import fault_in_rules, value_name
from pumba_tui.wording.typed import NotAChoice, choose, spelling
from pumba_tui.wording.typed_rules import setting_named

T = TypeVar("T")


def setup_from(
    args: Namespace, people: Sequence[str], bots: Sequence[str], move_time: float = MOVE_SECONDS
) -> Setup:
    if fault := fault_in_names(people):
        raise WrongCall(fault)
    rules, name = named_rules_from(args)
    check_seats(len(people) + len(bots), rules)
    return Setup(lineup.seat_players(people, bots_named(bots, move_time)), rules, name)


def check_seats(seats: int, rules: Rules) -> None:
    if fault := fault_in_seats(seats, rules):
        raise WrongCall(fault)


def bots_named(words: Sequence[str], move_time: float = MOVE_SECONDS) -> list[str]:
    """Return the bots that the command line names, having checked each custom one once."""
    bots = {word: bot_named(word, move_time) for word in dict.fromkeys(words)}
    return [bots[word] for word in words]


def bot_named(word: str, move_time: float = MOVE_SECONDS) -> str:
    if ":" not in word:
        return _choose(word, BUILT_IN, bot_name, _("There is no bot '{name}'.", name=word))
    try:
        return admit(word, import_time(move_time))
    except UnfitBot as unfit:
        raise WrongCall(why_unfit(word, unfit, import_time(move_time))) from None


def _choose(text: str, values: Iterable[T], name: Callable[[T], str], fault: str) -> T:
    try:
        return choose(text, values, name)
    except NotAChoice as wrong:
        raise WrongCall(f"{fault} {wrong.advice()}") from None


def named_rules_from(args: Namespace) -> NamedRules:
    """Return the preset, saved rules or line of `--rules`, changed by `--set` and `--target`."""
    try:
        chosen = _rules_named(args.rules, args.profile.settings)
        rules = with_settings(chosen.rules, map(_setting, args.set))
    except (BadLine, ForbiddenRules) as error:
        raise WrongCall(
            _("Those rules are refused: {fault}.", fault=fault_in_rules(error))
        ) from None
    return chosen.changed_to(msgspec.structs.replace(rules, target=args.target or rules.target))


def _rules_named(text: str, settings: Settings) -> NamedRules:
    if text not in settings.named_rules and has_line(text):
        return parse_line(text)
    fault = _("There are no rules '{name}'.", name=text)
    return settings.rules_called(_choose(text, settings.named_rules, preset_name, fault))


def _setting(text: str) -> tuple[str, object]:
    settings = setting_values()
    typed, _equals, wanted = text.partition("=")
    try:
        name = setting_named(typed)
    except NotAChoice as wrong:
        fault = _("There is no setting '{name}'.", name=typed)
        raise WrongCall(f"{fault} {wrong.advice()}") from None
    fault = _(
        "'{name}' needs a valid value, as in {name}={example}.",
        name=name,
        example=spelling(settings[name][-1]),
    )
    return name, _choose(wanted, settings[name], value_name, fault)
