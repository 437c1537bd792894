import subprocess
import sys
from collections import Counter
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace
from pettingzoo.test import api_test, seed_test

from pumba_core import Deal, Rules, Table, events, observe, read_log, spaces
from pumba_core.cards import CLASSIC_DECK
from pumba_core.env import PolicyBot, env
from pumba_core.presets import PRESETS
from pumba_core.rule_settings import setting_values, with_settings
from pumba_core.simulate import play_to_end
from tests.given import given, players, random_table

# PettingZoo exempts its own card games from these by name. Any observation with a mask gets them.
pytestmark = pytest.mark.filterwarnings(
    "ignore:Observation is not a NumPy array", "ignore:Observation space for each agent"
)


def play(game, rng, before_step=lambda _agent, _seen: None):
    """Play an episode at random, and return each agent's reward."""
    rewards = Counter()
    for agent in game.agent_iter():
        seen, reward, is_done, _truncated, _info = game.last()
        rewards[agent] += reward
        before_step(agent, seen)
        game.step(None if is_done else rng.choice(np.flatnonzero(seen["action_mask"])))
    return rewards


@pytest.mark.parametrize("episode", ["match", "round"])
@pytest.mark.parametrize(("seats", "rules"), [(2, "classic"), (4, "jodete"), (6, "club")])
def test_it_passes_pettingzoos_own_tests(seats, rules, episode):
    def make():
        return env(seats, replace(PRESETS[rules], target=30), episode)

    api_test(make(), num_cycles=1000)
    seed_test(make)


@pytest.mark.parametrize("seed", range(12))
def test_under_any_rules_the_spaces_are_the_same_and_the_log_replays(seed, tmp_path):
    rng, usual = Random(seed), env()
    seats, rules = random_table(rng)
    game = env(seats, replace(rules, target=20))
    space = game.observation_space("player_1")
    assert space == usual.observation_space("player_0")
    assert game.action_space("player_1") == usual.action_space("player_0")

    def check(_agent, seen):
        assert space.contains(seen)

    game.reset(seed=seed)
    rewards = play(game, rng, check)
    game.save_log(tmp_path / "episode.jsonl")
    winner = read_log(tmp_path / "episode.jsonl").winner
    assert [agent for agent in rewards if rewards[agent] >= 0] == [f"player_{winner}"]
    assert (rewards[f"player_{winner}"], sum(rewards.values())) == (1, pytest.approx(0))
    with pytest.raises(FileExistsError):
        game.save_log(tmp_path / "episode.jsonl")


def test_a_round_is_one_deal_won_by_whoever_goes_out(tmp_path):
    game = env(3, episode="round")
    game.reset(seed=4)
    rewards = play(game, Random(1))
    game.save_log(tmp_path / "round.jsonl")
    (result,) = read_log(tmp_path / "round.jsonl").state.sheet
    assert rewards == {f"player_{s}": 1 if s == result.winner else -0.5 for s in range(3)}


def test_calls_and_catches_are_actions():
    game, asked = env(3), Counter()
    game.reset(seed=1)
    play(game, Random(1), lambda _agent, seen: asked.update(np.flatnonzero(seen["action_mask"])))
    log = game.render()
    calls, catches = log.count("pumba_called"), log.count("player_caught")
    assert 0 < calls < asked[spaces.CALL]
    assert 0 < catches < asked[spaces.CATCH] == asked[spaces.WAIT]


def test_an_observation_does_not_change_with_the_hidden_cards():
    """Deals the hidden cards of the first deal afresh, and makes the same moves while it can."""
    compared = 0
    for seed in range(60):
        rng, one, other = Random(seed), env(3, episode="round"), env(3, episode="round")
        for game in one, other:
            game.reset(seed=seed)
        me, taken, seen = "player_0", [], []
        for _ in range(rng.randrange(1, 9)):
            if any(one.terminations.values()):
                break
            taken.append(rng.choice(np.flatnonzero(one.last()[0]["action_mask"])))
            one.step(taken[-1])
            seen.append(one.observe(me))
        state = one._table.timeline.state
        hidden = [*state.hands[1], *state.hands[2], *state.stock]
        swaps = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
        deck = [swaps.get(card, card) for card in one._table._shuffler.deck(CLASSIC_DECK, 1)]
        other._table = Table.start(players(3), seed=seed)
        other._table._shuffler.deck = lambda _cards, _round, deck=deck: tuple(deck)
        other._table.submit(Deal())
        other._select()
        for action, expected in zip(taken, seen, strict=True):
            if not other.last()[0]["action_mask"][action]:
                break  # a rival that drew would now have to follow
            other.step(action)
            assert other._table.timeline.state.stock != state.stock
            for key, value in other.observe(me).items():
                assert np.array_equal(value, expected[key])
            compared += 1
    assert compared > 150


def test_an_observation_tells_every_setting_apart():
    def first_observation(rules):
        return spaces._blank(rules)

    fifty = Rules(deck=50)
    changed = {with_settings(fifty, [(n, v)]) for n, vs in setting_values().items() for v in vs}
    changed.add(Rules(target=50))
    assert len(set(map(first_observation, changed))) == len(changed) > 100


def test_an_observation_counts_twins_and_shows_how_far_the_rounds_have_got():
    state = given("joker joker 9b", "1b", pile="5o", round=2, rules={"deck": 50, "rounds": 8})
    view = observe.seat_view(state, 0, ())
    seen = spaces.Encoder(view.rules).observation(view, actions := spaces.legal_actions(view))
    assert (seen["observation"][48], seen["observation"][-1]) == (2, 2 / 8)
    assert actions == [192, 193, 194, 195, spaces.DRAW]
    assert [spaces.command(view, action) for action in actions] == view.legal_moves()


def test_the_layout_is_fixed_and_shows_the_hand():
    assert (spaces.SIZE, spaces.ACTIONS) == (394, 201)
    game = env()
    hand = game.observe("player_1")["observation"][spaces.LAYOUT["hand"]]
    held = [(index // 4 + 1, "oceb"[index % 4]) for index in np.flatnonzero(hand)]
    assert {f"{number}{suit}" for number, suit in held} == set(game.seat_view("player_1").hand)


@pytest.mark.parametrize("action", [None, -1, 999, "draw", spaces.CATCH])
def test_an_illegal_action_raises_and_changes_nothing(action):
    game = env()
    before = game.render(), game.agent_selection
    with pytest.raises(ValueError, match="not a legal action"):
        game.step(action)
    assert (game.render(), game.agent_selection) == before


@pytest.mark.parametrize("options", [{"players": 1}, {"players": 99}, {"episode": "hand"}])
def test_an_environment_that_cannot_be_played_is_refused(options):
    with pytest.raises(ValueError, match=r"seats|episode"):
        env(**options)


def test_a_policy_plays_the_same_match_as_a_bot_and_as_an_agent():
    class ByChecksum(PolicyBot):
        def act(self, seen, rng):
            legal = np.flatnonzero(seen["action_mask"])
            return legal[sum(seen["observation"].tobytes()) % len(legal)]

    game, bot = env(3, Rules(target=40)), ByChecksum()
    game.reset(seed=7)
    for _agent in game.agent_iter():
        seen, _reward, is_done, *_ = game.last()
        game.step(None if is_done else bot.act(seen, None))
    play_to_end(table := Table.start(players(3), Rules(target=40), seed=7), [bot] * 3)
    assert table.timeline.moves == game._table.timeline.moves
    kinds = {type(move[0]) for move in table.timeline.moves}
    assert {events.PumbaCalled, events.PlayerCaught} <= kinds


def test_without_the_extra_the_error_says_how_to_install_it():
    code = "import sys; sys.modules['gymnasium'] = None; import pumba_core.spaces, pumba_core.env"
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert "pip install 'pumba[rl]'" in result.stderr
