"""A match that the first release hosted: today's ends must still speak as they did there."""

import json

import msgspec

from pumba_tui.match import messages
from tests.given import FIXTURES

TRANSCRIPT = [
    json.loads(line)
    for line in (FIXTURES / "protocol-1" / "hosted-match.jsonl").read_bytes().splitlines()
]


def test_every_message_is_read_and_written_as_it_was():
    kinds = {"to": messages.FromHost, "from": messages.Hello | messages.FromGuest}
    for step in TRANSCRIPT:
        for direction in kinds.keys() & step.keys():
            message = msgspec.convert(step["message"], kinds[direction])
            assert json.loads(messages.encode(message)) == step["message"]
