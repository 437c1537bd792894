"""A room at any family's table."""

import pytest

from pumba_core.presets import PRESETS
from pumba_core.rules import Rules
from pumba_tui.match import messages as m
from tests.clock import settle
from tests.rooms import Person, room_in

READER = ("evening", "people", "reading")


@pytest.mark.parametrize("understands", [(), ("evening",)])
@pytest.mark.parametrize("watch", [False, True])
async def test_a_guest_who_cannot_read_the_rules_is_turned_away_and_the_owner_is_told(
    understands, watch, tmp_path
):
    with room_in(tmp_path, rules=PRESETS["club"]) as (room, owner, _):
        old = Person(room, "B", understands=understands, watch=watch)
        assert list(old.inbox.waiting) == [m.Rejected("version")]
        assert (owner.last(m.Outdated), owner.names) == (m.Outdated("B"), ["Ana"])


async def test_a_guest_in_the_lobby_goes_when_the_rules_outgrow_them_and_may_come_back(tmp_path):
    with room_in(tmp_path) as (room, owner, _):
        old, new = Person(room, "B", understands=["evening"]), Person(room, "C")
        owner.say(m.SetRules(PRESETS["casa"]))
        owner.say(m.SetRules(PRESETS["jodete"]))
        assert (old.last(m.Rejected).reason, old.last(m.Lobby).rules) == (
            "version",
            PRESETS["casa"],
        )
        assert (owner.last(m.Outdated).name, new.names) == ("B", ["Ana", "C"])
        owner.say(m.SetRules(PRESETS["casa"]))
        assert Person(room, "B", understands=["evening"]).names == ["Ana", "C", "B"]


async def test_only_the_owners_line_sets_the_rules_which_are_then_tried(tmp_path):
    with room_in(tmp_path) as (room, owner, _):
        guest = Person(room, "B")
        guest.say(m.SetRulesLine("pumba:casa"))
        owner.say(m.SetRulesLine("pumba:club,hand_size=99"))
        assert owner.last(m.RulesRefused) == m.RulesRefused(part="hand_size=99")
        assert room.record.rules == PRESETS["classic"]
        owner.say(m.SetRulesLine("pumba:club"))
        await settle()
        assert guest.last(m.Seating).rules == PRESETS["club"]
        assert (owner.last(m.RulesTried).trial.seats, guest.last(m.RulesTried)) == (2, None)


async def test_house_rules_are_not_dealt_until_each_guest_has_read_them(tmp_path):
    with room_in(tmp_path, guests=2, rules=PRESETS["jodete"]) as (room, owner, _):
        first, last = (Person(room, name, understands=READER) for name in "BC")
        assert owner.last(m.Seating).reading == [1, 2]
        last.say(m.RulesRead())
        assert (owner.last(m.Seating).reading, room.match) == ([1], None)
        first.say(m.RulesRead())
        assert (first.view.seat, last.view.seat) == (1, 2)


@pytest.mark.parametrize(
    ("rules", "understands"),
    [
        (Rules(target=50), READER),
        (PRESETS["casa"], ("evening", "people")),
        (PRESETS["casa"], ("evening", "reading")),
    ],
)
async def test_the_deal_waits_only_for_one_who_has_something_to_read_and_will_say_so(
    rules, understands, tmp_path
):
    with room_in(tmp_path, guests=1, rules=rules) as (room, _owner, _):
        assert Person(room, "B", understands=understands).view.seat == 1


async def test_a_reader_who_reconnects_is_still_waited_for(tmp_path):
    with room_in(tmp_path, guests=1, rules=PRESETS["club"]) as (room, owner, _):
        room.disconnect(Person(room, "B", understands=READER))
        Person(room, "B", understands=READER)
        assert (owner.last(m.Seating).reading, room.match) == ([1], None)


async def test_a_reader_who_leaves_is_no_longer_waited_for(tmp_path):
    with room_in(tmp_path, guests=1, rules=PRESETS["club"]) as (room, owner, _):
        guest = Person(room, "B", understands=READER)
        guest.say(m.Goodbye())
        room.disconnect(guest)
        assert (owner.last(m.Seating).reading, owner.last(m.Seating).awaited) == ([], 1)
        assert Person(room, "C").view.seat == 1


async def test_the_owner_need_not_wait_and_a_rematch_waits_only_for_latecomers(tmp_path):
    with room_in(tmp_path, guests=1, rules=Rules(target=10, hand_size=3)) as (room, owner, clock):
        Person(room, "B", understands=READER)
        owner.say(m.Start())
        Person(room, "B", understands=READER)  # in another process
        late = Person(room, "C", understands=READER)
        for seat in room.match.timeline.people:
            room.match.hand_to_bot(seat)
        await clock.until(room.match.ended.is_set)
        owner.say(m.Rematch())
        assert (owner.last(m.Seating).reading, room.match) == ([2], None)
        late.say(m.RulesRead())
        assert late.view.seat == 2
