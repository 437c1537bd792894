"""A player's debrief, as a page shows it."""

from collections.abc import Sequence

from pumba_core.analysis.debrief import Debrief, KeyMoment
from pumba_core.cards import CLASSIC_DECK
from pumba_core.commands import Play
from pumba_tui.web.display import MomentDisplay, ReviewDisplay, ShareDisplay
from pumba_tui.wording import review as words
from pumba_tui.wording.names import play_name


def review_display(debrief: Debrief) -> ReviewDisplay:
    rows = zip(words.account_rows(debrief.account), debrief.account.spans(), strict=True)
    return ReviewDisplay(
        words.verdict(debrief, debrief.names),
        "" if debrief.accuracy is None else words.accuracy_in_words(debrief.accuracy),
        words.account_title(),
        [ShareDisplay(*row, *span) for row, span in rows],
        [_moment(moment, debrief.names) for moment in debrief.moments],
    )


def _moment(moment: KeyMoment, names: Sequence[str]) -> MomentDisplay:
    top, suit = moment.top, moment.suit
    played, best = (m.card if isinstance(m, Play) else None for m in (moment.played, moment.best))
    title, text = words.key_moment(moment, names)
    return MomentDisplay(
        title=title,
        is_mistake=moment.mark is not None,
        top=top,
        pile=play_name(top, None if suit is top.suit else suit) if top else "",
        hand=sorted(moment.hand, key=CLASSIC_DECK.index),
        played=played,
        best=best,
        text=text,
    )
