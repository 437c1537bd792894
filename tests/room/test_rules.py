"""A room at any family's table."""

import pytest

from pumba_core.presets import PRESETS
from pumba_core.rules import Rules
from pumba_tui.match import messages as m
from tests.clock import settle
from tests.given import given, play
from tests.rooms import Person, go_to, play_out, room_in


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


async def test_a_second_deck_seats_a_seventh_and_an_eighth_and_keeps_the_rules_name(tmp_path):
    with room_in(tmp_path, rules=Rules(target=10), rules_name="Ours") as (room, owner, clock):
        guests = [Person(room, name) for name in "BCDEF"]
        assert [offer.label for offer in owner.shown.host_offers] == ["Start now"]
        assert owner.error_at(m.AddBot("lola")) == "full"
        guests += [Person(room, name) for name in "GHI"]
        _start, offer = owner.shown.host_offers
        assert (offer, guests[0].shown.second_deck) == (owner.shown.second_deck, None)
        owner.say(offer.intent)
        assert (owner.names, owner.room.rules_name) == (["Ana", *"BCDEFGH"], "Ours")
        assert (guests[-1].shown.standing, owner.shown.second_deck) == (
            "The table is full, so you are watching",
            None,
        )
        owner.say(m.Start())
        await play_out(room, clock)
        owner.say(m.Rematch())
        assert (guests[-2].view.seat, len(guests[-2].view.places)) == (7, 8)


async def test_a_table_of_seven_cannot_go_back_to_one_deck(tmp_path):
    with room_in(tmp_path, bots=["random"] * 6, rules=Rules(decks=2)) as (_, owner, _):
        for command in m.SetRule("decks", 1), m.SetRules(Rules()), m.SetRulesLine("pumba:club"):
            owner.say(command)
            assert owner.last(m.Error) == m.Error("forbidden_rules", "decks")
            assert owner.room.rules == Rules(decks=2)
        owner.say(m.FreeSeat(owner.room.seated[-1].id))
        assert owner.error_at(m.SetRule("decks", 1)) is None


async def test_a_card_that_the_deck_lacks_is_refused_as_any_that_is_not_held(tmp_path):
    with room_in(tmp_path) as (room, owner, clock):
        Person(room, "B")
        go_to(room, given("3o 4c", "1b", pile="5o"))
        owner.say(m.Move(0, play(0, "joker", "oros")))
        await clock.until(lambda: owner.last(m.Refused))
        assert owner.last(m.Refused).refusal == "CardNotHeld"
