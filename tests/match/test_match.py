"""A match with no screen: its pauses, its fairness and its failures."""

from contextlib import contextmanager

import pytest

from pumba_core import Catch, Draw
from pumba_core import events as ev
from pumba_core.bots.custom import Fault
from pumba_core.refusals import Refusal
from pumba_core.view import Viewer
from pumba_tui.match import messages, notices
from pumba_tui.match.connection import MemoryConnection
from pumba_tui.match.match import Match
from pumba_tui.match.speed import SpeedSetting
from pumba_tui.match.viewers import ViewerSeats
from pumba_tui.system.pool import Pool
from tests.clock import ManualClock, settle
from tests.given import given, play, table_at, when

FORGOT = when(given("7c 7e", "3o 4c", "1o 6e 6b", pile="5o", turn=1), play(1, "3o"))[1]


class Sitting:
    """A running match, with a line in memory for each person."""

    def __init__(self, table, speed="normal", is_hosted=False):
        self.clock, self.timeline = ManualClock(), table.timeline
        self.pool = Pool(self.clock)
        self.match = Match(table, SpeedSetting(speed), self.clock, self.pool, is_hosted=is_hosted)
        self.heard, self.shows = [], True
        self.lines = [MemoryConnection(self.match.receive) for _ in table.timeline.people]
        for seat, line in enumerate(self.lines):
            self.match.connect(line, ViewerSeats(Viewer(seat), (seat,), is_owner=seat == 0))
            line.inbox.listen(lambda post, line=line: self._take(line, post))
        self.match.start()

    def _take(self, line, post):
        self.heard.append(post)
        if self.shows:
            self.match.viewers.has_shown(line)

    @property
    def made(self):
        return [move[0] for move in self.timeline.moves]

    def move(self, command):
        self.lines[command.seat].say(messages.Move(self.timeline.end, command))

    async def takes(self, seconds):
        """The next move comes after just this long."""
        end = self.timeline.end
        await self.clock.advance(seconds - 0.01)
        assert self.timeline.end == end
        await self.clock.advance(0.01)
        assert self.timeline.end > end


@contextmanager
def sitting(state, speed="normal", *, is_hosted=False, **seated):
    try:
        yield (sat := Sitting(table_at(state, **seated), speed, is_hosted))
    finally:
        sat.match.close()
        sat.pool.close()


async def test_bots_wait_when_anyone_gets_down_to_one_card():
    with sitting(given("7c 7e 7b", "3o 4c", "1o 6e 6b", pile="5o", turn=1)) as sat:
        await sat.takes(0.65)
        assert sat.made == [ev.PumbaCalled(1)]
        await sat.takes(2 + 0.65)


async def test_a_person_has_a_second_to_catch_even_at_instant_speed():
    with sitting(FORGOT, "instant") as sat:
        await sat.takes(1)
        assert sat.made[0] == ev.PlayerCaught(1, by=2)


async def test_a_person_who_is_first_gets_the_catch():
    with sitting(FORGOT) as sat:
        await sat.clock.advance(1.9)
        sat.move(Catch(0))
        assert sat.made == [ev.PlayerCaught(1, by=0)]


async def test_a_pause_gives_back_the_whole_chance_to_catch():
    with sitting(FORGOT) as sat:
        await sat.clock.advance(1.9)
        sat.match.set_paused(True)
        await sat.clock.advance(60)
        sat.match.set_paused(False)
        await sat.takes(2)


async def test_quick_fingers_do_not_escape_the_bots():
    with sitting(given("2o 3o", "7c 7e", pile="5o")) as sat:
        sat.move(play(0, "2o"))
        sat.move(play(0, "3o"))
        await sat.clock.advance(60)
        assert sat.made[1:] == [ev.PlayerCaught(0, by=1)]


async def test_a_held_draw_is_dropped_if_the_catch_empties_the_stock():
    with sitting(given("3c 4c", "1b", "6b 7b", pile="5o 6o", stock="", catchable=1)) as sat:
        sat.move(Draw(0))
        assert sat.heard[-1] == messages.Held()
        await sat.clock.advance(60)
        assert sat.made == [ev.PlayerCaught(1, by=2)]


async def test_a_local_match_waits_for_its_table_to_show_a_move():
    with sitting(given("3o 4o 7b", "6o 7o 1c", pile="5o")) as sat:
        sat.shows = False
        sat.move(play(0, "3o"))
        await sat.clock.advance(60)
        sat.match.viewers.has_shown(sat.lines[0])
        await sat.takes(0.65)


async def test_a_hosted_match_allows_time_for_animations_and_waits_for_no_screen():
    with sitting(given("3o 4o 7b", "6o 7o 1c", pile="5o"), is_hosted=True) as sat:
        sat.shows = False
        sat.move(play(0, "3o"))
        await sat.takes(0.22 + 0.65)


@pytest.mark.parametrize("is_everyone_ready", [False, True])
async def test_the_deal_comes_when_all_are_ready_or_20_seconds_after_the_first(is_everyone_ready):
    with sitting(given("3o", "6o", "7o", pile="5o"), people=3, is_hosted=True) as sat:
        sat.move(play(0, "3o"))
        await sat.clock.advance(600)
        sat.lines[0].say(messages.Ready(1))
        await sat.clock.advance(5)
        sat.lines[1].say(messages.Ready(1))
        sat.lines[2].say(messages.Ready(1 if is_everyone_ready else 0))
        await (settle() if is_everyone_ready else sat.takes(15))
        assert sat.timeline.state.round == 2


async def test_a_bot_that_thinks_for_30_seconds_gives_way(tmp_path, monkeypatch):
    (tmp_path / "dozy.py").write_text("import signal\nsignal.pause()")
    monkeypatch.syspath_prepend(tmp_path)
    with sitting(given("7o 7e 1e", "3o 7c 6c 4c", pile="5o", turn=1), bot="dozy:Bot") as sat:
        await sat.clock.advance(29.9)
        assert not sat.made
        await sat.clock.advance(0.1)
        assert sat.made[0].card == "3o"
        assert notices.BotFaulted("dozy:Bot", Fault("silent")) in sat.heard
        sat.move(play(0, "7o"))
        await sat.takes(0.65)  # it is not asked again


@pytest.mark.parametrize("mover", [0, 1], ids=["a person's move", "a bot's"])
async def test_a_failure_ends_its_own_match_and_no_other(mover, monkeypatch):
    state = given("3o 4o 7b", "6o 7o 1c", pile="5o", turn=mover)
    with sitting(state, "instant") as broken, sitting(state, "instant") as sound:
        monkeypatch.setattr(broken.timeline, "append", lambda *_: 1 / 0)
        for sat in (broken, sound):
            sat.move(play(0, "3o"))
        await settle()
        assert isinstance(broken.heard[-1].error, ZeroDivisionError)
        assert (broken.match.ended.is_set(), sound.match.ended.is_set()) == (True, False)
        assert sound.made


@pytest.mark.parametrize("kind", Refusal.__subclasses__())
def test_a_refusals_code_outlives_its_name(kind):
    code, kind.__name__ = kind.__name__, "Renamed"
    try:
        assert messages.Refused.of(kind()) == messages.Refused(code)
    finally:
        kind.__name__ = code
    assert messages.Refused(code).kind is kind


async def test_a_built_in_bot_that_times_out_loses_that_move_alone(monkeypatch):
    asked = []

    async def too_slow(_pool, _priority, _ask, name, *_question):
        asked.append(name)
        raise TimeoutError

    monkeypatch.setattr(Pool, "call", too_slow)
    state = given("7o 7e 6o", "3o 4o 6c", pile="5o", turn=1)
    with sitting(state, "instant", bot="expert") as sat:
        await settle()
        sat.move(play(0, "6o"))
        await settle()
    assert asked == ["expert", "expert"]
    assert sat.heard.count(notices.BotFaulted("expert", Fault("silent"))) == 1


async def test_a_custom_bot_remembers_its_own_match_and_no_other(tmp_path, monkeypatch):
    (tmp_path / "counter.py").write_text(
        "class Bot:\n"
        "    asked = 0\n"
        "    def choose(self, view, rng):\n"
        "        self.asked += 1\n"
        "        return view.legal_moves()[1 - self.asked]\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    state = given("7o 7e 6o", "1o 3o 4o 11o 6c", pile="5o", turn=1)
    with (
        sitting(state, "instant", bot="counter:Bot") as first,
        sitting(state, "instant", bot="counter:Bot") as second,
    ):
        for sat in (first, second):
            await sat.clock.until(lambda sat=sat: sat.made)
        first.move(play(0, "7o"))
        await first.clock.until(lambda: len(first.made) > 2)
    assert [event.card for event in (*first.made[:3], *second.made)] == ["1o", "7o", "11o", "1o"]
