"""Asking a question until it is answered, by a choice's number or by its name."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from inspect import isawaitable
from typing import Generic, NoReturn, TypeVar

from pumba_tui.plain import vocabulary
from pumba_tui.plain.console import Console, Outdated
from pumba_tui.plain.vocabulary import Word
from pumba_tui.wording import plain
from pumba_tui.wording.language import LANGUAGES, Reader, _
from pumba_tui.wording.typed import nearest

T = TypeVar("T")

Action = Callable[[], object]  # awaited, if it returns something that can be
Words = Mapping[Word, Action]


class Cancelled(Exception):
    """The person has asked to go back from a menu, or to leave a table."""


@dataclass
class Question(Generic[T]):
    lines: Sequence[str] = ()
    choices: Mapping[str, T] = field(default_factory=dict)  # by label
    on_enter: T | None = None  # for an empty line, which otherwise asks again
    is_listed: bool = True  # or else the lines say how to answer
    understand: Callable[[list[str]], T | None] | None = None  # what is not a label or a word

    def say(self, console: Console) -> None:
        console.say(*self.lines)
        if self.is_listed:
            console.say(*(f"{n}: {label}" for n, label in enumerate(self.choices, 1)))


async def perform(action: Action) -> None:
    if isawaitable(result := action()):
        await result


def cancel() -> NoReturn:
    raise Cancelled


async def ask(
    console: Console,
    build: Callable[[], Question[T]],
    words: Words | None = None,
    is_outdated: Callable[[], object] = lambda: False,
) -> T:
    """Say a question and return its answer. Raises `Cancelled`, `Outdated` or `EndOfInput`."""
    build().say(console)
    return await answer(console, build, {"back": cancel, **(words or {})}, is_outdated)


async def answer(
    console: Console,
    build: Callable[[], Question[T]],
    words: Words,
    is_outdated: Callable[[], object] = lambda: False,
) -> T:
    """Return the answer to a question that has been said, obeying any words that come first.

    `build` makes the question in the current language, so that its labels can be had in each.
    """
    own: Words = {
        "help": lambda: console.say(*plain.help_lines(list(words))),
        "repeat": lambda: build().say(console),
        "leave": cancel,
    }
    words = {**own, **words}
    while True:
        line = await _read(console, build, is_outdated)
        question, typed = build(), vocabulary.tokens(line)
        if console.is_late_answer() and line.isdecimal():
            console.say(_("The choices have just changed."))
            question.say(console)
            continue
        if _is_early(line, question) and not console.is_terminal:
            # A script cannot wait for its turn at a table with other people, so its line does.
            console.unread(line)
            await console.until(is_outdated)
            raise Outdated
        if not line and question.on_enter is not None:
            return question.on_enter
        rest = [token for token in typed if vocabulary.WORDS.get(token) != "pumba"]
        if "pumba" in words and rest and rest != typed:
            await perform(words["pumba"])
            question, typed = build(), rest
        word = vocabulary.word_in(typed) if line else "repeat"
        places = _places(typed, build, is_whole=word in words or bool(question.understand))
        if len(places) == 1:
            return list(question.choices.values())[places[0]]
        if word and word in words:
            await perform(words[word])
        elif question.understand and (found := question.understand(typed)) is not None:
            return found
        else:
            console.say(_not_understood(typed, question, words))
            question.say(console)


async def _read(
    console: Console, build: Callable[[], Question[T]], is_outdated: Callable[[], object]
) -> str:
    if is_outdated():  # by what the person has just done
        raise Outdated
    had_choices = bool(build().choices)
    try:
        return await console.read(is_outdated)
    except Outdated:
        if had_choices:
            console.note_replaced()
        raise


def _is_early(line: str, question: Question[T]) -> bool:
    """Return whether a line is an answer, at a time when nothing is being asked."""
    typed = vocabulary.tokens(line)
    is_move = vocabulary.word_in(typed) in ("draw", "pass") or vocabulary.card_in(
        [token for token in typed if vocabulary.WORDS.get(token) != "pumba"]
    )
    return not question.choices and bool(is_move or not line or line.isdecimal())


def _places(typed: list[str], build: Callable[[], Question[T]], *, is_whole: bool) -> list[int]:
    """Return the places of the choices that have this number or label, or else part of one."""
    if len(typed) == 1 and typed[0].isdecimal():
        labels_now = list(build().choices)
        if 1 <= int(typed[0]) <= len(labels_now):
            return [int(typed[0]) - 1]
        # "30" may still be "30 seconds".
        return [n for n, label in enumerate(labels_now) if vocabulary.tokens(label)[:1] == typed]
    labels: list[tuple[int, list[str]]] = []
    for language in LANGUAGES:
        with Reader(language).reading():
            labels += enumerate(map(vocabulary.tokens, build().choices))
    found = {place for place, label in labels if label == typed}
    if not (found or is_whole) and (parts := vocabulary.without_small_words(typed) or typed):
        found = {place for place, label in labels if _has_all(label, parts)}
        if len(found) > 1:  # "new" is "New match", though another label has it further on
            found = {p for p, label in labels if p in found and _has_all(label[:1], parts[:1])}
    return sorted(found)


def _has_all(label: list[str], parts: list[str]) -> bool:
    return all(any(vocabulary.is_start_of(part, word) for word in label) for part in parts)


def _not_understood(typed: list[str], question: Question[T], words: Words) -> str:
    if len(typed) == 1 and typed[0].isdecimal() and len(typed[0]) < 4:
        if not question.choices:
            return _("There is nothing to choose now.")
        missing = _("There is no choice {n}.", n=typed[0])
        if "draw" in words and question.understand:
            return f"{missing} {_('For a card, add its suit.')}"
        return missing
    known = [spelling for spelling, word in vocabulary.WORDS.items() if word in words]
    if typed and (near := nearest(" ".join(typed), known)):
        return _("Did you mean '{word}'?", word=near)
    return _("That was not understood. For the words that you can use, type help.")


async def pick(console: Console, heading: str, values: Iterable[T], name: Callable[[T], str]) -> T:
    """Ask for one of some values. Numbers are typed as they are, and not picked from a list."""
    offered = list(values)
    numbers = {str(each): each for each in offered if type(each) is int}
    if len(numbers) < len(offered):
        return await ask(console, lambda: Question([heading], {name(v): v for v in offered}))
    if len(numbers) > 4:
        advice = _("Type a number from {a} to {b}.", a=offered[0], b=offered[-1])
    else:
        advice = _("Type one of these: {numbers}.", numbers=", ".join(numbers))
    typed = await ask_text(
        console, f"{heading}. {advice}", lambda t: "" if t in numbers else advice
    )
    return numbers[typed]


async def ask_text(console: Console, prompt: str, fault_in: Callable[[str], str | None]) -> str:
    """Return a line that has no fault. An empty one, "back" or "quit" raises `Cancelled`."""
    console.say(prompt, _("To go back, just press Enter."))
    while line := await console.read():
        if len(line) > 1 and vocabulary.word_in(vocabulary.tokens(line)) in ("back", "leave"):
            break
        if not (fault := fault_in(line)):
            return line
        console.say(fault)
    raise Cancelled
