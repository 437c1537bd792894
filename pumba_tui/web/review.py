"""A player's debrief, as a page shows it."""

from collections.abc import Sequence

from pumba_core.analysis.debrief import Debrief, KeyMoment
from pumba_tui.web.display import HeldDisplay, MomentDisplay, ReviewDisplay
from pumba_tui.wording import review as words
from pumba_tui.wording import review_figures as figures
from pumba_tui.wording.principles import principle_sentence


def review_display(debrief: Debrief) -> ReviewDisplay:
    return ReviewDisplay(
        opening=words.opening(debrief),
        influences=list(words.influences(debrief)),
        moments=[_moment(moment, debrief.names) for moment in debrief.moments],
        numbers=_numbers(debrief),
    )


def _moment(moment: KeyMoment, names: Sequence[str]) -> MomentDisplay:
    hand = []
    for card, marks in words.marked_hand(moment):
        notes = [(f"{word}: {suit}" if suit else word, is_wrong) for word, suit, is_wrong in marks]
        hand.append(HeldDisplay(card, notes))
    return MomentDisplay(
        title=words.moment_title(moment),
        is_mistake=moment.mark is not None,
        top=moment.top,
        table=words.table_seen(moment, names),
        hand=hand,
        moves=words.moves_compared(moment, names),
        reason=words.moment_reason(moment, names),
    )


def _numbers(debrief: Debrief) -> list[tuple[str, list[str]]]:
    """Return the figures behind a debrief, as headings that each have their lines."""
    account = figures.account_rows(debrief.account) if debrief.account else []
    stakes = [
        f"{words.moment_title(each)}, {figures.at_stake(-each.stake if each.mark else each.stake)}"
        for each in debrief.moments
    ]
    return [
        (figures.account_title(), [f"{label}: {figure}" for label, figure in account]),
        (figures.accuracy_in_words(debrief.accuracy), stakes),
        *((figures.lesson(*each), [principle_sentence(each[0])]) for each in debrief.lessons),
    ]
