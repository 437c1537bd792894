"""Puzzles of several turns. Their proofs are held to plain deals and the real rules."""

from itertools import combinations, permutations
from random import Random

import pytest
from msgspec.structs import replace

from pumba_core import Card, Draw, Play, observe
from pumba_core import events as ev
from pumba_core.cards import CLASSIC_DECK
from pumba_core.phase import IN_ROUND
from pumba_core.puzzles.attempt import attempt, clues_in
from pumba_core.puzzles.collection import shipped
from pumba_core.puzzles.proof import Prover, step_from
from pumba_core.search.clues import Clues
from tests.given import given, table_at, when

GO_OUT = [puzzle for puzzle in shipped() if puzzle.theme == "go-out"]


def can_be_forced(state, seat):
    """With every hand known, and any card on top of the stock."""
    if state.phase not in IN_ROUND:
        return not state.hands[seat]
    outcomes = (
        not any(isinstance(e, ev.CardDrawn | ev.TurnPassed) and e.seat == seat for e in events)
        and can_be_forced(after, seat)
        for move in observe.seat_view(state, state.turn, ()).legal_moves()
        for top in (state.stock if isinstance(move, Draw) and state.turn != seat else [None])
        for events, after in [when(with_on_top(state, top), move)]
    )
    return any(outcomes) if state.turn == seat else all(outcomes)


def with_on_top(state, card):
    return replace(state, stock=tuple(sorted(state.stock, key=lambda each: each is not card)))


@pytest.mark.parametrize("hand", ["2o 3o 12o", "12o 3o 3c", "10e 4o", "2c 2o 5b", "12o 7o 7c"])
def test_the_prover_agrees_with_trying_every_hand_and_every_draw(hand):
    unseen = [card for card in CLASSIC_DECK if card in ("1o", "7b", "2e", "4b", "6c")]
    gone = " ".join(card for card in CLASSIC_DECK if card not in (*unseen, *hand.split(), "5o"))
    deals = [
        replace(deal, stock=stock)
        for held in combinations(unseen, 2)
        for deal in [given(hand, " ".join(held), pile=f"{gone} 5o", rules={"stuck": "draw-one"})]
        for stock in permutations(deal.stock)
    ]
    view = table_at(deals[0]).seat_view(0)
    prover, clues = Prover(0), Clues(view.rules, view.counts, view.history)
    steps = list(prover.own_steps(deals[0], clues))
    assert steps
    for step in steps:
        plainly = all(can_be_forced(when(deal, step.command)[1], 0) for deal in deals)
        assert prover.wins(step) == plainly


@pytest.mark.parametrize("stack_any", [False, True])
def test_a_rival_may_meet_a_stack_with_whatever_the_rules_allow(stack_any):
    rules = {"stack_twos": True, "stack_any": stack_any, "cards": {4: {"effect": "draw-4"}}}
    state = given("2o 3o", "1b 5b", pile="5o", rules=rules)
    step = step_from(state, Clues(state.rules, (2, 2), ()), Play(0, Card("2o")))
    replies = Prover(0).replies(step.state, step.clues)
    assert ("4b" in {getattr(reply.command, "card", None) for reply in replies}) == stack_any


def test_sixty_or_more_take_two_to_four_turns_and_have_one_first_move():
    assert len(GO_OUT) >= 60
    for puzzle in GO_OUT:
        prover, state = Prover(puzzle.seat), puzzle.timeline().state
        working = filter(prover.wins, prover.own_steps(state, clues_in(puzzle)))
        assert [step.command for step in working] == [puzzle.verdict.best]
        solved = attempt(puzzle, None)
        turns = 1 + sum(ev.TurnStarted(puzzle.seat) in step.events for step in solved.steps)
        assert (solved.outcome, 2 <= turns <= 4) == (True, True)


@pytest.mark.parametrize("puzzle", GO_OUT[::6], ids=lambda puzzle: puzzle.id)
def test_the_solution_goes_out_against_the_cards_that_were_really_held(puzzle):
    rng, prover = Random(1), Prover(puzzle.seat)
    for _ in range(20):
        state, clues = puzzle.timeline().state, clues_in(puzzle)
        state = replace(state, stock=tuple(rng.sample(state.stock, len(state.stock))))
        while state.phase in IN_ROUND:
            if state.turn == puzzle.seat:
                step = next(filter(prover.wins, prover.own_steps(state, clues)))
            else:
                moves = observe.seat_view(state, state.turn, ()).legal_moves()
                step = step_from(state, clues, rng.choice(moves))
            state, clues = step.state, step.clues
        assert not state.hands[puzzle.seat]


@pytest.mark.parametrize("puzzle", GO_OUT[::6], ids=lambda puzzle: puzzle.id)
def test_the_defence_foils_any_other_first_move(puzzle):
    for wrong in (option.move for option in puzzle.verdict.options[1:]):
        moves, found = [wrong], attempt(puzzle, [wrong])
        while found.outcome is None:
            legal = observe.seat_view(found.steps[-1].state, puzzle.seat, ()).legal_moves()
            moves.append(next((move for move in legal if isinstance(move, Play)), legal[0]))
            found = attempt(puzzle, moves)
        assert found.outcome is False
