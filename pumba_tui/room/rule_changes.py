"""The rules that an owner's command asks for."""

from pumba_core.rule_line import BadLine, NamedRules, parse_line
from pumba_core.rule_settings import setting_values, with_settings
from pumba_core.rules import ForbiddenRules
from pumba_tui.match import messages
from pumba_tui.room.errors import CommandError


def rules_after(command: messages.RulesCommand, before: NamedRules, seats: int) -> NamedRules:
    """Return the rules and their name after a command at a table of `seats`.

    Raises `CommandError`.
    """
    try:
        after = _asked_for(command, before)
        after.rules.check_seats(seats)
    except BadLine as error:
        raise CommandError("bad_rules", error.part) from None
    except ForbiddenRules as error:
        raise CommandError("forbidden_rules", error.setting) from None
    return after


def _asked_for(command: messages.RulesCommand, before: NamedRules) -> NamedRules:
    match command:
        case messages.SetRules(rules, name):
            return NamedRules(rules, name)
        case messages.SetRulesLine(line, name):
            found = parse_line(line)
            return NamedRules(found.rules, name or found.name)
        case messages.SetRule(setting, value):
            allowed = setting_values().get(setting, ())
            if value not in allowed or type(value) is not type(allowed[0]):
                raise BadLine(f"{setting}={value}")
            return before.changed_to(with_settings(before.rules, [(setting, value)]))
