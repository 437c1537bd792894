"""The tables for a match that people play on this machine."""

from functools import partial

from msgspec.structs import replace

from pumba_tui.feeds.local import LocalFeed
from pumba_tui.screens import destinations as to
from pumba_tui.screens.play.aids import AidsPart
from pumba_tui.screens.play.curtain import CurtainPart
from pumba_tui.screens.play.endings import EndingsPart, ReviewPreparationPart
from pumba_tui.screens.play.moves import PlayPart
from pumba_tui.screens.table import TableScreen
from pumba_tui.wording.language import _


def local_table(feed: LocalFeed) -> TableScreen:
    """Return a table with hints, and with undo for one person or a curtain for several."""
    play = _play_part(feed)
    endings = EndingsPart(
        feed, play, skip=feed.rush, debriefs=lambda: play.app.coach.knocked_out(feed.timeline)
    )
    parts = [play, AidsPart(feed, play, endings), endings, ReviewPreparationPart(feed)]
    if len(feed.timeline.people) > 1:
        parts.append(CurtainPart(feed, play, endings))
    else:
        endings.can_undo = True
    return TableScreen(feed, *parts)


def challenge_table(feed: LocalFeed, challenge: to.PlayDaily | to.Climb) -> TableScreen:
    """Return the table of a daily or ladder match, whose result leads back to where it was set."""
    onward: tuple[str, object]
    if isinstance(challenge, to.PlayDaily):
        onward = _("How did I do?"), to.Daily(challenge.day)
        subtitle = f"{_('Daily match')} {challenge.day}"
    else:
        onward, subtitle = (_("Ladder"), to.Ladder()), _("Rung {n}", n=challenge.rung + 1)
    play, amend = _play_part(feed), partial(replace, can_repeat=False, onward=onward)
    endings = EndingsPart(feed, play, amend=amend, skip=feed.rush)
    screen = TableScreen(feed, play, endings, ReviewPreparationPart(feed))
    screen.board.title_bar.subtitle = subtitle
    return screen


def _play_part(feed: LocalFeed) -> PlayPart:
    play = PlayPart(feed.submit)
    play.is_watching = not feed.view().people_in
    return play
