"""`extra-turn`, `stack_any`, `reverse_skips`, `upturn` and `rounds`."""

import json

import pytest
from msgspec.structs import replace

from pumba_core import Card, Catch, Deal, Draw, LogError, Pass, Player, Rules, Table, refusals
from pumba_core import events as ev
from pumba_core.cards import CLASSIC_NUMBERS
from pumba_core.career.rating import history
from pumba_core.career.records import records_in
from pumba_core.log.reader import read_bytes
from pumba_core.log.writer import whole_log
from pumba_core.phase import Phase
from pumba_core.presets import PRESETS
from pumba_core.rules import MAX_REBUILDS, ForbiddenRules
from pumba_core.view import Viewer
from tests.given import cards, given, play, played_match, players, when

EXTRA = {"cards": {7: {"effect": "extra-turn"}}}
STACKS = {"stack_twos": True, "cards": {3: {"effect": "draw-4"}}}


def test_an_extra_turn_is_a_turn_started_for_the_same_seat():
    events, _ = when(given("7o 7c 3e", "1b", pile="5o", rules=EXTRA), play(0, "7o"))
    assert events[1:] == [ev.TurnStarted(0)]


def test_an_extra_turn_follows_draws_or_passes_as_any_other():
    state = given("7o 7c 3e", "1b", pile="5o", stock="4b 6b", rules=EXTRA | {"stuck": "draw-one"})
    with pytest.raises(refusals.MustPlay):
        when(state, play(0, "7o"), Draw(0))
    state = when(state, play(0, "7o"), play(0, "7c", call=True))[1]
    with pytest.raises(refusals.MustDraw):
        when(state, Pass(0))
    assert when(state, Draw(0), Pass(0))[0] == [ev.TurnPassed(0), ev.TurnStarted(1)]


def test_a_draw_in_one_turn_leaves_another_for_the_extra_turn():
    state = given("3e 4e", "1b", pile="5o", stock="7o 4b", rules=EXTRA | {"stuck": "draw-one"})
    assert when(state, Draw(0), play(0, "7o"), Draw(0))[1].hands[0] == cards("3e 4e 4b")


def test_a_missed_call_can_be_caught_until_the_first_move_of_an_extra_turn():
    state = when(given("7o 3e", "1b", pile="5o", rules=EXTRA), play(0, "7o"))[1]
    assert when(state, Catch(1))[0][0] == ev.PlayerCaught(0, by=1)
    with pytest.raises(refusals.NothingToCatch):
        when(state, Draw(0), Catch(1))


def test_extra_turns_cannot_put_off_the_block_of_a_round():
    state = given("7o 3e 4e", "1b", pile="5o", rebuilds=MAX_REBUILDS, rules=EXTRA)
    assert when(state, play(0, "7o"))[0][1].winner is None


def test_with_stack_any_every_draw_card_meets_a_stack_and_adds_its_own():
    state = given("2o 4c 5c", "3e 10b 6o", "1b", pile="5o", rules=STACKS)
    with pytest.raises(refusals.DoesNotMatch):
        when(state, play(0, "2o"), play(1, "3e"))
    state = replace(state, rules=Rules(**STACKS, stack_any=True))
    for other in (play(1, "10b", "oros"), play(1, "6o")):
        with pytest.raises(refusals.DoesNotMatch):
            when(state, play(0, "2o"), other)
    events, after = when(state, play(0, "2o"), play(1, "3e"))
    assert (events[1:], after.suit) == ([ev.TwosStacked(6), ev.TurnStarted(2)], "espadas")


def test_stack_any_does_nothing_without_stack_twos():
    state = given("2o 4c 5c", "2e 6o", "1b", pile="5o", rules={"stack_any": True})
    assert when(state, play(0, "2o"))[0][-2:] == [ev.TurnSkipped(1), ev.TurnStarted(2)]


@pytest.mark.parametrize(
    ("seats_in", "expected"),
    [
        ((0, 2), [ev.TurnSkipped(2), ev.TurnStarted(0)]),
        ((0, 1, 2), [ev.DirectionReversed(), ev.TurnStarted(2)]),
    ],
)
def test_reverse_skips_only_between_two(seats_in, expected):
    rules = {"sevens_reverse": True, "reverse_skips": True}
    state = given("7o 3e 4e", "1c", "1b", pile="5o", seats_in=seats_in, rules=rules)
    assert when(state, play(0, "7o"))[0][1:] == expected


class Arranged:
    """Has seat 0 deal, with a chosen card just after the hands."""

    def __init__(self, upturn, dealt):
        self.upturn, self.dealt = upturn, dealt

    def first_dealer(self, _seats):
        return 0

    def deck(self, every_card, _round):
        rest = [card for card in every_card if card != self.upturn]
        return (*rest[: self.dealt], self.upturn, *rest[self.dealt :])


def after_turning_up(card, rules, seats=3):
    timeline = Table.start(players(seats), rules).timeline
    deal, *rest = Table(timeline, None, Arranged(Card(card), rules.hand_size * seats)).submit(
        Deal()
    )
    assert deal.upturn == card
    assert read_bytes(whole_log(timeline).encode()).timeline.states == timeline.states
    return deal, rest


def turned_up(effect, **more):
    return Rules(**{"upturn": "acts"} | more, opening="turn-up", cards={6: {"effect": effect}})


@pytest.mark.parametrize(
    ("rules", "seats", "expected"),
    [
        (turned_up("skip"), 3, [ev.TurnSkipped(1), ev.TurnStarted(2)]),
        (turned_up("reverse"), 3, [ev.DirectionReversed(), ev.TurnStarted(2)]),
        (turned_up("reverse"), 2, [ev.TurnStarted(1)]),
        (turned_up("reverse", reverse_skips=True), 2, [ev.TurnSkipped(1), ev.TurnStarted(0)]),
        (turned_up("draw-3", stack_twos=True), 3, [ev.TwosStacked(3), ev.TurnStarted(1)]),
        (turned_up("again"), 3, [ev.TurnStarted(1)]),
        (turned_up("extra-turn"), 3, [ev.TurnStarted(1)]),
        (turned_up("name-suit"), 3, [ev.TurnStarted(1)]),
        (turned_up("skip", upturn="inert"), 3, [ev.TurnStarted(1)]),
    ],
)
def test_an_upturn_acts_as_if_the_dealer_had_played_it(rules, seats, expected):
    assert after_turning_up("6b", rules, seats)[1] == expected


def test_an_acting_upturns_draws_are_events_of_the_deal():
    deal, rest = after_turning_up("6b", turned_up("draw-2"))
    draws = [ev.CardDrawn(1, card, "two") for card in deal.stock[:2]]
    assert rest == [*draws, ev.TurnSkipped(1), ev.TurnStarted(2)]


def test_a_two_that_is_turned_up_in_jodete_acts_only_if_asked_to():
    assert after_turning_up("2b", PRESETS["jodete"])[1] == [ev.TurnStarted(1)]
    acting = replace(PRESETS["jodete"], upturn="acts")
    assert after_turning_up("2b", acting)[1] == [ev.TwosStacked(2), ev.TurnStarted(1)]


def test_a_plain_upturn_is_found_even_if_every_plain_card_would_have_been_dealt():
    special = {number: {"effect": "skip"} for number in CLASSIC_NUMBERS if number != 5}
    rules = Rules(opening="turn-up", upturn="plain", hand_size=7, cards=special)
    for seed in range(60):  # a stock of five has no five in more than half of them
        timeline = played_match(5, rules, seed, moves=1).timeline
        assert timeline.moves[0][0].upturn.number == 5
        assert read_bytes(whole_log(timeline).encode()).timeline.states == timeline.states


def test_a_log_whose_upturn_is_not_plain_is_refused():
    timeline = Table.start(players(2), Rules(opening="turn-up")).timeline
    Table(timeline, None, Arranged(Card("10b"), 8)).submit(Deal())
    with pytest.raises(LogError, match="WRONG_FIELD"):
        read_bytes(whole_log(timeline).replace('"opening"', '"upturn":"plain","opening"').encode())


def test_a_plain_upturn_needs_a_plain_number():
    wild = {number: {"wild": True} for number in CLASSIC_NUMBERS}
    with pytest.raises(ForbiddenRules, match="upturn"):
        Rules(opening="turn-up", upturn="plain", cards=wild)
    assert Rules(opening="turn-up", upturn="plain", cards=wild, deck=48).can_turn_up(Card("8o"))


@pytest.mark.parametrize(
    ("totals", "dealer", "winner"),
    [
        ((30, 10, 20, 40), 0, 1),  # the lowest, who lost this round
        ((18, 10, 9, 40), 0, 0),  # a tie with the round's winner
        ((30, 10, 9, 40), 0, 1),  # a tie without, which goes to the first after the dealer
        ((30, 10, 9, 40), 1, 2),
    ],
)
def test_the_lowest_total_wins_at_the_last_round(totals, dealer, winner):
    position = {"pile": "5o", "totals": totals, "dealer": dealer, "rules": {"rounds": 3}}
    hands = "6o", "3c", "4c", "5c"
    assert when(given(*hands, round=2, **position), play(0, "6o"))[1].phase is Phase.DEAL
    events, _ = when(given(*hands, round=3, **position), play(0, "6o"))
    assert [type(event) for event in events[1:]] == [ev.RoundEnded, ev.MatchEnded]
    assert events[-1].winner == winner


def test_the_target_still_puts_players_out_and_may_end_the_match_sooner():
    timeline = played_match(3, Rules(rounds=20, target=10)).timeline
    assert timeline.state.round < 20
    view = timeline.view(timeline.end, Viewer())
    assert [seat for seat in range(3) if not view.eliminated_in(seat)] == [timeline.winner]


def test_a_log_cannot_run_past_its_rounds():
    *lines, last = whole_log(played_match(3, Rules(rounds=2)).timeline).splitlines()
    lines.append(json.dumps({"events": json.loads(last)["events"][:-1]}))
    with pytest.raises(LogError, match="WRONG_EVENT"):
        read_bytes("\n".join(lines).encode())


def test_those_who_last_to_the_end_and_lose_have_a_record_and_were_never_out():
    people = [Player(name) for name in "ABC"]
    timeline = played_match(rules=Rules(rounds=1), seated=people).timeline
    assert sorted(record.has_won for record in records_in(timeline)) == [False, False, True]
    view = timeline.view(timeline.end, Viewer())
    assert [(view.eliminated_in(s), view.rounds_played(s)) for s in range(3)] == [(None, 1)] * 3


def test_a_match_of_one_round_moves_a_rating_less():
    seated = [Player("A"), Player("B", "regular")]
    (short,) = records_in(played_match(rules=Rules(rounds=1), seated=seated).timeline)
    (after_short,), (after_long,) = history([short]), history([replace(short, round_limit=0)])
    assert 0 < abs(after_short.value - 1450) < abs(after_long.value - 1450)
