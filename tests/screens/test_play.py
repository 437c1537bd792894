import gc
import re
import shutil
import weakref

import pytest
from msgspec.structs import replace
from rich.cells import cell_len

from pumba_core import Card, Suit
from pumba_core import events as ev
from pumba_core.presets import PRESETS
from pumba_tui.kit.forms import PushButton
from pumba_tui.screens import destinations as to
from pumba_tui.screens.play.moves import PlayPart
from tests.driving import (
    click,
    part,
    playing,
    push,
    running,
    screen_name,
    sees,
    strips,
    text,
    until,
)
from tests.given import cards, given, table_at
from tests.seating import (
    folders,
    new_table,
    store,
)


def events(table):
    return [event for move in table.timeline.moves for event in move]


async def test_enter_alone_gets_through_a_match_and_into_the_rematch():
    table = new_table(["Ana"], ["random"], seed=2, target=50)
    async with playing(table) as pilot:
        await until(pilot, lambda: screen_name(pilot) == "MatchEnd", press="enter")
        await sees(pilot, f"1. {table.timeline.players[table.timeline.winner].name}")
        await pilot.press("enter")
        await sees(pilot, "Round 1 ·")
    assert len(table.log.path.read_text().splitlines()) == 1 + table.timeline.end


async def test_the_mouse_alone_gets_through_a_match():
    table = new_table(["Ana"], ["random"], seed=5, target=15)
    async with playing(table) as pilot:
        for _ in range(2000):
            await pilot.app.clock.skip()
            await pilot.pause()
            screen = pilot.app.screen
            if screen_name(pilot) == "MatchEnd":
                break
            if screen_name(pilot) == "RoundEnd":
                await pilot.click(screen.query(PushButton).first())
            elif screen_name(pilot) == "SuitPicker":
                await click(pilot, screen.query_one("SuitRow"), Suit.COPAS)
            elif playable := screen.view.options.playable:
                if len(screen.view.hand) == 2:
                    await click(pilot, screen.board.buttons, "pumba")
                await click(pilot, screen.board.hand, playable[0])
            elif screen.view.is_my_turn:
                await click(pilot, screen.board.piles, "draw")
        await push(pilot, "Menu")
        await sees(pilot, "New match")
    assert table.is_over
    assert not any(isinstance(event, ev.PlayerCaught) for event in events(table))


async def test_the_menu_leads_to_the_match_that_was_set_up():
    async with running() as pilot:
        await push(pilot, "New match")
        await pilot.press(*"[/]", "down", "down", "left", "down", "down", "down", "left", "enter")
        await sees(pilot, "to 50")
        assert [place.player.name for place in pilot.app.screen.view.places] == [
            "[/]",
            "Lola",
            "Curro",
        ]


async def test_the_cursor_starts_on_a_playable_card_and_keys_move_it():
    async with playing(table_at(given("12b 3o 5c 3e 11e", "1b 4b", pile="7e"))) as pilot:
        hand, visited = pilot.app.screen.board.hand, []
        for key in ["9", "right", "left", "left", "3", "3", "0", "0"]:
            await pilot.press(key)
            visited.append(hand.selected)
        assert visited == list(cards("3e 11e 3e 5c 3e 3o 11e 12b"))


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        (["4", "enter"], "That card doesn't fit: you need oros or a 5"),
        (["2", "enter"], "No wilds while you can follow: you need oros or a 5"),
        (["d"], "A card that fits has to be played: you need oros or a 5"),
        (["c"], "Nobody can be caught now"),
        (["p"], "when you hold two cards"),
    ],
)
async def test_a_refused_move_says_why(keys, reason):
    table = table_at(given("3o 4c 2e", "1b 4b", pile="5o"))
    async with playing(table) as pilot:
        await pilot.press(*keys)
        await sees(pilot, reason)
    assert not table.timeline.moves


async def test_one_action_draws_until_something_is_playable_and_disarms_the_call():
    table = table_at(given("3c 4c", "1b 4b", pile="5o", stock="6b 7e 6o 7o"))
    async with playing(table) as pilot:
        await pilot.press("p", "enter")
        assert pilot.app.screen.view.hand == cards("3c 4c 6b 7e 6o")
        assert pilot.app.screen.board.hand.selected is Card("6o")
        assert not part(pilot, PlayPart).offered.call.is_lit


async def test_the_call_can_be_armed_inside_the_suit_picker():
    table = table_at(given("10o 4c", "1b 4b 5b", pile="5o"))
    async with playing(table, speed="slow") as pilot:
        await pilot.press("enter", "p", "3")
        await sees(pilot, "▶ ESPADAS ◀")
    assert events(table)[:2] == [ev.PumbaCalled(0), ev.CardPlayed(0, Card("10o"), Suit.ESPADAS)]


async def test_a_key_lands_the_flying_card_and_a_move_out_of_turn_is_never_queued():
    table = table_at(given("3o 4o 6o 7o", "1o 4b 5b", pile="5o"))
    async with playing(table, speed="slow") as pilot:
        screen = pilot.app.screen
        screen.perform("obvious")
        assert screen.director.is_busy
        await pilot.press("enter")
        assert not screen.director.is_busy
        await sees(pilot, "Wait: it is Paco's turn")
        await sees(pilot, "Your turn")
        await pilot.app.clock.advance(60)
    assert table.timeline.end == 2


async def test_a_resize_loses_nothing_and_a_small_window_says_what_it_needs():
    table = table_at(given("3o 4o", "1b 4b", pile="5o"))
    async with playing(table) as pilot:
        await pilot.press("right", "p")
        before = text(pilot)
        await pilot.resize_terminal(49, 15)
        await sees(pilot, "needs a window of 50×16")
        await pilot.press("enter")
        await pilot.resize_terminal(200, 50)
        await pilot.resize_terminal(80, 24)
        await until(pilot, lambda: text(pilot) == before)
    assert not table.timeline.moves


async def test_the_round_ends_with_every_hand_itemised():
    async with playing(table_at(given("3o", "11b 2c 4e", pile="5o"))) as pilot:
        await pilot.press("enter")
        await sees(pilot, "Ana wins round 1")
        assert re.search(r"Ana +no cards left +-5 +-5", text(pilot))
        assert re.search(r"Paco .* \+23 +23", text(pilot))
        assert re.search(r"│ +10 +4 +9 +│", text(pilot))


@pytest.mark.parametrize("way", ["Skip to the result", "Watch the rest"])
async def test_a_player_who_is_out_gets_to_the_result(way):
    state = given("12c 12e", "3o", "1b", pile="5o", turn=1, totals=(99, 80, 80))
    table = table_at(state)
    async with playing(table) as pilot:
        await sees(pilot, way)
        await push(pilot, way)
        await sees(pilot, "3. Ana")
    assert table.is_over


async def test_a_log_that_cannot_be_written_is_reported_and_the_match_goes_on(tmp_path):
    (tmp_path / "file").touch()
    table = new_table(["Ana"], ["random"], 2, path=tmp_path / "file" / "log.jsonl")
    async with playing(table) as pilot:
        await sees(pilot, "cannot be")
        await until(pilot, lambda: table.timeline.end > 5, press="enter")


@pytest.mark.parametrize(("language", "last"), [("en", "wins."), ("es", "final.")])
@pytest.mark.parametrize("preset", PRESETS)
async def test_the_help_fits_one_screen(language, last, preset):
    store(f'language = "{language}"')
    async with playing(table_at(replace(given("1o", "1c"), rules=PRESETS[preset]))) as pilot:
        await pilot.press("?")
        await sees(pilot, "princesa")
        assert last in text(pilot)
        assert not pilot.app.screen.query_one("#rules").max_scroll_y


async def test_joined_emoji_in_a_name_are_drawn_apart():
    table = new_table(["👩‍👩‍👧Bea", "❤️Rai👍🏽"], ["random"], seed=1, target=10)
    async with playing(table) as pilot:
        seen = set()
        await until(
            pilot, lambda: seen.add(text(pilot)) or screen_name(pilot) == "MatchEnd", "enter"
        )
    for line in (line for screen in seen for line in screen.split("\n")):
        assert sum(map(cell_len, line)) == cell_len(line) == 80
        assert set(line).isdisjoint("\u200d\ufe0f🏽")


@pytest.mark.parametrize("can_be_mended", [True, False])
async def test_leaving_says_that_the_match_is_saved_only_if_it_is(can_be_mended):
    table = new_table(["Ana"], ["random"], seed=2)
    async with playing(table) as pilot:
        shutil.rmtree(folders().games)
        if not can_be_mended:
            folders().games.touch()
        await pilot.press("q")
        assert ("It is saved" if can_be_mended else "It is not saved") in text(pilot)
        assert table.log.path.exists() is can_be_mended


async def test_rematches_leave_nothing_behind():
    table, remains = new_table([], ["random"] * 2, seed=1, target=10), weakref.WeakSet()
    async with playing(table) as pilot:
        remains |= {pilot.app.screen_stack[1].board, pilot.app.screen_stack[1]._styles_cache}
        for _ in range(3):
            await until(pilot, lambda: screen_name(pilot) == "MatchEnd" and pilot.app.input_context)
            await pilot.press("enter")
        gc.collect()
        assert not remains


@pytest.mark.parametrize("people", [1, 2], ids=["at the table", "at the curtain"])
async def test_without_tip_offs_a_missed_call_looks_like_any_other_turn(people):
    store("tip_offs = false")
    screens = []
    for catchable in (None, 2):
        table = table_at(
            given("3o 4c", "6b 7b", "1b", pile="5o", catchable=catchable), people=people
        )
        async with playing(table, speed="slow") as pilot:
            screens.append([list(strip) for strip in strips(pilot)])
            assert "call" not in text(pilot)
            await pilot.press("c")
    assert [[(s.text, str(s.style)) for s in line] for line in screens[0]] == [
        [(s.text, str(s.style)) for s in line] for line in screens[1]
    ]
    assert events(table)[0] == ev.PlayerCaught(2, by=0)


async def test_following_a_hint_makes_the_call():
    table = table_at(given("10o 4c", "1b 4b 5b", pile="5o"))
    async with playing(table, speed="slow") as pilot:
        await pilot.press("h")
        await sees(pilot, "sota of oros, naming")
        await pilot.press("enter", "enter")
    assert events(table)[0] == ev.PumbaCalled(0)


@pytest.mark.parametrize(("people", "is_answered"), [(1, True), (2, False)])
async def test_a_question_with_one_answer_answers_itself_against_bots_alone(people, is_answered):
    table = table_at(
        given("12o 4c 6c", "1o 4b 5b", pile="5o", rules={"kings_again": True}), people=people
    )
    async with playing(table) as pilot:
        await until(pilot, lambda: table.timeline.end, press="enter")
        await pilot.app.clock.advance(5)
        assert (ev.ExtraCardDeclined(0) in events(table)) is is_answered
        await pilot.press("u")
        assert table.timeline.end == (0 if is_answered else 1)


async def test_drawing_has_one_button():
    async with playing(table_at(given("3c 4c", "1b", pile="5o"))) as pilot:
        assert re.match(" *Play +Enter Draw +p ", text(pilot).split("\n")[-1])


async def test_r_at_the_result_opens_the_review():
    async with playing(new_table([], ["random"] * 2, seed=1, target=10)) as pilot:
        await until(pilot, lambda: screen_name(pilot) == "MatchEnd" and pilot.app.input_context)
        await pilot.press("r")
        assert screen_name(pilot) == "ReviewScreen"


async def test_characters_are_chosen_by_face():
    async with running(to.Menu(), to.MatchForm()) as pilot:
        for bot in ("curro", "severo", "pepin"):
            await click(pilot, pilot.app.screen.query_one("FaceRow"), bot)
        await pilot.press("enter")
        bots = [place.player.bot for place in pilot.app.screen.view.places[1:]]
    assert bots == ["lola", "fermin", "severo", "pepin"]
