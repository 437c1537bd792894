"""Choosing a larger deck, a second one or a number of rounds, and what is then shown."""

import json
import re

import pytest
from msgspec.structs import replace

from pumba_core import Draw, Rules
from pumba_core.presets import PRESETS
from pumba_core.rule_settings import TABLE_SETTINGS, setting_values
from pumba_core.view import Viewer
from pumba_tui.cli import main
from pumba_tui.kit.forms import ChoiceField
from pumba_tui.screens import destinations as to
from pumba_tui.screens.play.results import MatchEnd
from pumba_tui.screens.setup.card_row import CardRow
from pumba_tui.screens.setup.house_rules import HouseRules
from pumba_tui.wording.language import Reader
from pumba_tui.wording.moments import moment_in
from pumba_tui.wording.names import card_tags
from pumba_tui.wording.rule_settings import OF_THE_DEAL, OF_THE_PLAY
from pumba_tui.wording.rules import explanation, how_to_play
from pumba_tui.wording.story import Story
from tests.driving import click, playing, push, running, screen_name, sees, text
from tests.given import cards, given, play, played_match, table_at, when
from tests.rooms import Person
from tests.screens.test_across_machines import hosting
from tests.seating import profile_in

EIGHT = ",".join(["random"] * 8)


async def change(pilot, label, *keys):
    next(f for f in pilot.app.screen.query(ChoiceField) if f.label == label).focus()
    await pilot.pause()
    await pilot.press(*keys)


def test_the_forms_have_every_setting_and_explain_each_value():
    assert sorted([*OF_THE_DEAL, *OF_THE_PLAY, "target"]) == sorted(TABLE_SETTINGS)
    for name in (*OF_THE_DEAL, *OF_THE_PLAY):
        values = setting_values()[name]
        assert len({explanation(name, value) for value in values}) == len(values)


async def test_a_new_match_for_eight_offers_a_second_deck():
    async with running() as pilot:
        await push(pilot, "New match")
        await change(pilot, "Opponents", *["right"] * 4)
        await change(pilot, "  7.", "right", "right")  # from an expert, who is slow
        assert not pilot.app.screen.query_one(".box").max_scroll_y
        await push(pilot, "Start", "Back")
        assert (screen_name(pilot), profile_in().settings.last_match) == ("NewMatch", None)
        await push(pilot, "Start", "Add a second deck")
        await sees(pilot, "Classic, 2 decks")
    stored = profile_in().settings.last_match
    assert (len(stored.players), stored.rules) == (8, Rules(decks=2))


async def test_the_editor_shows_the_decks_cards_and_remembers_those_that_leave_it():
    async with running() as pilot:
        results = []
        pilot.app.push_screen(HouseRules(PRESETS["jodete-50"], 8), results.append)
        await pilot.pause()
        await click(pilot, pilot.app.screen.query_one(CardRow), 12)
        assert ("Joker: effect" in text(pilot), "Joker: wild" in text(pilot)) == (True, False)
        await change(pilot, "Joker: points", "left")
        await change(pilot, "Change", "left")
        await change(pilot, "Cards in a deck", "right")
        await change(pilot, "Change", "right")
        assert ("Rey: wild" in text(pilot), "Joker" in text(pilot)) == (True, False)
        await sees(pilot, "A match of 6 players")
        await change(pilot, "Change", "left")
        await change(pilot, "Cards in a deck", "left")
        await push(pilot, "Accept")
    (result,) = results
    assert (result.rules.deck, result.rules.cards.joker.points) == (50, 49)


def test_saved_rules_keep_every_new_setting():
    rules = replace(PRESETS["jodete-50"], decks=2, reverse_skips=True, upturn="plain", rounds=5)
    assert profile_in().file.update(house_rules={"Ocho": rules}) is None
    assert profile_in().settings.house_rules == {"Ocho": rules}


@pytest.mark.parametrize("size", [(80, 24), (50, 16)])
async def test_the_host_of_seven_people_is_offered_a_second_deck(size):
    async with running(*hosting("Ana", None, [], Rules()), size=size) as pilot:
        room = pilot.app.screen._hosting.room
        *_others, seventh = (Person(room, name) for name in "BCDEFG")
        await sees(pilot, "G has no seat")
        await push(pilot, "Second deck", "Add a second deck")
        await sees(pilot, "Classic, 2 decks")
        assert (seventh.room.me.seat, "Add a bot" in text(pilot)) == (6, True)


async def test_the_title_and_the_prompt_follow_rounds_and_stack_any():
    rules = {"rounds": 5, "stack_twos": True, "stack_any": True, "cards": {3: {"effect": "draw-4"}}}
    state = when(given("3e 4c 5c", "2o 6b 7b", pile="5o", turn=1, rules=rules), play(1, "2o"))[1]
    async with playing(table_at(state)) as pilot:
        await sees(pilot, "answer with a draw card, or draw 2")
        assert "Round 1 of 5" in text(pilot)


@pytest.mark.parametrize("size", [(80, 24), (50, 16)])
async def test_a_result_of_eight_lists_everybody_and_puts_out_nobody_who_lasted(size):
    timeline = played_match(8, Rules(decks=2, rounds=3, target=1000)).timeline
    async with running(size=size) as pilot:
        view = timeline.view(timeline.end, Viewer(0))
        pilot.app.push_screen(MatchEnd(to.Result(view, None, [], True)))
        await pilot.pause()
        assert all(player.name in text(pilot) for player in timeline.players)
        assert ("out in round" in text(pilot), "Menu" in text(pilot)) == (False, True)


def test_a_joker_with_no_effect_is_tagged_as_a_sota_is():
    tags = card_tags(Rules(deck=50), 4, False)
    assert [tags[card] for card in cards("joker 10o 8o")] == ["wild", "wild", ""]


def test_an_upturn_that_acts_is_not_put_down_to_the_dealer():
    captions = set()
    for seed in range(60):
        timeline = played_match(3, PRESETS["club-48"], seed, moves=1).timeline
        moments = (moment_in(frame, 0) for frame in timeline.frames(1, Viewer()))
        captions |= {re.sub(r"! \w+", "! Ana", each.caption) for each in moments if each}
    assert captions == {
        "A 2 is turned up: 2 to draw",
        "A 7 is turned up: play turns round",
        "An 8! Ana misses a turn",
    }


def test_the_picture_says_plus_two_only_of_two_cards():
    state = given("2o 3c 4c", "2c 5c 6c", "1b 3b", pile="5o", rules={"stack_twos": True})
    table = table_at(state)
    for move in (play(0, "2o"), play(1, "2c"), Draw(2)):
        table.submit(move)
    last = table.timeline.end
    frames = [f for at in range(last - 2, last + 1) for f in table.timeline.frames(at, Viewer())]
    pictures = [moment.picture for frame in frames if (moment := moment_in(frame, 1))]
    assert pictures == ["two", *["draw"] * 5]


def test_the_story_tells_of_a_jokers_suit_and_of_an_extra_turn():
    state = given("7o joker 3c", "1b", pile="5o", rules={"deck": 50})
    state = replace(state, rules=PRESETS["jodete-50"])
    first, state = when(state, play(0, "7o"))
    second = when(state, play(0, "joker", "copas"))[0]
    story = Story(["Ana", "Paco"], state.rules, enumerate(first + second))
    assert [line.text for line in story.lines] == [
        "Ana plays the 7 of oros",
        "Ana takes another turn",
        "Ana plays the joker, naming copas",
        "The stack comes to 5",
    ]


def test_the_rules_page_explains_the_new_settings():
    rules = replace(PRESETS["jodete-50"], decks=2, reverse_skips=True, upturn="acts", rounds=5)
    told = dict(how_to_play(rules))
    assert "two jokers" in told["Deck"]
    assert "A joker names the suit" in told["Wilds"]
    assert "any draw card" in told["2"]
    assert "the draw is 5" in told["Joker"]
    assert told["7"] == "You take another whole turn."
    assert "Between two players, it skips" in told["Rey"]
    assert "skip or reverse acts" in told["Aim"]
    assert "a joker is 50" in told["Points"]
    assert "After round 5" in told["End"]
    with Reader("es").reading():
        assert "dos jókers" in dict(how_to_play(rules))["Baraja"]
    assert "Deck" not in dict(how_to_play(Rules()))


@pytest.mark.parametrize(
    "command",
    [f"simulate --matches 8 --bots {EIGHT}", f"tournament --seats 8 --deals 1 --bots {EIGHT}"],
)
def test_eight_bots_play_a_series_with_two_decks_and_are_refused_with_one(command, capfd):
    assert main(command.split()) == 2
    assert "8 players need two decks: add --set decks=2" in capfd.readouterr().err
    flags = "--json --seed 1 --jobs 1 --rules jodete-50 --set decks=2 --set rounds=2"
    assert main(f"{command} {flags}".split()) == 0
    assert sum(bot["wins"] for bot in json.loads(capfd.readouterr().out)["bots"]) == 8


@pytest.mark.parametrize(
    ("flags", "english", "spanish"),
    [
        ("play --set cards.9.points=3", "cards.9: the deck of 40", "cards.9: la baraja de 40"),
        ("play --rules club-48 --set cards.joker.points=3", "cards.joker: only", "solo la baraja"),
        ("play --set deck=50 --set cards.joker.wild=no", "cards.joker.effect|points", "upturn"),
        ("play --set deck=52", "40, 48, 50", "40, 48, 50"),
        ("play --set rounds=21", "0, 1, ..., 20", "0, 1, ..., 20"),
        ("host --guests 6", "7 players need two decks", "Para 7 jugadores"),
        ("host --guests 8 --set decks=2", "2 to 8 players", "de 2 a 8 jugadores"),
        (
            "play --rules chupate-dos --set upturn=plain"
            + "".join(f" --set cards.{number}.wild=true" for number in (4, 5, 6, 12)),
            "upturn: some card has to be plain",
            "upturn: alguna carta",
        ),
    ],
)
def test_a_bad_mix_is_refused_with_the_setting_at_fault(flags, english, spanish, capsys):
    for language, words in (("en", english), ("es", spanish)):
        assert main([*flags.split(), "--lang", language]) == 2
        assert words in capsys.readouterr().err
