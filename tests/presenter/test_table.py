"""What a table offers, whichever face draws it."""

import pytest
from hypothesis import given as for_any
from hypothesis import settings
from hypothesis import strategies as st

from pumba_core import Catch, Deal, Player, Table
from pumba_core.cards import Suit
from pumba_core.commands import Play
from pumba_core.presets import PRESETS
from pumba_core.refusals import Refusal
from pumba_core.view import Viewer
from pumba_tui.match.messages import Call
from pumba_tui.presenter.table import NameSuit, Preferences, present
from pumba_tui.wording.prompts import refused
from tests.given import given, play, table_at, when


def view_of(state, seat):
    return table_at(state, people=len(state.hands)).timeline.view(0, Viewer(seat))


@settings(max_examples=12, deadline=None, derandomize=True, database=None)
@for_any(st.sampled_from(sorted(PRESETS)), st.integers(0, 999), st.randoms(use_true_random=False))
def test_a_card_is_live_just_when_the_rules_take_it_and_else_says_what_they_would(name, seed, rng):
    table = Table.start([Player(each) for each in "ABC"], PRESETS[name], seed=seed)
    table.submit(Deal())
    while table.turn is not None and table.timeline.end < 60:
        for seat in range(3):
            view = table.timeline.view(table.timeline.end, Viewer(seat))
            shown = present(view, Preferences())
            for card, control in shown.cards.items():
                suit = Suit.OROS if isinstance(control.intent, NameSuit) else None
                try:
                    table.check(Play(seat, card, suit))
                except Refusal as refusal:
                    assert (control.intent, control.refusal) == (None, refused(type(refusal), view))
                else:
                    assert control.is_live
            if shown.draw.is_live:
                table.check(shown.draw.intent)
        table.submit(rng.choice(table.seat_view(table.turn).legal_moves()))


def test_a_missed_call_on_a_stacked_two_shows_the_catch_and_the_stack():
    state = given("2o 7e", "3c 4c 1b", pile="5o", rules={"stack_twos": True})
    shown = present(view_of(when(state, play(0, "2o"))[1], 1), Preferences())
    assert shown.prompt == (
        "Ana didn't call! · Your turn: you need a 2 to answer, so draw 2",
        "alarm",
    )
    assert (shown.catch.intent, shown.catch.is_lit) == (Catch(1), True)


@pytest.mark.parametrize("hand", ["12o 3o 1c 1e", "12o 3c 1c 1e"])
def test_the_prompt_uses_the_word_on_the_button(hand):
    state = given(hand, "4c 6c", pile="5o", rules={"kings_again": True})
    shown = present(view_of(when(state, play(0, "12o"))[1], 0), Preferences())
    assert shown.prompt.text.endswith(shown.draw.label.lower())


def test_without_tip_offs_the_call_and_the_catch_give_nothing_away():
    quiet = Preferences(has_tip_offs=False)
    views = [
        view_of(given("7o", "3o 4c", pile="5o", turn=1, catchable=each), 1) for each in (0, None)
    ]
    first, second = (present(view, quiet) for view in views)
    assert first.prompt == second.prompt
    assert [(each.catch.is_live, each.catch.is_lit) for each in (first, second)] == [
        (True, False)
    ] * 2


def test_a_lit_call_goes_with_the_play_and_can_be_put_out():
    view = view_of(given("7o 6o", "3o 4c", pile="5o"), 0)
    shown = present(view, Preferences(wants_to_call=True))
    assert (shown.cards["7o"].intent, shown.call.intent) == (play(0, "7o", call=True), Call(False))
