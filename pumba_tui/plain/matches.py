"""The ways into a match, each of which returns when the person has left it."""

from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import date
from functools import partial
from pathlib import Path

from pumba_core.career import daily, ladder
from pumba_core.career.challenge import SEAT
from pumba_core.log.errors import LogError
from pumba_core.log.reader import Reading, read_file
from pumba_core.log.timeline import Timeline
from pumba_core.view import Viewer
from pumba_tui.feeds import channel, resuming
from pumba_tui.feeds.challenges import attempt_on_day, attempt_on_rung
from pumba_tui.feeds.local import LocalFeed
from pumba_tui.feeds.opened import OpenMatch
from pumba_tui.feeds.replay import first_viewer
from pumba_tui.match import tables
from pumba_tui.match.lineup import Setup
from pumba_tui.match.match import Match
from pumba_tui.net.address import CannotListen
from pumba_tui.plain.local import LocalTable
from pumba_tui.plain.playback import Playback
from pumba_tui.plain.questions import Action, Cancelled, Question, ask, cancel, perform
from pumba_tui.plain.results import offer, tell_result, tell_review
from pumba_tui.plain.session import CannotGoOn, Session
from pumba_tui.profile.challenges import Challenges, is_under_way
from pumba_tui.profile.channel import ChannelFolder
from pumba_tui.room.record import RoomRecord
from pumba_tui.system.pool import Priority
from pumba_tui.wording import career, logs
from pumba_tui.wording.channel import match_summary
from pumba_tui.wording.language import _
from pumba_tui.wording.notices import sentence
from pumba_tui.wording.review_figures import accuracy_in_words


async def sit(session: Session, opened: OpenMatch) -> None:
    """Play or watch a match that is open, and then any rematches."""
    session.say(*map(sentence, opened.notices))
    if opened.listening:
        from pumba_tui.plain.online import host  # a match against bots need not load a server

        await host(session, opened)
        return
    following: OpenMatch | None = opened
    with suppress(Cancelled):
        while following:
            following = await _sit_once(session, following)


def new_match(session: Session, setup: Setup) -> OpenMatch:
    return OpenMatch(tables.start(setup, session.profile.games.new_path()))


async def _sit_once(session: Session, opened: OpenMatch) -> OpenMatch | None:
    """See one match through, and return the rematch if one is asked for."""
    assert opened.table
    timeline, rematch = opened.table.timeline, None
    day, rung = daily.day_of(timeline.header), ladder.rung_of(timeline.header)
    is_challenge = day is not None or rung is not None
    with _running(session, opened) as feed:
        if timeline.people:
            table = LocalTable(session, feed, gives_help=not is_challenge)
            teller = table.teller
            await table.play()
        else:
            playback = Playback(session, timeline, Viewer(sees_all=True), timeline.end, feed)
            teller = playback.teller
            await playback.listen()
        log, view = feed.saved_at(), feed.view()
    await tell_result(session, view, log, timeline.people)

    def play_again() -> None:
        nonlocal rematch
        rematch = new_match(session, Setup(timeline.players, view.rules, view.rules_name))
        cancel()

    def others() -> dict[str, Action]:
        ways: dict[str, Action] = {} if is_challenge else {_("Rematch"): play_again}
        if day:
            ways[_("How did I do?")] = partial(_compare, session, day, timeline)
        return ways | {_("Replay"): partial(_play_back, session, timeline)}

    if day:
        _tell_streak(session, day)
    elif rung is not None:
        beaten = Challenges(session.profile.games).rungs_beaten
        session.say(f"{_('Ladder')}: {career.ladder_progress(beaten)}")
    await offer(session, _review_of(session, timeline), others, teller.words())
    return rematch


@contextmanager
def _running(session: Session, opened: OpenMatch) -> Iterator[LocalFeed]:
    """Run a match, and say how to go on with it if it is left unfinished."""

    def unfinished_log() -> Path | None:
        return None if feed.view().is_over else feed.saved_at()

    assert opened.table
    feed = LocalFeed(Match(opened.table, session.speed, session.clock, session.pool))
    session.unfinished_log = unfinished_log
    try:
        yield feed
    finally:
        feed.close()
        if (log := unfinished_log()) and log.parent == session.profile.games.folder:
            session.say(_("The match is saved. To go on with it, use pumba resume."))
        elif log:
            session.console.write(logs.how_to_resume(log))
        elif not feed.view().is_over:
            session.say(_("It is not saved on this machine."))


def _review_of(session: Session, timeline: Timeline) -> Action:
    seats = sorted(timeline.owned) or range(len(timeline.players))
    return partial(tell_review, session, timeline, seats)


async def resume(session: Session, saved: Path | RoomRecord | None) -> None:
    if saved is None:
        raise CannotGoOn(_("There is no unfinished match."))
    try:
        opened = resuming.resume(saved, session.profile)
    except LogError as error:
        raise CannotGoOn(logs.fault_in(resuming.log_of(saved), error)) from None
    except CannotListen as error:
        raise CannotGoOn(str(error)) from None
    await sit(session, opened)


# The daily match and the ladder.


async def play_daily(session: Session, day: date) -> None:
    """Play a day's match or, if it has been played, say how it went."""
    if attempt := attempt_on_day(day, session.profile, session.clock):
        session.say(*career.daily_introduction(daily.challenge_on(day)))
        await (resume(session, attempt) if isinstance(attempt, Path) else sit(session, attempt))
        return
    timeline = read(Challenges(session.profile.games).on_day(day)[0].path).timeline
    session.say(career.own_result(timeline.view(timeline.end, Viewer(SEAT))))
    _tell_streak(session, day)

    def others() -> dict[str, Action]:
        return {
            _("How did I do?"): partial(_compare, session, day, timeline),
            _("Replay"): partial(_play_back, session, timeline),
        }

    await offer(session, _review_of(session, timeline), others, {})


def _tell_streak(session: Session, day: date) -> None:
    played, today = Challenges(session.profile.games), session.clock.today()
    if played.is_late(day, today):
        session.say(_("Played on another day, it does not mend a streak."))
    else:
        session.say(career.streak(played.streak(today)))


async def _compare(session: Session, day: date, own: Timeline) -> None:
    with session.thinking(_("Working out your accuracy…")):
        study = await session.coach.study(own, SEAT)
        session.say(accuracy_in_words(study.grade))
    with session.thinking(_("Expert is playing your deals…")):
        play = partial(daily.as_expert_plays, day, _("Expert"))
        expert = await session.pool.call(Priority.FOREGROUND, play)
        session.say(career.experts_result(expert.view(expert.end, Viewer(SEAT))))


async def climb(session: Session) -> None:
    """Play the lowest rung that has not been beaten, or else the top one."""
    played = Challenges(session.profile.games)
    rung = min(played.rungs_beaten, len(ladder.RUNGS) - 1)
    results = [each.has_won for each in played.on_rung(rung) if each.has_won is not None]
    title, _rules, *terms = career.rung(rung, played.rungs_beaten, results)
    session.say(title, *terms)
    attempt = attempt_on_rung(rung, session.profile, session.clock)
    await (resume(session, attempt) if isinstance(attempt, Path) else sit(session, attempt))


# Listening.


def read(path: Path) -> Reading:
    try:
        return read_file(path)
    except LogError as error:
        raise CannotGoOn(logs.fault_in(path, error)) from None


def _timeline_of(session: Session, match: Path | Reading | Timeline) -> Timeline:
    if isinstance(match, Timeline):
        return match
    reading = read(match) if isinstance(match, Path) else match
    if reading.torn_line:
        session.say(logs.torn_notice(reading.torn_line))
    if is_under_way(timeline := reading.timeline):
        raise CannotGoOn(logs.finish_first())
    return timeline


async def review(session: Session, log: Path) -> None:
    await perform(_review_of(session, _timeline_of(session, log)))


async def replay(session: Session, match: Path | Reading | Timeline, position: int = 0) -> None:
    timeline = _timeline_of(session, match)
    with suppress(Cancelled):
        playback = Playback(session, timeline, first_viewer(timeline, session.profile), position)
        await playback.listen()
        await offer(
            session,
            _review_of(session, timeline),
            lambda: {_("Replay"): partial(_play_back, session, timeline)},
            playback.teller.words(),
        )


async def _play_back(session: Session, timeline: Timeline) -> None:
    with suppress(Cancelled):
        await Playback(session, timeline, first_viewer(timeline, session.profile), 0).listen()


async def watch_channel(session: Session) -> None:
    """Tell one match between characters after another, in which the winner stays on."""
    folder, champion = ChannelFolder(session.profile.folders.channel), None

    def build() -> Question[Action]:
        return Question([_("What next?")], {_("Next match"): lambda: None, _("Leave"): cancel})

    with suppress(Cancelled):
        while True:
            table = channel.next_table(folder, champion, session.pool)
            with closing(
                LocalFeed(Match(table, session.speed, session.clock, session.pool))
            ) as feed:
                playback = Playback(session, table.timeline, Viewer(sees_all=True), 0, feed)
                try:
                    await playback.listen()
                finally:
                    if (view := feed.view()).is_over:
                        channel.record_result(folder, view, None, session.say)
                        session.say(match_summary(view))
            champion = view.places[view.seats_in[0]].player.bot
            await perform(await ask(session.console, build, playback.teller.words()))
