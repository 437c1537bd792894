"""What the coach says of a guess at a move, and of a run of them."""

from collections.abc import Sequence

from pumba_core.analysis.choices import Judged, same_move
from pumba_core.analysis.guesses import Guess, is_good, score_of
from pumba_core.commands import TurnCommand
from pumba_tui.wording.coaching import mark_name, move_name
from pumba_tui.wording.language import _, ngettext
from pumba_tui.wording.note import Note, NoteLine, Tone
from pumba_tui.wording.numbers import chance
from pumba_tui.wording.text import capital


def answer(guess: Guess, name: str) -> Note:
    """Return the guess, the move that was played and the best, each with its chance to win."""
    # One verdict gives all three figures, so that they agree with each other.
    choice, verdict = guess.guessed

    def line(who: str, move: TurnCommand | None, tone: Tone) -> NoteLine:
        option = next(each for each in verdict.options if move and same_move(each.move, move))
        return NoteLine(f"{who}: {move_name(option.move)}", chance(option.chance), tone)

    title = _("There is a better move")
    tone: Tone = "plain"
    if verdict.mark:
        title, tone = capital(mark_name(verdict)), "bad"
    elif is_good(guess.guessed):
        title, tone = _("Well played!"), "good"
    lines = [
        NoteLine(_("Chance to win the match:"), tone="quiet"),
        line(_("You"), choice.played, tone),
        line(name, guess.played[0].played, "plain"),
        line(_("Coach"), verdict.best, "loud"),
    ]
    return Note(title, lines)


def running_score(guesses: Sequence[Guess]) -> str:
    good = score_of([guess.guessed for guess in guesses]).good_moves
    return _("{good} of {n} good", good=good, n=len(guesses)) if guesses else ""


def final_score(guesses: Sequence[Guess], name: str) -> list[list[str]]:
    """Return a row of headings, and one each for the guesser and the player."""

    def row(who: str, moves: list[Judged]) -> list[str]:
        good, accuracy = score_of(moves)
        return [who, f"{good}/{len(moves)}", "–" if accuracy is None else str(accuracy)]

    return [
        ["", _("Good moves"), _("Accuracy")],
        row(_("You"), [guess.guessed for guess in guesses]),
        row(name, [guess.played for guess in guesses]),
    ]


def agreement(guesses: Sequence[Guess], name: str) -> str:
    return ngettext(
        "You guessed {name}'s move in {same} of {n} choice.",
        "You guessed {name}'s move in {same} of {n} choices.",
        len(guesses),
        name=name,
        same=sum(guess.is_same for guess in guesses),
    )
