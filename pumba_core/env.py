"""Pumba as a PettingZoo environment. It needs the `rl` extra."""

from os import PathLike
from pathlib import Path
from random import Random
from typing import Any, Literal

import numpy as np

try:
    from gymnasium.spaces import Box, Dict, Discrete
    from pettingzoo import AECEnv  # type: ignore[import-untyped]
except ModuleNotFoundError as error:
    error.add_note("Install what the environment needs with: pip install 'pumba[rl]'")
    raise

from pumba_core import spaces
from pumba_core.commands import Catch, Deal
from pumba_core.events import CardPlayed
from pumba_core.log.writer import whole_log
from pumba_core.players import Player
from pumba_core.rules import CLASSIC, Rules
from pumba_core.shuffle import MAX_SEED, fresh_seed, stream
from pumba_core.spaces import ACTIONS, CALL, CATCH, LARGEST, SIZE, WAIT, Observation, PolicyBot
from pumba_core.table import Table
from pumba_core.view import SeatView

__all__ = ["PolicyBot", "PumbaEnv", "env"]

Episode = Literal["match", "round"]


def env(players: int = 2, rules: Rules = CLASSIC, episode: Episode = "match") -> "PumbaEnv":
    """Return an environment whose episode is a match, or the first round of one."""
    return PumbaEnv(players, rules, episode)


class PumbaEnv(AECEnv):  # type: ignore[misc]  # PettingZoo ships no types
    """An agent for each seat. The winner is rewarded with 1, and the others share -1.

    After a missed call, each rival in turn has a step in which to catch it or to wait. An agent
    that is eliminated is terminated at once. An illegal action raises, and changes nothing.
    """

    metadata = {"name": "pumba_v0", "render_modes": ["ansi"], "is_parallelizable": False}
    render_mode = "ansi"

    def __init__(self, players: int, rules: Rules, episode: Episode) -> None:
        if episode not in ("match", "round"):
            raise ValueError(f"an episode is a 'match' or a 'round', not {episode!r}")
        super().__init__()
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.action_spaces = {agent: Discrete(ACTIONS) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: Dict(
                observation=Box(-LARGEST, LARGEST, (SIZE,), np.float32),
                action_mask=Box(0, 1, (ACTIONS,), np.int8),
            )
            for agent in self.possible_agents
        }
        self._rules, self._episode = rules, episode
        self._encoder = spaces.Encoder(rules)
        self._players = [Player(agent, bot="agent") for agent in self.possible_agents]
        self._seeds = Random(fresh_seed())
        self.reset()

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal a new episode. A seed gives the deals of `--seed`, and fixes the later episodes'."""
        if seed is None:
            seed = int(self._seeds.random() * MAX_SEED)
        else:
            seed = int(seed) % (MAX_SEED + 1)
            self._seeds = stream(seed, "episodes")
        self._table = Table.start(self._players, self._rules, seed=seed)
        self._table.submit(Deal())
        self._catchers: list[int] = []  # who are still to be asked
        self._has_called = False
        self.agents = self.possible_agents[:]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, int]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._select()

    def seat_view(self, agent: str) -> SeatView:
        """Return the view that an agent's observation is made from, and that any bot can take."""
        return self._table.seat_view(self.possible_agents.index(agent))

    def observe(self, agent: str) -> Observation:
        if agent == self.agent_selection and not self.terminations.get(agent, True):
            return self._encoder.observation(self._view, self._actions, has_called=self._has_called)
        return self._encoder.observation(self.seat_view(agent), [])

    def step(self, action: int | None) -> None:
        if not self.agents:
            raise ValueError("the episode is over: call reset()")
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self._take(spaces.checked(action, self._actions))
        if self._table.turn is None:
            self._end_round()
        else:
            self._select()

    def render(self) -> str:
        """Return the episode's log so far. It shows every card, so it is for people only."""
        return whole_log(self._table.timeline)

    def close(self) -> None:
        self._table.close()

    def save_log(self, path: str | PathLike[str]) -> None:
        """Save the episode for `pumba replay`. Raises `FileExistsError` rather than overwrite."""
        with Path(path).open("xb") as file:
            file.write(self.render().encode())

    def _take(self, action: int) -> None:
        if action == CALL:
            self._has_called = True
        elif action == WAIT:
            del self._catchers[0]
        elif action == CATCH:
            self._table.submit(Catch(self._catchers[0]))
            self._catchers = []
        else:
            command = spaces.command(self._view, action, has_called=self._has_called)
            self._has_called = False
            if type(self._table.submit(command)[0]) is CardPlayed:  # with no call before it
                self._catchers = self._table.catchers()

    def _select(self) -> None:
        """Find who acts next, and what it may do."""
        seat = self._catchers[0] if self._catchers else self._table.turn
        assert seat is not None
        self.agent_selection = self.possible_agents[seat]
        self._view = self._table.seat_view(seat)
        self._actions = spaces.legal_actions(
            self._view, has_called=self._has_called, may_catch=bool(self._catchers)
        )

    def _end_round(self) -> None:
        """Reward the agents whose episode is over, and deal again for any others."""
        timeline = self._table.timeline
        result = timeline.state.sheet[-1]
        is_over = self._episode == "round" or self._table.is_over
        winner = result.winner if self._episode == "round" else timeline.winner
        for agent in self.agents:
            seat = self.possible_agents.index(agent)
            if is_over or seat not in timeline.state.seats_in:
                self.terminations[agent] = True
                self.infos[agent] = {"total": result.totals[seat]}
                if seat == winner:
                    self.rewards[agent] = 1.0
                elif winner is not None or not is_over:  # nobody loses a blocked round
                    self.rewards[agent] = -1 / (len(self.possible_agents) - 1)
        self._accumulate_rewards()
        if not is_over:
            self._table.submit(Deal())
            self._select()
        self._deads_step_first()
