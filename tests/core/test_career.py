from datetime import UTC, date, datetime, timedelta
from random import Random

import pytest
from msgspec.structs import replace

from pumba_core import Deal, Player, Rules, Table, read_log
from pumba_core.bots import BUILT_IN, CAST
from pumba_core.career import daily, ladder
from pumba_core.career.feats import bests, opponents
from pumba_core.career.rating import BOTS, Rating, history
from pumba_core.career.records import Rival, records_in
from tests.given import FIXTURES

DAY = date(2026, 12, 20)
NOON = datetime(2026, 12, 20, 12, tzinfo=UTC)
RECORD = replace(records_in(read_log(FIXTURES / "v1" / "caught.jsonl"))[0], target=100)


def table_for(challenge, seed, name="Ana"):
    players = [Player(name), *(Player(bot.title(), bot) for bot in challenge.bots)]
    return Table.start(players, challenge.rules, seed=seed, started=NOON)


def against(bot, has_won, seed=None, name="Rival", **changes):
    rivals = (Rival(name, bot, 1 + has_won),)
    facts = {"rivals": rivals, "placing": 2 - has_won, "has_won": has_won, "seed": seed}
    return replace(RECORD, **facts | changes)


def test_a_days_match_is_the_same_in_every_release():
    table = table_for(daily.challenge_on(DAY), daily.seed_on(DAY))
    table.submit(Deal())
    assert (daily.challenge_on(DAY).bots, table.seed) == (("fermin",), 8_000_000_000_739_970)
    assert " ".join(map(str, table.seat_view(0).hand)) == "4o 7b 3o 3e"


def test_every_character_has_a_day_and_a_rung_and_expert_is_at_the_top():
    assert {daily.challenge_on(DAY + timedelta(n)).rival for n in range(8)} == set(CAST)
    assert [rung.rival for rung in ladder.RUNGS] == [*CAST, "expert"]
    sizes = [len(rung.bots) for rung in ladder.RUNGS]
    assert sizes == sorted(sizes)
    assert (sizes[0], sizes[-1]) == (1, 5)


def test_a_log_is_a_daily_match_only_at_that_days_table():
    header = table_for(daily.challenge_on(DAY), daily.seed_on(DAY)).timeline.header
    assert daily.day_of(header) == DAY
    others = [
        {"rules": Rules(target=10)},
        {"players": (Player("Ana"), Player("Easy", "random"))},
        {"assisted": True},
        {"started": NOON - timedelta(1)},
        {"started": None},
        {"seed": None},
        {"seed": 2**53 - 1},
    ]
    assert [daily.day_of(replace(header, **change)) for change in others] == [None] * len(others)


@pytest.mark.parametrize("rung", range(len(ladder.RUNGS)))
def test_a_rung_is_known_by_its_table_and_its_seed(rung):
    header = table_for(ladder.RUNGS[rung], ladder.new_seed()).timeline.header
    assert (ladder.rung_of(header), ladder.rung_of(replace(header, seed=1))) == (rung, None)


@pytest.mark.parametrize(
    ("days_ago", "streak"),
    [([], (0, 0)), ([0], (1, 1)), ([1, 2], (2, 2)), ([2, 3, 4], (0, 3)), ([0, 2, 3, -1], (1, 2))],
)
def test_a_streak_lives_until_a_whole_day_is_missed(days_ago, streak):
    assert daily.streak([DAY - timedelta(n) for n in days_ago], DAY) == streak


def test_expert_gets_the_same_deals_from_the_same_seat():
    (table := table_for(daily.challenge_on(DAY), daily.seed_on(DAY))).submit(Deal())
    experts = daily.as_expert_plays(DAY, "Expert")
    assert experts.moves[0] == table.timeline.moves[0]
    assert (experts.players[0].bot, experts.winner is not None) == ("expert", True)


def test_every_built_in_bot_has_a_rating():
    assert BOTS.keys() == BUILT_IN.keys()


def test_a_win_is_worth_more_against_a_better_bot_and_in_a_longer_match():
    def after(*args, **changes):
        return next(history([against(*args, **changes)])).value

    start = Rating().value
    assert after("expert", True) > after("novice", True) > after("novice", True, target=30) > start
    assert after("novice", False) < after("expert", False) < start


def test_help_repeated_deals_and_unrated_opponents_do_not_count():
    records = [
        against("regular", True, seed=1),
        against("regular", True, seed=1),
        against("regular", True, seed=2, is_assisted=True),
        against("regular", True, seed=2),
        against(None, True, seed=3),
        against("my_bot:Hoarder", True, seed=4),
    ]
    assert [rating.matches for rating in history(records)] == [1]


@pytest.mark.parametrize("truth", [1300, 1700])
def test_a_rating_settles_where_elos_formula_puts_it(truth):
    rng, chance = Random(1), 1 / (1 + 10 ** ((BOTS["regular"] - truth) / 400))
    ratings = list(history(against("regular", rng.random() < chance) for _ in range(300)))
    assert abs(ratings[-1].value - truth) < ratings[-1].margin < 100 < ratings[10].margin


def test_opponents_go_by_bot_or_else_by_name_and_bests_leave_out_help():
    records = [
        against("lola", True),
        against("lola", True, name="Lola 2"),
        against(None, False, name="Íñigo"),
        against(None, True, name="ÍÑIGO", is_assisted=True, catches=9),
        against(None, False, name="Lola"),
    ]
    met = [(each.name, each.matches, each.ahead, each.behind) for each in opponents(records)]
    assert met == [("lola", 2, 2, 0), ("ÍÑIGO", 2, 1, 1), ("Lola", 1, 0, 1)]
    best = bests(records, list(history(records)))
    assert (best.wins_in_a_row, best.rating, best.catches) == (2, None, RECORD.catches or None)
