"""A room at any family's table."""

import pytest

from pumba_core.presets import PRESETS
from pumba_tui.match import messages as m
from tests.clock import settle
from tests.rooms import Person, room_in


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
