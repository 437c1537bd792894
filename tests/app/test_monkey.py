"""Keys, bursts, clicks and resizes at random, with no wait for a screen to settle."""

import asyncio
from importlib import import_module
from pkgutil import walk_packages
from random import Random

import pytest
from textual import events
from textual.geometry import Size

from pumba_core import read_log
from pumba_core.commands import Deal
from pumba_core.phase import IN_ROUND
from pumba_core.players import Player
from pumba_core.rules import CLASSIC, Rules
from pumba_core.table import Table
from pumba_core.view import Viewer
from pumba_tui import screens
from pumba_tui.app.openings import Welcome
from pumba_tui.art import cards
from pumba_tui.art.canvas import Canvas
from pumba_tui.feeds.opened import OpenMatch
from pumba_tui.kit.page import Page
from pumba_tui.kit.painted import Painted
from pumba_tui.match.match import Match
from pumba_tui.net import address
from pumba_tui.net.address import Endpoint, listen_on
from pumba_tui.net.networks import Network
from pumba_tui.room.record import Plan
from pumba_tui.screens import destinations as to
from pumba_tui.screens.play.curtain import Curtain
from pumba_tui.screens.play.moves import PlayPart
from tests.clock import TODAY
from tests.driving import click_events, key_event, push, running, screen_name, sees, until
from tests.given import given, play, played_match, table_at
from tests.peers import open_room
from tests.seating import (
    CAUGHT,
    LONG,
    UNFINISHED,
    folders,
    new_table,
    play_daily,
    save,
    shorten_the_channel,
    store,
)

KEYS = [
    *["enter"] * 12,
    *["left", "right", "up", "down", "tab"] * 2,
    *["escape", "space", "delete", "end", "add"],
    *"dpchubrvgtsikawnem+-?q0123PñQ",
]
SIZES = [(80, 24), (80, 24), (50, 16), (101, 29), (120, 40), (30, 8)]


def alone(state):
    return lambda: [OpenMatch(table_at(state))]


def knocked_out():
    state = given("3o", "12c 12e", "1b", pile="5o", totals=(0, 99, 0))
    (table := table_at(state, people=2)).submit(play(0, "3o"))
    return [OpenMatch(table)]


def mistake():
    """Open the review of a blunder. It follows a real deal, so that playing on gives a true log."""
    players = [Player("Ana"), Player("Paco", "random")]
    (table := Table.start(players, Rules(hand_size=3, target=10), seed=8)).submit(Deal())
    table.submit(play(0, "10c", "bastos"))
    return [to.Menu(), to.Review(table.timeline)]


def daily_played():
    play_daily(TODAY)
    return [to.Daily()]


def statistics():
    play_daily(TODAY)
    return [to.Menu(), to.Statistics()]


def saved_rules():
    store("[house_rules.a]\nhand_size = 5\n[house_rules.b]\nhand_size = 6")
    return [to.Menu(), to.MatchForm()]


def long_result():
    timeline = played_match(6).timeline
    view = timeline.view(timeline.end, Viewer(0))
    return [to.Menu(), to.Result(view, None, [0], score="won " * 80)]


def hosting():
    return [to.Menu(), to.Host(listen_on(Endpoint(port=0)), Plan("Ana", 1, ["novice"], CLASSIC))]


WON = given("3o", "12b 12c", pile="5o", rules={"target": 10})
# For each screen: where to open the app, and the keys that lead on to it.
WAYS = {
    "Question": (lambda: [Welcome()], ""),
    "Menu": (lambda: [to.Menu()], ""),
    "Submenu": (lambda: [to.Menu()], "up up up up enter"),
    "NewPlayer": (lambda: [to.Menu()], "p end enter"),
    "Rename": (statistics, "Rename left left enter"),
    "Rounds": (long_result, "left left enter"),
    "DailyScreen": (daily_played, ""),
    "PlayScreen daily": (lambda: [to.Menu(), to.PlayDaily(TODAY)], ""),
    "LadderScreen": (lambda: [to.Ladder()], ""),
    "PuzzlesScreen": (lambda: [to.Puzzles()], ""),
    "RoundSoFar": (lambda: [to.Puzzles()], "enter m"),
    "GoOutScreen": (lambda: [to.Puzzles()], "up enter"),
    "Solution": (lambda: [to.Puzzles()], "enter h"),
    "CourseScreen": (lambda: [to.Menu(), to.Course()], ""),
    "LessonDialog": (mistake, "yet w lesson enter"),
    "FiguresScreen": (mistake, "yet w"),
    "KnockedOutReview": (knocked_out, "How"),
    "ExampleScreen": (lambda: [to.Replay(mistake()[1].match)], "right blunder w enter"),
    "SaveRules": (lambda: [to.Menu(), to.MatchForm()], "up up enter Save"),
    "SavedRules": (saved_rules, "up up enter My"),
    "RenameRules": (saved_rules, "up up enter My enter"),
    "ShareRules": (lambda: [to.Menu(), to.MatchForm()], "up up enter Share"),
    "Help": (lambda: [to.Menu()], "?"),
    "Changes": (alone(given("1o", "1c", rules={"stack_twos": True})), "? Changes"),
    "NewMatch": (lambda: [to.Menu(), to.MatchForm()], ""),
    "HouseRules": (lambda: [to.Menu(), to.MatchForm()], "up up enter"),
    "SettingsScreen": (lambda: [to.Menu(), to.Settings()], ""),
    "Keys": (lambda: [to.Menu(), to.Settings()], "up enter"),
    "TutorialScreen": (lambda: [to.Tutorial()], ""),
    "PlayScreen": (lambda: [OpenMatch(new_table(["A"], ["novice", "regular"], 1, target=20))], ""),
    "Curtain": (lambda: [OpenMatch(new_table(["A", "B"], ["novice"], 2, stack_twos=True))], ""),
    "Curtain twins": (lambda: [OpenMatch(new_table(["A", "B"], ["novice"] * 6, 2, decks=2))], ""),
    "SuitPicker": (alone(given("10o 4c", "1b 3b", pile="5o")), "enter"),
    "RoundEnd": (alone(WON), "enter"),
    "MatchEnd": (alone(WON), "enter See enter"),
    # At instant speed, a short match could be over before the monkey began.
    "WatchScreen": (lambda: [OpenMatch(new_table([], ["novice"] * 6, 3, target=300))], ""),
    "MatchEnd watched": (lambda: [OpenMatch(new_table([], ["novice"] * 6, 3, target=10))], ""),
    "TournamentForm": (lambda: [to.Menu(), to.TournamentForm()], ""),
    "MatchList": (lambda: [to.Tournament(("lola", "random", "pepin"), seed=1)], "m"),
    "Champion": (lambda: [to.Tournament(("lola", "random"), Rules(target=10), seed=1)], ""),
    "Introduction": (lambda: [to.Channel()], ""),
    "SummingUp": (lambda: [to.Channel()], "enter + +"),
    "SavedGames": (lambda: [to.Menu(), to.SavedGames()], ""),
    "AskForFile": (lambda: [to.Menu(), to.SavedGames()], "left left enter"),
    "ReplayScreen": (lambda: [to.Replay(save("whole", CAUGHT))], ""),
    "ScoreGraph": (lambda: [to.Replay(save("whole", CAUGHT))], "g"),
    "SeatForm": (lambda: [to.Replay(save("whole", CAUGHT))], "t"),
    "HighlightsScreen": (lambda: [to.Replay(LONG)], "h"),
    "HighlightList": (lambda: [to.Replay(save("whole", CAUGHT))], "h"),
    "GuessScreen": (lambda: [to.Replay(LONG)], "m enter"),
    "GuessAnswer": (lambda: [to.Replay(LONG)], "m enter Your enter"),
    "GuessScore": (lambda: [to.Replay(LONG)], "m enter Your enter Coach enter q"),
    "ShareMatch": (lambda: [to.Replay(save("whole", CAUGHT))], "f"),
    "ReviewScreen": (lambda: [to.Menu(), to.Review(save("whole", CAUGHT))], ""),
    "AllPlayers": (mistake, "yet w left left enter"),
    "Why": (lambda: [to.Replay(save("whole", CAUGHT))], "right right w"),
    "DeckDialog": (alone(WON), "k"),
    "PuzzleScreen": (mistake, "yet enter"),
    "StatisticsScreen": (lambda: [to.Menu(), to.Statistics()], ""),
    "HostForm": (lambda: [to.Menu(), to.HostForm()], ""),
    "HostLobby": (hosting, ""),
    "NetworkedScreen": (hosting, "enter"),
    "Pick": (hosting, "enter s"),
    "Invitation": (hosting, "enter i"),
    "TableForm": (hosting, "t enter"),
    "ProfileForm": (hosting, "t down enter"),
    "PrivateLink": (None, "Here t end enter"),
    "JoinForm": (lambda: [to.Menu(), to.JoinForm()], ""),
    "GuestLobby": (None, ""),
}


@pytest.fixture(autouse=True)
def tables(monkeypatch):
    """Keeps the monkey on loopback, and notes each match's table and the faces on each canvas."""
    monkeypatch.setattr(address, "USUAL_PORT", 0)
    monkeypatch.setattr(
        "pumba_tui.screens.online.host_form.listen_on", lambda _: listen_on(Endpoint(port=0))
    )
    monkeypatch.setattr("pumba_tui.screens.online.join_form.parse_address", lambda _: int("typed"))
    shorten_the_channel(monkeypatch)
    found = [Network("wlan0", "127.0.0.2")]
    monkeypatch.setattr("pumba_tui.screens.online.host_lobby.networks", lambda: found)
    face, paste, start, opened = cards.face, Canvas.paste, Match.__init__, []

    def noting_face(card, *args, **kwargs):
        (canvas := face(card, *args, **kwargs)).faces = {card}
        return canvas

    def noting_paste(canvas, x, y, other, **options):
        canvas.faces = getattr(canvas, "faces", set()) | getattr(other, "faces", set())
        paste(canvas, x, y, other, **options)

    monkeypatch.setattr(cards, "face", noting_face)
    monkeypatch.setattr(Canvas, "paste", noting_paste)
    monkeypatch.setattr(
        Match, "__init__", lambda m, t, *a, **k: opened.append(t) or start(m, t, *a, **k)
    )
    return opened


def check_nothing_hidden_shows(app, timeline):
    """Against the true state: the faces drawn are those played, and one person's on their turn."""
    table = app.screen_stack[1] if len(app.screen_stack) > 1 else None
    is_played = any(isinstance(part, PlayPart) for part in getattr(table, "parts", ()))
    if not (is_played and table.input_context and timeline.state.phase in IN_ROUND):
        return
    if table.director.is_busy or app.pending_routes:
        return
    drawn = {c for w in table.query(Painted) if w.display for c in getattr(w.canvas, "faces", ())}
    # With two decks, the twin of a card that shows may be anywhere.
    if unplayed := drawn.difference(timeline.state.discards):
        assert any(unplayed.issubset(timeline.state.hands[seat]) for seat in timeline.people)
        assert not isinstance(app.screen, Curtain)


def mischief(rng, size):
    roll = rng.random()
    if roll < 0.55:
        return [key_event(rng.choice(KEYS))]
    if roll < 0.7:
        return [key_event(rng.choice(KEYS)) for _ in range(rng.randint(2, 6))]
    if roll < 0.95:
        x, y = rng.randrange(size.width), rng.randrange(size.height)
        return [event for _ in range(rng.randint(1, 2)) for event in click_events(x, y)]
    size = Size(*rng.choice(SIZES))
    return [events.Resize(size, size)]


@pytest.mark.parametrize("screen", WAYS)
async def test_the_monkey(screen, tables, request):
    (opening, keys), rng = WAYS[screen], Random(f"{screen}/{request.config.getoption('--monkey')}")
    if screen != "Question":
        save("whole", CAUGHT), save("half", UNFINISHED)
    async with open_room(folders().cache / "far") as (room, _):
        room.wait_for(Plan("Far", 2, [], CLASSIC))
        opening = opening() if opening else [to.Menu(), to.Join(room.address, "Ana")]
        async with running(*opening, speed=rng.choice(["normal", "instant"])) as pilot:
            app = pilot.app
            app.exit = lambda *_args, **_kwargs: None
            for key in keys.split():
                if key in ("Save", "Share", "Changes", "My", "How"):
                    await push(pilot, key)
                elif key in ("blunder", "lesson", "yet", "Rename", "Here", "Your", "Coach", "See"):
                    await sees(pilot, key)
                else:
                    await pilot.press(key)
                await app.clock.advance(1)
                await pilot.pause()
            await until(pilot, lambda: screen_name(pilot) == screen.split()[0])
            for _ in range(90):
                for event in mischief(rng, app.size):
                    if isinstance(event, events.Resize):
                        app._driver._size = event.size
                    app.post_message(event)
                # Not `advance`, which would let every task run.
                app.clock.jump(rng.choice([0, 0.03, 0.25, 0.8]))
                for _ in range(rng.choice([0, 1, 3, 10, 40])):
                    await asyncio.sleep(0)
                if app.screen_stack and app.screen.is_mounted and rng.random() < 0.6:
                    pilot.paint()
                if tables:
                    check_nothing_hidden_shows(app, tables[-1].timeline)
            await pilot.pause()
    for log in folders().games.glob("*.jsonl"):
        read_log(log)
    for table in (table for table in tables if table.log and table.log.path.exists()):
        assert read_log(table.log.path).lines[: len(table.timeline.lines)] == table.timeline.lines


def test_the_monkey_visits_every_screen():
    def leaves(kind):
        own = [sub for sub in kind.__subclasses__() if sub.__module__.startswith("pumba_tui")]
        return {kind.__name__}.union(*map(leaves, own))

    for module in walk_packages(screens.__path__, "pumba_tui.screens."):
        import_module(module.name)
    assert leaves(Page) - set(WAYS) == {
        "Page",
        "Dialog",
        "Form",
        "ShowMeDialog",
        "DebriefDialog",
        "MenuPage",
        "CountdownDialog",
        "RulesForm",
        "_NameForm",
        "Lobby",
        "TableScreen",
    }
