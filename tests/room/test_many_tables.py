"""Several tables on one server at random: nothing of one ever reaches another."""

import asyncio
import shutil
from collections import Counter
from itertools import count

import msgspec
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from pumba_core import Rules, read_log
from pumba_core.view import Viewer
from pumba_tui.match import messages as m
from pumba_tui.room.directory import Directory
from pumba_tui.room.order import Order
from pumba_tui.room.record import RoomRecord
from pumba_tui.room.served import OWNER_PATIENCE
from pumba_tui.system.pool import Pool
from tests.clock import ManualClock
from tests.room.devices import Tab
from tests.room.test_simulation import ANY, pick

CODES = ("OROS", "COPAS", "BASTOS")  # each person's name has their table's in it
TABLE = st.sampled_from(CODES)


class Server(RuleBasedStateMachine):
    def __init__(self, folder, tally):
        super().__init__()
        self.folder, self.tally, self.loop = folder, tally, asyncio.new_event_loop()
        self.seen, self.keys, self.owners = {}, {}, {}
        self.start()
        for code in CODES:
            order = Order(f"{code}-0", bots=["lola"], rules=Rules(target=15), speed="fast")
            record = RoomRecord.of(order.plan(), code)
            self.do(None, lambda record=record: self.rooms.open(record, "here"))
            self.keys[code] = record.member(record.owner).key
            self.owners[code] = record.owner
            self.somebody_comes(code, 0, code)
        # One table begins in each stage, since random steps seldom finish a match.
        _in_the_lobby, in_a_match, at_the_result = self.tabs
        self.say(at_the_result, m.Start())
        while at_the_result.state.stage == "match":
            self.people_play(1)
        self.say(in_a_match, m.Start())

    def start(self):
        self.clock, self.tabs = ManualClock(), []
        self.rooms = Directory(self.folder, self.clock, Pool(self.clock, size=0), jobs=1)

    def teardown(self):
        self.do(None, self.rooms.close)
        self.loop.close()
        shutil.rmtree(self.folder)

    def others(self, code):
        rooms = (room for room in self.rooms.rooms.values() if room.record.code != code)
        return [
            (msgspec.json.encode(r.record), r.match and len(r.match.timeline.lines)) for r in rooms
        ]

    def do(self, code, action, seconds=0):
        """Take a step. If it is at one table and takes no time, no other may notice."""

        async def step():
            before = self.others(code)
            action()
            await self.clock.advance(seconds)
            while self.loop._ready:
                await asyncio.sleep(0)
            assert not code or self.others(code) == before
            for tab in self.tabs:
                foreign = set(CODES) - {tab.room.record.code}
                assert not (code in foreign and tab.in_flight)
                assert not any(other in text for text, _ in tab.in_flight for other in foreign)
                tab.take_delivery(self.seen)
                assert tab.leaks == []
            self.tabs = [tab for tab in self.tabs if tab.is_live]

        self.loop.run_until_complete(step())

    def say(self, tab, message):
        self.do(tab.room.record.code, lambda: message and tab.room.receive(tab, message))

    @rule(code=TABLE, device=st.integers(0, 3), link=st.sampled_from([None, *CODES]))
    def somebody_comes(self, code, device, link):
        """The same few tokens are used at every table, and so are the tables' private links."""

        def connect():
            key = self.keys.get(link, "")
            hello = m.Hello(m.PROTOCOL, f"{code}-{device}", f"{device:016}", key=key)
            self.tabs.append(tab := Tab(self.rooms.find(code), hello))
            tab.room.connect(tab, hello)

        self.do(code, connect)

    @rule(who=ANY, says_goodbye=st.booleans())
    def somebody_goes(self, who, says_goodbye):
        for tab in pick(self.tabs, who):
            self.say(tab, says_goodbye and m.Goodbye())
            self.tabs = [each for each in self.tabs if each is not tab]
            self.do(tab.room.record.code, lambda tab=tab: tab.room.disconnect(tab))

    @rule(who=ANY)
    def somebody_gets_a_link(self, who):
        for tab in pick(self.tabs, who):
            self.say(tab, m.AskLink())
            self.keys[tab.room.record.code] = tab.key or ""

    @rule(who=ANY, which=ANY, member=st.integers(1, 5))
    def somebody_commands(self, who, which, member):
        commands = [m.Start(), m.Rematch()] * 2
        commands += [m.HandOn(member), m.Remove(member), m.AskSeat(member), m.HandToBot(member)]
        commands += [m.Answer(member, True), m.SetClock(10), m.Talk("luck")]
        for tab in pick(self.tabs, who):
            (command,), was_owner = pick(commands, which), tab.state.you == tab.state.owner
            self.say(tab, command)
            if was_owner and isinstance(command, m.HandOn):
                self.owners[tab.room.record.code] = tab.state.owner

    @rule(turns=st.integers(1, 15))
    def people_play(self, turns):
        for _ in range(turns):
            for tab in list(self.tabs):
                self.say(tab, tab.next_move())
            self.do(None, lambda: None, seconds=2)

    @rule()
    def time_passes_and_somebody_is_in_charge_wherever_a_former_player_is(self):
        self.do(None, self.rooms.sweep, OWNER_PATIENCE)
        sat = {tab.room for tab in self.tabs if tab.room.record.member(tab.state.you).has_sat}
        assert sat <= {tab.room for tab in self.tabs if tab.state.is_in_charge}

    @rule()
    def the_server_is_killed(self):
        def die():
            for room in self.rooms.rooms.values():
                if room.match:
                    room.match.close()

        hellos = [(tab.room.record.code, int(tab.token)) for tab in self.tabs]
        self.do(None, die)
        self.start()
        for code, device in hellos:
            self.somebody_comes(code, device, None)

    @invariant()
    def each_table_is_sound(self):
        self.tally.update(tab.state.stage for tab in self.tabs)
        owners = [tab.room for tab in self.tabs if tab.state.is_in_charge]
        assert len(set(owners)) == len(owners)
        for tab in self.tabs:
            assert not tab.room.is_closed
            assert tab.state.owner == self.owners[tab.room.record.code]
            if match := tab.room.match:
                seat = tab.state.me.seat
                assert tab.view == match.timeline.view(match.timeline.end, Viewer(seat))
        for match in filter(None, (room.match for room in self.rooms.rooms.values())):
            assert read_log(match.saved_at()).end >= self.seen.get(match.timeline.header, 0)


def test_nothing_of_one_table_reaches_another(tmp_path, request, monkeypatch):
    def server():
        monkeypatch.setattr("pumba_core.table.fresh_seed", count().__next__)
        return Server(tmp_path / "tables", tally)

    tally = Counter()
    monkeypatch.setattr("os.fsync", lambda _descriptor: None)
    options = settings(
        max_examples=request.config.getoption("--evenings") // 2,
        stateful_step_count=60,
        derandomize=True,
        deadline=None,
        database=None,
        report_multiple_bugs=False,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(server, settings=options)
    assert tally.keys() == {"lobby", "match", "result"}
