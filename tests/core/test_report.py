"""What a review comes to, and what an onlooker is told."""

from random import Random

import pytest
from msgspec.structs import replace

from pumba_core import Catch, Draw, Suit, read_log
from pumba_core.analysis.account import Account, account_of, gifts_to
from pumba_core.analysis.advice import Option
from pumba_core.analysis.chances import both_chances, count_cards, match_chances, sight_of
from pumba_core.analysis.choices import Verdict
from pumba_core.analysis.oracle import Oracle
from pumba_core.analysis.report import Report, _cause, accuracy, praiseworthy
from pumba_core.analysis.review import Review, work_on
from pumba_core.rules import CLASSIC
from pumba_core.view import Viewer
from tests.core.test_coach import after
from tests.core.test_properties import rearranged
from tests.given import FIXTURES, cards, given, play, played_match

ALL = Viewer(sees_all=True)


def reviewed(timeline):
    review = Review(timeline)
    for job in review.jobs:
        review.record(job, work_on(job))
    return review


@pytest.mark.parametrize(
    ("account", "cause"),
    [
        (Account(0.5, 0.6, -0.2, 0.1), "cards"),
        (Account(0.5, -0.5, -0.5, 1.5), "play"),
        (Account(0.5, 0.3, 0.0, 0.2), "both"),
        (Account(0.5, -0.5, -0.1, 0.1), "cards"),
        (Account(0.33, -0.34, -0.71, 0.72), "play"),  # others' errors excuse none of one's own
    ],
)
def test_the_cause_is_what_pushed_most_towards_the_result(account, cause):
    assert _cause(account) == cause


def test_the_accounts_add_up_and_what_one_throws_away_the_others_get():
    timeline = played_match(3, replace(CLASSIC, target=10), seed=3).timeline
    review = reviewed(timeline)
    accounts = [account_of(review, seat) for seat in range(3)]
    assert list(map(sum, accounts)) == pytest.approx(
        [float(s == timeline.winner) for s in range(3)]
    )
    start, luck, own, others = map(sum, zip(*accounts, strict=True))
    assert (start, luck, own + others) == pytest.approx((1, 0, 0), abs=1e-9)
    assert own < -0.05
    assert account_of(Review(timeline.first_lines(5)), 0) is None


def test_an_error_harms_the_rival_whom_it_hits_and_helps_the_other():
    state = given("2o 7o 3o", "1c", "4b 5b 6b 7b", pile="5o", totals=(60, 60, 60))
    review = reviewed(after(state, play(0, "2o")).timeline)
    ((_choice, verdict),) = review.verdicts
    victim, bystander = (gifts_to(review, seat)[0] for seat in (1, 2))
    assert victim + bystander == pytest.approx(verdict.loss)
    assert victim < 0 < verdict.loss < bystander


def test_a_swing_that_is_given_back_is_no_turning_point():
    review = Review(read_log(FIXTURES / "v1" / "caught.jsonl"))
    line = [0.5, 0.1, 0.55, 0.5, 0.25, 0.2, 0.1, 0]
    review.chances = {n: [chance, 1 - chance] for n, chance in enumerate(line)}
    assert Report.of(review, 0).turning_point == (4, 0.5, 0.25)


def test_accuracy_weighs_each_choice_by_what_was_at_stake():
    def chose(loss, spread):
        return None, Verdict(loss, 0, (Option(Draw(0), 0.5), Option(Draw(0), 0.5 - spread)))

    assert accuracy([chose(0, 0.09), chose(0.01, 0.01)]) == 90
    assert (accuracy([chose(0.05, 0.05)]), accuracy([])) == (0, None)


def test_a_match_thrown_away_is_put_down_to_the_play():
    state = given("2o 7o", "1o", pile="5o", totals=(99, 99))
    timeline = after(state, play(0, "7o", call=True), play(1, "1o")).timeline
    review = reviewed(timeline)
    review.chances = {n: match_chances(sight_of(timeline, n, ALL)) for n in range(3)}
    loser, winner = (Report.of(review, seat) for seat in (0, 1))
    assert (loser.has_won, loser.cause, loser.accuracy) == (False, "play", 0)
    assert (loser.turning_point.position, loser.turning_point.before) == (1, pytest.approx(1, 0.1))
    assert [lesson.habit for lesson in loser.lessons] == ["held-wild"]
    assert (winner.has_won, winner.accuracy) == (True, None)


def test_a_missed_call_costs_its_chance_at_once_and_its_play_is_not_praised():
    state = given("2o 7o", "1b 3b", pile="5o", totals=(99, 99))
    timeline = after(state, play(0, "2o"), Catch(1)).timeline
    forgotten, caught = Oracle(timeline.states, timeline.moves).chances()[1:]
    assert max(forgotten[0], caught[0]) < 0.9
    judged = reviewed(timeline).judged(0)
    assert len(praiseworthy(judged[:1])) == 1
    assert praiseworthy(judged) == []


def test_a_lesson_counts_every_forgotten_call():
    timeline = read_log(FIXTURES / "v1" / "caught.jsonl")
    (lesson,) = (x for x in Report.of(reviewed(timeline), 1).lessons if x.habit == "call")
    forgotten = [n for n, state in enumerate(timeline.states[1:]) if state.catchable == 1]
    assert [choice.position for choice, _ in lesson.cases] == forgotten


@pytest.mark.parametrize("seat", [0, None])
def test_chances_rest_only_on_what_the_viewer_knows(seat):
    timeline = played_match(3, seed=5, moves=9).timeline
    seen = [both_chances(sight_of(timeline, 9, Viewer(seat, sees))) for sees in (False, True)]
    hidden = [other for other in range(3) if other != seat]
    timeline.states[9] = rearranged(timeline.states[9], 0, Random(1))
    assert timeline.states[9].hands[hidden[-1]] != timeline.states[8].hands[hidden[-1]]
    again = [both_chances(sight_of(timeline, 9, Viewer(seat, sees))) for sees in (False, True)]
    assert again[0] == seen[0]
    assert all(one != other for one, other in zip(again[1], seen[1], strict=True))
    assert list(map(sum, seen[0])) == pytest.approx([1, 1], abs=1e-6)


def test_what_a_rival_lacks_is_counted():
    state = given("4c 10o 1o 3c", "1b 3e 6b", stock="4b")
    table = after(state, play(0, "4c"), Draw(1), play(1, "4b"), play(0, "10o", "copas"))
    counted = count_cards(sight_of(table.timeline, 4, Viewer()).view)
    assert counted == (cards("4c 4b 10o"), {0: [Suit.BASTOS], 1: [Suit.COPAS]})


def test_the_chance_of_the_round_is_all_but_certain_for_a_last_card_that_fits():
    table = after(given("7o 1c 3c", "1o", "4b 5b", pile="5o"), play(0, "7o"))
    open_hands, hidden = (both_chances(sight_of(table.timeline, 1, v))[0] for v in (ALL, Viewer()))
    assert open_hands == [0, 1, 0]
    assert 0.3 < hidden[1] < 0.9
