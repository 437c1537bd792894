"""The commentary: true, fair to hidden cards and to the future, and never monotonous."""

import re
from collections import Counter
from itertools import pairwise
from random import Random

import pytest
from msgspec.structs import replace

from pumba_core.analysis.commentary.commentator import Commentator
from pumba_core.analysis.pace import CHOICE, CLIMAX, FORCED, THREAT, pace
from pumba_core.bots import BUILT_IN, CAST
from pumba_core.cards import CLASSIC_DECK
from pumba_core.log.writer import whole_log
from pumba_core.phase import IN_ROUND
from pumba_core.rules import CLASSIC, Rules
from pumba_core.simulate import play_to_end
from pumba_core.table import Table
from pumba_core.view import Viewer
from pumba_tui.match.lineup import seat_players
from pumba_tui.wording.commentary import PATTERNS, commentary, lines_of
from pumba_tui.wording.language import Reader
from tests.core.test_coach import after
from tests.fact_checker import FactChecker
from tests.given import given, play, random_table

VIEWERS = {"all hands": Viewer(sees_all=True), "one seat": Viewer(0), "no hands": Viewer()}
_QUICK_CAST = [bot for bot, character in CAST.items() if character.is_quick]


def played(seed, seats=4, rules=CLASSIC):
    bots = Random(seed).sample(_QUICK_CAST, min(seats, len(_QUICK_CAST)))
    bots += ["regular"] * (seats - len(bots))
    table = Table.start(seat_players([], bots), rules, seed=seed)
    play_to_end(table, [BUILT_IN[bot]() for bot in bots])
    return table.timeline


def at_random_table(seed):
    return played(seed, *random_table(Random(seed)))


def check(timeline):
    """Return each line for each kind of viewer, and whether the checker finds it true."""
    checker, seats = FactChecker(whole_log(timeline)), len(timeline.players)
    return [
        (line, checker.is_true(line.text, line.position, viewer.open_seats(seats)))
        for viewer in VIEWERS.values()
        for line in commentary(timeline, viewer)
    ]


def test_every_sentence_is_true_at_random_tables():
    matches = [at_random_table(seed) for seed in range(6000, 6100)]
    matches.append(played(15, 6, Rules(rounds=3)))  # whose last round starts level, as few do
    checked = [each for timeline in matches for each in check(timeline)]
    print(sum(match.end for match in matches), "positions,", len(checked), "lines")
    assert [line for line, is_true in checked if not is_true] == []
    every_pattern = {pattern for patterns in PATTERNS.values() for pattern in patterns}
    assert every_pattern - {line.pattern for line, _ in checked} == set()


def test_the_checker_finds_out_wrong_names_figures_and_hidden_cards():
    timeline = played(1)
    checker, everyone = FactChecker(whole_log(timeline)), range(4)
    names = [player.name for player in timeline.players]
    open_lines = commentary(timeline, VIEWERS["all hands"])
    for line in open_lines:
        if re.search(r"\d+ (point|card)", line.text):
            wrong = re.sub(r"\d+(?= (point|card))", lambda n: str(int(n[0]) + 1), line.text)
            assert not checker.is_true(wrong, line.position, everyone), wrong
        if "goes out, and" in line.text or "¡Pumba!" in line.text:
            wrong = line.text.replace(names[line.seat], names[line.seat - 1])
            assert not checker.is_true(wrong, line.position, everyone), wrong
    about_cards = [
        line for line in open_lines if re.search(r"{(card|play|other_card)}", line.pattern)
    ]
    assert len(about_cards) > 20
    assert not any(checker.is_true(line.text, line.position, ()) for line in about_cards)


@pytest.fixture(scope="module")
def hundred_matches():
    return [played(seed) for seed in range(5000, 5100)]


@pytest.mark.parametrize("viewer", VIEWERS.values(), ids=VIEWERS)
def test_no_pattern_is_over_a_tenth_or_comes_twice_running(hundred_matches, viewer):
    told = [commentary(match, viewer) for match in hundred_matches]
    counts = Counter(line.pattern for lines in told for line in lines)
    ((commonest, count),) = counts.most_common(1)
    spoken = sum(len({line.position for line in lines}) for lines in told)
    share = spoken / sum(match.end for match in hundred_matches)
    print(
        f"{counts.total()} lines, {share:.0%} of moves; {count / counts.total():.1%}: {commonest}"
    )
    assert count <= counts.total() / 10
    assert all(one.pattern != other.pattern for lines in told for one, other in pairwise(lines))
    assert share < 1 / 3


@pytest.mark.parametrize("seed", range(6))
def test_a_line_owes_nothing_to_later_moves_or_to_how_its_position_was_reached(seed):
    timeline, viewer = at_random_table(seed), Viewer(sees_all=True)
    whole, seeking = commentary(timeline, viewer), Commentator(timeline, viewer)
    for position in Random(seed).choices(range(1, timeline.end), k=12):
        so_far = [line for line in whole if line.position <= position]
        assert commentary(timeline.first_lines(position), viewer) == so_far
        assert lines_of(seeking.in_match(position), timeline) == so_far


@pytest.mark.parametrize("seat", [0, None])
@pytest.mark.parametrize("seed", range(6))
def test_a_line_and_the_pace_owe_nothing_to_hidden_cards(seed, seat):
    def broadcast():
        paces = [pace(timeline, position, Viewer(seat)) for position in range(timeline.end)]
        return commentary(timeline, Viewer(seat)), paces

    timeline, rng = at_random_table(seed), Random(seed)
    told = broadcast()
    for position, state in enumerate(timeline.states):
        if state.phase in IN_ROUND:
            hands = tuple(
                hand if owner == seat else tuple(rng.sample(CLASSIC_DECK, len(hand)))
                for owner, hand in enumerate(state.hands)
            )
            timeline.states[position] = replace(state, hands=hands, stock=state.stock[::-1])
    assert broadcast() == told


def story(viewer, *commands, language="en"):
    """Ana leaves Paco to move, with Lucía next on one card."""
    table = after(given("5c 1b 3b", "2c 4c 6e", "7c", pile="5o"), play(0, "5c"), *commands)
    with Reader(language).reading():
        return [line.text for line in commentary(table.timeline, viewer)]


def test_a_threat_is_previewed_and_then_answered():
    threat = "Lucía needs only to play the 7 of copas. Paco has an answer: the 2 of copas."
    missed = "Paco doesn't, and plays the 4 of copas. The way is open for Lucía."
    stopped = "Paco plays the 2 of copas, and Lucía has to wait."
    assert story(VIEWERS["all hands"], play(1, "4c")) == [threat, missed]
    assert story(VIEWERS["all hands"], play(1, "2c")) == [threat, stopped]
    assert story(Viewer(1), play(1, "4c")) == [
        "Lucía has one card left. Paco can attack with the 2 of copas.",
        "Paco holds back, and plays the 4 of copas.",
        "Lucía has one card, and the turn. Will it go on copas?",
    ]
    assert story(Viewer(1), language="es") == [
        "Lucía está a una carta. Paco puede atacar con el 2 de copas."
    ]


@pytest.mark.parametrize(
    ("hands", "expected"),
    [
        (("5c 1b", "1e 3e"), FORCED),
        (("5c 1o", "1e 3e"), CHOICE),
        (("5c 1b", "1e"), THREAT),
        (("5c", "1e 3e"), CLIMAX),
        (("4c", "1e 3e"), FORCED),
    ],
)
def test_the_pace_follows_the_drama(hands, expected):
    assert pace(after(given(*hands, pile="5o")).timeline, 0, VIEWERS["all hands"]) == expected
