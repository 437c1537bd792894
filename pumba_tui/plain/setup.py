"""Choosing the players and the rules of a new match."""

from contextlib import suppress

from msgspec.structs import replace

from pumba_core.bots import DEFAULT_BOT, LEVELS, known_bot
from pumba_core.rule_line import NamedRules
from pumba_core.rule_settings import TABLE_SETTINGS, setting_values, settings_of, with_settings
from pumba_core.rules import CLASSIC, MAX_PLAYERS, ForbiddenRules
from pumba_tui.match.lineup import Setup, characters_of, seat_players
from pumba_tui.plain.questions import (
    Action,
    Cancelled,
    Question,
    ask,
    ask_text,
    perform,
    pick,
)
from pumba_tui.plain.session import Session
from pumba_tui.wording import plain
from pumba_tui.wording.bots import bot_name
from pumba_tui.wording.faults import fault_in_names, fault_in_seats
from pumba_tui.wording.language import _
from pumba_tui.wording.names import preset_name
from pumba_tui.wording.online import house_rules
from pumba_tui.wording.rule_settings import fault_in_rules, setting_name, value_name


class NewMatch:
    """Starts from the last match that was set up, here or on the screen."""

    def __init__(self, session: Session) -> None:
        self._session, self._console = session, session.console
        self._friends: list[str] = []
        self._bots, self._rules = characters_of(DEFAULT_BOT, 3), NamedRules(CLASSIC)
        if last := session.profile.settings.last_match:
            _me, *rivals = last.players
            self._friends = [each.name for each in rivals if each.is_person]
            self._bots = [known_bot(each.bot) for each in rivals if not each.is_person]
            self._rules = NamedRules(last.rules, last.rules_name)

    async def ask(self) -> Setup:
        """Return the match to start, having remembered it. Raises `Cancelled`."""
        while True:
            if change := await ask(self._console, self._question):
                with suppress(Cancelled):
                    await perform(change)
            elif fault := self._fault():
                self._console.say(fault)
            else:
                setup = Setup(seat_players(self._people(), self._bots), *self._rules)
                self._session.remember(last_match=setup)
                return setup

    def _people(self) -> list[str]:
        return [self._session.profile.name, *self._friends]

    def _fault(self) -> str | None:
        seats = len(self._people()) + len(self._bots)
        return fault_in_names(self._people()) or fault_in_seats(seats, self._rules.rules)

    def _question(self) -> Question[Action | None]:
        players = seat_players(self._people(), self._bots)
        choices: dict[str, Action | None] = {
            _("Start"): None,
            _("Bots"): self._change_bots,
            _("People at this keyboard"): self._change_friends,
            _("Rules"): self._change_rules,
        }
        return Question([plain.line_up(players), plain.terms(*self._rules)], choices)

    async def _change_bots(self) -> None:
        counts = range(0 if self._friends else 1, MAX_PLAYERS - len(self._friends))
        count = await pick(self._console, _("How many bots"), counts, str)
        level = await pick(self._console, _("Level"), LEVELS, bot_name) if count else DEFAULT_BOT
        self._bots = characters_of(level, count)
        self._add_deck()

    async def _change_friends(self) -> None:
        friends: list[str] = []
        count = await pick(self._console, _("How many besides you"), range(MAX_PLAYERS), str)
        for number in range(2, count + 2):
            friends.append(
                await ask_text(
                    self._console,
                    _("Type the name of person {n}.", n=number),
                    lambda name: fault_in_names([self._session.profile.name, *friends, name]),
                )
            )
        self._friends, self._bots = friends, self._bots[: MAX_PLAYERS - 1 - count]
        self._add_deck()

    async def _change_rules(self) -> None:
        self._rules = await change_rules(self._session, self._rules)
        self._add_deck()

    def _add_deck(self) -> None:
        rules, name = self._rules
        seats, doubled = len(self._people()) + len(self._bots), replace(rules, decks=2)
        if fault_in_seats(seats, rules) and not fault_in_seats(seats, doubled):
            self._rules = NamedRules(doubled, name)
            self._console.say(_("So many players need two decks, so a second one is added."))


async def change_rules(session: Session, current: NamedRules) -> NamedRules:
    """Return other rules: a preset or saved ones, or these with one setting changed."""
    console, settings, (rules, name) = session.console, session.profile.settings, current

    def what() -> Question[str]:
        choices = {_("Other rules"): "", _("Target"): "target", _("House rules"): "one"}
        return Question([plain.terms(rules, name), house_rules(rules)], choices)

    def with_value(setting: str) -> str:
        return f"{setting_name(setting)}: {value_name(settings_of(rules)[setting])}"

    if not (setting := await ask(console, what)):
        chosen = await pick(console, _("Rules"), settings.named_rules, preset_name)
        return settings.rules_called(chosen)
    if setting != "target":
        others = [each for each in TABLE_SETTINGS if each != "target"]
        setting = await pick(console, _("House rules"), others, with_value)
    value = await pick(console, setting_name(setting), setting_values()[setting], value_name)
    try:
        changed = with_settings(rules, [(setting, value)])
    except ForbiddenRules as error:
        console.say(_("Those rules are refused: {fault}.", fault=fault_in_rules(error)))
        return current
    return NamedRules(changed, name if setting == "target" or changed == rules else "")
