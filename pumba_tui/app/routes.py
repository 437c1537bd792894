"""The one table of routes. Screens are imported when first needed, for a quick first frame."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from textual.screen import Screen

from pumba_core.bots import DEFAULT_BOT
from pumba_core.log.errors import LogError, Problem
from pumba_core.log.reader import Reading, read_file
from pumba_core.log.timeline import Timeline
from pumba_core.rules import CLASSIC
from pumba_core.table import Table
from pumba_tui.app.openings import Sit, Welcome, resume
from pumba_tui.kit.dialogs import Question
from pumba_tui.kit.shell import Shell
from pumba_tui.match import lineup
from pumba_tui.screens import destinations as to
from pumba_tui.wording import logs
from pumba_tui.wording.language import _


def follow(app: Shell, destination: object) -> None:
    ROUTES[type(destination)](app, destination)


def _menu(app: Shell, _to: object = None) -> None:
    from pumba_tui.screens.menu import Menu

    app.replace_all(Menu())


def _welcome(app: Shell, _to: Welcome) -> None:
    def answered(answer: int | None) -> None:
        app.remember()
        if answer == 0:
            _tutorial(app)

    _menu(app)
    if app.profile.is_new:
        offer = _("A guided round teaches the whole game in about two minutes.")
        app.push_screen(Question(_("New to Pumba?"), offer, _("Teach me"), _("Skip")), answered)


def _back(app: Shell, _to: to.Back) -> None:
    if len(app.screen_stack) > 2:
        app.pop_screen()
    else:
        _menu(app)


def _help(app: Shell, help_: to.Help) -> None:
    from pumba_tui.screens.help import Help

    app.push_screen(Help(help_.rules, help_.keys))


def _settings(app: Shell, _to: to.Settings) -> None:
    from pumba_tui.screens.setup.settings import SettingsScreen

    app.push_screen(SettingsScreen(app.settings))


def _tutorial(app: Shell, _to: object = None) -> None:
    from pumba_tui.feeds.tutorial import guided_feed
    from pumba_tui.screens.play.tutorial import TutorialScreen

    feed = guided_feed(app.profile.name, app.profile.speed_setting, app.clock, app.pool)
    app.replace_all(TutorialScreen(feed))


def _match_form(app: Shell, form: to.MatchForm) -> None:
    from pumba_tui.screens.setup.new_match import NewMatch

    usual = lineup.Setup(
        lineup.seat_players([app.profile.name], lineup.characters_of(DEFAULT_BOT, 3))
    )
    last = app.settings.last_match or usual
    app.push_screen(NewMatch(last, app.settings.named_rules, is_watched=form.is_watched))


def _new_match(app: Shell, new: to.NewMatch) -> None:
    from pumba_tui.match import tables

    _sit(app, Sit(tables.start(new.setup, app.profile.games.new_path())))


def _take_over(app: Shell, at: to.TakeOver) -> None:
    from pumba_tui.match import tables

    _sit(app, Sit(tables.branch(at.timeline, at.position, at.seat, app.profile.games.new_path())))


def _resume(app: Shell, saved: to.Resume) -> None:
    from pumba_tui.net.address import CannotListen

    try:
        _sit(app, resume(saved.path, app.profile))
    except LogError as error:
        _report(app, saved.path, error)
    except CannotListen as error:
        app.announce(str(error))


def _sit(app: Shell, sitting: Sit) -> None:
    from pumba_tui.wording.notices import sentence

    if sitting.venue:
        _reopen(app, sitting)
    else:
        app.replace_all(_local_screen(app, sitting.table))
    for notice in sitting.notices:
        app.announce(sentence(notice))


def _local_screen(app: Shell, table: Table) -> Screen[None]:
    from pumba_tui.app import challenges
    from pumba_tui.feeds.local import AloneFeed, CompanyFeed, LocalFeed, WatchFeed
    from pumba_tui.match.match import Match
    from pumba_tui.screens.play.screen import PlayScreen

    match = Match(table, app.profile.speed_setting, app.clock, app.pool)
    if challenge := challenges.behind(table.timeline.header):
        from pumba_tui.screens.career.rival import ChallengeScreen

        return ChallengeScreen(LocalFeed(match), challenge)
    if people := table.timeline.people:
        return PlayScreen(CompanyFeed(match) if people[1:] else AloneFeed(match))
    from pumba_tui.screens.play.watch import WatchScreen

    return WatchScreen(WatchFeed(match))


def _over_the_menu(app: Shell, screen: Screen[None]) -> None:
    from pumba_tui.screens.menu import Menu

    if not isinstance(app.screen, Menu):
        _menu(app)
    app.push_screen(screen)


def _daily(app: Shell, daily: to.Daily) -> None:
    from pumba_tui.screens.career.daily import DailyScreen

    _over_the_menu(app, DailyScreen(daily.day))


def _ladder(app: Shell, _to: to.Ladder) -> None:
    from pumba_tui.screens.career.ladder import LadderScreen

    _over_the_menu(app, LadderScreen())


def _challenge(app: Shell, challenge: to.PlayDaily | to.Climb) -> None:
    from pumba_tui.app import challenges

    follow(app, challenges.attempt_at(challenge, app.profile, app.clock))


def _puzzles(app: Shell, _to: to.Puzzles) -> None:
    from pumba_tui.screens.coach.puzzles import PuzzlesScreen

    _over_the_menu(app, PuzzlesScreen())


def _result(app: Shell, result: to.Result) -> None:
    from pumba_tui.screens.play.results import MatchEnd

    app.push_screen(MatchEnd(result))


def _host_form(app: Shell, _to: to.HostForm) -> None:
    from pumba_tui.screens.company.host_form import HostForm

    last = app.settings.last_match
    rules = last.rules if last else CLASSIC
    app.push_screen(HostForm(app.profile.name, rules, app.settings.named_rules))


def _host(app: Shell, host: to.Host) -> None:
    from pumba_tui.net.address import new_code
    from pumba_tui.room.record import RoomRecord
    from pumba_tui.web.hosting import Hosting, Venue

    venue = Venue(RoomRecord.of(host.plan, new_code()), [host.listener])
    _host_lobby(app, to.HostLobby(Hosting(venue, app.profile, app.clock, app.pool)))


def _host_lobby(app: Shell, lobby: to.HostLobby) -> None:
    from pumba_tui.screens.company.host_lobby import HostLobby

    app.push_screen(HostLobby(lobby.hosting))


def _reopen(app: Shell, sitting: Sit) -> None:
    from pumba_tui.feeds.room import RoomFeed
    from pumba_tui.web.hosting import Hosting

    assert sitting.venue
    hosting = Hosting(sitting.venue, app.profile, app.clock, app.pool, sitting.table)
    _shared_table(app, to.SharedTable(RoomFeed(hosting, app.profile), to.HostLobby(hosting)))
    if sitting.table.timeline.end:
        app.announce(_("The table is open again at {address}", address=hosting.address))


def _join_form(app: Shell, _to: to.JoinForm) -> None:
    from pumba_tui.screens.company.join_form import JoinForm

    app.push_screen(JoinForm(*app.profile.last_joined or ("", app.profile.name)))


def _join(app: Shell, join: to.Join) -> None:
    from pumba_tui.net.client import SocketClient

    app.profile.last_joined = join.address, join.name
    tickets = app.profile.folders.private
    client = SocketClient(
        join.address, join.name, tickets, app.clock, is_spectator=join.is_spectator
    )
    _guest_lobby(app, to.GuestLobby(client, join.exits_on_failure))


def _guest_lobby(app: Shell, lobby: to.GuestLobby) -> None:
    from pumba_tui.screens.company.lobby import GuestLobby

    app.push_screen(GuestLobby(lobby.client, exits_on_failure=lobby.exits_on_failure))


def _shared_table(app: Shell, table: to.SharedTable) -> None:
    from pumba_tui.screens.company.networked import NetworkedScreen

    app.replace_all(NetworkedScreen(table))


def _saved_games(app: Shell, _to: to.SavedGames) -> None:
    from pumba_tui.screens.library.saved import SavedGames

    app.push_screen(SavedGames(list(app.profile.games)))


def _replay(app: Shell, replay: to.Replay) -> None:
    from pumba_tui.feeds.replay import ReplayFeed
    from pumba_tui.screens.replay.screen import ReplayScreen

    if timeline := _timeline_of(app, replay.match):
        profile, log = app.profile, replay.match if isinstance(replay.match, Path) else replay.log
        feed = ReplayFeed(timeline, profile.speed_setting, app.clock, replay.position, profile.name)
        app.push_screen(ReplayScreen(feed, log))


def _review(app: Shell, review: to.Review) -> None:
    from pumba_tui.screens.coach.review import ReviewScreen

    if timeline := _timeline_of(app, review.match):
        seat = next(iter(timeline.people), None) if review.seat is None else review.seat
        log = review.match if isinstance(review.match, Path) else review.log
        app.push_screen(ReviewScreen(timeline, seat, log))


def _statistics(app: Shell, _to: to.Statistics) -> None:
    from pumba_tui.screens.library.statistics import StatisticsScreen

    app.push_screen(StatisticsScreen())


def _timeline_of(app: Shell, match: Path | Reading | Timeline) -> Timeline | None:
    from pumba_tui.profile.challenges import is_under_way

    if isinstance(match, Path):
        try:
            return _timeline_of(app, read_file(match))
        except LogError as error:
            _report(app, match, error)
            return None
    if isinstance(match, Timeline):
        return match
    if match.torn_line:
        app.announce(logs.torn_notice(match.torn_line))
    if is_under_way(match.timeline):
        app.announce(logs.finish_first())
        if len(app.screen_stack) == 1:
            _menu(app)
        return None
    return match.timeline


def _report(app: Shell, path: Path, error: LogError) -> None:
    part = error.valid_part
    offers = [_("Replay the valid part")] if part and part.end else []
    heading = _("Already open") if error.problem is Problem.IN_USE else _("This log has a fault")
    app.push_screen(
        Question(heading, logs.fault_in(path, error), *offers, _("Close")),
        lambda answer: _replay(app, to.Replay(part)) if part and offers and answer == 0 else None,
    )


ROUTES: dict[type, Callable[[Shell, Any], None]] = {
    Welcome: _welcome,
    Sit: _sit,
    to.Menu: _menu,
    to.Back: _back,
    to.Help: _help,
    to.Settings: _settings,
    to.Tutorial: _tutorial,
    to.MatchForm: _match_form,
    to.NewMatch: _new_match,
    to.Resume: _resume,
    to.TakeOver: _take_over,
    to.Result: _result,
    to.Daily: _daily,
    to.PlayDaily: _challenge,
    to.Ladder: _ladder,
    to.Climb: _challenge,
    to.Puzzles: _puzzles,
    to.HostForm: _host_form,
    to.Host: _host,
    to.HostLobby: _host_lobby,
    to.GuestLobby: _guest_lobby,
    to.JoinForm: _join_form,
    to.Join: _join,
    to.SharedTable: _shared_table,
    to.SavedGames: _saved_games,
    to.Replay: _replay,
    to.Review: _review,
    to.Statistics: _statistics,
}
