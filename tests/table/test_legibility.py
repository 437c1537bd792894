"""What has to be readable on a small screen, in both languages."""

import re

import pytest
from msgspec.structs import replace

from pumba_core.cards import CLASSIC_DECK, Card
from pumba_core.puzzles.attempt import attempt
from pumba_core.puzzles.collection import shipped
from pumba_core.view import Viewer
from pumba_tui.feeds.opened import OpenMatch
from pumba_tui.kit.actions import Button
from pumba_tui.kit.button_bar import paginate
from pumba_tui.screens import destinations as to
from tests.driving import click, playing, push, running, screen_name, sees, text
from tests.given import given, play, played_match, table_at
from tests.screens.test_learning import make
from tests.seating import CAUGHT, new_table, save, store

OTHERS = [card for card in CLASSIC_DECK if card.number in range(3, 8) and card != "5o"]


def drawn(hand, card):
    """Return the rows of a card, as far as no other card covers it."""
    region, canvas = hand.canvas.region_of(card), hand.canvas
    columns = [x for x in region.column_range if canvas.target_at(x, region.y + 1) is card]
    return ["".join(canvas.rows[y][x][0] for x in columns) for y in region.line_range]


@pytest.mark.parametrize(("language", "wild"), [("en", "wild +2"), ("es", "comodín+2")])
@pytest.mark.parametrize("size", [(50, 16), (80, 24), (120, 40)])
async def test_a_two_says_that_it_is_wild_and_what_it_draws(language, wild, size):
    store(f'language = "{language}"')
    tags = ["*+2", "*+2", "+2"] if size == (50, 16) else [wild, wild, "*+2"]
    for count, tag in zip((1, 6, {50: 7, 80: 9, 120: 13}[size[0]]), tags, strict=True):
        state = given(" ".join(["2o", *OTHERS[:count]]), "1b", pile="5o")
        async with playing(table_at(state), size=size) as pilot:
            face = "\n".join(drawn(pilot.app.screen.board.hand, Card("2o")))
            assert tag in face


@pytest.mark.parametrize("size", [(80, 24), (50, 16)])
async def test_a_long_match_shows_its_last_rounds_and_scrolls_to_the_first(size):
    timeline = played_match(2).timeline
    view = timeline.view(timeline.end, Viewer(0))
    view = replace(view, sheet=(view.sheet[:1] * 20 + view.sheet[-1:]))

    def rounds():
        return [int(n) for n in re.findall(r"(?m)^\D*?(\d+) +-?\d+ +\(", text(pilot))]

    async with running(to.Menu(), to.Result(view, None), size=size) as pilot:
        if not rounds():
            await push(pilot, "Rounds")
        assert (rounds()[-1], 1 in rounds()) == (21, False)
        await pilot.press(*["up"] * 20)
        assert rounds()[0] == 1


TABLES = {
    "play": (lambda: [OpenMatch(new_table(["Ana"], ["novice"], 1))], []),
    "watch": (lambda: [OpenMatch(new_table([], ["novice"] * 2, 1))], []),
    "replay": (lambda: [to.Replay(save("whole", CAUGHT))], []),
    "tutorial": (lambda: [to.Tutorial()], []),
    "puzzle": (lambda: [to.Puzzles()], ["enter"]),
}


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("size", [(50, 16), (80, 24)])
@pytest.mark.parametrize("table", TABLES)
async def test_every_button_of_a_footer_can_be_read(table, size, language):
    store(f'language = "{language}"\nanalysis = false')
    opening, keys = TABLES[table]
    async with running(*opening(), size=size, speed="slow") as pilot:
        await pilot.press(*keys)
        bar, lines = pilot.app.screen.board.buttons, []
        while (line := text(pilot).split("\n")[-1]) not in lines:
            lines.append(line)
            if bar.canvas.region_of("more"):
                await click(pilot, bar, "more")
        assert len(lines) <= 3
        for button in bar.buttons:
            words = "?" if button.action == "help" else f"{button.key} {button.label}".strip()
            assert any(words in line for line in lines)


@pytest.mark.parametrize("is_go_out", [True, False])
@pytest.mark.parametrize("way", ["escape", "See the table"])
async def test_a_solved_puzzle_leads_to_the_list_or_to_the_position_that_was_set(is_go_out, way):
    puzzle = next(each for each in shipped() if (each.theme == "go-out") == is_go_out)
    moves = [puzzle.verdict.best]
    if is_go_out:
        moves = [s.command for s in attempt(puzzle, None).steps if s.command.seat == puzzle.seat]
    async with running(to.Puzzles()) as pilot:
        await pilot.press(*(["up", "enter"] if is_go_out else ["enter"]))
        start = pilot.app.screen.view
        for move in moves:
            await make(pilot, move)
        await sees(pilot, "Well played!")
        if way == "escape":
            await pilot.press(way)
            assert screen_name(pilot) == "PuzzlesScreen"
        else:
            await push(pilot, way)
            assert pilot.app.screen.view == start


def test_a_crowded_footer_keeps_what_is_lit_and_a_call_that_is_due():
    buttons = [
        Button("obvious", "Intro", "Tirar"),
        Button("draw", "d", "Robar", is_available=False),
        Button("pumba", "p", "¡Pumba!"),
        Button("catch", "c", "Pillar", is_lit=True),
        Button("to_bot", "b", "Bot", is_lit=True),
        Button("help", "?", "Ayuda"),
        Button("leave", "q", "Salir"),
    ]
    first, second = ([button.action for button in page] for page in paginate(buttons, 50))
    assert first == ["obvious", "pumba", "catch", "to_bot", "help", "more"]
    assert second == ["draw", "help", "leave", "more"]


async def test_a_bots_mistake_is_set_as_a_puzzle_for_the_person():
    (table := table_at(given("2o 7o", "1b", pile="5o"), people=0)).submit(play(0, "7o", call=True))
    async with running(to.Menu(), to.Review(table.timeline, 0)) as pilot:
        await sees(pilot, "a big mistake")
        await pilot.press("down", "enter")
        assert (screen_name(pilot), "Your turn" in text(pilot)) == ("PuzzleScreen", True)
