"""Matches that 1.1 played, at commit 46acb65: each preset, random mixes, a daily and the ladder."""

import json
import lzma
from datetime import date

import pytest

from pumba_core import Table
from pumba_core.bots import BUILT_IN
from pumba_core.career import daily, ladder
from pumba_core.log.reader import read_bytes
from pumba_core.log.writer import whole_log
from pumba_core.rule_line import line_of, parse_line
from pumba_core.simulate import play_to_end
from tests.given import FIXTURES

MATCHES = json.loads(lzma.decompress((FIXTURES / "release-1.1" / "matches.json.xz").read_bytes()))


def header_of(match):
    return read_bytes(match["log"].encode()).timeline.header


@pytest.mark.parametrize("match", MATCHES, ids=lambda match: match["kind"])
def test_a_seed_gives_the_same_log_and_the_rules_the_same_line(match):
    header = header_of(match)
    table = Table.start(header.players, header.rules, seed=header.seed)
    play_to_end(table, [BUILT_IN[player.bot]() for player in header.players])
    assert whole_log(table.timeline) == match["log"]
    assert (parse_line(match["line"]).rules, line_of(header.rules)) == (header.rules, match["line"])


def test_the_daily_and_the_ladder_have_the_same_seeds_and_rules():
    headers = [header_of(match) for match in MATCHES if match["kind"] in ("daily", "ladder")]
    day = date(2026, 12, 25)
    assert [(header.seed, header.rules) for header in headers] == [
        (daily.seed_on(day), daily.challenge_on(day).rules),
        *zip(ladder.SEEDS, (rung.rules for rung in ladder.RUNGS), strict=False),
    ]
