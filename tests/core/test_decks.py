"""Eights, nines, jokers, a second deck and eight seats."""

import json
from collections import Counter
from random import Random

import pytest
from hypothesis import given as for_any
from hypothesis import settings
from hypothesis import strategies as st

from pumba_core import Card, Deal, Draw, LogError, Rules, Suit, Table, legal, observe, refusals
from pumba_core import events as ev
from pumba_core.bots import BUILT_IN
from pumba_core.bots.custom import Guarded
from pumba_core.bots.wire import start_line
from pumba_core.cards import CLASSIC_DECK, JOKER
from pumba_core.commands import Play
from pumba_core.log.errors import Problem
from pumba_core.log.reader import read_bytes
from pumba_core.log.writer import whole_log
from pumba_core.phase import IN_ROUND
from pumba_core.presets import PRESETS
from pumba_core.retrace import retrace
from pumba_core.rule_settings import differences, with_settings
from pumba_core.rules import CLASSIC, ForbiddenRules
from tests.given import any_table, cards, given, play, played_match, players, when

FIFTY = {"deck": 50}
TWO_DECKS = {"decks": 2}


def joker_that(effect, **more):
    return {"deck": 50, "cards": {"joker": {"effect": effect}}, **more}


def playable(state):
    return " ".join(observe.seat_view(state, state.turn, ()).options.playable)


def dealt(seats, rules, seed=1):
    return Table.start(players(seats), rules, seed=seed).submit(Deal())


@pytest.mark.parametrize("decks", [1, 2])
@pytest.mark.parametrize(
    ("deck", "added"),
    [
        (40, ""),
        (48, "8o 8c 8e 8b 9o 9c 9e 9b"),
        (50, "8o 8c 8e 8b 9o 9c 9e 9b joker joker"),
    ],
)
def test_a_deal_holds_the_cards_of_its_decks(deck, decks, added):
    deal = dealt(3, Rules(deck=deck, decks=decks))[0]
    assert Counter(sum(deal.hands, deal.stock)) == Counter((CLASSIC_DECK + cards(added)) * decks)


@pytest.mark.parametrize("seats", [7, 8])
def test_seven_or_eight_players_need_two_decks_and_are_told_so(seats):
    with pytest.raises(ValueError, match="decks=2"):
        Table.start(players(seats), Rules(deck=50))
    log = whole_log(played_match(seats, Rules(decks=2), moves=1).timeline)
    assert len(read_bytes(log.encode()).timeline.players) == seats
    with pytest.raises(LogError) as refused:
        read_bytes(log.replace('"decks":2', '"decks":1').encode())
    assert (refused.value.problem, refused.value.facts) == (
        Problem.FORBIDDEN_RULES,
        {"setting": "decks"},
    )


@pytest.mark.parametrize(
    ("deck", "decks", "seats", "size"),
    [(40, 1, 5, 7), (40, 1, 6, 5), (48, 1, 6, 7), (50, 1, 6, 7), (40, 2, 8, 7)],
)
def test_a_deal_is_cut_to_all_the_cards_less_five(deck, decks, seats, size):
    deal = dealt(seats, Rules(deck=deck, decks=decks, hand_size=7, opening="turn-up"))[0]
    assert {len(hand) for hand in deal.hands} == {size}


def test_eights_and_nines_are_plain_and_score_their_number_and_a_joker_is_wild_and_fifty():
    rules = Rules(deck=50)
    assert [(rules.card(c).is_plain, rules.card(c).points) for c in cards("8o 9b joker")] == [
        (True, 8),
        (True, 9),
        (False, 50),
    ]
    assert (Card("joker").number, Card("JOKER").suit, Card.JOKER.is_wild) == (JOKER, None, True)
    assert (len(CLASSIC.numbers), len(Rules(deck=48).numbers), len(rules.numbers)) == (10, 12, 13)


@pytest.mark.parametrize(("deck", "card"), [(40, "8"), (40, "9"), (40, "joker"), (48, "joker")])
def test_a_cards_settings_are_refused_where_the_deck_lacks_it(deck, card):
    with pytest.raises(ForbiddenRules, match=f"cards.{card}"):
        Rules(deck=deck, cards={card: {"points": 3}})
    with pytest.raises(ForbiddenRules, match=f"cards.{card}"):
        with_settings(Rules(deck=50), [(f"cards.{card}.points", 3), ("deck", deck)])


def test_a_card_may_be_changed_before_its_deck_is_chosen_and_leaves_with_its_settings():
    rules = with_settings(CLASSIC, [("cards.8.effect", "skip"), ("deck", 48)])
    assert rules.card(Card("8o")).effect == "skip"
    assert with_settings(rules, [("deck", 40)]) == CLASSIC


def test_a_joker_has_an_effect_and_points_but_is_always_wild():
    rule = Rules(deck=50, cards={"joker": {"effect": "skip", "points": 25}}).card(Card.JOKER)
    assert (rule.effect, rule.points, rule.wild) == ("skip", 25, True)
    with pytest.raises(ValueError, match="wild"):
        Rules(deck=50, cards={"joker": {"wild": False}})


@pytest.mark.parametrize(
    ("hand", "wilds", "expected"),
    [
        ("joker 3o 4c", "last-resort", "3o"),
        ("joker 3e 4c", "last-resort", "joker"),
        ("joker 3o 4c", "anytime", "joker 3o"),
    ],
)
def test_wilds_says_when_a_joker_may_be_played(hand, wilds, expected):
    assert playable(given(hand, "1b", pile="5o", rules=FIFTY | {"wilds": wilds})) == expected


@pytest.mark.parametrize("effect", ["none", "skip", "draw-5", "name-suit", "again", "extra-turn"])
def test_a_jokers_player_names_a_suit_whatever_its_effect(effect):
    state = given("joker 3e 4c", "1b", pile="5o", rules=joker_that(effect))
    with pytest.raises(refusals.SuitRequired):
        when(state, play(0, "joker"))
    events, after = when(state, play(0, "joker", "copas"))
    assert (events[0], after.suit) == (ev.CardPlayed(0, Card.JOKER, Suit.COPAS), Suit.COPAS)


def test_a_joker_names_a_suit_on_a_stack_too():
    rules = joker_that("draw-5", stack_twos=True)
    state = given("joker 3e 4c", "joker 1b 3b", pile="5o", rules=rules)
    state = when(state, play(0, "joker", "copas"))[1]
    with pytest.raises(refusals.SuitRequired):
        when(state, play(1, "joker"))
    state = when(state, play(1, "joker", "bastos"))[1]
    assert (state.stack, state.suit) == (10, Suit.BASTOS)


def test_a_joker_played_last_leaves_the_suit_as_it_was():
    state = given("joker", "1b", pile="10o", suit=Suit.ESPADAS, rules=FIFTY)
    with pytest.raises(refusals.SuitNotAllowed):
        when(state, play(0, "joker", "copas"))
    assert when(state, play(0, "joker"))[0][0] == ev.CardPlayed(0, Card.JOKER, Suit.ESPADAS)


def test_a_joker_follows_a_joker_and_so_has_to_be_played():
    state = given("joker 2e 4b", "1b", pile="joker", suit=Suit.COPAS, rules=FIFTY)
    assert playable(state) == "joker"
    with pytest.raises(refusals.MustPlay):
        when(state, Draw(0))


def test_a_joker_is_never_the_card_after_again():
    rules = joker_that("again", kings_again=True, wilds="anytime")
    state = given("12o joker joker 3c", "1b", pile="5o", rules=rules)
    assert playable(when(state, play(0, "12o"))[1]) == ""
    assert playable(when(state, play(0, "joker", "copas"))[1]) == "3c"


@pytest.mark.parametrize("upturn", ["inert", "acts"])
def test_a_joker_is_never_the_upturn(upturn):
    rules = Rules(deck=50, decks=2, opening="turn-up", upturn=upturn)
    assert {dealt(2, rules, seed)[0].upturn for seed in range(400)} == set(Card) - {Card.JOKER}


def test_playing_a_card_leaves_its_twin_and_a_twin_is_one_move():
    state = given("3o 3o 4c", "1b", pile="5o", rules=TWO_DECKS)
    assert observe.seat_view(state, 0, ()).legal_moves() == [play(0, "3o")]
    assert when(state, play(0, "3o"))[1].hands[0] == cards("3o 4c")
    jokers = given("joker joker 4c", "1b", pile="5o", rules=FIFTY)
    assert len(observe.seat_view(jokers, 0, ()).legal_moves()) == 4 + 1  # and the draw


def test_regular_counts_the_twin_that_it_keeps():
    view = observe.seat_view(given("5c 5c 7o", "1b 3b 4b", pile="5o", rules=TWO_DECKS), 0, ())
    assert BUILT_IN["regular"]().choose(view, Random(1)).card == "5c"


def test_a_log_writes_the_new_cards_and_only_the_settings_that_differ():
    rules = Rules(deck=50, cards={"joker": {"points": 25}, 8: {"effect": "skip"}})
    header, deal = map(json.loads, whole_log(played_match(2, rules, moves=1).timeline).splitlines())
    changes = {"8": {"effect": "skip"}, "joker": {"points": 25}}
    assert header["rules"] == {"target": 100, "deck": 50, "cards": changes}
    (started, _turn) = deal["events"]
    assert {"8o", "9b", "joker"} < set(sum(started["hands"], started["stock"]))


@pytest.mark.parametrize("card", ["8o", "joker"])
def test_a_log_with_a_card_that_its_deck_lacks_is_refused(card):
    *before, last = whole_log(played_match(2, moves=2).timeline).splitlines()
    move = json.loads(last)
    played, move["events"][0]["card"] = move["events"][0]["card"], card
    with pytest.raises(LogError, match="ILLEGAL_MOVE"):
        read_bytes("\n".join([*before, json.dumps(move)]).encode())
    with pytest.raises(LogError, match="BAD_SHUFFLE"):
        read_bytes("\n".join(before).replace(f'"{played}"', f'"{card}"').encode())


def test_the_new_presets_are_their_elders_with_a_larger_deck():
    assert differences(PRESETS["jodete-50"], PRESETS["jodete"]) == {
        **{"deck": 50, "wilds": "anytime", "stack_any": True},
        **{"cards.joker.effect": "draw-5", "cards.7.effect": "extra-turn"},
    }
    assert PRESETS["jodete-50"].target == PRESETS["jodete"].target
    assert differences(PRESETS["club-48"], PRESETS["club"]) == {
        **{"deck": 48, "upturn": "acts", "cards.8.effect": "skip"}
    }


@settings(derandomize=True, deadline=None, max_examples=40, database=None)
@for_any(any_table, st.integers(0, 2**32))
def test_every_quick_bot_moves_legally_at_any_table(table, seed):
    timeline = played_match(*table, seed, moves=60).timeline
    bots = [make() for make in BUILT_IN.values() if make.is_quick]
    for position, state in enumerate(timeline.states):
        if state.phase in IN_ROUND:
            view = timeline.seat_view(position, state.turn)
            for bot in bots:
                legal.check(state, bot.choose(view, Random(position)))  # which raises a refusal


@settings(derandomize=True, deadline=None, max_examples=40, database=None)
@for_any(any_table, st.integers(0, 2**32))
def test_a_round_is_retraced_to_the_right_counts_at_any_table(table, seed):
    timeline = played_match(*table, seed, moves=40).timeline
    for earlier in retrace(timeline.seat_view(timeline.end, 0)):
        then = earlier.view
        assert sum(then.counts) + then.stock_size + len(then.discards) == len(table[1].all_cards)


class KnowsOnlySotas:
    def choose(self, view, _rng):
        return Play(view.seat, view.options.playable[0])


def test_a_bot_that_names_no_suit_for_a_joker_keeps_the_one_in_play():
    view = observe.seat_view(given("joker 3e 4c", "1b", pile="5o", rules=FIFTY), 0, ())
    bot = Guarded(lambda: KnowsOnlySotas, pytest.fail)
    assert bot.choose(view, Random(1)) == play(0, "joker", "oros")


def test_a_program_is_told_what_each_number_of_the_deck_does():
    view = observe.seat_view(given("1o", "1b", rules=FIFTY), 0, ())
    told = json.loads(start_line(view, Random(1)))["rules"]["cards"]
    assert list(told) == [*map(str, range(1, 13)), "joker"]
