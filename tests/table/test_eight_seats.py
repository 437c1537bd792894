"""A table of eight can be read in the smallest window and in the usual one."""

import re

import pytest
from msgspec.structs import replace

from pumba_core.analysis.chances import CardCount
from pumba_core.cards import Card, Suit
from pumba_core.view import Viewer
from pumba_tui.art import portraits
from pumba_tui.art.faces import face_of
from pumba_tui.screens import destinations as to
from pumba_tui.screens.coach import deck
from pumba_tui.screens.play.results import RoundEnd
from pumba_tui.screens.replay.score_graph import ScoreGraph
from tests.driving import playing, running, sees, text
from tests.given import NAMES, cards, given, played_match, table_at
from tests.screens.test_across_machines import hosting
from tests.seating import store
from tests.table.test_hands import TWO_DECKS, of_eight

SIZES = [(50, 16), (80, 24)]


@pytest.fixture(scope="module")
def timeline():
    return played_match(8, replace(TWO_DECKS, rounds=2)).timeline


def is_whole(pilot):
    screen = pilot.app.screen
    buttons = (button.region for button in screen.query("PushButton") if button.display)
    is_cut = any(box.max_scroll_y for box in screen.query(".box"))
    return not is_cut and all(map(screen.region.contains_region, buttons))


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("size", SIZES)
async def test_each_rival_shows_a_name_cards_and_points(size, language):
    store(f'language = "{language}"')
    async with playing(table_at(of_eight(7, called=frozenset({4}))), size=size) as pilot:
        board = pilot.app.screen.board
        for seat, place in enumerate(board.view.places[1:], 1):
            rows = ["".join(char for char, _ in row) for row in board.seat(seat).canvas.rows]
            assert any(place.player.name in row for row in rows)
            assert any(re.search(rf"(?<!\d){place.count}(?!\d)", row) for row in rows[:2])
            assert ("¡PUMBA!" in "".join(rows)) == (seat == 4)
            assert seat == 4 or re.search(rf"(?<!\d){place.total} ", text(pilot))


@pytest.mark.parametrize("people", [1, 0], ids=["playing", "watching"])
async def test_each_bot_has_its_own_face_and_colour_at_80_by_24(people):
    state = replace(given(*(f"{n}o {n}c" for n in range(1, 9)), pile="5e"), rules=TWO_DECKS)
    async with playing(table_at(state, people=people), speed="slow") as pilot:
        board, look = pilot.app.screen.board, pilot.app.look
        assert board.is_broadcast == (not people)
        for seat, place in enumerate(board.view.places[1:], 1):
            face = portraits.portrait(face_of(place.player, seat), portraits.SMALL_PORTRAIT, look)
            rows = board.seat(seat).canvas.rows
            assert [row[:8] for row in rows[:3]] == face.rows[:3]
            inks = {ink.colour for row in rows for char, ink in row if char.isalpha()}
            assert look.palette.players[seat] in inks
        assert people or (board.broadcast.graph.region.height >= 6 and board.scores.display)


@pytest.mark.parametrize("size", SIZES)
async def test_the_showdown_the_result_and_the_graph_name_everybody(size, timeline):
    first, last = (timeline.view(at, Viewer(0)) for at in (timeline.deals[1] - 1, timeline.end))
    async with running(to.Menu(), to.Result(last, None, score="Ana 1"), size=size) as pilot:
        for dialog in (None, RoundEnd(first, [("on", "Next")], "A footnote"), ScoreGraph(last)):
            if dialog:
                await pilot.app.push_screen(dialog)
                await pilot.pause()
            assert all(name in text(pilot) for name in NAMES), text(pilot)
            assert is_whole(pilot), text(pilot)


async def test_the_hosts_lobby_lists_eight_at_80_by_24():
    async with running(*hosting("Ana", None, ["regular"] * 7, TWO_DECKS)) as pilot:
        await sees(pilot, "8 Chema")
        assert "1 Ana" in text(pilot)
        assert is_whole(pilot)


@pytest.mark.parametrize("size", [*SIZES, (120, 40)])
async def test_the_deck_dialog_fits_and_counts_a_hundred_cards(size, monkeypatch):
    lacks = {seat: [Suit.OROS] if seat % 2 else [] for seat in range(1, 8)}
    monkeypatch.setattr(deck, "count_cards", lambda view: CardCount(view.discards, lacks))
    timeline = table_at(of_eight(7)).timeline
    async with running(size=size) as pilot:
        with pilot.app._context():
            dialog = deck.DeckDialog(timeline.view(0, Viewer(0)), timeline.seat_view(0, 0))
        await pilot.app.push_screen(dialog)
        await pilot.pause()
        assert re.search("unseen 91 .* yours 7 .* gone 2", text(pilot))
        assert (text(pilot).count("?"), text(pilot).count("has no oros")) == (91 + 1, 4)
        assert is_whole(pilot)


def test_the_deck_accounts_for_each_copy_of_a_card():
    state = given("3o 3o 4o joker", "4o 9c", pile="9c joker 5o", rules={"deck": 50, "decks": 2})
    timeline = table_at(state).timeline
    cells = deck.copies_seen(timeline.view(0, Viewer(0, sees_all=True)), state.discards)
    assert len(cells) == 50
    assert [dict(cells)[card] for card in cards("3o 4o 9c 5o 8b")] == [
        ["yours", "yours"],
        ["yours", "held"],
        ["held", "gone"],
        ["gone", "unseen"],
        ["unseen", "unseen"],
    ]
    jokers = [states for card, states in cells if card is Card.JOKER]
    assert jokers == [["yours", "gone"], ["unseen", "unseen"]]
