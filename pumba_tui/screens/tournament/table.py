"""The table that broadcasts one match of a tournament, beside the league's standings."""

from collections.abc import Sequence

from pumba_core.log.errors import LogError
from pumba_core.log.format import Header
from pumba_core.log.timeline import Timeline
from pumba_core.players import Player
from pumba_core.tally import Result
from pumba_core.view import Viewer
from pumba_tui.feeds.replay import ReplayFeed
from pumba_tui.kit.actions import Button
from pumba_tui.kit.dialogs import Question
from pumba_tui.kit.shell import Shell
from pumba_tui.match.league import League
from pumba_tui.match.lineup import distinct_name
from pumba_tui.screens import destinations as to
from pumba_tui.screens.coach.analysis import AnalysisPart
from pumba_tui.screens.table import TableScreen
from pumba_tui.screens.table_part import TablePart
from pumba_tui.screens.tournament.results import Champion, MatchList, outcome
from pumba_tui.screens.tournament.standings import LeagueTable
from pumba_tui.system.tasks import Tasks
from pumba_tui.system.worker import WorkerDied
from pumba_tui.wording.bots import bot_name
from pumba_tui.wording.faults import forfeit_in_league
from pumba_tui.wording.language import _
from pumba_tui.wording.prompts import Prompt

_TICK = 0.1  # seconds between looks at the league
_RESULT_SECONDS = 3.0  # for which the end of a match stays on the screen


def tournament_table(app: Shell, entry: to.Tournament) -> TableScreen:
    """Return the screen of a new tournament. Raises `OSError` if it has nowhere to keep logs."""
    league = League(_entrants(entry.bots), entry.rules, entry.deals, entry.seed)
    undealt = Timeline(Header(players=league.players[:2], rules=entry.rules))
    feed = ReplayFeed(undealt, 0, Viewer(sees_all=True), app.profile.speed, app.clock)
    return TableScreen(feed, TournamentPart(league, feed), AnalysisPart(feed, keeps_reviews=False))


def _entrants(bots: Sequence[str]) -> tuple[Player, ...]:
    """Return the players, among whom a plain bot goes by its level."""
    names: list[str] = []
    for bot in bots:
        names.append(distinct_name(bot_name(bot), names))
    return tuple(map(Player, names, bots))


class TournamentPart(TablePart):
    """Shows each stage's match, lets out the other results as it goes, and ends in a champion."""

    def __init__(self, league: League, feed: ReplayFeed) -> None:
        self.league, self.feed = league, feed
        self.standings = LeagueTable(league)
        self._tasks = Tasks()
        self._result_seconds_left = 0.0
        self._faulty: set[int] = set()  # the places that the viewer has been told of

    def set_up(self) -> None:
        self.screen.board.side_panel = self.standings

    def start(self) -> None:
        self._tasks.start(self._run())

    def stop(self) -> None:
        self._tasks.cancel()
        self.league.close()

    async def _run(self) -> None:
        league = self.league
        try:
            while not (league.final and league.on_show is None):
                league.poll()
                is_in_front = self.screen.is_active and not self.app.pending_routes
                if is_in_front and not self.screen.is_paused and not self.app.is_too_small:
                    self._advance()
                await self.app.clock.sleep(_TICK)
        except (OSError, LogError, WorkerDied) as error:
            reason = getattr(error, "strerror", None) or _("a process or a log has been lost")
            self.app.announce(_("The tournament cannot go on: {reason}.", reason=reason))
            self.screen.go(to.Menu())
            return
        self.app.push_screen(Champion(league, league.final))

    def _advance(self) -> None:
        league, feed = self.league, self.feed
        if league.on_show is None and (result := league.next_on_show()):
            self._result_seconds_left = _RESULT_SECONDS
            feed.load(league.timeline(result), 1)
            feed.set_playing(True)
            self.standings.catch_up()
        if league.on_show and not self._has_ended:
            self._tell(league.release(feed.position / feed.end))
            return
        self._tell(league.release(1) + league.end_show())
        self._result_seconds_left -= _TICK
        if self._result_seconds_left <= 0 and league.next_stage():
            self.standings.catch_up()
            self.screen.update_controls()

    @property
    def _has_ended(self) -> bool:
        return self.feed.position == self.feed.end and not self.screen.director.is_busy

    def _tell(self, results: list[Result]) -> None:
        if results:
            self.standings.catch_up()
            self.screen.update_controls()
        for forfeit in (each for result in results for each in result.forfeits):
            if forfeit.place not in self._faulty:
                self._faulty.add(forfeit.place)
                name = self.league.players[forfeit.place].name
                self.app.announce(forfeit_in_league(name, forfeit))

    def actions(self) -> Sequence[str]:
        return ("pause", "skip_match", "matches", "leave")

    def buttons(self) -> list[Button]:
        button = self.app.keys.button
        return [
            button("pause", label=_("Run") if self.screen.is_paused else None),
            button("skip_match", self.league.on_show is not None),
            button("matches"),
            button("speed"),
        ]

    def prompt(self, so_far: Prompt) -> Prompt:
        league = self.league
        stage = _("Final") if league.finalists else _("League")
        if self.screen.is_paused:
            return Prompt(f"{_('Paused')} · {so_far.text}", "act")
        if league.on_show is None:
            return Prompt(f"{stage} · {_('The bots are playing…')}")
        if league.on_show in league.known:
            return Prompt(f"{stage} · {outcome(league, league.on_show)}", "act")
        return Prompt(f"{stage} · {so_far.text}")

    def action_pause(self) -> None:
        self.screen.is_paused = not self.screen.is_paused
        self.screen.pause_if_due()
        self.screen.update_controls()

    def action_skip_match(self) -> None:
        """Cut to the end of the match on show or, from there, to what comes next."""
        if self.screen.is_paused:
            self.action_pause()
        if self._has_ended:
            self._result_seconds_left = 0
        else:
            self.feed.set_playing(False)
            self.feed.load(self.feed.timeline, self.feed.end)

    def action_matches(self, place: int | None = None) -> None:
        self.app.push_screen(MatchList(self.league, place))

    def action_leave(self) -> None:
        def answered(answer: int | None) -> None:
            if answer == 1:
                self.screen.go(to.Menu())

        warning = _("Its matches are not kept.")
        question = Question(_("Leave the tournament?"), warning, _("Stay"), _("Leave"))
        self.app.push_screen(question, answered)
