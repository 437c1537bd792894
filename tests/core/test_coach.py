from random import Random

import pytest
from msgspec.structs import replace

from pumba_core import Catch, Player, observe, read_log
from pumba_core import events as ev
from pumba_core.analysis.advice import advise
from pumba_core.analysis.choices import Verdict, choices_in, judge
from pumba_core.analysis.luck import luck_in, rounds_in
from pumba_core.analysis.review import Review
from pumba_core.career.records import records_in, statistics
from pumba_core.log.reader import read_bytes
from pumba_core.log.writer import LogWriter, whole_log
from pumba_core.presets import PRESETS
from tests.core.test_properties import rearranged
from tests.given import FIXTURES, any_command, given, play, played_match, table_at

CAUGHT = read_log(FIXTURES / "v1" / "caught.jsonl")


def after(state, *commands):
    table = table_at(state)
    for command in commands:
        table.submit(command)
    return table


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_a_review_does_not_mark_the_move_that_a_hint_gives(rules):
    timeline = played_match(2, rules, seed=3, moves=70).timeline
    for choice in [c for c in choices_in(timeline) if c.kind == "move"][:8]:
        advice = advise(choice.view)
        chances = [option.chance for option in advice.options]
        assert chances == sorted(chances, reverse=True)
        assert {option.move for option in advice.options} == set(choice.view.legal_moves())
        assert judge(choice._replace(played=advice.move)).mark is None


def test_twin_moves_are_too_close_to_call():
    assert advise(observe.seat_view(given("5c 5e 1o", "1b 4b 6b", pile="5b"), 0, ())).is_close


def test_a_verdict_has_no_hindsight():
    state = given("2o 7o 3c", "1b 4e", pile="5o")
    verdicts = [
        judge(next(choices_in(after(world, play(0, "7o")).timeline)))
        for world in (state, rearranged(state, 0, Random(1)))
    ]
    assert verdicts[0] == verdicts[1]


def test_throwing_away_a_sure_win_is_a_blunder():
    timeline = after(given("2o 7o", "1b", pile="5o"), play(0, "7o", call=True)).timeline
    verdict = judge(next(choices_in(timeline)))
    assert (verdict.best, verdict.mark) == (play(0, "2o", call=True), "blunder")


def test_a_loss_within_the_noise_is_not_marked():
    assert (Verdict(0.04, 0.02).mark, Verdict(0.04, 0.005).mark) == (None, "mistake")


@pytest.mark.parametrize(
    ("reply", "missed"),
    [(Catch(2), [("call", 0)]), (play(1, "1o"), [("call", 0), ("catch", 1), ("catch", 2)])],
)
def test_missed_calls_and_catches_count(reply, missed):
    table = after(given("3o 4c", "1o 6e 7e", "1c 6b 7b", pile="5o"), play(0, "3o"), reply)
    choices = list(choices_in(table.timeline))
    assert [(choice.kind, choice.seat) for choice in choices] == missed
    assert judge(choices[0]).loss > 0


def test_a_missed_catch_is_a_mistake_that_costs_about_what_the_missed_call_did():
    table = after(given("3o 4c", "1o 6e", pile="5o"), play(0, "3o"), play(1, "1o", call=True))
    call, catch = (judge(choice) for choice in choices_in(table.timeline))
    assert catch.loss == pytest.approx(call.loss, rel=0.5)
    assert catch.mark


def test_chances_add_up_to_one_and_luck_to_zero():
    chances, luck = luck_in(next(rounds_in(CAUGHT)))
    assert all(sum(by_seat) == pytest.approx(1) for by_seat in chances.values())
    assert chances[CAUGHT.end] == [0, 1]
    assert sum(luck) == pytest.approx(0, abs=1e-9)
    assert luck[1] > 0.1


def test_a_log_with_undos_and_hints_only_grows_and_reads_back(tmp_path):
    table = played_match(moves=60, log=LogWriter.create(path := tmp_path / "log"))
    before, rng = path.read_bytes(), Random(2)
    table.note(ev.HintGiven(0))
    table.note(ev.MovesUndone(45))
    while not table.is_over:
        table.submit(any_command(table, rng))
    assert path.read_bytes().startswith(before)
    read_back = read_log(path)
    assert (read_back.moves, read_back.deals) == (table.timeline.moves, table.timeline.deals)
    assert read_back.is_assisted


def test_records_and_streaks():
    (ana,) = records_in(CAUGHT)
    assert (ana.name, ana.level, ana.is_assisted, ana.has_won) == ("Ana", "random", False, False)
    assert (ana.seats, ana.rounds, ana.points) == (2, 1, 54)
    assert (ana.calls_due, ana.calls_forgotten, ana.catches) == (0, 0, 1)
    won = replace(ana, has_won=True, level="expert", seats=4, rounds=3, points=6)
    won = replace(won, calls_due=4, calls_forgotten=1, catches=0)
    totals = statistics([won, won, ana, won])
    assert (totals.wins, totals.current_streak, totals.best_streak) == (3, 1, 2)
    assert (totals.points_per_round, totals.calls_forgotten, totals.catches) == (7.2, 3, 1)
    assert (totals.by_level["expert"].wins, totals.by_table_size[2].win_rate) == (3, 0)


def test_a_round_that_can_be_resumed_keeps_the_other_hands_out_of_its_review():
    table = after(given("3o 4o 6o", "1o 7o 7e", pile="5o"), play(0, "3o"), play(1, "1o"))
    assert [job.seat for job in Review(table.timeline).jobs] == [0]


def test_a_seat_that_a_bot_stood_in_for_counts_as_assisted_in_every_copy():
    table = played_match(moves=3, seated=[Player("Ana"), Player("Luis")])
    table.note(ev.SeatChanged(1, "regular"))
    rng = Random(1)
    while not table.is_over:
        table.submit(any_command(table, rng))
    copy = read_bytes(whole_log(table.timeline).encode()).timeline
    assert [record.is_assisted for record in records_in(copy)] == [False, True]


def test_with_two_people_a_round_that_can_be_resumed_is_left_out_whole():
    table = table_at(given("3o 4o 6o", "1o 7o 7e", pile="5o"), people=2)
    table.submit(play(0, "3o"))
    assert Review(table.timeline).jobs == []
