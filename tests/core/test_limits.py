"""Whatever the rules allow, a log can hold."""

import json
import lzma
import pickle
from types import MappingProxyType

import msgspec
import pytest
from hypothesis import example, settings
from hypothesis import given as for_any
from msgspec.structs import replace

from pumba_core import Deal, Draw, LogError, Pass, Rules, Table, draft, observe
from pumba_core import events as ev
from pumba_core.bots import BUILT_IN
from pumba_core.card_rules import CardChange, CardChanges
from pumba_core.cards import CLASSIC_NUMBERS
from pumba_core.decide import resolve
from pumba_core.log.format import events_line
from pumba_core.log.reader import MAX_FILE_SIZE, read_bytes
from pumba_core.log.writer import whole_log
from pumba_core.rule_settings import with_settings
from pumba_core.rules import CLASSIC, MAX_ACTIONS, MAX_REBUILDS, MAX_ROUNDS
from pumba_core.shuffle import SeededShuffler
from pumba_core.simulate import play_to_end
from pumba_core.state import State
from tests.given import FIXTURES, any_table, given, play, played_match, players, when

ALL_WILD = {number: {"wild": True, "effect": "name-suit"} for number in CLASSIC_NUMBERS}
LARGEST_ROUND = 5_000_000


def largest_table(effect, **more):
    """Return rules for 100 cards, which are all wild and have one effect."""
    changes = {number: {"wild": True, "effect": effect} for number in range(1, 13)}
    changes["joker"] = {"effect": effect}
    return Rules(deck=50, decks=2, wilds="anytime", stack_twos=True, cards=changes, **more)


class Tampered:
    """Pickles as rules with one setting changed."""

    def __init__(self, changes):
        self.changes = changes

    def __reduce__(self):
        rebuild, (kind, fields) = CLASSIC.__reduce__()
        return rebuild, (kind, fields | self.changes)


WAYS = {
    "constructor": lambda changes: Rules(**changes),
    "replace": lambda changes: replace(CLASSIC, **changes),
    "convert": lambda changes: msgspec.convert(changes, Rules),
    "pickle": lambda changes: pickle.loads(pickle.dumps(Tampered(changes))),
}


@pytest.mark.parametrize("make", WAYS.values(), ids=WAYS)
@pytest.mark.parametrize(
    ("changes", "setting"),
    [
        ({"stuck": "draw_one"}, "stuck"),
        ({"wilds": None}, "wilds"),
        ({"opening": 1}, "opening"),
        ({"hand_size": 99}, "hand_size"),
        ({"hand_size": 4.0}, "hand_size"),
        ({"missed_call_cards": True}, "missed_call_cards"),
        ({"target": "100"}, "target"),
        ({"winner_points": 1}, "winner_points"),
        ({"stack_twos": 1}, "stack_twos"),
        ({"kings_again": "yes", "cards": {"4": {"wild": True}}}, "kings_again"),
        ({"cards": None}, "cards"),
        ({"cards": {"8": {}}}, "cards"),
        ({"cards": {"4": {"points": True}}}, "cards.4.points"),
        ({"cards": {"4": CardChange(effect="fly")}}, "cards.4.effect"),
        ({"cards": CardChanges(rey=CardChange(points=99))}, "cards.12.points"),
        ({"cards": CardChanges(ace=CardChange(wild=range(2)))}, "cards.1.wild"),
    ],
)
def test_rules_refuse_what_a_log_cannot_hold_and_name_the_setting(make, changes, setting):
    with pytest.raises(ValueError, match=setting):
        make(changes)


def test_a_change_of_settings_is_checked_too():
    with pytest.raises(ValueError, match=r"cards\.4\.points"):
        with_settings(CLASSIC, [("cards.4.points", 4.5)])


def test_cards_may_be_any_mapping():
    changes = MappingProxyType({4: MappingProxyType({"effect": "skip"})})
    assert Rules(cards=changes).numbers[4].effect == "skip"


def finished(table):
    play_to_end(table, [BUILT_IN["fermin"]() for _ in table.timeline.players])
    return read_bytes(whole_log(table.timeline).encode()).timeline


def test_a_table_of_wilds_with_classic_points_ends():
    rules = Rules(target=1000, wilds="anytime", hand_size=3, cards=ALL_WILD)
    timeline = finished(Table.start(players(2), rules, seed=1))
    assert (timeline.state.round, timeline.winner is not None) == (500, True)


@pytest.mark.parametrize(("actions", "ends"), [(MAX_ACTIONS - 2, False), (MAX_ACTIONS - 1, True)])
def test_the_round_that_reaches_the_limit_on_actions_is_the_last(actions, ends):
    events, _ = when(given("6o", "3c", pile="5o", actions=actions), play(0, "6o"))
    assert (events[-1] == ev.MatchEnded(0)) == ends


def test_plays_draws_and_passes_are_actions():
    state = given("2o 7c 6c", "3c", pile="5o", stock="1b 3b 4b", rules={"stuck": "draw-one"})
    assert when(state, play(0, "2o"), Draw(0), Pass(0))[1].actions == 5


@settings(max_examples=25, deadline=None)
@for_any(any_table)
@example((8, largest_table("draw-1")))
@example((8, largest_table("again")))
def test_a_match_at_the_limit_on_actions_would_fit_in_a_log(table):
    rules = replace(table[1], target=1000, rounds=0)
    timeline = played_match(rules.max_players, rules, moves=1500).timeline
    deals = [len(events_line(timeline.moves[position - 1])) for position in timeline.deals]
    of_an_action = (len(whole_log(timeline)) - sum(deals)) / timeline.state.actions
    assert of_an_action * MAX_ACTIONS + max(deals) * MAX_ROUNDS < MAX_FILE_SIZE - LARGEST_ROUND


def test_a_round_that_eight_players_drag_out_fits_in_what_is_left_of_a_log():
    rules = largest_table("again", stuck="pass", must_follow=False, hand_size=3)
    shuffler, size = SeededShuffler(1), 0
    state = resolve(State.before_match(8, rules), Deal(), shuffler)[1]
    while not state.sheet:
        view = observe.seat_view(state, state.turn, ())
        # Only the last of a lap plays, and only while somebody has a card to spare.
        is_due = view.phase == "turn" and view.passes == 7 and len(view.hand) >= 3
        is_playing = not view.top or (is_due and max(view.counts) > 3)
        command = view.play(view.hand[0]) if is_playing else Pass(view.seat)
        move, state = resolve(state, command, shuffler)
        size += len(events_line(move))
    assert state.rebuilds == MAX_REBUILDS
    assert LARGEST_ROUND * 0.8 < size < LARGEST_ROUND


def test_a_log_from_before_the_limit_on_rounds_is_whole_and_can_be_finished():
    stored = lzma.decompress((FIXTURES / "release-1.1" / "503-rounds.jsonl.xz").read_bytes())
    timeline = read_bytes(stored).timeline
    assert (timeline.state.round, timeline.end, timeline.winner) == (503, 3521, None)
    resumed = finished(Table(timeline))
    assert (resumed.state.round, resumed.winner is not None) == (504, True)


def test_a_log_from_before_the_limit_on_actions_is_whole(monkeypatch):
    timeline = played_match(rules=Rules(winner_points=0)).timeline
    monkeypatch.setattr(draft, "MAX_ACTIONS", 10)
    assert read_bytes(whole_log(timeline).encode()).timeline.states == timeline.states


@pytest.mark.parametrize(
    "rules", [CLASSIC, Rules(target=1000, winner_points=-10, hand_size=3, cards=ALL_WILD)]
)
def test_an_end_that_every_release_would_have_logged_cannot_be_left_out(rules):
    *lines, last = whole_log(finished(Table.start(players(2), rules, seed=1))).splitlines()
    lines.append(json.dumps({"events": json.loads(last)["events"][:-1]}))
    with pytest.raises(LogError, match="WRONG_EVENT"):
        read_bytes("\n".join(lines).encode())
