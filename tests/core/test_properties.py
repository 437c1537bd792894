"""What holds in every match, whoever plays and however badly."""

from functools import reduce
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from pumba_core import Deal, Draw, Player, Refusal, Table, observe
from pumba_core import events as ev
from pumba_core.cards import CLASSIC_DECK
from pumba_core.evolve import evolve
from pumba_core.log.reader import read_bytes
from pumba_core.log.writer import whole_log
from pumba_core.seen import as_seen
from pumba_core.shuffle import SeededShuffler
from pumba_core.view import Viewer
from tests.given import any_command, any_table, cards, played_match, players

seeded = settings(derandomize=True, deadline=None, max_examples=80, database=None)
matches = st.builds(
    lambda table, seed: played_match(*table, seed), any_table, st.integers(0, 2**32)
)


@seeded
@given(matches)
def test_a_legal_move_always_exists_and_every_match_ends(table):
    assert table.is_over
    assert table.timeline.moves[-1][-1] == ev.MatchEnded(table.timeline.winner)


@seeded
@given(matches)
def test_every_card_is_there_after_every_event_and_the_fold_is_the_live_state(table):
    state = table.timeline.states[0]
    every_card = sorted(state.rules.all_cards)
    for move, live in zip(table.timeline.moves, table.timeline.states[1:], strict=True):
        for event in move:
            state = evolve(state, event)
            assert sorted(sum(state.hands, state.stock + state.discards)) == every_card
        assert state == live


@seeded
@given(matches)
def test_every_log_verifies(table):
    read_back = read_bytes(whole_log(table.timeline).encode()).timeline
    assert (read_back.header, read_back.states) == (table.timeline.header, table.timeline.states)


def rearranged(state, seat, rng):
    unseen = list(sum((h for s, h in enumerate(state.hands) if s != seat), state.stock))
    rng.shuffle(unseen)
    hands = tuple(
        hand if s == seat else tuple(unseen.pop() for _ in hand)
        for s, hand in enumerate(state.hands)
    )
    return replace(state, hands=hands, stock=tuple(unseen))


@seeded
@given(matches, st.integers(0, 99))
def test_rearranging_unseen_cards_changes_no_view(table, seed):
    rng, seated = Random(seed), table.timeline.players
    for state in table.timeline.states[1::7]:
        if not all(state.hands[seat] for seat in state.seats_in) or len(state.sheet) == state.round:
            continue  # the round is over, and every hand is shown
        seat = rng.randrange(len(seated))
        other = rearranged(state, seat, rng)
        assert observe.seat_view(other, seat, ()) == observe.seat_view(state, seat, ())
        for viewer in (Viewer(seat), Viewer()):
            assert observe.table_view(other, seated, viewer) == observe.table_view(
                state, seated, viewer
            )


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (ev.CardDrawn(1, CLASSIC_DECK[0], "turn"), ev.CardDrawn(1, CLASSIC_DECK[1], "turn")),
        (ev.StockRebuilt(CLASSIC_DECK), ev.StockRebuilt(CLASSIC_DECK[::-1])),
        (
            ev.RoundStarted(1, 0, (CLASSIC_DECK[:4], CLASSIC_DECK[4:9]), CLASSIC_DECK[9:]),
            ev.RoundStarted(1, 0, (CLASSIC_DECK[:4], CLASSIC_DECK[35:]), CLASSIC_DECK[4:35]),
        ),
    ],
)
def test_events_that_differ_only_in_secrets_are_seen_alike(one, other):
    assert as_seen(one, [0]) == as_seen(other, [0])


def test_a_live_view_is_the_view_from_the_timeline():
    table, rng = Table.start(players(3), seed=4), Random(4)
    while not table.is_over:
        table.submit(any_command(table, rng))
        assert table.seat_view(1) == table.timeline.seat_view(table.timeline.end, 1)


def test_a_refusal_changes_nothing():
    table = Table.start(players(2), seed=1)
    move = table.submit(Deal())
    with pytest.raises(Refusal):
        table.submit(Draw(table.turn))
    assert table.timeline.moves == [move]
    assert table.timeline.state == reduce(evolve, move, table.timeline.states[0])


def test_a_seed_gives_the_same_deals_everywhere_and_no_seed_gives_a_fresh_one():
    assert SeededShuffler(42).deck(CLASSIC_DECK, 3)[:5] == cards("5b 12c 6b 11e 3b")
    assert len({Table.start([Player("a"), Player("b")]).seed for _ in range(3)}) == 3
