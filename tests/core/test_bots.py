from collections import Counter
from random import Random

import pytest

from pumba_core import Draw, observe
from pumba_core.bots import BUILT_IN
from tests.given import given, play


def choices(bot, state, times=1):
    view, rng = observe.seat_view(state, 0, ()), Random(1)
    return Counter(BUILT_IN[bot]().choose(view, rng) for _ in range(times))


def test_random_picks_cards_uniformly_and_then_a_suit():
    picked = choices("random", given("3o 10o 4c", "1b", pile="5o"), 4000)
    assert picked.pop(play(0, "3o")) == pytest.approx(2000, rel=0.1)
    assert list(picked.values()) == pytest.approx([500] * 4, rel=0.2)


def test_random_draws_only_when_it_can_play_nothing():
    assert list(choices("random", given("2c 4c 6c", "1b", pile="5o"), 50)) == [play(0, "2c")]
    assert list(choices("random", given("3c 4c 6c", "1b", pile="5o"), 50)) == [Draw(0)]


@pytest.mark.parametrize(
    ("hand", "rival", "move"),
    [
        ("3o 12o 4c", "1b 3b 4b", play(0, "12o")),
        ("6o 5c 3c 4c 7c", "1b 3b 4b", play(0, "5c")),
        ("2o 3o 4c 6e 7e", "1b 3b 4b 6b", play(0, "3o")),
        ("2o 3o 4c 6e 7e", "1b", play(0, "2o")),
        ("10c 3e 4e 6b", "1b 3b 4b", play(0, "10c", "espadas")),
    ],
    ids=["sheds points", "keeps its long suit", "saves wilds", "attacks", "names its long suit"],
)
def test_regular_plays_sensibly(hand, rival, move):
    assert list(choices("regular", given(hand, rival, pile="5o"))) == [move]


def test_regular_sometimes_forgets_and_sometimes_fails_to_notice():
    state, rng = given("3o 4c", "1b", pile="5o"), Random(1)
    assert 50 < choices("regular", state, 1000)[play(0, "3o")] < 150
    view = observe.seat_view(state, 0, ())
    assert 650 < sum(BUILT_IN["regular"]().will_catch(view, rng) for _ in range(1000)) < 850
