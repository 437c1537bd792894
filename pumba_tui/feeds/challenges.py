"""Starts a daily match or a rung of the ladder, or finds the attempt that is under way."""

from datetime import date
from pathlib import Path

from pumba_core.career import daily, ladder
from pumba_core.career.challenge import Challenge
from pumba_tui.feeds.opened import OpenMatch
from pumba_tui.match import tables
from pumba_tui.profile.challenges import Challenges, unfinished
from pumba_tui.profile.profile import Profile
from pumba_tui.system.clock import Clock


def attempt_on_day(day: date, profile: Profile, clock: Clock) -> Path | OpenMatch | None:
    """Return a day's unfinished log, or else a new match, or None if it has been played."""
    if attempts := Challenges(profile.games).on_day(day):
        return unfinished(attempts)
    return _start(daily.challenge_on(day), daily.seed_on(day), profile, clock)


def attempt_on_rung(rung: int, profile: Profile, clock: Clock) -> Path | OpenMatch:
    """Return a rung's unfinished log, or else a new match."""
    path = unfinished(Challenges(profile.games).on_rung(rung))
    return path or _start(ladder.RUNGS[rung], ladder.new_seed(), profile, clock)


def _start(challenge: Challenge, seed: int, profile: Profile, clock: Clock) -> OpenMatch:
    path, now = profile.games.new_path(), clock.on_the_wall()
    return OpenMatch(tables.start_challenge(challenge, profile.name, path, seed, now))
