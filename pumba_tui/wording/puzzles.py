"""The titles, goals and solutions of puzzles."""

from collections.abc import Sequence

from pumba_core.analysis.choices import contrast_in
from pumba_core.analysis.debrief import evidence_in
from pumba_core.analysis.evidence import Topic
from pumba_core.cards import Card
from pumba_core.commands import Play
from pumba_core.legal import options
from pumba_core.principles import Principle
from pumba_core.puzzles.attempt import Attempt
from pumba_core.puzzles.puzzle import Puzzle, Theme
from pumba_core.puzzles.schedule import Standing
from pumba_core.rule_settings import differences
from pumba_tui.wording.coaching import move_name, right_answer, what_happened
from pumba_tui.wording.evidence import reason_in_words
from pumba_tui.wording.language import _, ngettext
from pumba_tui.wording.names import card_name, rules_name
from pumba_tui.wording.principles import counting
from pumba_tui.wording.text import shorten

_TOPICS: dict[Theme, Topic] = {"lacks": "lack", "points": "points"}


def theme_name(theme: Theme) -> str:
    return {
        "own": _("Your own mistakes"),
        "lacks": _("A suit that they lack"),
        "twos": _("Chaining twos"),
        "wilds": _("When to spend a wild"),
        "points": _("Shedding points"),
        "shape": _("Keeping a hand that follows"),
        "go-out": _("Go out, whatever they hold"),
    }[theme]


def title(puzzle: Puzzle, *, is_mixed: bool = False) -> str:
    level = ["", _("easy"), _("medium"), _("hard")][puzzle.level]
    return " · ".join(filter(None, [_("Mixed") if is_mixed else theme_name(puzzle.theme), level]))


def goal() -> str:
    return _("Play out your hand without drawing, whatever the others hold")


def unusual_rules(puzzle: Puzzle) -> str:
    """Return a warning that a puzzle's rules are not classic, or nothing if they are."""
    rules = puzzle.before_deal.rules
    if not differences(rules):
        return ""
    return _("Not classic rules: {rules}", rules=rules_name(rules))


def standing_name(standing: Standing, days_to_wait: int = 0) -> str:
    if days_to_wait and standing == "waiting":
        return ngettext("returns tomorrow", "returns in {n} days", days_to_wait)
    names = {"new": _("new"), "due": _("due again"), "waiting": _("missed"), "solved": _("solved")}
    return names[standing]


def solution(puzzle: Puzzle, names: Sequence[str], principle: Principle | None = None) -> str:
    """Return the answer to a puzzle of one move. A lesson's also does the counting."""
    choice, verdict = puzzle.choice(), puzzle.verdict
    topic = principle or _TOPICS.get(puzzle.theme)
    told = [right_answer(choice, verdict.best, names)]
    if found := evidence_in(choice, verdict, topic):
        told.append(reason_in_words(found, names))
    if principle and (contrast := contrast_in(choice, verdict)):
        told += ["", *counting(contrast, principle)]
    elif choice.played and choice.kind == "move":
        name, move = shorten(names[puzzle.seat], 14), what_happened(choice)
        told.append(_("In the match, {name} {move}.", name=name, move=move))
    return "\n".join(told)


def _listed(cards: Sequence[Card]) -> str:
    *some, last = map(card_name, cards)
    return _("{some} and {last}", some=", ".join(some), last=last) if some else last


def way_out(solved: Attempt, seat: int) -> str:
    """Return the cards that go out, in order, and the answers that they meet."""
    plays = [step.command for step in solved.steps if isinstance(step.command, Play)]
    own = [move_name(play) for play in plays if play.seat == seat]
    answers = [play.card for play in plays if play.seat != seat]
    told = [_("Play your cards in this order:"), *(f"{n}. {m}" for n, m in enumerate(own, 1))]
    if answers:
        hardest = _(
            "That meets the hardest defence: {cards}. Any other leaves you a way out too.",
            cards=_listed(answers),
        )
        told.append(hardest)
    elif all(step.command.seat == seat for step in solved.steps):
        told.append(_("Nobody else gets a turn."))
    else:
        told.append(_("Whatever the others do, you have a way out."))
    return "\n".join(told)


def what_stops(failed: Attempt, seat: int, names: Sequence[str]) -> str:
    """Return the hand that stops a wrong way of going out, or else how it stops itself."""
    last = failed.steps[-1]
    if last.command.seat == seat and options(last.before, seat).playable:
        return _("You could have played a card. The goal is to go out with no draw and no pass.")
    if not (step := failed.stopping_step(seat)):
        return _("That leaves the turn with you, and nothing in your hand can be played.")
    rival, move = step.command.seat, step.command
    name, hand = shorten(names[rival], 14), _listed(step.before.hands[rival])
    if not isinstance(move, Play):
        then = _("The turn then comes back to you, and you cannot follow.")
    elif not step.state.hands[rival]:
        then = _("{name} then goes out first.", name=name)
    elif step.state.rules.card(move.card).draws:
        then = _("{name} then plays {card}, and you have to draw.", name=name, card=move_name(move))
    else:
        then = _(
            "{name} then plays {card}, and you cannot follow.", name=name, card=move_name(move)
        )
    return f"{_('{name} could be holding {cards}.', name=name, cards=hand)} {then}"
