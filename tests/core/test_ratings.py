from collections import Counter
from math import log10
from random import Random

import pytest

from benchmarks.intervals import coverage, tally_of, until_clear, win_rate_coverage
from pumba_core.ratings import lead, ranking, ratings
from pumba_core.rules import CLASSIC
from pumba_core.simulate import Series
from pumba_core.tally import NOBODY, Result, SetResult, Tally
from pumba_core.tournament import Tournament
from tests.given import players


def sets(counts):
    """Return a tally from such as `{"01:00": 3}`: bot 0 won both matches of three sets with 1."""
    found = Counter()
    for text, count in counts.items():
        found[SetResult(*(tuple(map(int, part)) for part in text.split(":")))] = count
    return Tally(sets=found)


def test_two_bots_are_rated_by_elos_formula_from_the_first():
    first, second = ratings(sets({"01:00": 10, "01:01": 20, "01:11": 30}), 2)
    assert first == (0, 0, 0)
    assert second.points == pytest.approx(400 * log10(80 / 40), abs=0.01)


@pytest.mark.parametrize("seats", [2, 4])
def test_at_the_fit_each_bot_is_expected_to_win_what_it_did(seats):
    tally = tally_of([0, 100, -50, 300, 20], seats, 30, "seats", Random(1))
    weights = [10 ** (rating.points / 400) for rating in ratings(tally, 5)]
    for bot in range(5):
        expected = sum(
            count * seats * weights[bot] / sum(weights[each] for each in group)
            for (group, _winners), count in tally.sets.items()
            if bot in group
        )
        assert expected == pytest.approx(tally.wins(bot), abs=0.001)


@pytest.mark.parametrize("luck", ["none", "seats", "bots"])
@pytest.mark.parametrize("seats", [2, 4])
def test_intervals_hold_the_truth(seats, luck):
    assert 0.93 <= coverage(seats, 20, luck, tournaments=400) <= 0.97
    assert 0.93 <= win_rate_coverage(seats, 60, luck, series=400) <= 0.97


def test_the_same_wins_give_a_wider_interval_when_they_come_in_whole_sets():
    swept, split = sets({"01:00": 60, "01:11": 40}), sets({"01:00": 20, "01:01": 80})
    assert swept.interval(0) == pytest.approx((0.5020, 0.6906), abs=1e-3)  # Wilson's, 60 of 100
    assert 0.55 < split.interval(0)[0] < split.interval(0)[1] < 0.65
    wide, narrow = (ratings(tally, 2)[1] for tally in (swept, split))
    assert wide.high - wide.low > 2 * (narrow.high - narrow.low)


def test_a_few_split_sets_do_not_pass_for_certainty():
    tally = sets({"01:01": 3})
    assert tally.interval(0)[0] < 0.3
    assert ratings(tally, 2)[1].low < -100


@pytest.mark.parametrize("count", [1, 20, 500_000])
def test_a_sweep_has_the_exact_bound_for_its_number_of_sets(count):
    chance = 0.025 ** (1 / count)
    bound = 400 * log10(chance / (1 - chance))
    up, down = (ratings(sets({each: count}), 2)[1] for each in ("01:11", "01:00"))
    assert (up.low, up.high) == (pytest.approx(bound, abs=1), None)
    assert (down.low, down.high) == (None, pytest.approx(-bound, abs=1))
    assert max(0, up.low) < up.points == pytest.approx(-down.points)
    assert up.points < 3000


def test_a_bot_that_loses_everything_leaves_the_others_ratings_alone():
    pair = {"01:00": 9, "01:01": 14, "01:11": 3}
    rated = ratings(sets(pair | {"02:00": 26, "12:11": 26}), 3)
    assert rated[1] == pytest.approx(ratings(sets(pair), 2)[1], abs=5)
    assert rated[2].low is None
    assert rated[2].points < rated[2].high < rated[1].low


def test_when_the_first_bot_loses_everything_the_others_are_still_ranked():
    tally = sets({"01:11": 50, "02:22": 50, "12:22": 30, "12:12": 15, "12:11": 5})
    rated = ratings(tally, 3)
    assert [each.high for each in rated] == [0, None, None]
    assert (ranking([each.points for each in rated]), lead(tally, 3)) == ([2, 1, 0], (2, 1, True))


def test_small_lopsided_tournaments_have_each_rating_within_its_interval():
    rng = Random(2)
    for _ in range(150):
        points = [rng.gauss(0, 600) for _ in range(rng.randint(2, 7))]
        seats = rng.randint(2, min(4, len(points)))
        tally = tally_of(points, seats, rng.randint(1, 3), "bots", rng)
        for rating, low, high in ratings(tally, len(points)):
            assert -4000 < (-3999 if low is None else low) <= rating
            assert rating <= (3999 if high is None else high) < 4000


def test_bots_that_have_not_played_or_have_all_forfeited_are_unknown():
    forfeited = Tally()
    forfeited.add(Result(0, (0, 1), NOBODY))
    for tally in Tally(), forfeited, sets({"01:01": 1}):
        assert ratings(tally, 3)[2] == (0, None, None)
        assert not lead(tally, 3).is_clear


def test_a_tally_does_not_grow_with_its_matches():
    tally = tally_of([0, 0, 0], 2, 3000, "none", Random(1))
    assert (tally.matches, len(tally.sets)) == (18_000, 9)


def test_every_group_has_each_set_of_deals_from_every_seat():
    series = Series(tuple(players(5)), CLASSIC, seed=1, group_size=3)
    groups = Counter()
    for first in range(0, 60, 3):
        seatings = [series.places(first + n) for n in range(3)]
        assert len({series.table_seed(first + n) for n in range(3)}) == 1
        assert all(sorted(seat) == sorted(seatings[0]) for seat in zip(*seatings, strict=True))
        groups[frozenset(seatings[0])] += 1
    assert (len(groups), set(groups.values())) == (10, {2})


def test_equal_bots_are_seldom_called_different():
    rng = Random(1)
    verdicts = Counter(until_clear(0, 150, "bots", rng).verdict for _ in range(200))
    assert verdicts["unclear"] >= 190


@pytest.mark.parametrize(("gap", "verdict"), [(100, "better"), (-100, "worse"), (0, "unclear")])
def test_the_sequential_test_stops_when_it_knows(gap, verdict):
    event = until_clear(gap, 10**6, "seats", Random(1))
    assert (event.verdict, event.matches_left) == (verdict, range(0))
    assert event.tally.matches < (600 if gap else 60_000)
    assert Tournament.decode(event.encode()) == event
