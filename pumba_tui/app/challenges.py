"""The destinations that a daily match or a rung of the ladder leads to."""

from pathlib import Path

from pumba_core.career import daily, ladder
from pumba_core.log.format import Header
from pumba_tui.feeds.challenges import attempt_on_day, attempt_on_rung
from pumba_tui.feeds.opened import OpenMatch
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
    if isinstance(wanted, to.Climb):
        attempt = attempt_on_rung(wanted.rung, profile, clock)
    elif on_day := attempt_on_day(wanted.day, profile, clock):
        attempt = on_day
    else:
        return to.Daily(wanted.day)  # it was played meanwhile, in another window
    return to.Resume(attempt) if isinstance(attempt, Path) else attempt
