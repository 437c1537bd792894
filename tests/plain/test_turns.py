"""A turn, line by line: what is said, what can be typed, and calling and catching."""

import pytest
from msgspec.structs import replace

from pumba_core import events as ev
from pumba_core.phase import Phase
from pumba_core.players import Player
from pumba_tui.match.bot_runner import BotRunner
from tests.given import given, table_at
from tests.plain.listener import at, seated

USUAL = given("7o 10o 5c 1b", "6e 6b 6c 6o", pile="5o")
TURN = [
    "On top: the 5 of oros.",
    "Your turn: play oros or a 5.",
    "1: the 7 of oros.",
    "2: the sota of oros, names the suit.",
    "3: the 5 of copas.",
]


@pytest.fixture
def forgetful(monkeypatch):
    """Bots never call, and always catch."""
    choose = BotRunner.choose

    async def without_call(self, seat):
        command = await choose(self, seat)
        return replace(command, call=False) if hasattr(command, "call") else command

    async def always(self, seat):
        return True

    monkeypatch.setattr(BotRunner, "choose", without_call)
    monkeypatch.setattr(BotRunner, "will_catch", always)


def first_play(table):
    return next(e for move in table.timeline.moves for e in move if isinstance(e, ev.CardPlayed))


async def test_a_turn_gives_the_top_card_what_fits_and_numbered_choices():
    async with at(USUAL) as (you, _):
        assert you.first[-5:] == TURN
        assert await you.type("") == await you.type("repetir") == TURN
        assert (await you.type("1"))[:3] == [
            "You play the 7 of oros.",
            "Paco plays the 6 of oros.",
            "Your turn: play oros or a 6.",
        ]


@pytest.mark.parametrize(
    ("typed", "card", "suit"),
    [
        ("3", "5c", "copas"),
        (" 3. ", "5c", "copas"),
        ("play 3", "5c", "copas"),
        ("7 oros", "7o", "oros"),
        ("7o", "7o", "oros"),
        ("7OROS", "7o", "oros"),
        ("el 7", "7o", "oros"),
        ("Tiro el siete de oro", "7o", "oros"),
        ("the seven of coins", "7o", "oros"),
        ("\ufeff7 orso", "7o", "oros"),
        ("copas", "5c", "copas"),
        ("sota de oros, pido bastos", "10o", "bastos"),
        ("jack oros esp", "10o", "espadas"),
    ],
)
@pytest.mark.parametrize("language", ["en", "es"])
async def test_a_card_is_typed_loosely_in_either_language(typed, card, suit, language):
    async with at(USUAL, language=language) as (you, table):
        await you.type(typed)
    assert first_play(table) == ev.CardPlayed(0, card, suit)


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("xyzzy", "not understood"),
        ("cosas", "not understood"),
        ("-1", "not understood"),
        ("1 2", "not understood"),
        ("1 привет", "not understood"),
        ("7 plátanos", "not understood"),
        ("9" * 900, "not understood"),
        ("\x1b[A", "not understood"),
        ("0", "There is no choice 0"),
        ("7", "There is no choice 7. For a card, add its suit"),
        ("hnt", "Did you mean 'hint'?"),
        ("rey de bastos", "You have no such card"),
        ("as de bastos", "That card doesn't fit: you need oros or a 5"),
        ("robar", "A card that fits has to be played"),
        ("pass", "A card that fits has to be played"),
    ],
)
async def test_what_is_not_understood_asks_again_and_costs_nothing(typed, said):
    async with at(USUAL) as (you, table):
        answer, *again = await you.type(typed)
    assert (said in answer, again, table.timeline.lines) == (True, TURN, [])


async def test_the_top_card_is_said_again_when_something_has_come_after_its_play():
    async with at(given("2o 3o 1b", "6e 6b 6c", pile="5o")) as (you, _):
        assert (await you.type("2 oros"))[2:4] == ["Paco misses a turn.", "On top: the 2 of oros."]


async def test_half_a_name_that_fits_two_cards_asks_which():
    async with at(USUAL) as (you, table):
        assert await you.type("oros") == ["Which one: the 7 of oros or the sota of oros?"]
    assert table.timeline.end == 0


async def test_a_suit_is_asked_for_and_the_card_can_be_taken_back():
    async with at(USUAL) as (you, _table):
        assert await you.type("sota") == [
            "Name the suit for the sota of oros.",
            "1: oros, you have 1.",
            "2: copas, you have 1.",
            "3: espadas.",
            "4: bastos, you have 1.",
        ]
        assert await you.type("volver") == TURN
        await you.type("2")
        assert (await you.type("cups"))[0] == "You play the sota of oros, naming copas."


async def test_a_run_of_draws_is_one_sentence_and_the_top_card_is_not_repeated():
    async with at(given("1b 3b 4b", "6e 6b", pile="5o", stock="3c 4e 7o 1o")) as (you, _):
        assert (await you.type("pasar"))[0] == "No passing while there is a card to draw."
        assert await you.type("Robar una carta") == [
            "You draw the 3 of copas, the 4 of espadas and the 7 of oros.",
            "Your turn: play oros or a 5.",
            "1: the 7 of oros.",
        ]


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("hand", "You have 4 cards: the 7 of oros, the sota of oros, the 5 of copas and the 1"),
        ("mis cartas", "Your hand is worth 23."),
        ("puntos", "Paco is on 0."),
        ("Scores?", "Above 100 points you are out."),
        ("jugadores", "Paco has 4 cards."),
        ("últimas jugadas", "No move has been made yet."),
        ("REGLAS", "Match the top card's suit or number."),
        ("?", "Undo: takes back your last move."),
        ("ayuda", "Pumba: makes the call."),
        ("undo", "There is nothing to undo."),
        ("catch", "Nobody can be caught now."),
        ("pumba", "Call Pumba when you hold two cards"),
    ],
)
async def test_words_are_answered_without_asking_again(typed, said):
    async with at(USUAL) as (you, table):
        told = await you.type(typed)
    assert any(said in line for line in told), told
    assert (TURN[1] in told, table.timeline.lines) == (False, [])


async def test_the_last_moves_a_hint_and_an_undo():
    async with at(given("7o 3o 1o 1b", "6e 6b 6c 6o", pile="5o")) as (you, table):
        told = await you.type("7 oros")
        assert await you.type("last moves") == told[:2]
        *hint, cost = await you.type("pista")
        assert ("oros" in hint[0], cost) == (True, "With a hint, this match is not rated.")
        assert table.timeline.lines[-1] == (ev.HintGiven(0),)
        told = await you.type("deshacer")
        assert (told[0], told[2], table.timeline.end) == ("Your last move is undone.", TURN[0], 0)


CALL_DUE = given("7o 1b", "6e 6b 6o", pile="5o")


@pytest.mark.parametrize(
    "lines", [["pumba", "1"], ["2", "1"], ["¡Pumba! 7 oros"], ["1 pumba"], ["cantar", "pumba 1"]]
)
async def test_the_call_goes_before_the_card_or_with_it(lines, forgetful):
    async with at(CALL_DUE) as (you, table):
        assert you.first[-3:] == [
            "Your turn: play oros or a 5. Call Pumba first.",
            "1: the 7 of oros.",
            "2: Call Pumba.",
        ]
        for line in lines:
            told = await you.type(line)
    assert "You call Pumba." in told
    assert table.timeline.moves[0][0] == ev.PumbaCalled(0)


async def test_with_no_reminders_the_call_is_not_mentioned_and_can_be_missed(forgetful):
    async with at(CALL_DUE, tip_offs=False) as (you, _):
        assert not any("Pumba" in line for line in you.first)
        assert (await you.type("1"))[1] == "Paco catches you for not calling."


async def test_the_automatic_call_needs_no_word(forgetful):
    async with at(CALL_DUE, auto_pumba=True) as (you, _):
        assert (await you.type("1"))[0] == "You call Pumba."


# Paco goes down to one card, and Lucía, who is next, would catch him.
RIVAL_DUE = given("7o 1b 3b", "6o 4e", "1o 3c 4c", pile="5o")


@pytest.mark.parametrize(("typed", "catcher"), [("1", 0), ("pillar a Paco", 0), ("let it go", 2)])
async def test_the_game_waits_however_long_a_catch_takes(typed, catcher, forgetful):
    async with at(RIVAL_DUE) as (you, table):
        assert (await you.type("1"))[-4:] == [
            "Paco has one card left.",
            "Paco didn't call!",
            "1: Catch Paco.",
            "2: Let it go.",
        ]
        await you.clock.advance(3600)
        assert table.timeline.end == 2
        await you.type(typed)
    assert table.timeline.moves[2][0] == ev.PlayerCaught(1, catcher)


async def test_on_your_own_turn_the_catch_is_last_and_no_bot_gets_in_first(forgetful):
    async with at(given("7o 3o 3b 4b", "1o 3c 4c", "6o 4e", pile="5o")) as (you, table):
        assert (await you.type("7o"))[-2:] == ["1: the 3 of oros.", "2: Catch Lucía."]
        await you.clock.advance(3600)
        assert (await you.type("2"))[0] == "You catch Lucía."
        assert table.turn == 0


async def test_playing_on_leaves_the_catch_to_the_bots_and_the_move_still_stands(forgetful):
    async with at(given("7o 3o 3b 4b", "1o 3c 4c", "6o 4e", pile="5o")) as (you, _):
        await you.type("7o")
        assert (await you.type("3o"))[:3] == [
            "Paco catches Lucía.",
            "Lucía draws 2 cards.",
            "You play the 3 of oros.",
        ]


async def test_with_no_reminders_it_stops_alike_whether_or_not_they_called(request):
    async with at(RIVAL_DUE, tip_offs=False) as (you, _):
        called = await you.type("1")
        assert await you.type("catch") == ["Nobody can be caught now."]
        assert (await you.type(""))[0] == "Lucía plays the 1 of oros."
    request.getfixturevalue("forgetful")
    async with at(RIVAL_DUE, tip_offs=False) as (you, _):
        missed = await you.type("1")
        assert (await you.type("catch"))[0] == "You catch Paco."
    assert called[1:] == ["Paco calls Pumba.", "Paco plays the 6 of oros.", "Press Enter to go on."]
    assert missed[1:] == [called[2], "Paco has one card left.", called[3]]


async def test_a_stack_is_answered_and_one_that_cannot_be_is_taken_unasked():
    stacked = {"pile": "2o", "phase": Phase.ANSWER, "stack": 2, "rules": {"stack_twos": True}}
    async with at(given("2c 1b 3b", "2e 6b 6c", stock="1c 3c 4c 5c 7c 1e 6e", **stacked)) as (
        you,
        _,
    ):
        assert you.first[-3:] == [
            "Your turn: answer with a 2, or draw 2.",
            "1: the 2 of copas, next draws 2.",
            "2: Draw.",
        ]
        told = await you.type("1")
    assert told[1:4] == [
        "The stack comes to 4.",
        "Paco plays the 2 of espadas.",
        "The stack comes to 6.",
    ]
    assert told[4].startswith("You draw the 1 of copas, the 3 of copas")


async def test_a_joker_a_twin_a_nine_and_an_extra_turn():
    rules = {"deck": 50, "decks": 2, "wilds": "anytime", "cards": {"7": {"effect": "extra-turn"}}}
    state = given("9o 9o joker 1b", "7c 3c 4c 4b", pile="5o", rules=rules)
    async with at(state) as (you, _):
        assert you.first[-2:] == ["1: the 9 of oros.", "2: the joker."]
        assert (await you.type("comodín, pido copas"))[:3] == [
            "You play the joker, naming copas.",
            "Paco plays the 7 of copas.",
            "Paco takes another turn.",
        ]


async def test_a_long_name_is_said_whole_and_the_bell_rings_for_a_turn():
    table = table_at(USUAL, "greedy")
    table.timeline.players = (Player("Ana"), Player("María de las Nieves", "greedy"))
    async with seated(table, bell=True) as you:
        assert "María de las Nieves plays the 6 of oros." in await you.type("1")
        assert len(you.rings) == 1


async def test_at_a_shared_keyboard_no_card_is_named_until_its_owner_is_ready():
    state = given("2o 1b 3b", "6e 6b 6c", "7o 4c 4e", pile="5o", stock="1c 3c 4b")
    async with at(state, people=2) as (you, _):
        assert you.first[-1] == "Ana, press Enter when only you can hear."
        assert await you.type("hand") == ["The hands are hidden until the next turn begins."]
        assert (await you.type(""))[0].startswith("You have 3 cards: the 2 of oros")
        assert await you.type("undo") == ["Undo is for one person against bots."]
        assert await you.type("1") == [
            "Ana plays the 2 of oros.",
            "Paco draws 2 cards.",
            "Paco misses a turn.",
            "Lucía plays the 7 of oros.",
            "Ana, press Enter when only you can hear.",
        ]
        assert not any("copas" in line for line in await you.type("moves"))


async def test_at_a_shared_keyboard_one_person_catches_another():
    async with at(CALL_DUE, people=2) as (you, _table):
        await you.type("")
        assert (await you.type("1"))[-3:] == ["Ana didn't call!", "1: Catch Ana.", "2: Let it go."]
        assert await you.type("catch") == [
            "Paco catches Ana.",
            "Ana draws 2 cards.",
            "Paco, press Enter when only you can hear.",
        ]


async def test_the_last_person_in_at_a_shared_keyboard_is_told_each_hand_with_no_curtain():
    state = given("7o", "12b 12c", "1c", pile="5o", totals=(0, 95, 0))
    async with at(state, people=2) as (you, _):
        await you.type("")
        assert "Paco is out of the match." in await you.type("1")
        told = await you.type("")
    assert (told[0], told[1][:9]) == ("Round 2.", "You have ")
    assert not any("only you can hear" in line for line in told)
