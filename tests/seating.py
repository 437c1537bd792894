"""Profiles, tables and matches to test with. None needs a screen."""

from datetime import UTC, datetime, time
from functools import partial
from itertools import count
from random import Random

from pumba_core import Rules
from pumba_core.bots import BUILT_IN
from pumba_core.career import daily, ladder
from pumba_core.simulate import play_to_end
from pumba_tui.kit.actions import REMAPPABLE
from pumba_tui.match import tables
from pumba_tui.match.lineup import Setup, seat_players
from pumba_tui.profile.folders import Folders
from pumba_tui.profile.profile import Profile
from tests.given import FIXTURES

LONG = FIXTURES / "v1" / "three-players-to-100.jsonl"
CAUGHT = (FIXTURES / "v1" / "caught.jsonl").read_text(encoding="utf-8")
UNFINISHED = "".join(CAUGHT.splitlines(keepends=True)[:9])


def folders():
    return Folders.of_user()


def profile_in(home=None, speed=None):
    profile = Profile(Folders(home, home, home) if home else folders(), REMAPPABLE)
    profile.speed.current = speed or profile.speed.current
    return profile


def store(settings, encoding="utf-8"):
    folders().config.mkdir(parents=True, exist_ok=True)
    folders().settings.write_bytes(settings.encode(encoding))
    return profile_in().file


def save(name, content):
    folders().games.mkdir(parents=True, exist_ok=True)
    (path := folders().games / f"{name}.jsonl").write_text(content, encoding="utf-8")
    return path


def new_table(people, bots, seed, path=None, **rules):
    setup = Setup(seat_players(people, bots), Rules(**rules))
    return tables.start(setup, path or profile_in().games.new_path(), seed)


def shorten_the_channel(monkeypatch):
    """Give the channel short, repeatable matches between quick bots."""
    where, seeds = "pumba_tui.feeds.channel", count(1)
    monkeypatch.setattr(f"{where}.Setup", partial(Setup, rules=Rules(target=10)))
    monkeypatch.setattr(f"{where}.CAST", ["lola", "curro", "fermin", "pepin"])
    monkeypatch.setattr(f"{where}.random", Random(1))
    monkeypatch.setattr("pumba_core.table.fresh_seed", lambda: next(seeds))


def finish(table):
    """`regular` moves for everyone."""
    play_to_end(table, [BUILT_IN["regular"]() for _ in table.timeline.players])
    table.log.close()
    return table


def play_daily(day, on=None, hour=12, zone=UTC):
    started, path = datetime.combine(on or day, time(hour), zone), profile_in().games.new_path()
    challenge, seed = daily.challenge_on(day), daily.seed_on(day)
    return finish(tables.start_challenge(challenge, "Ana", path, seed, started))


def play_rung(rung, number):
    started, path = datetime(2026, 1, 1, tzinfo=UTC), profile_in().games.new_path()
    seed = ladder.SEEDS[number]
    return finish(tables.start_challenge(ladder.RUNGS[rung], "Ana", path, seed, started))
