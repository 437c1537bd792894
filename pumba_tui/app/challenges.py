"""Starts or resumes a daily match or a rung of the ladder."""

from pumba_core.career import daily, ladder
from pumba_core.log.format import Header
from pumba_tui.app.openings import OpenMatch
from pumba_tui.match import tables
from pumba_tui.profile.challenges import Challenges, unfinished
from pumba_tui.profile.profile import Profile
from pumba_tui.screens import destinations as to
from pumba_tui.system.clock import Clock


def challenge_of(header: Header) -> to.PlayDaily | to.Climb | None:
    """Return the challenge that a match is an attempt at, if it is one."""
    if day := daily.day_of(header):
        return to.PlayDaily(day)
    rung = ladder.rung_of(header)
    return None if rung is None else to.Climb(rung)


def attempt_at(
    wanted: to.PlayDaily | to.Climb, profile: Profile, clock: Clock
) -> to.Resume | to.Daily | OpenMatch:
    played = Challenges(profile.games)
    if isinstance(wanted, to.PlayDaily):
        day = wanted.day
        attempts, challenge, seed = played.on_day(day), daily.challenge_on(day), daily.seed_on(day)
    else:
        rung = wanted.rung
        attempts, challenge, seed = played.on_rung(rung), ladder.RUNGS[rung], ladder.new_seed()
    if path := unfinished(attempts):
        return to.Resume(path)
    if attempts and isinstance(wanted, to.PlayDaily):
        return to.Daily(wanted.day)  # it was played meanwhile, in another window
    path, now = profile.games.new_path(), clock.on_the_wall()
    return OpenMatch(tables.start_challenge(challenge, profile.name, path, seed, now))
