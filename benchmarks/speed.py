"""Moves per second beside RLCard and OpenSpiel.

Absolute rates swing with the machine's load, so the contenders take turns in short slices of CPU
time, and only their ratios are worth quoting. Needs the `bench` extra.
"""

import time
from collections.abc import Callable
from itertools import count
from random import Random

import pyspiel
import rlcard
from rlcard.agents.random_agent import RandomAgent

from pumba_core import Player
from pumba_core.env import env
from pumba_core.rules import CLASSIC
from pumba_core.simulate import Series, play_matches

SLICE, SLICES = 0.05, 60

Game = Callable[[], float]  # plays once, and gives the number of moves


def uno() -> Game:
    env = rlcard.make("uno", config={"seed": 1})
    env.set_agents([RandomAgent(env.num_actions) for _ in range(env.num_players)])
    return lambda: sum(len(steps) // 2 for steps in env.run(is_training=False)[0])


def crazy_eights() -> Game:
    game, rng = pyspiel.load_game("crazy_eights"), Random(1)

    def play() -> int:
        state, steps = game.new_initial_state(), 0
        while not state.is_terminal():
            steps += not state.is_chance_node()  # dealing is not a move, here or there
            state.apply_action(rng.choice(state.legal_actions()))
        return steps

    return play


def simulate() -> Game:
    series, numbers = Series((Player("", "random"),) * 2, CLASSIC, seed=1), count()
    return lambda: play_matches(series, range(n := next(numbers), n + 1)).moves


def uno_steps() -> Game:
    env, rng = rlcard.make("uno", config={"seed": 1}), Random(1)

    def play() -> int:
        (state, _player), steps = env.reset(), 0
        while not env.is_over():
            state, _player = env.step(rng.choice(list(state["legal_actions"])))
            steps += 1
        return steps

    return play


def environment() -> Game:
    game, rng = env(), Random(1)
    game.reset(seed=1)

    def play() -> int:
        game.reset()
        steps = 0
        for _agent in game.agent_iter():
            seen, _reward, is_done, _truncated, _info = game.last()
            assert seen
            game.step(None if is_done else rng.choice(seen["action_mask"].nonzero()[0].tolist()))
            steps += not is_done
        return steps

    return play


def rates(games: dict[str, Game]) -> dict[str, float]:
    moves, seconds = dict.fromkeys(games, 0.0), dict.fromkeys(games, 0.0)
    for _ in range(SLICES):
        for name, game in games.items():
            began = time.process_time()
            while time.process_time() - began < SLICE:
                moves[name] += game()
            seconds[name] += time.process_time() - began
    return {name: moves[name] / seconds[name] for name in games}


def main() -> None:
    rate = rates({game.__name__: game() for game in (uno, crazy_eights, simulate)})
    for name, own in rate.items():
        ratios = f"{own / rate['uno']:.2f}× RLCard, {own / rate['crazy_eights']:.2f}× OpenSpiel"
        print(f"{name}: {own:,.0f} moves/s, {ratios}")
    theirs, ours = rates({game.__name__: game() for game in (uno_steps, environment)}).values()
    print(f"environment: {ours:,.0f} steps/s, {ours / theirs:.2f}× RLCard's {theirs:,.0f}")


if __name__ == "__main__":
    main()
