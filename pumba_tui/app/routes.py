"""Opens the screen for each destination. Each is imported when needed, for a quick first frame."""

from collections.abc import Callable
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from msgspec.structs import astuple
from textual.screen import Screen

from pumba_core.log.errors import LogError, Problem
from pumba_core.log.reader import Reading, read_file
from pumba_core.log.timeline import Timeline
from pumba_core.table import Table
from pumba_tui.app.openings import Welcome
from pumba_tui.feeds.opened import OpenMatch
from pumba_tui.kit.dialogs import Question
from pumba_tui.kit.shell import Shell
from pumba_tui.screens import destinations as to
from pumba_tui.wording import logs
from pumba_tui.wording.language import _


def follow(app: Shell, destination: object) -> None:
    ROUTES.get(type(destination), _open_dialog)(app, destination)


def _open_dialog(app: Shell, destination: Any) -> None:
    from pumba_tui.screens.menu import Menu

    dialog = resolve_name(f"pumba_tui.screens.{DIALOGS[type(destination)]}")
    if type(destination) in (to.Daily, to.Ladder, to.Puzzles) and not isinstance(app.screen, Menu):
        _menu(app)
    app.push_screen(dialog(*astuple(destination)))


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


def _tutorial(app: Shell, _to: object = None) -> None:
    from pumba_tui.feeds.tutorial import guided_feed
    from pumba_tui.screens.play.tutorial import tutorial_table

    feed = guided_feed(app.profile.name, app.profile.speed, app.clock, app.pool)
    app.replace_all(tutorial_table(feed))


def _new_match(app: Shell, new: to.NewMatch) -> None:
    from pumba_tui.match import tables

    _sit(app, OpenMatch(tables.start(new.setup, app.profile.games.new_path())))


def _tournament(app: Shell, entry: to.Tournament) -> None:
    from pumba_tui.screens.tournament.table import tournament_table

    try:
        app.replace_all(tournament_table(app, entry))
    except OSError as error:
        app.announce(_("The tournament cannot go on: {reason}.", reason=error.strerror))


def _channel(app: Shell, channel: to.Channel) -> None:
    from pumba_tui.screens.channel.table import channel_table

    app.replace_all(channel_table(app, channel.champion))


def _take_over(app: Shell, at: to.TakeOver) -> None:
    from pumba_tui.match import tables

    _sit(
        app,
        OpenMatch(tables.branch(at.timeline, at.position, at.seat, app.profile.games.new_path())),
    )


def _resume(app: Shell, saved: to.Resume) -> None:
    from pumba_tui.feeds.resuming import log_of, resume
    from pumba_tui.net.address import CannotListen

    try:
        _sit(app, resume(saved.match, app.profile))
    except LogError as error:
        _report(app, log_of(saved.match), error)
    except CannotListen as error:
        app.announce(str(error))


def _sit(app: Shell, opened: OpenMatch) -> None:
    from pumba_tui.wording.notices import sentence

    if opened.listening:
        _reopen(app, opened)
    elif opened.table:
        app.replace_all(_local_screen(app, opened.table))
    for notice in opened.notices:
        app.announce(sentence(notice))


def _local_screen(app: Shell, table: Table) -> Screen[bool]:
    from pumba_tui.app import challenges
    from pumba_tui.feeds.local import LocalFeed
    from pumba_tui.match.match import Match
    from pumba_tui.screens.play.local import challenge_table, local_table

    feed = LocalFeed(Match(table, app.profile.speed, app.clock, app.pool))
    if challenge := challenges.challenge_of(table.timeline.header):
        return challenge_table(feed, challenge)
    if table.timeline.people:
        return local_table(feed)
    from pumba_tui.screens.play.watch import watch_table

    return watch_table(feed)


def _challenge(app: Shell, challenge: to.PlayDaily | to.Climb) -> None:
    from pumba_tui.app import challenges

    follow(app, challenges.attempt_at(challenge, app.profile, app.clock))


def _result(app: Shell, result: to.Result) -> None:
    from pumba_tui.screens.play.results import MatchEnd

    app.push_screen(MatchEnd(result))


def _host(app: Shell, host: to.Host) -> None:
    from pumba_tui.web.hosting import Hosting, new_room

    hosting = Hosting(new_room(host.plan, host.listener), app.profile, app.clock, app.pool)
    _lobby(app, to.Lobby(hosting, hosting=hosting))


def _lobby(app: Shell, lobby: to.Lobby) -> None:
    from pumba_tui.screens.online.host_lobby import HostLobby
    from pumba_tui.screens.online.lobby import GuestLobby

    is_in_charge = lobby.room.is_in_charge if lobby.room else lobby.hosting is not None
    app.push_screen(HostLobby(lobby) if is_in_charge else GuestLobby(lobby))


def _reopen(app: Shell, opened: OpenMatch) -> None:
    from pumba_tui.feeds.room import RoomFeed
    from pumba_tui.match.messages import RoomState
    from pumba_tui.web.hosting import Hosting

    assert opened.listening
    hosting = Hosting(opened.listening, app.profile, app.clock, app.pool, opened.table)
    if not opened.table:
        _menu(app)
        _lobby(app, to.Lobby(hosting, hosting=hosting))
        return
    room = hosting.inbox.latest(RoomState)
    assert room
    lobby = to.Lobby(hosting, hosting=hosting, room=room)
    table = to.SharedTable(RoomFeed(hosting, room, app.profile), lobby)
    if opened.table.timeline.end:
        table.greeting = _("The table is open again at {address}", address=hosting.address)
    _shared_table(app, table)


def _join(app: Shell, join: to.Join) -> None:
    from pumba_tui.net.client import SocketClient

    app.profile.last_joined = join.address, join.name
    folder = app.profile.folders.private
    client = SocketClient(join.address, join.name, folder, app.clock, join.is_spectator)
    _lobby(app, to.Lobby(client, join.exits_on_failure))


def _shared_table(app: Shell, table: to.SharedTable) -> None:
    from pumba_tui.screens.online.networked import networked_table

    app.replace_all(networked_table(table))


def _replay(app: Shell, replay: to.Replay) -> None:
    from pumba_tui.screens.replay.controls import replay_table

    if timeline := _timeline_of(app, replay.match, replay.position):
        log = replay.match if isinstance(replay.match, Path) else replay.log
        table = replay_table(app, timeline, replay.position, log, is_revealed=replay.is_revealed)
        app.push_screen(table)


def _review(app: Shell, review: to.Review) -> None:
    from pumba_tui.screens.coach.review import ReviewScreen

    if timeline := _timeline_of(app, review.match):
        seat = next(iter(timeline.people), None) if review.seat is None else review.seat
        log = review.match if isinstance(review.match, Path) else review.log
        app.push_screen(ReviewScreen(timeline, seat, log))


def _share(app: Shell, share: to.Share) -> None:
    from pumba_tui.screens.replay.share import ShareMatch

    if timeline := _timeline_of(app, share.match):
        app.push_screen(ShareMatch(timeline))


def _timeline_of(
    app: Shell, match: Path | Reading | Timeline, position: int = 0
) -> Timeline | None:
    from pumba_tui.profile.challenges import is_under_way

    if isinstance(match, Path):
        try:
            return _timeline_of(app, read_file(match))
        except LogError as error:
            _report(app, match, error, position)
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


def _report(app: Shell, path: Path, error: LogError, position: int = 0) -> None:
    part = error.valid_part
    offers = [_("Replay the valid part")] if part and part.end else []
    heading = _("Already open") if error.problem is Problem.IN_USE else _("This log has a fault")

    def answered(answer: int | None) -> None:
        if part and offers and answer == 0:
            _replay(app, to.Replay(part, position))

    app.push_screen(Question(heading, logs.fault_in(path, error), *offers, _("Close")), answered)


# Each of these is made from the fields of its destination.
DIALOGS: dict[type, str] = {
    to.Help: "help:Help",
    to.Settings: "setup.settings:SettingsScreen",
    to.MatchForm: "setup.new_match:NewMatch",
    to.TournamentForm: "tournament.form:TournamentForm",
    to.Daily: "career.daily:DailyScreen",
    to.Ladder: "career.ladder:LadderScreen",
    to.Puzzles: "coach.puzzles:PuzzlesScreen",
    to.Course: "coach.course:CourseScreen",
    to.HostForm: "online.host_form:HostForm",
    to.JoinForm: "online.join_form:JoinForm",
    to.SavedGames: "library.saved:SavedGames",
    to.Statistics: "library.statistics:StatisticsScreen",
}
ROUTES: dict[type, Callable[[Shell, Any], None]] = {
    Welcome: _welcome,
    OpenMatch: _sit,
    to.Menu: _menu,
    to.Back: _back,
    to.Tutorial: _tutorial,
    to.NewMatch: _new_match,
    to.Tournament: _tournament,
    to.Channel: _channel,
    to.Resume: _resume,
    to.TakeOver: _take_over,
    to.PlayDaily: _challenge,
    to.Climb: _challenge,
    to.Result: _result,
    to.Host: _host,
    to.Join: _join,
    to.Lobby: _lobby,
    to.SharedTable: _shared_table,
    to.Replay: _replay,
    to.Review: _review,
    to.Share: _share,
}
