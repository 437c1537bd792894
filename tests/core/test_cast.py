from random import Random

import pytest
from msgspec.structs import replace

from pumba_core import Draw, Player, Rules, observe
from pumba_core.bots import CAST, LEVELS
from pumba_core.career.records import records_in
from pumba_core.presets import PRESETS
from pumba_core.simulate import Series, play_match
from tests.given import given, played_match


def choices(bot, state):
    view, made = observe.seat_view(state, 0, ()), (CAST.get(bot) or LEVELS[bot])()
    return [made.choose(view, Random(seed)) for seed in range(100)]


def cards_played(bot, state):
    return {getattr(move, "card", None) for move in choices(bot, state)}


@pytest.mark.parametrize(
    ("bot", "state", "card"),
    [
        ("manolo", given("2o 12o 4c", "1b 3b 4b", pile="5o"), "2o"),
        ("lola", given("5c 12o 7o", "1b 3b 4b", pile="5o"), "5c"),
        ("curro", given("2o 12o 4c", "1b 3b 4b", pile="5o", totals=(30, 10)), "2o"),
    ],
)
def test_a_manner_shows_where_the_plain_level_would_do_otherwise(bot, state, card):
    assert (cards_played(bot, state), cards_played("regular", state)) == ({card}, {"12o"})


def test_curro_spares_a_rival_who_is_behind():
    assert cards_played("curro", given("2o 12o 4c", "1b 3b 4b", pile="5o", totals=(10, 30))) == {
        "12o"
    }


def test_remedios_often_draws_rather_than_spend_a_wild_but_never_passes_up_the_round():
    assert 45 < choices("remedios", given("10c 4c 6c", "1b", pile="5o")).count(Draw(0)) < 75
    assert cards_played("remedios", given("10c", "1b", pile="5o")) == {"10c"}


@pytest.mark.parametrize(("bot", "least", "most"), [("pepin", 30, 60), ("fermin", 0, 0)])
def test_who_forgets_to_call(bot, least, most):
    forgotten = sum(not move.call for move in choices(bot, given("3o 4c", "1b", pile="5o")))
    assert least <= forgotten <= most


@pytest.mark.parametrize("preset", PRESETS)
def test_every_character_plays_legally_under_every_preset(preset):
    for bots in (list(CAST)[:4], list(CAST)[4:]):
        rules = replace(PRESETS[preset], target=10)
        assert play_match(Series(tuple(Player(b, b) for b in bots), rules, 1), 0)[0].is_over


def test_a_match_against_a_character_counts_under_its_level():
    table = played_match(rules=Rules(target=10), seated=[Player("Ana"), Player("Amparo", "amparo")])
    assert records_in(table.timeline)[0].level == "expert"
