"""A room at any family's table."""

import pytest

from pumba_core.presets import PRESETS
from pumba_core.rules import Rules
from pumba_tui.match import messages as m
from tests.clock import settle
from tests.rooms import Person, play_out, room_in


def reader(room, name):
    return Person(room, name, will_read_rules=True)


def readers(person):
    return [member.name for member in person.room.members if member.is_reading]


async def test_a_line_among_other_words_sets_the_rules_which_can_then_be_tried(tmp_path):
    with room_in(tmp_path) as (room, owner, _):
        guest = Person(room, "B")
        owner.say(m.SetRulesLine("pumba:club,hand_size=99"))
        assert owner.last(m.Error) == m.Error("bad_rules", "hand_size=99")
        assert room.record.rules == PRESETS["classic"]
        owner.say(m.SetRulesLine("Ours are “pumba:La+peña/club”, try them"))
        owner.say(m.TryRules())
        await settle()
        assert (guest.room.rules, guest.room.rules_name) == (PRESETS["club"], "La peña")
        assert (owner.last(m.RulesTried).trial.seats, guest.last(m.RulesTried)) == (2, None)
        owner.say(m.Start())
        assert guest.view.rules_name == "La peña"


async def test_one_setting_changes_by_itself_and_only_the_target_keeps_the_name(tmp_path):
    with room_in(tmp_path, rules=Rules(hand_size=5), rules_name="Ours") as (_, owner, _):
        owner.say(m.SetRule("target", 30))
        assert owner.room.rules_name == "Ours"
        owner.say(m.SetRule("cards.4.effect", "skip"))
        expected = Rules(target=30, hand_size=5, cards={4: {"effect": "skip"}})
        assert (owner.room.rules, owner.room.rules_name) == (expected, "")
        wrong = ("target", 5000), ("stack_twos", 1), ("missed_call_cards", True), ("colour", "red")
        assert {owner.error_at(m.SetRule(*each)) for each in wrong} == {"bad_rules"}


async def test_house_rules_are_not_dealt_until_each_guest_has_read_them(tmp_path):
    with room_in(tmp_path, guests=2, rules=PRESETS["jodete"]) as (room, owner, _):
        first, last = (reader(room, name) for name in "BC")
        assert owner.shown.status == "2 guests are reading the rules…"
        last.say(m.RulesRead())
        assert (readers(owner), room.match) == (["B"], None)
        first.say(m.RulesRead())
        assert (first.view.seat, last.view.seat) == (1, 2)


@pytest.mark.parametrize(("rules", "reads"), [(Rules(target=50), True), (PRESETS["casa"], False)])
async def test_the_deal_waits_only_for_one_who_has_something_to_read_and_will_say_so(
    rules, reads, tmp_path
):
    with room_in(tmp_path, guests=1, rules=rules) as (room, _owner, _):
        assert Person(room, "B", will_read_rules=reads).view.seat == 1


async def test_a_reader_is_waited_for_through_a_reconnection_but_not_after_leaving(tmp_path):
    with room_in(tmp_path, guests=1, rules=PRESETS["club"]) as (room, owner, _):
        room.disconnect(reader(room, "B"))
        guest = reader(room, "B")
        assert (readers(owner), room.match) == (["B"], None)
        guest.say(m.Goodbye())
        assert (readers(owner), owner.room.awaited) == ([], 1)
        assert Person(room, "C").view.seat == 1


async def test_the_owner_need_not_wait_and_a_rematch_waits_only_for_latecomers(tmp_path):
    with room_in(tmp_path, guests=1, rules=Rules(target=10, hand_size=3)) as (room, owner, clock):
        reader(room, "B")
        owner.say(m.Start())
        reader(room, "B")  # in another process
        late = reader(room, "C")
        await play_out(room, clock)
        owner.say(m.Rematch())
        assert (readers(owner), room.match) == (["C"], None)
        late.say(m.RulesRead())
        assert late.view.seat == 2
