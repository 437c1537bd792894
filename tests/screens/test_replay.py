"""A replay with no spoilers, its highlights, and guessing its moves."""

import re

import pytest

from pumba_core import Rules, read_log
from pumba_core.analysis.choices import choices_in
from pumba_core.analysis.guesses import next_choice
from pumba_core.presets import PRESETS
from pumba_tui.screens import destinations as to
from pumba_tui.screens.coach.analysis import AnalysisPart
from pumba_tui.screens.replay.controls import ReplayPart
from pumba_tui.screens.replay.guess import GuessPart
from tests.driving import part, push, running, screen_name, sees, text, until
from tests.given import given, play, played_match, table_at
from tests.seating import CAUGHT, LONG, UNFINISHED, save, store


def position(pilot):
    return pilot.app.screen.feed.position


async def pictures(timeline, keys, size):
    """Return the screen after each key."""
    timeline.is_assisted, timeline.owned = True, set()  # so that both open with all hands
    async with running(to.Replay(timeline), size=size) as pilot:
        seen = [text(pilot)]
        for key in keys:
            await pilot.press(key)
            seen.append(text(pilot))
        return seen


@pytest.mark.parametrize("size", [(80, 24), (160, 48)])
async def test_a_replay_looks_the_same_whatever_comes_next(size):
    store("analysis = false")
    whole = read_log(LONG)
    keys = ["right"] * 14 + ["left"] * 6 + ["down", "right", "v", "g"]
    cut_short = whole.first_lines(whole.deals[1] + 2)
    assert await pictures(whole, keys, size) == await pictures(cut_short, keys, size)


async def test_the_broadcast_of_a_replay_is_the_same_whatever_comes_next():
    async def settled(timeline):
        timeline.is_assisted, timeline.owned = True, set()
        async with running(to.Replay(timeline, 9), size=(120, 40)) as pilot:
            commentary = part(pilot, AnalysisPart).commentary
            await until(pilot, lambda: commentary.is_swept and "%" in text(pilot))
            await pilot.press("home", "right", "right", "right")
            await until(
                pilot, lambda: not commentary._has_work.is_set() and not pilot.app.pool._busy
            )
            await pilot.pause()
            return text(pilot)

    whole = read_log(save("whole", CAUGHT))
    assert await settled(whole) == await settled(whole.first_lines(9))


async def test_one_key_reveals_the_future_and_hides_it_again():
    store("analysis = false")
    async with running(to.Replay(LONG), size=(120, 40)) as pilot:
        hidden = text(pilot)
        assert (" plays " in hidden, "×" in hidden) == (False, False)
        await pilot.press("s")
        assert (" plays " in text(pilot), "×" in text(pilot)) == (True, True)
        await pilot.press("s")
        assert text(pilot) == hidden


@pytest.mark.parametrize(
    ("settings", "log", "is_revealed"),
    [
        ('player = "ana"', CAUGHT, True),
        ('player = "Anita"\n[aliases]\nAna = "Anita"', CAUGHT, True),
        ('player = "Luis"', CAUGHT, False),
        ('player = "Ana"', UNFINISHED, False),
    ],
)
async def test_only_your_own_finished_match_opens_revealed(settings, log, is_revealed):
    store(settings)
    async with running(to.Replay(save("match", log))) as pilot:
        assert part(pilot, ReplayPart).is_revealed == is_revealed


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("size", [(80, 24), (50, 16), (120, 40)])
async def test_help_opens_at_its_top_with_its_button_in_sight(size, language):
    store(f'language = "{language}"\nanalysis = false')
    async with running(to.Replay(LONG), size=size) as pilot:
        await pilot.press("?")
        help = pilot.app.screen
        assert help.query_one(".box").max_scroll_y == help.query_one("#rules").scroll_y == 0
        assert re.search("Close|Cerrar", text(pilot))
        if size[0] >= 80:
            assert all(meaning.split()[-1] in text(pilot) for _key, meaning in help._keys)


async def test_highlights_play_by_themselves_in_about_a_minute_and_lead_to_the_replay():
    store("analysis = false")
    async with running(to.Replay(LONG)) as pilot:
        await pilot.press("h")
        await sees(pilot, "highlight 1 of")
        started = pilot.app.clock.now()
        await sees(pilot, "Lucía wins the match.")
        await until(pilot, lambda: screen_name(pilot) == "HighlightList")
        assert 40 < pilot.app.clock.now() - started < 80
        await pilot.press("end", "enter")
        assert (screen_name(pilot), position(pilot)) == ("ReplayScreen", read_log(LONG).end)


async def test_highlights_wait_while_paused_or_under_a_dialog():
    store("analysis = false")
    async with running(to.Replay(LONG)) as pilot:
        await pilot.press("h")
        await sees(pilot, "to win.")
        for key in ("space", "?"):
            await pilot.press(key)
            await pilot.app.clock.advance(30)
            await pilot.press(key)
            assert "highlight 1 of" in text(pilot)
        await sees(pilot, "highlight 2 of")


@pytest.mark.parametrize("keys", [["h"], ["m", "right", "enter"]])
async def test_other_hands_of_a_match_in_play_are_not_shown_without_asking(keys):
    async with running(to.Replay(save("half", UNFINISHED))) as pilot:
        await pilot.press(*keys)
        assert "Show hidden cards?" in text(pilot)


@pytest.mark.parametrize(
    ("keys", "title", "same", "score"),
    [(["7"], "Blunder", 1, "0/1"), (["2"], "Well played!", 0, "1/1")],
)
async def test_a_guess_is_set_beside_a_bots_move_and_the_coachs(
    keys, title, same, score, monkeypatch
):
    monkeypatch.setattr("pumba_tui.screens.coach.why.difference", lambda *_: "Arithmetic")
    table = table_at(given("2o 7o", "1b 6o", pile="5o", totals=(99, 99), turn=1), people=0)
    table.submit(play(1, "6o", call=True))
    table.submit(play(0, "7o", call=True))
    async with running(to.Replay(table.timeline)) as pilot:
        await pilot.press("m", "enter")
        await sees(pilot, "Your turn")
        assert [bool(place.cards) for place in pilot.app.screen.view.places] == [True, False]
        await pilot.press(*keys, "enter")
        await sees(pilot, title)
        assert "Ana: the 7 of oros" in text(pilot)
        assert "Coach: the 2 of oros" in text(pilot)
        await sees(pilot, "After the 2 of oros")
        assert "Arithmetic" not in text(pilot)
        await pilot.press("w")
        await sees(pilot, "Arithmetic")
        await push(pilot, "Go on")
        await sees(pilot, f"You guessed Ana's move in {same} of 1 choice.")
        assert re.search(f"You +{score} +– .*\n.*Ana +0/1 +– ", text(pilot))
        await push(pilot, "Close")
        assert (screen_name(pilot), position(pilot)) == ("ReplayScreen", table.timeline.end)


@pytest.mark.parametrize("rules", ["classic", "jodete"])
async def test_guessing_stops_at_every_real_choice_of_the_seat_and_no_other(rules):
    store("analysis = false")
    timeline = played_match(2, PRESETS[rules], moves=25).timeline
    timeline.is_assisted = True
    choices = [c for c in choices_in(timeline) if c.seat == 0 and c.kind == "move"]
    assert len(choices) > 1
    async with running(to.Replay(timeline)) as pilot:
        await pilot.press("m", "enter")
        guess = part(pilot, GuessPart)
        for choice in choices:
            await until(pilot, lambda: guess.is_asking and not guess.screen.director.is_busy)
            assert position(pilot) == choice.position
            guess.play.send(choice.played)
            await sees(pilot, "Coach:")
            assert re.search(r"Coach: .* \d+%", text(pilot))
            await push(pilot, "Go on")
        await sees(pilot, f"in {len(choices)} of {len(choices)} choices")


async def test_a_seat_with_no_choice_left_is_told_so():
    timeline = played_match(2, Rules(target=10)).timeline
    last = timeline.end - 1
    seat = next(seat for seat in (0, 1) if not next_choice(timeline, last, seat))
    async with running(to.Replay(timeline, last)) as pilot:
        await pilot.press("m", *["right"] * seat, "enter")
        assert "has no choice" in next(iter(pilot.app._notifications)).message
