"""The numbered menu."""

from contextlib import suppress
from datetime import datetime
from functools import partial

from pumba_core.log.errors import LogError
from pumba_core.rules import CLASSIC
from pumba_tui.feeds import resuming
from pumba_tui.net.address import parse_address
from pumba_tui.plain import matches
from pumba_tui.plain.questions import (
    Action,
    Cancelled,
    Question,
    ask,
    ask_text,
    perform,
    pick,
)
from pumba_tui.plain.session import CannotGoOn, Session
from pumba_tui.plain.setup import NewMatch
from pumba_tui.profile.aliases import current_name
from pumba_tui.profile.saved_games import SavedGame
from pumba_tui.wording import logs, plain
from pumba_tui.wording.faults import fault_in_names
from pumba_tui.wording.language import _
from pumba_tui.wording.preferences import PREFERENCES, choice_label, preference_name

_GAMES_AT_A_TIME = 5
# The others change only how the table is drawn.
_PREFERENCES = (
    "language", "sorting", "auto_pumba", "tip_offs", "remarks", "table_talk", "bell", "plain",
)  # fmt: skip


async def menu(session: Session) -> None:
    def build() -> Question[Action | None]:
        choices: dict[str, Action | None] = {
            _("New match"): partial(_new_match, session),
            _("Continue"): lambda: matches.resume(session, resuming.latest(session.profile)),
            _("Today's match"): lambda: matches.play_daily(session, session.clock.today()),
            _("Ladder"): partial(matches.climb, session),
            _("Watch"): partial(matches.watch_channel, session),
            _("Saved games"): partial(saved_games, session),
            _("Join a table"): partial(_join, session),
            _("How to play"): lambda: session.say(*plain.rules_in_full(CLASSIC)),
            _("Settings"): partial(_settings, session),
            _("Quit"): None,
        }
        return Question([_("Menu")], choices)

    session.say(_("This is Pumba, and you are {name}.", name=session.profile.name))
    session.say(plain.how_to_choose())
    with suppress(Cancelled):
        while action := await ask(session.console, build):
            await _attempt(session, action)


async def _attempt(session: Session, action: Action) -> None:
    try:
        with suppress(Cancelled):
            await perform(action)
    except CannotGoOn as error:
        session.say(str(error))


async def _new_match(session: Session) -> None:
    await matches.sit(session, matches.new_match(session, await NewMatch(session).ask()))


async def _join(session: Session) -> None:
    from pumba_tui.plain.online import join  # a match against bots need not load a client

    def fault_in(address: str) -> str | None:
        try:
            parse_address(address)
        except ValueError:
            return _("An address looks like http://HOST:PORT/CODE.")
        return None

    address = await ask_text(session.console, _("Type the table's address."), fault_in)
    await join(session, address, session.profile.name)


async def saved_games(session: Session) -> None:
    """Offer the saved games a few at a time, the latest first, to replay or to go on with."""

    def build() -> Question[SavedGame | None]:
        choices: dict[str, SavedGame | None] = {}
        for game in page:
            label = _describe(game)
            while label in choices:  # two games of one minute, between the same players
                label += " "
            choices[label] = game
        return Question(
            [_("Saved games")], choices | ({_("Earlier matches"): None} if rest else {})
        )

    if not (rest := list(session.profile.games)):
        session.say(_("There are no saved games."))
    with suppress(Cancelled):
        while rest:
            page, rest = rest[:_GAMES_AT_A_TIME], rest[_GAMES_AT_A_TIME:]
            if game := await ask(session.console, build):
                await _open(session, game)
                return


def _describe(game: SavedGame) -> str:
    summary, day = game.summary, plain.spoken_date(datetime.fromtimestamp(game.modified))
    if isinstance(summary, LogError):
        return f"{day} · {logs.fault(summary)}"
    players, result = summary.header.players, _("unfinished")
    if summary.winner is not None:
        result = _("{name} won", name=players[summary.winner].name)
    return f"{day} · {plain.listed(player.name for player in players)} · {result}"


async def _open(session: Session, game: SavedGame) -> None:
    def build() -> Question[Action]:
        choices: dict[str, Action] = {_("Replay"): partial(matches.replay, session, game.path)}
        if game.is_unfinished:
            choices[_("Continue")] = partial(matches.resume, session, game.path)
        else:
            choices[_("Review")] = partial(matches.review, session, game.path)
        return Question([], choices)

    await perform(await ask(session.console, build))


async def _settings(session: Session) -> None:
    def with_value(key: str) -> str:
        if key == "player":
            return f"{_('Your name')}: {profile.name}"
        return f"{preference_name(key)}: {choice_label(getattr(profile.settings, key))}"

    console, profile = session.console, session.profile
    key = await pick(console, _("Settings"), ["player", *_PREFERENCES], with_value)
    if key == "player":
        name = await ask_text(console, _("Your name"), lambda text: fault_in_names([text]))
        session.remember(player=current_name(name, profile.settings.aliases))
    else:
        value = await pick(console, preference_name(key), PREFERENCES[key].values, choice_label)
        session.remember(**{key: value})
    session.say(with_value(key))
