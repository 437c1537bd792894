"""Given a position, when a command comes, then these events or this refusal."""

import pytest

from pumba_core import Card, Catch, Deal, Draw, Pass, Rules, Suit, Table, refusals
from pumba_core import events as ev
from pumba_core.cards import CLASSIC_DECK
from pumba_core.phase import Phase
from pumba_core.scoring import placings
from pumba_core.shuffle import SeededShuffler
from pumba_core.state import State
from tests.given import cards, given, play, players, when


def played(seat, code, suit=None):
    return ev.CardPlayed(seat, Card(code), Suit(suit or Card(code).suit))


def drawn(seat, codes, reason):
    return [ev.CardDrawn(seat, card, reason) for card in cards(codes)]


def test_the_deck_is_forty_cards_with_their_points():
    assert len(set(CLASSIC_DECK)) == 40
    points = {1: 1, 2: 10, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 10: 10, 11: 9, 12: 10}
    assert {(card.number, card.points) for card in CLASSIC_DECK} == set(points.items())
    assert {card.number for card in CLASSIC_DECK if card.is_wild} == {2, 10}


@pytest.mark.parametrize("seats", range(2, 7))
def test_the_mano_gets_five_cards_and_opens(seats):
    (dealt, turn), state = when(State.before_match(seats, Rules()), Deal())
    mano = (dealt.dealer + 1) % seats
    assert [len(hand) for hand in dealt.hands] == [4 + (seat == mano) for seat in range(seats)]
    assert turn == ev.TurnStarted(mano)
    assert state.discards == ()


@pytest.mark.parametrize("seats", [1, 7])
def test_a_table_seats_two_to_six(seats):
    with pytest.raises(ValueError, match="2 to 6"):
        Table.start((players(6) * 2)[:seats])


def test_the_first_dealer_is_drawn_by_lot():
    assert {SeededShuffler(seed).first_dealer(6) for seed in range(60)} == set(range(6))


def test_the_deal_passes_on_and_skips_who_is_out():
    state = given("", "", "", "", phase=Phase.DEAL, dealer=0, seats_in=(0, 2))
    (dealt, turn), _ = when(state, Deal())
    assert (dealt.round, dealt.dealer, turn.seat) == (2, 2, 0)
    assert [len(hand) for hand in dealt.hands] == [5, 0, 4, 0]


@pytest.mark.parametrize(
    ("pile", "card"), [("", "3b"), ("5b", "3b"), ("3o", "3b")], ids=["opens", "suit", "number"]
)
def test_a_matching_card_is_played_and_its_suit_is_in_play(pile, card):
    events, state = when(given("3b 4c 5c", "1o", pile=pile), play(0, card))
    assert events == [played(0, card), ev.TurnStarted(1)]
    assert state.suit is Suit.BASTOS


def test_the_turn_skips_who_is_out():
    events, _ = when(given("3b 4c 5c", "", "1o", seats_in=(0, 2)), play(0, "3b"))
    assert events[-1] == ev.TurnStarted(2)


@pytest.mark.parametrize(
    ("hand", "command", "refusal"),
    [
        ("3o 4c 6c", play(0, "4c"), refusals.DoesNotMatch),
        ("3o 4c 6c", play(0, "7o"), refusals.CardNotHeld),
        ("3o 4c 6c", play(1, "1o"), refusals.NotYourTurn),
        ("3o 4c 6c", Draw(1), refusals.NotYourTurn),
        ("3o 4c 6c", Draw(9), refusals.NotInMatch),
        ("3o 4c 6c", Draw(0), refusals.MustPlay),
        ("3o 4c 6c", Pass(0), refusals.MustPlay),
        ("3b 4c 6c", Pass(0), refusals.MustDraw),
        ("3o 4c 6c", Deal(), refusals.CannotDeal),
        ("3o 4c 6c", Catch(1), refusals.NothingToCatch),
        ("3o 2c 6c", play(0, "2c"), refusals.WildIsLastResort),
        ("3o 10c 6c", play(0, "10c", "oros"), refusals.WildIsLastResort),
        ("2o 4c 6c", Draw(0), refusals.MustPlay),
        ("2o 10c 6c", play(0, "10c", "oros"), refusals.WildIsLastResort),
        ("10o 4c 6c", play(0, "10o"), refusals.SuitRequired),
        ("3o 4c 6c", play(0, "3o", "copas"), refusals.SuitNotAllowed),
        ("10o", play(0, "10o", "copas"), refusals.SuitNotAllowed),
        ("3o 4c 6c", play(0, "3o", call=True), refusals.WrongCall),
        ("3o", play(0, "3o", call=True), refusals.WrongCall),
    ],
)
def test_each_bad_move_has_its_own_refusal(hand, command, refusal):
    with pytest.raises(refusal):
        when(given(hand, "1o", pile="5o"), command)


def test_nothing_is_played_between_rounds_or_dealt_after_the_match():
    with pytest.raises(refusals.NoRoundInPlay):
        when(given("3o", "1o", phase=Phase.DEAL), play(0, "3o"))
    with pytest.raises(refusals.CannotDeal):
        when(given("3o", "1o", phase=Phase.OVER), Deal())


def test_cards_are_drawn_one_at_a_time_until_one_matches_and_it_must_be_played():
    events, state = when(given("3c", "1o", pile="5o", stock="4b 6o 7o"), Draw(0))
    assert events == drawn(0, "4b", "turn")
    events, state = when(state, Draw(0))
    assert events == drawn(0, "6o", "turn")
    with pytest.raises(refusals.MustPlay):
        when(state, Draw(0))


@pytest.mark.parametrize("draws", [0, 1])
def test_a_wild_that_does_not_match_may_be_played_before_or_after_drawing(draws):
    state = given("10c 3c 4c", "1o", pile="5o", stock="4b 6o")
    events, _ = when(state, *[Draw(0)] * draws, play(0, "10c", "espadas"))
    assert events[0] == played(0, "10c", "espadas")


def test_a_wild_is_forced_only_when_nothing_can_be_drawn():
    for command in (Draw(0), Pass(0)):
        with pytest.raises(refusals.MustPlay):
            when(given("10c 3c", "1o", pile="5o", stock=""), command)


@pytest.mark.parametrize("pile", ["", "5c", "5o"], ids=["opens", "matches", "last resort"])
@pytest.mark.parametrize(("seats", "after"), [(2, 0), (3, 2)])
def test_a_two_makes_the_next_player_draw_two_and_lose_the_turn(pile, seats, after):
    state = given(*["2c 3e 4e", "2o", "1b"][:seats], pile=pile, stock="6b 7b 1e")
    events, state = when(state, play(0, "2c"))
    penalty = [*drawn(1, "6b 7b", "two"), ev.TurnSkipped(1)]
    assert events == [played(0, "2c"), *penalty, ev.TurnStarted(after)]
    assert state.suit is Suit.COPAS


def test_after_a_sota_the_named_suit_or_another_sota_matches():
    _, state = when(given("10c 3e 4e", "1c 1b 10o"), play(0, "10c", "bastos"))
    with pytest.raises(refusals.DoesNotMatch):
        when(state, play(1, "1c"))
    assert when(state, play(1, "1b"))[0][0] == played(1, "1b")
    assert when(state, play(1, "10o", "oros"))[0][0] == played(1, "10o")


def test_going_out_scores_minus_five_and_the_others_count_their_hands():
    events, _ = when(given("10c", "1o 2o 11e", "7b", pile="5o", totals=(0, 3, 4)), play(0, "10c"))
    assert events == [played(0, "10c"), ev.RoundEnded(0, (-5, 20, 7), (-5, 23, 11))]


def test_a_two_played_last_still_makes_the_next_player_draw():
    events, _ = when(given("2o", "1c", pile="5o", stock="3b 4b"), play(0, "2o"))
    assert events[1:] == [*drawn(1, "3b 4b", "two"), ev.RoundEnded(0, (-5, 8), (-5, 8))]


def forgot(card="3o"):
    state = given(f"{card} 4c", "1o 6e 7e", "1c 6b 7b", pile="5o", stock="3e 4e 5e 3b 4b")
    return when(state, play(0, card))[1]


def test_a_call_is_part_of_the_play_and_protects_it():
    events, state = when(given("3o 4c", "1o", pile="5o"), play(0, "3o", call=True))
    assert events == [ev.PumbaCalled(0), played(0, "3o"), ev.TurnStarted(1)]
    with pytest.raises(refusals.NothingToCatch):
        when(state, Catch(1))


def test_the_call_is_due_each_time():
    state = given("3o 4c", "1o 6e 7e", pile="5o", stock="6o 3b 4b")
    _, state = when(state, play(0, "3o", call=True), play(1, "1o"), Draw(0), play(0, "6o"))
    assert when(state, Catch(1))[0][0] == ev.PlayerCaught(0, by=1)


def test_a_catch_may_come_out_of_turn_and_leaves_the_turn_alone():
    events, state = when(forgot(), Catch(2))
    assert events == [ev.PlayerCaught(0, by=2), *drawn(0, "3e 4e", "caught")]
    assert state.turn == 1


def test_a_twos_penalty_does_not_end_the_chance_to_catch():
    assert when(forgot("2o"), Catch(1))[0][0] == ev.PlayerCaught(0, by=1)


@pytest.mark.parametrize(
    ("state", "commands"),
    [
        (forgot(), [play(1, "1o")]),
        (forgot(), [Catch(1)]),
        (forgot("2o"), [Draw(2)]),
        (given("4c", "6e", "7e", pile="3o", stock="", turn=1, catchable=0), [Pass(1)]),
    ],
    ids=["play", "catch", "draw", "pass"],
)
def test_the_chance_to_catch_ends_with_the_next_move(state, commands):
    with pytest.raises(refusals.NothingToCatch):
        when(state, *commands, Catch(2))


def test_only_another_player_still_in_may_catch():
    with pytest.raises(refusals.NothingToCatch):
        when(forgot(), Catch(0))
    with pytest.raises(refusals.NotInMatch):
        when(given("4c", "6e", "", pile="3o", seats_in=(0, 1), catchable=0), Catch(2))


def test_an_empty_stock_is_rebuilt_from_all_discards_but_the_top():
    (rebuilt, draw), state = when(given("3c", "1o", pile="4b 6b 5o", stock=""), Draw(0))
    assert sorted(rebuilt.stock) == sorted(cards("4b 6b"))
    assert draw.card is rebuilt.stock[0]
    assert state.discards == cards("5o")


def test_a_penalty_takes_only_what_there_is():
    events, _ = when(given("2o 3c 4c", "1o", pile="5o", stock=""), play(0, "2o"))
    assert events[1:-2] == [ev.StockRebuilt(cards("5o")), *drawn(1, "5o", "two")]


def test_a_player_who_can_neither_play_nor_draw_passes():
    state = given("3c", "1o", pile="5o", stock="")
    assert when(state, Pass(0))[0] == [ev.TurnPassed(0), ev.TurnStarted(1)]
    with pytest.raises(refusals.CannotDraw):
        when(state, Draw(0))


@pytest.mark.parametrize(
    ("hand", "rebuilds", "last"),
    [
        ("3o 4c", 39, ev.TurnStarted(1)),
        ("3o 4c", 40, ev.RoundEnded(None, (4, 1), (4, 1))),
        ("3o", 40, ev.RoundEnded(0, (-5, 1), (-5, 1))),
    ],
)
def test_a_round_is_blocked_after_forty_rebuilds(hand, rebuilds, last):
    assert when(given(hand, "1o", pile="5o", rebuilds=rebuilds), play(0, "3o"))[0][-1] == last


@pytest.mark.parametrize(
    ("totals", "ending"),
    [
        ((0, 93, 0), []),
        ((0, 94, 0), [ev.PlayerEliminated(1)]),
        ((0, 94, 99), [ev.PlayerEliminated(1), ev.PlayerEliminated(2), ev.MatchEnded(0)]),
    ],
)
def test_above_the_target_is_out_and_on_it_is_not(totals, ending):
    events, _ = when(given("3o", "7c", "7e", pile="5o", totals=totals), play(0, "3o"))
    assert events[2:] == ending


@pytest.mark.parametrize(
    ("totals", "ending"),
    [
        ((99, 98, 99), [ev.PlayerEliminated(0), ev.PlayerEliminated(2), ev.MatchEnded(1)]),
        ((98, 98, 99), [ev.PlayerEliminated(2)]),
    ],
)
def test_when_everyone_is_over_the_lowest_totals_stay_in(totals, ending):
    state = given("3o 7b", "7c", "7e", pile="5o", totals=totals, rebuilds=40)
    assert when(state, play(0, "3o"))[0][2:] == ending


def test_placings_go_by_round_out_and_then_by_total():
    assert placings((101, 40, 130, 110, 110, 120), (2, None, 5, 3, 3, 3)) == (6, 1, 2, 3, 3, 5)
