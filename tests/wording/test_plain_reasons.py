"""Plain reasons as they are read: short, about cards in sight, and with the better move in them."""

import re
from functools import cache

import pytest

from pumba_core import Draw, Play
from pumba_core.analysis.evidence import Evidence, Fact
from pumba_core.analysis.explanation import Contrast
from pumba_core.analysis.reasons import Cause, Reason
from pumba_tui.wording.coaching import explanation, hint
from pumba_tui.wording.evidence import reason_in_words
from pumba_tui.wording.language import Reader
from tests.core.test_evidence import evidence_in, some_matches
from tests.given import given, play, table_at
from tests.reading import cards_named, is_plain, numbers_in

NAMES = [f"María {letter}" for letter in "ABCDEFGH"]


@cache
def cases():
    """Return some dozens of each fact, each with the state in which it was found."""
    by_kind = {}
    for timeline in some_matches():
        for position, move, _other, found in evidence_in(timeline):
            kind = found.fact, min(found.amount, 4), type(move), getattr(move, "suit", None)
            by_kind.setdefault(kind, []).append((timeline.states[position], move, found))
    return [case for alike in by_kind.values() for case in alike[:40]]


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_reason_is_short_names_its_move_and_no_hidden_card(language):
    with Reader(language).reading():
        for state, move, found in cases():
            told = reason_in_words(found, NAMES)
            assert is_plain(told), told
            in_sight = {card.value for card in (*state.hands[move.seat], *state.discards)}
            assert set(cards_named(told)) <= in_sight, told
            if isinstance(move, Play):
                assert move.card.value in cards_named(told), told
            else:
                order = "draw|roba" if isinstance(move, Draw) else "pass|pasa"
                assert re.search(rf"\b({order})\b", told.split(". ")[-1].lower()), told


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_rivals_count_is_the_one_at_the_table(language):
    counted = 0
    with Reader(language).reading():
        for state, _move, found in cases():
            told = reason_in_words(found, NAMES)
            if said := re.match(r"(María .) (still has|has|aún tiene|tiene) (\w+) car", told):
                assert numbers_in(told) == [len(state.hands[NAMES.index(said[1])])], told
                counted += 1
    assert counted > 100


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("cards", [1, 2, 7])
@pytest.mark.parametrize("fact", [Fact.FORGOT_CALL, Fact.MISSED_CATCH])
def test_a_missed_call_or_catch_has_a_short_reason(language, cards, fact):
    with Reader(language).reading():
        told = reason_in_words(Evidence(fact, 1, cards), NAMES)
    assert is_plain(told), told
    assert "¡Pumba!" in told


def test_the_readers_checks_can_fail():
    assert is_plain("Paco has one card. Play the 7 of copas, and keep the 2 of oros.")
    assert not is_plain("Paco has one card, and you have 3.")
    assert not is_plain("Play it. Then wait. Then win.")
    assert not is_plain(f"{'Very ' * 20}long.")
    assert not is_plain("You draw 0.1 cards.")


def contrast_and_reason():
    view = table_at(given("2o 7o", "1b", pile="5o")).seat_view(0)
    contrast = Contrast(view, play(0, "2o"), play(0, "7o"))
    return contrast, Reason(Cause.GOES_OUT, 1, 0.4, 1, contrast.evidence())


def test_with_no_plain_reason_or_no_measured_gain_a_move_only_does_better():
    contrast, reason = contrast_and_reason()
    for unexplained in (None, reason._replace(evidence=None)):
        assert explanation(contrast, unexplained, NAMES) == "The 2 of oros does better."


def test_a_hint_with_no_room_for_its_reason_says_how_to_see_it():
    assert hint(*contrast_and_reason(), NAMES, 40, "w") == "The 2 of oros. Press w to see why."
    assert "go out with the 7 of oros" in hint(*contrast_and_reason(), NAMES, 160, "w")
