"""What a bot does in a person's seat is never charged to the person."""

import json

import pytest

from pumba_core import Player, Rules, Table, read_log
from pumba_core.analysis.choices import choices_in
from pumba_core.analysis.debrief import debriefs_of
from pumba_core.bots import BUILT_IN
from pumba_core.events import MovesUndone, SeatChanged
from pumba_core.log.writer import whole_log
from pumba_core.simulate import play_to_end
from pumba_tui.cli import main
from pumba_tui.coach.summaries import ReviewSummaries
from pumba_tui.wording.review import opening
from tests.given import given, play, table_at
from tests.seating import folders, save

AWAY, BACK = SeatChanged(0, "regular"), SeatChanged(0, None)


def after(state, *steps, people=1):
    table = table_at(state, people=people)
    for step in steps:
        (table.note if isinstance(step, SeatChanged | MovesUndone) else table.submit)(step)
    return table.timeline


def charged(timeline):
    return [(choice.position, choice.kind) for choice in choices_in(timeline) if choice.seat == 0]


def test_a_turn_that_a_bot_finishes_is_not_the_persons_but_the_very_next_move_is():
    state = given("2o 7o 3o 4o", "1b 3b", pile="5o")
    assert charged(after(state, play(0, "2o"), play(0, "7o"))) == [(0, "move"), (1, "move")]
    assert charged(after(state, AWAY, play(0, "2o"), BACK, play(0, "7o"))) == [(1, "move")]


def test_a_move_that_is_undone_and_made_again_belongs_to_whoever_made_it_last():
    state, move = given("7o 3o 4o", "1b 3b", pile="5o"), play(0, "7o")
    assert charged(after(state, AWAY, move, BACK, MovesUndone(1), move)) == [(0, "move")]


def test_a_stand_ins_missed_call_is_not_the_persons():
    state = given("3o 4c", "1b 3b", pile="5o")
    assert charged(after(state, play(0, "3o"))) == [(0, "call")]
    assert charged(after(state, AWAY, play(0, "3o"), BACK)) == []


UNCALLED, REPLY = play(1, "3o"), play(0, "1o")


@pytest.mark.parametrize(
    ("steps", "missed"),
    [
        ([UNCALLED, REPLY], [(1, "catch")]),
        ([AWAY, BACK, UNCALLED, REPLY, AWAY], [(1, "catch")]),
        ([AWAY, UNCALLED, REPLY], []),
        ([UNCALLED, AWAY, REPLY, BACK], []),
        ([AWAY, UNCALLED, BACK, REPLY], []),
    ],
)
def test_a_person_misses_a_catch_only_if_they_had_the_whole_chance(steps, missed):
    assert charged(after(given("1o 6e 7e", "3o 4c", pile="5o", turn=1), *steps)) == missed


def test_who_takes_over_from_a_bot_is_not_charged_with_its_earlier_moves():
    state, move = given("7o 3o 4o", "1b 3b", pile="5o"), play(0, "7o")
    assert charged(after(state, move, people=0)) == [(0, "move")]
    assert charged(after(state, move, SeatChanged(0, None, "Eva"), people=0)) == []


def test_a_match_that_a_stand_in_throws_away_is_laid_to_the_stand_in():
    state = given("2o 12o", "1o", pile="5o", totals=(5, 0), rules={"target": 10})
    timeline = after(state, AWAY, play(0, "12o", call=True), BACK, play(1, "1o"), people=2)
    loser, winner = debriefs_of(timeline).values()
    assert (loser.mistakes, loser.moments, loser.accuracy) == (0, [], None)
    assert loser.account.own_errors == 0
    assert winner.account.others_errors == -loser.account.others_errors > 0.4
    assert opening(loser)[:2] == [
        "You lost to Paco in round 1; a bot played some of your turns.",
        "It was mostly the mistakes that others made, that bot included.",
    ]
    assert "the other players' mistakes" in opening(winner)[1]


def test_the_printed_review_the_statistics_and_the_puzzles_charge_nothing(capsys):
    table = Table.start([Player("Ana"), Player("Paco", "random")], Rules(target=20), seed=1)
    table.note(SeatChanged(0, "random"))
    play_to_end(table, [BUILT_IN["random"]()] * 2)
    path = save("away", whole_log(table.timeline))
    assert main(["review", "--json", str(path)]) == 0
    review = json.loads(capsys.readouterr().out)
    ana, paco = review["players"]
    assert (ana["choices"], ana["lessons"], ana["account"]["own_errors"]) == (0, [], 0)
    assert {mark["seat"] for mark in review["marked"]} == {1}
    assert ana["account"]["others_errors"] == pytest.approx(
        -sum(paco["account"][share] for share in ("own_errors", "others_errors"))
    )
    summaries = ReviewSummaries(folders())
    assert summaries.of(read_log(path), 0).choices == 0
    assert summaries.own_mistakes({}, "Ana", ()) == []
