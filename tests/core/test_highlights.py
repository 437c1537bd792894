"""Highlights, and the names of positions."""

import pytest

from pumba_core import Rules
from pumba_core.analysis.highlights import highlights_of
from pumba_core.analysis.luck import luck_in, rounds_in
from pumba_core.events import PlayerEliminated
from pumba_core.log.positions import RoundMove, position_of, round_move_at
from pumba_core.presets import PRESETS
from tests.given import played_match


def chances_in(timeline):
    return {at: c for round in rounds_in(timeline) for at, c in luck_in(round).chances.items()}


@pytest.mark.parametrize("rules", [*PRESETS.values(), Rules(target=10)])
@pytest.mark.parametrize("seats", [2, 4, 6])
def test_five_to_ten_highlights_run_in_order_to_the_end_with_every_elimination(seats, rules):
    timeline = played_match(seats, rules, seed=seats).timeline
    found = highlights_of(timeline, chances_in(timeline))
    positions = [each.position for each in found]
    assert 5 <= len(found) <= 10
    assert positions[-1] == timeline.end
    for each, previous in zip(found, [0, *positions], strict=False):
        assert previous <= each.start < each.position
        assert timeline.states[each.start].round == timeline.states[each.position].round
    for position, move in enumerate(timeline.moves, 1):
        assert position in positions or PlayerEliminated not in map(type, move)


def test_the_largest_swings_are_picked_and_told_of_whoever_they_moved_most():
    timeline = played_match(3).timeline
    jump = timeline.deals[0] + 9
    chances = {
        at: [0.4, 0.3, 0.3] if at < jump else [0.25, 0.15, 0.6] for at in range(1, timeline.end + 1)
    }
    found = highlights_of(timeline, chances)
    assert len(found) == 5
    assert (jump, 2, 0.3, 0.6) in [each[1:] for each in found]


def test_a_match_with_hardly_a_move_has_as_many_highlights_as_moves():
    for moves in (0, 1, 3):
        timeline = played_match(3, moves=moves).timeline
        assert len(highlights_of(timeline, chances_in(timeline))) == max(0, moves - 1)


def test_every_position_has_a_name_that_leads_back_to_it():
    timeline = played_match(3).timeline
    names = [round_move_at(timeline, position) for position in range(1, timeline.end + 1)]
    assert [position_of(timeline, name) for name in names] == list(range(1, timeline.end + 1))
    assert [str(name) for name in names[:2]] == ["1:0", "1:1"]
    assert [name.round for name in names] == [state.round for state in timeline.states[1:]]
    beyond = (0, 0), (1, -1), (1, timeline.deals[1] - 1), (len(timeline.deals) + 1, 0)
    assert {position_of(timeline, RoundMove(*each)) for each in beyond} == {None}
