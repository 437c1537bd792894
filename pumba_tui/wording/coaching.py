"""The coach's words."""

from collections.abc import Sequence

from pumba_core.analysis.advice import Advice, Reason, Why
from pumba_core.analysis.choices import Choice, Verdict
from pumba_core.analysis.records import CUSTOM, PEOPLE, Statistics, WinRate
from pumba_core.analysis.review import Review
from pumba_core.commands import Draw, Play, TurnCommand
from pumba_tui.wording.bots import bot_name
from pumba_tui.wording.language import _, ngettext
from pumba_tui.wording.names import play_name
from pumba_tui.wording.numbers import decimal, percent
from pumba_tui.wording.text import shorten


def move_name(move: TurnCommand) -> str:
    if isinstance(move, Play):
        return play_name(move.card, move.suit)
    return _("draw") if isinstance(move, Draw) else _("pass")


def because(reason: Reason, names: Sequence[str]) -> str:
    name, suit, n = shorten(names[reason.rival], 12), reason.suit, reason.amount
    return {
        Why.ONLY_MOVE: _("it is your only move"),
        Why.GOES_OUT: _("it wins the round"),
        Why.DREW_ON_SUIT: _("{name} could not follow {suit}, so has none", name=name, suit=suit),
        Why.HAS_NO_SUIT: _("by the cards seen, {name} has no {suit}", name=name, suit=suit),
        Why.SLOWS_LEADER: ngettext(
            "{name} is down to {n} card", "{name} is down to {n} cards", n, name=name
        ),
        Why.TURN_COMES_BACK: _("{name} draws, and you play again", name=name),
        Why.KEEPS_WILD: _("it keeps your wild for later"),
        Why.KEEPS_CARD: _("it keeps that suit for later"),
        Why.KEEPS_SUIT: ngettext(
            "it leaves you {n} card of {suit} to follow with",
            "it leaves you {n} cards of {suit} to follow with",
            n,
            suit=suit,
        ),
        Why.SHEDS_POINTS: _("it sheds {n} points, the most that you can", n=n),
        Why.WINS_MOST: _("it wins most often when played out"),
    }[reason.why]


def hint(advice: Advice, names: Sequence[str]) -> str:
    move = move_name(advice.move)
    if advice.is_close:
        return _("Little in it: {move} is as good as any", move=move)
    return f"{move[0].upper()}{move[1:]}: {because(advice.reason, names)}"


def what_happened(choice: Choice) -> str:
    if choice.kind == "move" and choice.played:
        move = choice.played
        if isinstance(move, Play):
            return _("played {card}", card=move_name(move))
        return _("drew") if isinstance(move, Draw) else _("passed")
    return _("forgot to call") if choice.kind == "call" else _("missed a catch")


def mark_name(verdict: Verdict) -> str:
    return _("blunder") if verdict.mark == "blunder" else _("mistake")


def right_answer(choice: Choice, verdict: Verdict, names: Sequence[str]) -> str:
    if verdict.best and verdict.reason:
        reason = because(verdict.reason, names)
        return _("Best: {move}, because {reason}.", move=move_name(verdict.best), reason=reason)
    if choice.kind == "call":
        return _("Best: call ¡Pumba! as you play.")
    return _("Best: catch {name}.", name=shorten(names[choice.view.catchable or 0], 12))


def performance_table(review: Review, names: Sequence[str]) -> list[list[str]]:
    """With its headings first."""
    rows = [[_("Player"), _("Choices"), _("Mean loss"), _("Mistakes"), _("Blunders"), _("Luck")]]
    for seat, name in enumerate(names):
        own = review.performance(seat)
        counts = map(str, (own.mistakes, own.blunders))
        loss, luck = percent(own.mean_loss, places=2), percent(own.luck, sign="+")
        rows.append([name, str(own.choices), loss, *counts, luck])
    return rows


def statistics_table(unassisted: Statistics, assisted: Statistics) -> list[list[str]]:
    """With its headings first."""

    def won(rate: WinRate | Statistics | None) -> str:
        if not rate or not rate.matches:
            return "–"
        return _("{wins} of {n}", wins=rate.wins, n=rate.matches) + f" {rate.win_rate:>4.0%}"

    def level_name(level: str) -> str:
        return {PEOPLE: _("people"), CUSTOM: _("another bot")}.get(level) or bot_name(level)

    both = unassisted, assisted
    rows = [["", _("On your own"), _("Assisted")], [_("Matches won"), *map(won, both)]]
    for level in unassisted.by_level | assisted.by_level:
        label = _("against {level}", level=level_name(level))
        rows.append([f"  {label}", *(won(stats.by_level.get(level)) for stats in both)])
    for size in sorted(unassisted.by_table_size | assisted.by_table_size):
        label = _("{n} players", n=size)
        rows.append([f"  {label}", *(won(stats.by_table_size.get(size)) for stats in both)])
    columns = [
        [
            f"{stats.current_streak} / {stats.best_streak}",
            decimal(stats.points_per_round),
            _("{wins} of {n}", wins=stats.calls_forgotten, n=stats.calls_due),
            str(stats.catches),
        ]
        if stats.matches
        else ["–"] * 4
        for stats in both
    ]
    labels = _("Streak now / best"), _("Points per round"), _("Calls forgotten"), _("Catches made")
    return rows + [list(row) for row in zip(labels, *columns, strict=True)]
