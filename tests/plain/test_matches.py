"""Whole matches line by line: the menu, the ends of rounds, the daily match, watch and replay."""

import re
from functools import partial
from random import Random

import pytest
from msgspec.structs import replace

from pumba_core import Rules, read_log
from pumba_core.presets import PRESETS
from pumba_tui.match import tables
from pumba_tui.match.lineup import Setup, seat_players
from pumba_tui.plain import matches, menu
from pumba_tui.profile.channel import ChannelFolder
from pumba_tui.profile.rating_change import rating_changes
from pumba_tui.wording.aloud import aloud
from pumba_tui.wording.language import Reader
from tests.clock import TODAY
from tests.given import FIXTURES, NAMES, given, played_match, random_table
from tests.plain.listener import at, listening, seated
from tests.seating import (
    CAUGHT,
    folders,
    new_table,
    profile_in,
    save,
    shorten_the_channel,
)

# Letters, figures and the punctuation of prose: nothing that a voice would spell out or skip.
SPEAKABLE = re.compile(r"(?:[\w ,.;:!?¡¿'()]|(?<=\w)-)*[.!?]")


def only_log():
    (log,) = folders().games.iterdir()
    return log


async def test_a_match_is_rated_reviewed_and_played_again():
    async with seated(new_table(["Ana"], ["lola"], seed=3, target=10)) as you:
        told = await you.play_until("What next?")
        before, after = rating_changes(folders(), {}, only_log())[0]
        assert told[-6:] == [
            f"Your rating goes from {round(before.value)} to {round(after.value)}.",
            "What next?",
            "1: Review.",
            "2: Rematch.",
            "3: Replay.",
            "4: Leave.",
        ]
        review = await you.type("análisis")
        assert (review[1].startswith("You "), review[-3:-1]) == (True, ["1: Leave.", "2: Rematch."])
        assert all(map(SPEAKABLE.fullmatch, review)), review
        assert "Round 1." in await you.type("rematch")
        assert await you.type("salir") == [
            "The match is saved. To go on with it, use pumba resume."
        ]
    assert len(list(folders().games.iterdir())) == 2


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("preset", PRESETS)
async def test_every_preset_is_played_at_eight_seats_in_words_that_can_be_spoken(preset, language):
    rules = replace(PRESETS[preset], decks=2, rounds=2)
    players = seat_players(["Ana"], ["lola", "curro", "pepin", "novice", "greedy", *["random"] * 2])
    table = tables.start(Setup(players, rules), profile_in().games.new_path(), 5)
    async with seated(table, language=language) as you:
        for word in ("rules", "help", "hand", "scores", "players", "moves"):
            await you.type(word)
        await you.play_until("What next?" if language == "en" else "¿Y ahora?")
    assert [line for line in you.lines if not SPEAKABLE.fullmatch(line)] == []
    assert read_log(only_log()).winner is not None


@pytest.mark.parametrize(
    ("language", "written", "said"),
    [
        ("en", "20 s a move · no clock", "20 seconds a move. No clock."),
        ("en", "Round 1, move 11 (1:11): a mistake.", "Round 1, move 11: a mistake."),
        ("en", "call ¡Pumba! first", "call Pumba first."),
        ("en", "Waiting for 1 guest… Start now", "Waiting for 1 guest. Start now."),
        ("en", "Join at http://a-1/b-2", "Join at http://a-1/b-2"),
        ("es", "Lola lleva -5", "Lola lleva menos 5."),
        ("es", "Puntos del ganador (−10)", "Puntos del ganador (menos 10)."),
        ("es", "1 carta, 21 cartas y 1 punto", "Una carta, 21 cartas y un punto."),
        ("es", "Ana-2 tira el 7", "Ana-2 tira el 7."),
    ],
)
def test_what_a_voice_says_badly_is_rewritten(language, written, said):
    with Reader(language).reading():
        assert aloud(written) == said


OUT = given("7o 12b 12c", "6o", "1c", pile="5o", totals=(95, 0, 0))


async def test_somebody_who_is_out_skips_to_the_result():
    async with at(OUT) as (you, table):
        assert (await you.type("1"))[2:] == [
            "Paco wins the round.",
            "You add 20, making 115.",
            "Paco is on minus 5.",
            "Lucía is on 1.",
            "You are out of the match.",
            "1: Skip to the result.",
            "2: Watch the rest.",
            "3: Undo.",
        ]
        told = await you.type("skip")
    assert told[0] == f"{table.timeline.players[table.timeline.winner].name} wins the match."
    assert re.fullmatch(r"Final order: \w+, \w+ and Ana\.", told[1])


async def test_somebody_who_is_out_listens_a_round_at_a_time_or_undoes():
    async with at(OUT) as (you, table):
        await you.type("1")
        assert "Your loss stands. From here on, this is practice." in await you.type("3")
        await you.type("1")
        for number, line in enumerate(["2", ""], 2):
            told = await you.type(line)
            assert (told[0], table.timeline.state.round) == (f"Round {number}.", number)
            assert not any(line.startswith("You") for line in told)


async def test_the_daily_match_has_no_help_is_resumed_and_is_played_once(monkeypatch):
    daily = partial(matches.play_daily, day=TODAY)
    async with listening(daily) as you:
        await you.listen()
        assert await you.type("hint") == ["There are no hints at this table."]
        assert await you.type("undo") == ["There is no undo at this table."]
        await you.type("1")
        await you.end_input()
    async with listening(daily) as you:
        await you.listen()
        assert "Streak: 1 day (best 1)." in await you.play_until("What next?")
    async with listening(daily) as you:
        assert re.match(r"You (beat|lost to) ", (await you.listen())[0])
        monkeypatch.setattr(
            "pumba_core.career.daily.as_expert_plays", lambda *_: read_log(only_log())
        )
        assert any(line.startswith("In your seat, expert") for line in await you.type("how"))
    assert not read_log(only_log()).is_assisted


async def test_the_menu_sets_up_a_match_and_goes_on_with_it():
    async with listening(menu.menu, player="Ana") as you:
        assert (await you.listen())[2:5] == ["Menu.", "1: New match.", "2: Continue."]
        assert (await you.type("2"))[0] == "There is no unfinished match."
        assert (await you.type("partidas guardadas"))[0] == "There are no saved games."
        for line in ("nueva", "bots", "9"):
            told = await you.type(line)
        assert told == ["Type a number from 1 to 7."]
        await you.type("7")
        assert "two decks" in (await you.type("novato"))[0]
        for line in ("rules", "target", "30", "start"):
            told = await you.type(line)
        assert told[0] == "Classic, 2 decks, to 30 points."
        assert (await you.type("quit"))[1] == "Menu."
        assert (await you.type("continue"))[0] == told[0]
        await you.type("q")
        assert await you.type("10") == []
        assert you.game.done()
    last = profile_in().settings.last_match
    assert (len(last.players), last.rules) == (8, Rules(target=30, decks=2))


async def test_the_menu_changes_the_name_and_the_language_and_opens_a_saved_game():
    save("one", CAUGHT)
    async with listening(menu.menu) as you:
        await you.listen()
        for line in ("settings", "name", "Begoña", "ajustes", "idioma", "español", "6"):
            told = await you.type(line)
        assert "Íñigo" in told[1]
        await you.type("1")
        assert "Ronda 1." in await you.type("replay")
    assert (profile_in().name, profile_in().settings.language) == ("Begoña", "es")


async def test_a_replay_steps_jumps_and_goes_back():
    log = FIXTURES / "v1" / "three-players-to-100.jsonl"
    async with listening(partial(matches.replay, match=log)) as you:
        assert "Enter tells the next move." in await you.listen()
        first = await you.type("")
        assert " plays " in first[0]
        assert (await you.type("atrás"))[0] == "Round 1, move 0."
        assert await you.type("next") == first
        assert any("wins the round" in line for line in await you.type("2"))
        assert (await you.type(""))[0] == "Round 2."
        assert (await you.type("ronda 3"))[0] == "Round 3, move 0."
        assert (await you.type("2:5"))[0] == "Round 2, move 5."
        assert await you.type("round 99") == ["The match has no such round or move."]
        assert len(await you.type("hands")) == 3
        assert any("wins the match" in line for line in await you.type("3"))


async def test_what_the_bots_said_before_a_jump_is_not_said_again():
    talkers = seat_players([], ["pepin", "manolo", "lola"])
    timeline = played_match(rules=Rules(target=200), moves=300, seated=talkers).timeline
    async with listening(partial(matches.replay, match=timeline)) as you:
        await you.listen()
        await you.type("round 3")
        assert sum(" says: " in line for line in await you.type("next")) <= 1
        await you.type("round 1")
        assert sum(" says: " in line for line in await you.type("2") + await you.type("2")) > 1


async def test_a_replay_of_an_unfinished_match_keeps_the_other_hands_hidden():
    table = new_table(["Ana"], ["lola"], seed=3)
    async with seated(table) as you:
        await you.type("1")
    async with listening(partial(matches.replay, match=only_log())) as you:
        await you.listen()
        assert (await you.type("3"))[-1] == "The log ends here, with the match unfinished."
        own, others = await you.type("manos")
    assert (own[:8], others) == ("Ana has ", "The other hands stay hidden until the match is over.")
    assert not any(line.startswith("Lola draws the") for line in you.lines)


async def test_watched_bots_wait_for_the_listener_and_the_channel_keeps_its_record(monkeypatch):
    shorten_the_channel(monkeypatch)
    async with listening(matches.watch_channel) as you:
        assert (await you.listen())[2] == "Round 1."
        await you.clock.advance(3600)
        assert you.news() == []
        assert sum(" plays " in line for line in await you.type("1")) == 1
        (winner,) = (line.split()[0] for line in await you.type("3") if "wins the match" in line)
        assert winner in (await you.type("1"))[1]
    record = ChannelFolder(folders().channel).record()
    assert sum(bot.wins for bot in record.bots.values()) == 1


NONSENSE = [
    *["1"] * 25, *["2", "", "pumba", "pumba 1", "robar", "catch", "oros", "sota"] * 2,
    "3", "7o", "pass", "undo", "hand", "moves", "players", "scores", "back", "x", "round 2",
]  # fmt: skip


@pytest.mark.parametrize("seed", range(10))
async def test_a_monkey_ends_a_match_under_any_rules_with_a_log_that_verifies(seed):
    rng = Random(seed)
    seats, rules = random_table(rng)
    people = list(NAMES[: rng.choice([0, 1, 1, 2, seats])])
    players = seat_players(people, ["novice"] * (seats - len(people)))
    setup = Setup(players, replace(rules, rounds=2))
    table = tables.start(setup, profile_in().games.new_path(), seed)
    async with seated(table, tip_offs=bool(seed % 2), language=rng.choice(["en", "es"])) as you:
        while not table.is_over:
            await you.type(rng.choice(NONSENSE))
    assert read_log(only_log()).moves == table.timeline.moves
    assert [line for line in you.lines if not SPEAKABLE.fullmatch(line)] == []
