"""Profiles, tables and matches to test with. None needs a screen."""

from pumba_core import Rules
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
    profile.pace.speed = speed or profile.pace.speed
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
