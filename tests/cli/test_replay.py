"""`pumba replay --at`, and the positions that a review names."""

import re

import pytest

from pumba_core import read_log
from pumba_core.events import CardPlayed
from pumba_tui.cli import main
from pumba_tui.wording.names import card_name
from tests.seating import LONG


@pytest.fixture
def opened(monkeypatch):
    found = []
    monkeypatch.setattr("pumba_tui.cli.replay.run_app", lambda _args, *to: found.extend(to) or 0)
    return found


@pytest.mark.parametrize("at", ["2:5", " 02 : 5 "])
def test_a_replay_opens_at_a_round_and_move(at, opened):
    assert main(["replay", str(LONG), "--at", at]) == 0
    assert opened[0].position == read_log(LONG).deals[1] + 5


@pytest.mark.parametrize(
    ("at", "status", "words"),
    [
        *((at, 2, "ROUND:MOVE") for at in ("", "2", "2:", "0:1", "1:-1", "a:b", "1:2:3", "²:1")),
        ("1:" + "9" * 5000, 2, "ROUND:MOVE"),
        ("99:0", 1, f"has {len(read_log(LONG).deals)} rounds"),
        ("1:999", 1, f"ends at 1:{read_log(LONG).deals[1] - 2}."),
    ],
)
def test_a_position_that_is_not_there_is_refused(at, status, words, opened, capsys):
    assert main(["replay", str(LONG), "--at", at]) == status
    assert (words in capsys.readouterr().err, opened) == (True, [])


def test_a_position_needs_a_file(opened):
    assert (main(["replay", "--at", "1:1"]), opened) == (2, [])


def test_a_review_names_the_position_just_after_each_mistake(opened, capsys):
    assert main(["review", str(LONG), "--numbers"]) == 0
    named = re.findall(r"(\d+:\d+) played (the \w+ of \w+)", capsys.readouterr().out)
    assert named
    for at, card in named:
        main(["replay", str(LONG), "--at", at])
        move = read_log(LONG).moves[opened.pop().position - 1]
        assert [card_name(e.card) for e in move if isinstance(e, CardPlayed)] == [card]
