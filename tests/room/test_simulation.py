"""Evenings at random, with people who come and go and a host that may die at any moment."""

import asyncio
import shutil
from collections import Counter
from contextlib import suppress
from itertools import count

import msgspec
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)
from msgspec.structs import replace

from pumba_core import Rules, read_log
from pumba_core.view import Viewer
from pumba_tui.feeds.resuming import match_of
from pumba_tui.match import messages as m
from pumba_tui.room.record import Plan, RoomRecord
from pumba_tui.room.room import Room
from pumba_tui.room.store import Store
from pumba_tui.system.pool import Pool
from tests.clock import ManualClock
from tests.room.devices import Tab
from tests.rooms import owners_token
from tests.seating import profile_in

STEPS = 80  # in an evening
ANY = st.integers(0, 23)  # picks from whatever there is at the time
NAMES = st.sampled_from(["Ana", "Luis", "luis", "Lola", "Paco", "Eva", "Sol", "Teo"])


def pick(things, number):
    things = list(things)
    return [things[number % len(things)]] if things else []


class Killed(BaseException):
    pass


class MortalStore(Store):
    is_doomed = is_dead = False

    def save(self, record):
        if self.is_doomed:
            self.is_doomed, self.is_dead = False, True
            raise Killed
        if not self.is_dead:
            super().save(record)


class Evening(RuleBasedStateMachine):
    def __init__(self, folder, seeds, tally):
        super().__init__()
        seeds[:] = [count()]
        self.folder, self.tally, self.profile = folder, tally, profile_in(folder)
        self.store = MortalStore(self.profile.folders.private, self.profile.games.new_path)
        self.loop, self.tokens = asyncio.new_event_loop(), (f"{n:016}" for n in count())
        self.room, self.tabs, self.devices = None, [], []
        self.winners = {}  # the id of whoever had the winning seat, by match
        self.seen, self.verified, self.holders, self.may_move = {}, {}, None, False

    def teardown(self):
        try:
            if self.room:
                self.store.is_doomed = False
                self.do(self.room.close)
        finally:  # or the next evening would be blamed for this one's files
            self.loop.close()
            shutil.rmtree(self.folder, ignore_errors=True)

    # The machinery.

    def do(self, action, seconds=0):
        async def wait(seconds):
            await self.clock.advance(seconds)
            while self.loop._ready:
                await asyncio.sleep(0)

        async def step():
            with suppress(Killed):
                action()
                await wait(seconds)
            # A death may also come in one of the match's own tasks, which keeps the exception.
            if self.store.is_dead:
                self.tally["deaths before a save"] += 1
                self.die()
                await wait(seconds)
            for tab in self.tabs:
                tab.take_delivery(self.seen)
                assert tab.leaks == []
            self.note_winner()

        self.loop.run_until_complete(step())
        if ended := next((tab for tab in self.tabs if not tab.is_live), None):
            self.tabs.remove(ended)
            self.do(lambda: self.room.disconnect(ended))

    def note_winner(self):
        if (match := self.room.match) and (seat := match.timeline.winner) is not None:
            self.winners.setdefault(match.timeline.header, self.room.record.seats[seat])

    def open(self, record, is_new=False):
        self.clock, self.tabs = ManualClock(), []
        self.room = Room(record, self.store, self.clock, Pool(self.clock, size=0))
        if not is_new:
            sitting = match_of(record, self.profile)
            assert not sitting.notices
            self.room.reopen(sitting.table)
        self.owner = self.connect(m.Hello(m.PROTOCOL, "", owners_token(record)))

    def die(self):
        self.store.is_doomed = self.store.is_dead = False
        self.note_winner()
        if self.room.match:
            self.room.match.close()  # the system lets go of its log
        self.open(self.store.latest(0))

    def connect(self, hello):
        self.tabs.append(tab := Tab(self.room, hello))
        self.room.connect(tab, hello)
        return tab

    def say(self, tab, message, seconds=0):
        self.do(lambda: message and self.room.receive(tab, message), seconds)

    @property
    def guests(self):
        return [tab for tab in self.tabs if tab is not self.owner]

    @property
    def score(self):
        return {each.id: each.wins for each in self.owner.state.members if each.wins}

    @property
    def progress(self):
        match = self.room.match
        return match and (match.timeline.header, match.timeline.end)

    @initialize(
        host=st.sampled_from(["Ana", None]),
        guests=st.sampled_from([None, 1, 2]),
        bots=st.lists(st.sampled_from(["lola", "regular", "random"]), max_size=3),
        turn_time=st.sampled_from([None, 10]),
        speed=st.sampled_from(["instant", "fast"]),
        rules=st.sampled_from([Rules(target=20, stack_twos=True), Rules(target=20)]),
    )
    def host_opens(self, host, guests, bots, turn_time, speed, rules):
        plan = Plan(host, guests, bots, rules, turn_time=turn_time, speed=speed)
        record, self.clock = RoomRecord.of(plan, "C"), ManualClock()
        self.do(lambda: self.open(record, is_new=True))

    # People.

    @rule(name=NAMES, watch=st.booleans(), reads=st.booleans())
    def somebody_comes(self, name, watch, reads):
        hello = m.Hello(m.PROTOCOL, name, next(self.tokens), watch, will_read_rules=reads)
        self.devices.append(hello)
        self.do(lambda: self.connect(hello))

    @rule(name=NAMES)
    def somebody_comes_to_play(self, name):
        self.somebody_comes(name, False, False)

    @rule(name=NAMES, finishes=st.booleans())
    def somebody_comes_and_reads_the_rules(self, name, finishes):
        self.somebody_comes(name, False, True)
        for tab in [t for t in self.tabs if t.state.me and t.state.me.is_reading]:
            self.tally["readers waited for"] += 1
            self.say(tab, finishes and m.RulesRead())

    @rule(who=ANY, is_leaving=st.sampled_from([False, False, False, True]))
    def a_device_returns_or_opens_another_tab(self, who, is_leaving):
        for hello in pick(self.devices, who):
            self.may_move = hello.key and hello.token  # its link may not have been spent yet
            self.do(lambda hello=hello: self.connect(replace(hello, is_leaving=is_leaving)))

    @rule(who=ANY, says_goodbye=st.booleans())
    def somebody_drops_or_leaves(self, who, says_goodbye):
        for tab in pick(self.guests, who):
            self.say(tab, says_goodbye and m.Goodbye())
            tab.is_live = False
            self.do(lambda: None)

    @rule(who=ANY, name=NAMES, face=st.sampled_from(m.FACES))
    def somebody_renames(self, who, name, face):
        for tab in pick(self.tabs, who):
            self.say(tab, m.SetProfile(name, face))

    @rule(who=ANY, sits_out=st.booleans())
    def somebody_sits_out_or_in(self, who, sits_out):
        for tab in pick(self.tabs, who):
            self.say(tab, m.SitOut(sits_out))

    @rule(who=ANY, which=ANY, answer=st.sampled_from([True, True, False, None]))
    def somebody_asks_for_a_seat(self, who, which, answer):
        for tab in pick([t for t in self.guests if t.state.claimable], who):
            self.say(tab, m.AskSeat(*pick(tab.state.claimable, which)))
        if answer is not None:
            self.owner_answers(which, answer)

    @rule(who=ANY, member=st.integers(0, 9))
    def somebody_asks_for_any_seat(self, who, member):
        for tab in pick(self.guests, who):
            self.say(tab, m.AskSeat(member))

    @rule(who=ANY, is_new=st.booleans(), other=ANY)
    def somebody_opens_a_private_link(self, who, is_new, other):
        for tab in pick([tab for tab in self.guests if tab.state.me], who):
            self.say(tab, m.AskLink())
            token = next(self.tokens) if is_new else pick(self.devices, other)[0].token
            self.devices.append(hello := m.Hello(m.PROTOCOL, "", token, True, key=tab.key or ""))
            self.may_move = token
            self.tally["links"] += 1
            self.do(lambda hello=hello: self.connect(hello))

    @rule(turns=st.integers(1, 12), is_forgetful=st.booleans())
    def people_play(self, turns, is_forgetful):
        for _ in range(turns):
            for tab in list(self.tabs):
                if tab in self.tabs and (move := tab.next_move(is_forgetful)):
                    self.say(tab, move, seconds=0.5)

    @rule(who=ANY, message=st.sampled_from([m.Back(), m.Call(), m.Call(False), m.Talk("luck")]))
    def somebody_presses(self, who, message):
        for tab in pick(self.tabs, who):
            self.say(tab, message)

    @rule(seconds=st.sampled_from([1, 11, 45]))
    def people_idle(self, seconds):
        self.do(lambda: None, seconds)

    # The owner.

    def commands(self, which, where):
        (member,) = pick([each.id for each in self.owner.state.members], where)
        return [
            *(m.Start(), m.Rematch(), m.Abandon(), m.AddBot("lola"), m.AddBot("novice")),
            *(m.MoveSeat(member, which % 8), m.FreeSeat(member), m.Remove(member)),
            *(m.HandToBot(member), m.SetRule("decks", 2), m.SetRule("decks", 1)),
            *(m.Pause(True), m.Pause(False), m.SetSpeed("fast"), m.SetSpeed("instant")),
        ]

    @rule(which=ANY, where=ANY)
    def owner_commands(self, which, where):
        self.say(self.owner, *pick(self.commands(which, where), which))

    @rule(who=ANY, which=ANY)
    def a_guest_commands_in_vain(self, who, which):
        before = msgspec.json.encode(self.room.record)
        answers = [m.Answer(request.id, True) for request in self.owner.state.requests]
        for tab in pick(self.guests, who):
            self.say(tab, *pick([m.Close(), *answers, *self.commands(which, who)], which))
        assert msgspec.json.encode(self.room.record) == before

    @rule(which=ANY, is_allowed=st.booleans())
    def owner_answers(self, which, is_allowed):
        for request in pick(self.owner.state.requests, which):
            self.tally["seats allowed"] += is_allowed
            asker = next(s for s in self.room.sessions.values() if s.number == request.id)
            self.may_move = is_allowed and asker.hello.token
            self.say(self.owner, m.Answer(request.id, is_allowed))

    @rule(times=st.integers(1, 6))
    def owner_moves_the_evening_on(self, times):
        """With nobody's help, and from what the owner has been told alone."""
        for _ in range(times):
            owner, before = self.owner, (self.owner.state.stage, self.progress)
            if owner.state.stage != "match":
                self.say(owner, m.Start() if owner.state.stage == "lobby" else m.Rematch())
            else:
                self.say(owner, m.Pause(False))
                if owner is self.owner:
                    for member in owner.state.replaceable(owner.view):
                        self.say(owner, m.HandToBot(member.id))
                if owner is self.owner:
                    self.say(owner, owner.next_move(), 21)
            assert owner is not self.owner or (owner.state.stage, self.progress) != before
            self.a_hand_moves_only_with_leave()

    # The process.

    @rule(how=st.sampled_from(["killed", "killed before its next save", "closed for now"]))
    def the_host_stops(self, how):
        def close_and_reopen():
            self.room.close()
            self.store.save(self.room.record)  # an empty lobby is not kept
            self.die()

        self.store.is_doomed = how == "killed before its next save"
        if not self.store.is_doomed:
            before = self.owner.state.stage, self.score, self.owner.state.speed
            self.do(self.die if how == "killed" else close_and_reopen)
            if before[0] == "result" or (before[0] == "lobby" and not self.room.match):
                assert (self.owner.state.stage, self.score, self.owner.state.speed) == before

    # What must hold after every step.

    @invariant()
    def nobody_has_two_seats_and_no_seat_two_people(self):
        self.tally["steps"] += 1
        self.tally[f"steps in the {self.owner.state.stage}"] += 1
        record = self.room.record
        seated = [tab for tab in self.tabs if tab.view and tab.view.seat is not None]
        for things in (
            record.seats,
            [each.id for each in record.members],
            [each.token for each in record.members],
            [p.name.casefold() for p in record.members if p.id in record.seats or p.wins],
            [each.name.casefold() for each in record.members if not (each.bot or each.is_gone)],
            [tab.token for tab in seated],
            [tab.view.seat for tab in seated],
            [tab.state.you for tab in self.tabs if tab.state.you],
        ):
            assert len(set(things)) == len(things)
        assert len(record.seats) <= record.rules.max_players
        assert not any(each.is_board or each.is_removed for each in record.seated)

    @invariant()
    def a_hand_moves_only_with_leave(self):
        holders = self.room.record.match, [each.token for each in self.room.record.seated]
        if holders[0] and self.holders and holders[0] == self.holders[0]:
            assert set(holders[1]) - set(self.holders[1]) <= {self.may_move}
        self.holders, self.may_move = holders, False

    @invariant()
    def wins_stay_with_whoever_won_whatever_happens_to_names(self):
        assert self.score == Counter(self.winners.values())
        self.tally["wins of people who had gone"] += any(
            each.wins and each.is_gone for each in self.room.record.members
        )

    @invariant()
    def every_log_verifies_and_no_move_is_lost(self):
        for path in self.profile.folders.games.glob("*.jsonl"):
            if self.verified.get(path, [0])[0] != (size := path.stat().st_size):
                self.verified[path] = size, read_log(path)
        logged = {timeline.header: timeline for _size, timeline in self.verified.values()}
        assert all(logged[header].end >= position for header, position in self.seen.items())
        if match := self.room.match:
            assert match.failure is None
            assert logged[match.timeline.header].lines == match.timeline.lines
        won = sum(timeline.winner is not None for timeline in logged.values())
        assert sum(self.score.values()) == won

    @invariant()
    def each_client_agrees_with_the_room(self):
        record, match = self.room.record, self.room.match
        here = {tab.token for tab in self.tabs if tab.state.you}
        for tab in self.tabs:
            assert tab.state.members == self.owner.state.members
            assert (tab.last is not None) == bool(record.matches_won)
            if match:
                seat = tab.state.me.seat if tab.state.me else None
                assert tab.view == match.timeline.view(match.timeline.end, Viewer(seat))
                assert [p.player.name for p in tab.view.places] == [p.name for p in record.seated]
        assert [each.id for each in self.owner.state.seated] == record.seats
        shown = [(p.name, p.face, p.presence == "here") for p in self.owner.state.members if p.face]
        assert shown == [(p.name, p.face, p.token in here) for p in record.members if not p.bot]
        assert self.store.latest(0) == record

    @invariant()
    def nobody_who_wants_to_play_is_left_out_of_a_lobby_that_has_room(self):
        state = self.owner.state
        people = [each for each in state.seated if not each.bot]
        for me in (tab.state.me for tab in self.tabs if tab.state.me and state.stage == "lobby"):
            is_left_out = me.seat is None and not (me.sits_out or me.is_board)
            assert is_left_out == me.is_waiting <= (len(people) == state.rules.max_players)

    @invariant()
    def a_full_lobby_says_whom_it_waits_for(self):
        if (state := self.owner.state).awaited == 0:
            assert state.absent or any(each.is_reading for each in state.members)

    @invariant()
    def somebody_can_move_the_evening_on(self):
        view, state = self.owner.view, self.owner.state
        if state.stage == "match" and not state.pause and not self.clock.timers:
            assert view.is_round_over or view.turn in view.people_in


def test_any_evening_holds(tmp_path, request, monkeypatch):
    seeds, tally = [], Counter()
    monkeypatch.setattr("pumba_core.table.fresh_seed", lambda: next(seeds[0]))
    monkeypatch.setattr("os.fsync", lambda _descriptor: None)
    run_state_machine_as_test(
        lambda: Evening(tmp_path / "evening", seeds, tally),
        settings=settings(
            max_examples=request.config.getoption("--evenings"),
            stateful_step_count=STEPS,
            derandomize=True,
            deadline=None,
            database=None,
            report_multiple_bugs=False,
            suppress_health_check=list(HealthCheck),
        ),
    )
    print(dict(tally))
    assert all(tally[f"steps in the {stage}"] for stage in ("lobby", "match", "result"))
