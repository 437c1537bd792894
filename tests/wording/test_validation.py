"""msgspec's sentences are not an interface, so each that is read is held here."""

import msgspec
import pytest

from pumba_core.validation import InvalidField, invalid_field
from pumba_tui.match.lineup import Setup

PLAYERS = [{"name": "Ana"}, {"name": "Luis"}]


@pytest.mark.parametrize(
    ("fields", "facts"),
    [
        ([], ("value", "")),
        ({}, ("missing", "players")),
        ({"players": [{}, {}]}, ("missing", "players[0].name")),
        ({"players": PLAYERS, "a`\nb": 1}, ("unknown", "a`\nb")),
        ({"players": PLAYERS, "rules": {"cards": {"13": {}}}}, ("unknown", "rules.cards.13")),
        ({"players": PLAYERS, "rules_name": "x" * 101}, ("length", "rules_name")),
        ({"players": PLAYERS, "rules": {"target": 5}}, ("value", "rules.target")),
        ({"players": PLAYERS, "rules": {"stuck": "wait"}}, ("value", "rules.stuck", "wait")),
    ],
)
def test_an_error_gives_its_kind_and_its_field(fields, facts):
    with pytest.raises(msgspec.ValidationError) as caught:
        msgspec.convert(fields, Setup)
    assert invalid_field(caught.value) == InvalidField(*facts)
