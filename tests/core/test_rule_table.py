"""What a card does is a value, and the table's newer settings."""

import json
import pickle

import msgspec
import pytest
from hypothesis import given as for_any
from hypothesis import settings
from msgspec.structs import replace

from pumba_core import Card, Deal, Draw, LogError, Pass, Rules, Suit, Table, observe, refusals
from pumba_core import events as ev
from pumba_core.bots import BUILT_IN, custom
from pumba_core.cards import CLASSIC_DECK, CLASSIC_NUMBERS
from pumba_core.legal import options
from pumba_core.log.errors import Problem
from pumba_core.log.format import Header, header_line
from pumba_core.log.parse import parse_header
from pumba_core.log.reader import read_bytes
from pumba_core.log.writer import whole_log
from pumba_core.options import Options
from pumba_core.phase import Phase
from pumba_core.presets import PRESETS, preset_of
from pumba_core.rule_line import BadLine, line_of, parse_line
from pumba_core.rule_settings import with_settings
from pumba_core.rules import CLASSIC, ForbiddenRules
from pumba_core.search.knowledge import Knowledge
from pumba_core.search.masks import mask_of
from pumba_core.simulate import play_to_end
from pumba_core.trial import try_table
from pumba_core.view import Viewer
from tests.given import any_table, cards, given, play, played_match, players, table_at, when


def doing(number, effect, **more):
    return {"cards": {number: {"effect": effect}}, **more}


def stored(rules):
    return json.loads(header_line(Header(players=tuple(players(2)), rules=rules)))["rules"]


@pytest.mark.parametrize(
    ("effect", "like", "rules"),
    [
        ("draw-2", "2o", {}),
        ("draw-2", "2o", {"stack_twos": True}),
        ("skip", "11o", {"knights_skip": True}),
        ("reverse", "7o", {"sevens_reverse": True}),
        ("again", "12o", {"kings_again": True}),
        ("name-suit", "10o", {}),
    ],
)
def test_an_ace_with_an_effect_does_what_that_effects_own_card_does(effect, like, rules):
    def after(card, rules):
        state = given(f"{card} 3c 4c", "5e", "6e", pile="5o", stock="3b 4b 5b", rules=rules)
        return when(state, play(0, card, "bastos" if effect == "name-suit" else None))[0]

    ace, usual = after("1o", doing(1, effect, **rules)), after(like, rules)
    assert (ace[0].suit, ace[1:]) == (usual[0].suit, usual[1:])


def test_a_stack_is_met_only_with_the_same_number():
    rules = doing(3, "draw-4", stack_twos=True)
    _, state = when(given("3o 4c 6c", "2o 3e 7e", "6b", pile="5o", rules=rules), play(0, "3o"))
    assert options(state, 1) == Options(cards("3e"), can_draw=True)
    events, _ = when(state, play(1, "3e"), Draw(2))
    assert [e.reason for e in events if isinstance(e, ev.CardDrawn)] == ["two"] * 8


def test_naming_a_suit_and_being_wild_are_apart():
    changes = {"cards": {10: {"wild": False}, 4: {"wild": True}}}
    state = given("10c 4e 6b", "1b", pile="5o", rules=changes)
    assert options(state, 0).playable == cards("4e")
    assert when(state, play(0, "4e"))[1].suit is Suit.ESPADAS
    with pytest.raises(refusals.DoesNotMatch):
        when(state, play(0, "10c", "oros"))


@pytest.mark.parametrize(("seats", "size"), [(2, 7), (5, 7), (6, 5)])
def test_a_deal_is_cut_to_what_goes_round(seats, size):
    deal, _turn = Table.start(players(seats), Rules(hand_size=7), seed=1).submit(Deal())
    assert sorted(map(len, deal.hands)) == [size] * (seats - 1) + [size + 1]


def test_an_upturn_has_no_effect_and_its_own_suit_is_in_play():
    rules = Rules(opening="turn-up", cards={n: {"effect": "draw-3"} for n in CLASSIC_NUMBERS})
    table = Table.start(players(3), rules, seed=1)
    deal, turn = table.submit(Deal())
    state = table.timeline.state
    assert list(map(len, state.hands)) == [4, 4, 4]
    assert sorted([*sum(deal.hands, deal.stock), deal.upturn]) == sorted(CLASSIC_DECK)
    assert (state.discards, state.suit) == ((deal.upturn,), deal.upturn.suit)
    assert turn == ev.TurnStarted((deal.dealer + 1) % 3)


@pytest.mark.parametrize(
    ("stuck", "fields", "draws", "passes"),
    [
        ("draw-until", {}, True, False),
        ("draw-until", {"stock": ""}, False, False),
        ("draw-one", {}, True, False),
        ("draw-one", {"has_drawn": True}, False, True),
        ("pass", {}, False, True),
    ],
)
def test_who_need_not_follow_may_do_as_one_who_cannot(stuck, fields, draws, passes):
    state = given("6o 2c", "1b", pile="5o", rules={"must_follow": False, "stuck": stuck}, **fields)
    assert options(state, 0) == Options(cards("6o"), draws, passes)


def test_a_mano_who_need_not_follow_still_leads():
    assert options(given("6o 2c", "1b", rules={"must_follow": False}), 0) == Options(cards("6o 2c"))


@pytest.mark.parametrize(
    ("card", "fields"),
    [
        ("10o", {}),
        ("7o", {}),
        ("2c", {"phase": Phase.ANSWER, "stack": 2}),
        ("7o", {"phase": Phase.EXTRA_CARD}),
    ],
)
def test_nobody_goes_out_with_a_special_card_where_that_is_barred(card, fields):
    rules = {"special_finish": False, "sevens_reverse": True}
    state = given(card, "1b", pile="2o", rules=rules, **fields)
    allowed = options(state, 0)
    assert (allowed.playable, allowed.can_draw or allowed.can_pass) == ((), True)
    with pytest.raises(refusals.CannotFinish):
        when(state, play(0, card))


def test_a_round_is_scored_by_the_tables_points():
    rules = {"winner_points": 0, "cards": {2: {"points": 20}, 1: {"points": 0}}}
    events, state = when(given("6o", "2c 3c", "1b", pile="5o", rules=rules), play(0, "6o"))
    assert events[-1] == ev.RoundEnded(0, (0, 23, 0), (0, 23, 0))
    view = observe.table_view(state, players(3), Viewer())
    assert [view.rounds_played(seat) for seat in range(3)] == [1, 1, 1]
    assert (Card("2c").points, Card("1b").points) == (10, 1)


@pytest.mark.parametrize(
    ("totals", "dealer", "winner"), [((9, 1, 5), 0, 1), ((10, 0, 0), 0, 1), ((10, 0, 0), 1, 2)]
)
def test_round_500_is_the_last(totals, dealer, winner):
    state = given("6o", "3c", "3b", pile="5o", round=500, totals=totals, dealer=dealer)
    assert when(replace(state, round=499), play(0, "6o"))[1].phase is Phase.DEAL
    events, end = when(state, play(0, "6o"))
    assert events[-2:] == [end.sheet[-1], ev.MatchEnded(winner)]
    assert observe.table_view(end, players(3), Viewer()).places[winner].placing == 1


_FALLING = Rules(
    target=1000, winner_points=-10, cards={n: {"points": 4} for n in CLASSIC_NUMBERS}, stuck="pass"
)


def test_a_match_whose_scores_fall_ends_and_verifies():
    table = Table.start(players(2), _FALLING, seed=1)
    play_to_end(table, [BUILT_IN["fermin"]()] * 2)
    read_back = read_bytes(whole_log(table.timeline).encode()).timeline
    assert (read_back.state.round, read_back.winner) == (500, table.timeline.winner)


def test_a_table_has_one_stored_form():
    spelt_out = Rules(cards={7: {"effect": "reverse", "points": 7}, 2: {"wild": True}})
    assert spelt_out == Rules(sevens_reverse=True)
    assert stored(spelt_out) == {"target": 100, "sevens_reverse": True}
    overruled = Rules(knights_skip=True, cards={11: {"effect": "again"}, 4: {"effect": "skip"}})
    assert stored(overruled) == {
        "target": 100,
        "cards": {"4": {"effect": "skip"}, "11": {"effect": "again"}},
    }
    assert len({spelt_out, overruled, replace(overruled, target=100)}) == 2


@pytest.mark.parametrize(
    ("changes", "effect"),
    [
        ([("cards.7.effect", "skip"), ("sevens_reverse", True)], "reverse"),
        ([("sevens_reverse", True), ("cards.7.effect", "none")], "none"),
        ([("cards.7.effect", "reverse"), ("sevens_reverse", False)], "none"),
        ([("cards.7.effect", "skip"), ("sevens_reverse", False)], "skip"),
    ],
)
def test_of_two_changes_the_last_wins(changes, effect):
    assert with_settings(CLASSIC, changes).numbers[7].effect == effect


@pytest.mark.parametrize(
    ("rules", "problem", "fact"),
    [
        ({"cards": {n: {"points": 3} for n in CLASSIC_NUMBERS}}, Problem.FORBIDDEN_RULES, "points"),
        (
            {"cards": {n: {"wild": True} for n in CLASSIC_NUMBERS}, "special_finish": False},
            Problem.FORBIDDEN_RULES,
            "special_finish",
        ),
        ({"cards": {8: {"wild": True}}}, Problem.FORBIDDEN_RULES, "cards.8"),
        ({"cards": {13: {"wild": True}}}, Problem.UNKNOWN_RULE, "cards.13"),
        ({"cards": {4: {"colour": 1}}}, Problem.UNKNOWN_RULE, "cards.4.colour"),
        ({"cards": {4: {"points": 51}}}, Problem.BAD_VALUE, "rules.cards.4.points"),
        ({"hand_size": 8}, Problem.BAD_VALUE, "rules.hand_size"),
    ],
)
def test_a_log_with_a_bad_table_is_refused_with_the_setting_at_fault(rules, problem, fact):
    header = json.loads(header_line(Header(players=tuple(players(2))))) | {"rules": rules}
    with pytest.raises(LogError) as refused:
        parse_header(json.dumps(header))
    assert (refused.value.problem, *refused.value.facts.values()) == (problem, fact)


def test_a_log_without_its_upturn_is_refused():
    header, deal = whole_log(played_match(2, PRESETS["club"], moves=1).timeline).splitlines()
    moved = json.loads(deal)
    moved["events"][0]["stock"].insert(0, moved["events"][0].pop("upturn"))
    with pytest.raises(LogError, match="WRONG_FIELD"):
        read_bytes(f"{header}\n{json.dumps(moved)}\n".encode())


@settings(derandomize=True, deadline=None, database=None)
@for_any(any_table.map(lambda table: table[1]))
def test_any_table_comes_back_from_its_line_and_from_its_json(rules):
    assert parse_line(line_of(rules)).rules == rules
    assert msgspec.json.decode(msgspec.json.encode(rules), type=Rules) == rules


def test_a_line_survives_a_chat_and_a_bad_one_names_its_fault():
    assert parse_line(' "Pumba:club, hand_size=6,\ntarget=50". ').rules == replace(
        PRESETS["club"], hand_size=6, target=50
    )
    for line, part in [("pumba:uno", "uno"), ("pumba:casa,hand_size=9", "hand_size=9"), ("", "")]:
        with pytest.raises(BadLine) as refused:
            parse_line(line)
        assert refused.value.part == part
    with pytest.raises(ForbiddenRules):
        parse_line("pumba:classic,cards.2.points=0,cards.10.points=0,cards.12.points=0")


def test_the_newer_presets_are_as_the_manual_lists_them():
    shared = {"stuck": "draw-one", "stack_twos": True, "opening": "turn-up"}
    assert stored(PRESETS["club"]) == shared | {
        **{"target": 100, "wilds": "anytime", "sevens_reverse": True},
        **{"hand_size": 5, "must_follow": False},
        "cards": {"1": {"effect": "again"}, "2": {"wild": False}},
    }
    assert stored(PRESETS["chupate-dos"]) == shared | {
        **{"target": 100, "sevens_reverse": True, "knights_skip": True},
        **{"hand_size": 7, "missed_call_cards": 4},
        "cards": {"1": {"effect": "again"}, "2": {"wild": False}, "3": {"effect": "draw-4"}},
    }
    assert stored(PRESETS["jodete"]) == shared | {
        **{"target": 200, "out_on_target": True, "hand_size": 5, "winner_points": 0},
        "cards": {
            **{"2": {"wild": False, "points": 20}, "4": {"effect": "skip"}},
            **{"7": {"effect": "again"}, "10": {"wild": False}, "11": {"points": 11}},
            "12": {"effect": "reverse", "points": 12},
        },
    }
    assert [preset_of(replace(rules, target=30)) for rules in PRESETS.values()] == list(PRESETS)


@pytest.mark.parametrize(
    ("rules", "hand", "move", "could_match"),
    [
        ({}, "1b 3b", Draw(1), False),
        ({"must_follow": False}, "1b 3b", Draw(1), True),
        ({"must_follow": False, "stuck": "pass"}, "1b 3b", Pass(1), True),
        ({"special_finish": False, "stuck": "pass"}, "1b 3b", Pass(1), False),
        ({"special_finish": False, "stuck": "pass"}, "1b", Pass(1), True),
    ],
)
def test_a_draw_or_a_pass_proves_only_what_the_table_forces(rules, hand, move, could_match):
    table = table_at(given("5c 3o 4o", hand, rules=rules))
    table.submit(play(0, "5c"))
    table.submit(move)
    first_card, *_ = Knowledge(table.seat_view(0)).clues.slots[1]
    assert bool(first_card & mask_of(cards("2c"))) == could_match


class NamesOnlyForSotas:
    def choose(self, view, rng):
        if not view.options.playable:
            return view.draw_or_pass()
        card = view.options.playable[0]
        return play(view.seat, card, "oros" if card.number == 10 and len(view.hand) > 1 else None)

    def will_catch(self, view, rng):
        return True


def test_a_bot_that_was_written_for_classic_cards_still_plays_legally():
    rules = Rules(target=30, cards={10: {"effect": "skip"}, 4: {"effect": "name-suit"}})
    load, faults = lambda: NamesOnlyForSotas, []
    bots = [custom.Guarded(load, lambda *fault: faults.append(fault)) for _ in range(3)]
    play_to_end(table := Table.start(players(3), rules, seed=2), bots)
    assert (table.is_over, faults) == (True, [])


def test_a_trial_finds_tables_that_block_and_those_whose_scores_fall():
    usual, falling = try_table(CLASSIC, 4), try_table(_FALLING, 2)
    assert (usual.often_blocks, usual.scores_rise, 5 < usual.rounds < 25) == (False, True, True)
    assert not falling.scores_rise
    endless = Rules(cards={n: {"effect": "draw-5"} for n in CLASSIC_NUMBERS}, stack_twos=True)
    assert try_table(endless, 2).often_blocks


@pytest.mark.parametrize("name", ["classic", "fournier", "casa"])
def test_rules_sent_to_a_worker_are_written_the_same(name):
    rules = PRESETS[name]
    written = msgspec.to_builtins(pickle.loads(pickle.dumps(rules)))
    assert written == msgspec.to_builtins(rules)
