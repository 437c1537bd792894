"""Adds puzzles of one move, from matches between bots. It needs the second evaluator's weights."""

import os
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count
from pathlib import Path
from random import Random
from typing import NamedTuple, get_args

os.environ["OPENBLAS_NUM_THREADS"] = "1"

from msgspec.structs import replace

from benchmarks.bots import SECOND_WEIGHTS
from pumba_core.analysis.advice import Option, rng_for
from pumba_core.analysis.choices import Choice, Verdict, choices_in, same_move
from pumba_core.analysis.evidence import TOPICS, Fact, Topic, evidence_for
from pumba_core.bots import BUILT_IN
from pumba_core.commands import Play, TurnCommand
from pumba_core.log.timeline import Timeline
from pumba_core.puzzles.puzzle import LEVELS, Puzzle, Theme
from pumba_core.search import WEIGHTS
from pumba_core.search.budget import SECOND_LOOK, Budget
from pumba_core.search.valuation import Gap, Search
from pumba_core.view import SeatView
from scripts.collection import add_to_collection, match_to_mine

SEED = 17  # a new one for each addition, since it starts each id
THEMES: tuple[Theme, ...] = get_args(Theme)[1:-1]
EACH = 36
MOST_OBVIOUS = 18  # of a theme's, that `regular` would get right
MOST_ALIKE = 20  # of a theme's, with the same evidence
LARGE = Budget(deals=1500, depth=10)
MARGIN, SURE = 0.03, 4  # over every other move: in the chance of winning, and in standard errors

_TABLES = [(2, "classic"), (3, "classic"), (2, "casa"), (2, "classic"), (4, "classic")]
_TABLES += [(3, "fournier")]
_THEMES: dict[Topic, Theme] = {
    "points": "points",
    "follow": "shape",
    "one-suit": "shape",
    "tempo": "shape",
}


class Kind(NamedTuple):
    theme: Theme
    fact: Fact
    misses: int  # by the bots that play by rules of thumb: `regular` counts double


def kind_of(search: Search, in_order: list[TurnCommand]) -> Kind | None:
    """Return a puzzle's kind, or None unless a fact tells the best move from each of the others."""
    view, (best, *others) = search.view, in_order
    main, *lesser = (next(evidence_for(best, view, other), None) for other in others)
    if not main or not all(lesser):
        return None
    if not (theme := _theme_of(view, best, others[0], main.fact)):
        return None
    regular, greedy = (
        not same_move(BUILT_IN[bot]().choose(view, Random(0)), best)
        for bot in ("regular", "greedy")
    )
    return Kind(theme, main.fact, 2 * regular + greedy)


def _theme_of(view: SeatView, best: TurnCommand, second: TurnCommand, fact: Fact) -> Theme | None:
    card, other = (move.card if isinstance(move, Play) else None for move in (best, second))
    if card and not other:
        return None  # to play rather than draw is no puzzle
    if card and view.rules.card(card).draws and _can_chain(view):
        return "twos"
    if TOPICS[fact] == "lack":
        return "lacks"
    if bool(card and view.is_wild(card)) != bool(other and view.is_wild(other)):
        return "wilds"
    return _THEMES.get(TOPICS[fact])


def _can_chain(view: SeatView) -> bool:
    return sum(bool(view.rules.card(held).draws) for held in view.hand) > 1


def _may_be_wanted(view: SeatView, found: list[Kind]) -> bool:
    """Return whether a position could suit a theme that still needs puzzles."""
    wanted = {theme for theme in THEMES if sum(kind.theme == theme for kind in found) < EACH}
    if not any(view.is_wild(card) for card in view.options.playable):
        wanted -= {"wilds", "twos"}
    return bool(wanted if _can_chain(view) else wanted - {"twos"})


def clear_ranking(view: SeatView, weights: Path) -> tuple[Option, ...] | None:
    """Return every move, valued at the large budget, or None if the best is not clear."""
    values = Search(view, Random(weights.name), weights).values(view.legal_moves(), LARGE)
    best, *others = in_order = sorted(values, key=lambda move: -values[move].sum())
    gaps = (Gap.between(values[best], values[other]) for other in others)
    if all(gap.mean >= max(MARGIN, SURE * gap.error) for gap in gaps):
        return tuple(Option(move, round(float(values[move].mean()), 4)) for move in in_order)
    return None


def is_wanted(kind: Kind | None, found: list[Kind]) -> bool:
    if kind is None:
        return False
    others = [other for other in found if other.theme == kind.theme]
    is_too_obvious = kind.misses < 2 and sum(other.misses < 2 for other in others) >= MOST_OBVIOUS
    is_too_alike = sum(other.fact == kind.fact for other in others) >= MOST_ALIKE
    return len(others) < EACH and not is_too_obvious and not is_too_alike


def _promising(timeline: Timeline, found: list[Kind]) -> Iterator[tuple[Choice, Search]]:
    """Yield the choices that quick searches suggest are puzzles. Few are."""
    for choice in choices_in(timeline):
        view = choice.view
        is_plain = view.catchable is None and not view.rebuilds and 1 < len(view.hand) <= 7
        if choice.kind != "move" or not is_plain or not 1 < len(view.legal_moves()) <= 7:
            continue
        if not _may_be_wanted(view, found):
            continue
        search = Search(view, rng_for(view))
        for look in (search.glance, partial(search.ranking, SECOND_LOOK)):
            ranking = look()
            lead = min(value.behind for value in list(ranking.values())[1:])
            if lead < MARGIN or not is_wanted(kind_of(search, list(ranking)), found):
                break
        else:
            yield choice, search


def mine(found: list[Kind], number: int) -> tuple[Counter[str], tuple[Kind, Puzzle] | None]:
    """Return what was tried in a match, and one puzzle at most, so that no two share a round."""
    timeline, tried = match_to_mine(SEED, number, *_TABLES[number % len(_TABLES)]), Counter[str]()
    for choice, search in _promising(timeline, found):
        tried["looked into"] += 1
        if not (options := clear_ranking(choice.view, WEIGHTS)):
            continue
        best, *_ = moves = [option.move for option in options]
        if not (kind := kind_of(search, moves)) or not is_wanted(kind, found):
            continue
        tried["clear"] += 1
        opinion = clear_ranking(choice.view, SECOND_WEIGHTS)
        tried["clear, but the other evaluator's is another"] += bool(
            opinion and opinion[0].move != best
        )
        if opinion and opinion[0].move == best:
            tried["confirmed"] += 1
            verdict = Verdict(options=options)
            puzzle = Puzzle.of(timeline, choice, verdict, f"{SEED}-{number}-{choice.position}")
            return tried, (kind, replace(puzzle, theme=kind.theme, played=None))
    return tried, None


def graded(found: list[tuple[Kind, Puzzle]]) -> Iterator[Puzzle]:
    """Yield the puzzles with levels: by the bots that miss them, and then by moves and margin."""

    def difficulty(entry: tuple[Kind, Puzzle]) -> tuple[int, float]:
        kind, puzzle = entry
        return kind.misses, len(puzzle.verdict.options) / puzzle.verdict.lead

    for theme in THEMES:
        in_order = sorted((entry for entry in found if entry[0].theme == theme), key=difficulty)
        for index, (_, puzzle) in enumerate(in_order):
            yield replace(puzzle, level=1 + LEVELS * index // len(in_order))


def main() -> None:
    found, tried = list[tuple[Kind, Puzzle]](), Counter[str]()
    with ProcessPoolExecutor() as pool:
        for start in count(0, 24):
            batch = partial(mine, [kind for kind, _ in found])
            for counts, entry in pool.map(batch, range(start, start + 24)):
                tried += counts
                if entry and is_wanted(entry[0], [kind for kind, _ in found]):
                    found.append(entry)
            themes = Counter(kind.theme for kind, _ in found)
            print(f"{start + 24} matches: {dict(tried)}; kept {dict(themes)}", flush=True)
            add_to_collection(graded(found))
            if len(found) == EACH * len(THEMES):
                return


if __name__ == "__main__":
    if not SECOND_WEIGHTS.exists():
        raise SystemExit(f"Train {SECOND_WEIGHTS.name} first: see docs/evaluator.md")
    main()
