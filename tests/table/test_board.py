"""What the board shows, at every size."""

import re
from itertools import combinations

import pytest
from msgspec.structs import replace
from textual.geometry import Size

from benchmarks.terminal import Terminal
from pumba_core.cards import CLASSIC_DECK
from pumba_core.presets import PRESETS
from pumba_tui.art import cards
from pumba_tui.feeds.opened import OpenMatch
from pumba_tui.table import floor_plan
from tests.driving import playing, running, screen_name, sees, text, until
from tests.given import given, table_at
from tests.seating import LONG, store


@pytest.mark.parametrize("seats", range(2, 9))
def test_at_any_size_every_part_is_on_the_screen_and_over_no_other(seats):
    for size in (Size(w, h) for w in range(50, 210, 3) for h in range(16, 56)):
        plan = floor_plan.plan(size, seats, has_open_hands=seats % 2 == 0)
        parts = [
            *plan.seats,
            plan.piles,
            plan.moves,
            plan.prompt,
            plan.hand,
            *filter(None, [plan.scores]),
        ]
        assert all(part and size.region.contains_region(part) for part in parts), size
        assert not any(one.overlaps(other) for one, other in combinations(parts, 2)), size


@pytest.mark.parametrize("language", ["en", "es"])
async def test_six_play_a_match_in_a_pane_of_50_by_16(language):
    store(f'language = "{language}"')
    state = given(
        "10o 4c", "1b 3b", "1e 3e", "6b 7b", "6e 7e", "11b 11e", pile="5o", totals=(0, *[98] * 5)
    )
    table = table_at(state, bot=["curro", "lola", "fermin", "manolo", "remedios"])
    names, seen = [player.name for player in table.timeline.players], set()

    def is_whole():
        screen = pilot.app.screen
        seen.add(screen_name(pilot))
        assert all(
            screen.region.contains_region(button.region) for button in screen.query("PushButton")
        )
        assert not any(box.max_scroll_y for box in screen.query(".box"))
        if screen_name(pilot) in ("RoundEnd", "MatchEnd") and len(screen.view.sheet) == 1:
            assert all(name in text(pilot) for name in names)
        return screen_name(pilot) == "MatchEnd"

    async with running(size=(50, 16)) as pilot:
        is_whole()
        pilot.app.screen.go(OpenMatch(table))
        await sees(pilot, "Remedios")
        assert all(name in text(pilot) for name in names)
        await until(pilot, is_whole, press="enter")
    assert seen == {"Menu", "PlayScreen", "SuitPicker", "RoundEnd", "MatchEnd"}


@pytest.mark.parametrize(("size", "count"), [((80, 24), 14), ((120, 40), 30), ((200, 50), 30)])
async def test_every_card_of_an_open_hand_is_drawn(size, count, monkeypatch):
    drawn, face = set(), cards.face
    monkeypatch.setattr(
        cards, "face", lambda card, *args, **kwargs: drawn.add(card) or face(card, *args, **kwargs)
    )
    table = table_at(
        given("12b", " ".join(CLASSIC_DECK[:count]), "1b", "3b", "4b", "5b", pile="6b"), people=0
    )
    async with playing(table, size=size, speed="slow"):
        assert drawn >= set(CLASSIC_DECK[:count])


async def test_an_open_hand_leaves_room_to_say_that_its_player_is_out():
    state = given(
        "3o",
        " ".join(CLASSIC_DECK[10:24]),
        "1b",
        "3b",
        "4b",
        "5b",
        pile="5o",
        totals=(0, 99, 0, 0, 0, 0),
    )
    async with playing(table_at(state, people=0), speed="slow") as pilot:
        await until(pilot, lambda: pilot.app.screen.view.places[1].is_out)
        await pilot.press("space")
        assert re.search("Paco +out", text(pilot))


async def test_the_pile_shows_what_is_under_its_top():
    async with playing(
        table_at(given("3o 4c", "1b", pile="1e 7e 12e 12c 6c 6o")), size=(120, 40)
    ) as pilot:
        rows = [
            "".join(char for char, _ in row) for row in pilot.app.screen.board.piles.canvas.rows
        ]
        assert (re.findall(r"\d+", rows[1]), re.findall("[oceb]", rows[2])) == (
            ["12", "12", "6", "6"],
            ["e", "c", "c"],
        )


@pytest.mark.parametrize(
    ("preset", "tags"),
    [("classic", "wild +2, wild"), ("fournier", "wild +2, reverse, wild, skip, again")],
)
async def test_special_cards_say_so(preset, tags):
    state = replace(given("2o 7o 10o 11o 12o", "1b", "1c", pile="5o"), rules=PRESETS[preset])
    async with playing(table_at(state)) as pilot:
        await pilot.press("9")
        pilot.app.screen.board.hand.select(None)
        await pilot.pause()
        assert ", ".join(re.findall(r"[a-z]+(?: \+2)?", text(pilot).split("\n")[-2][10:])) == tags


@pytest.mark.parametrize(("total", "is_warned"), [(80, False), (81, True)])
async def test_the_hand_shows_its_worth_and_warns_when_that_is_too_much(total, is_warned):
    async with playing(table_at(given("12o 2c", "1b", pile="5o", totals=(total, 0)))) as pilot:
        assert ("worth 20" in text(pilot), "out if it" in text(pilot)) == (True, is_warned)


@pytest.mark.parametrize("flags", [[], ["--ascii"]])
def test_sending_only_what_changed_leaves_the_terminal_as_a_whole_repaint_does(flags):
    def cells():
        terminal.drain(0.4)
        rows = terminal.screen.buffer.values()
        return [
            (c.data, c.bg, c.reverse, c.data != " " and c.fg)
            for row in rows
            for _, c in sorted(row.items())
        ]

    store("animation = false\nanalysis = false")  # whose marks come when they are ready
    with Terminal("-m", "pumba_tui", "replay", str(LONG), *flags, size=(120, 40)) as terminal:
        terminal.wait_for("1:0 ")
        for step in range(2, 14):
            terminal.send("\x1b[C")
            terminal.wait_for(f"1:{step - 1} ")
        terminal.send("\x1b[D")
        terminal.wait_for("1:11 ")
        patched = cells()
        terminal.send("?")
        terminal.wait_for("How to play")
        terminal.drain(0.4)
        terminal.send("q")
        assert cells() == patched


@pytest.mark.parametrize("seats", range(2, 9))
@pytest.mark.parametrize("size", [Size(80, 24), Size(140, 44), Size(101, 29)])
def test_the_far_seats_fill_their_band(size, seats):
    plan = floor_plan.plan(size, seats, has_open_hands=False)
    edges = sorted((seat.x, seat.right) for seat in plan.seats[1:])
    assert [left for left, _ in edges] == [0, *(right for _, right in edges[:-1])]
    assert edges[-1][1] in (size.width, plan.felt.width)
