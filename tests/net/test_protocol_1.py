"""A match that the first release hosted: today's ends must still speak as they did there."""

import asyncio
import json
import shutil
from contextlib import AsyncExitStack
from datetime import UTC, datetime

import msgspec
from msgspec.structs import replace

from pumba_core.presets import PRESETS
from pumba_tui.app.resuming import resume
from pumba_tui.match import messages, tables
from pumba_tui.net.address import Endpoint
from pumba_tui.net.client import SocketClient
from pumba_tui.room.record import Plan
from tests.clock import settle
from tests.given import FIXTURES
from tests.peers import open_room, socket_to
from tests.seating import (
    profile_in,
)

TRANSCRIPT = [
    json.loads(line)
    for line in (FIXTURES / "protocol-1" / "hosted-match.jsonl").read_bytes().splitlines()
]


ADDED = ("under", "understands", "language", "face", "colour", "key", "rules_name")


def as_released(text):
    """Without the fields that have been added since, which a released guest ignores."""
    return json.loads(
        text, object_hook=lambda fields: {k: v for k, v in fields.items() if k not in ADDED}
    )


def heard_by(peer):
    return [step["message"] for step in TRANSCRIPT if step.get("to") == peer]


def test_every_message_is_read_and_written_as_it_was():
    kinds = {"to": messages.FromHost, "from": messages.Hello | messages.FromGuest}
    for step in TRANSCRIPT:
        for direction in kinds.keys() & step.keys():
            message = msgspec.convert(step["message"], kinds[direction])
            assert as_released(messages.encode(message)) == step["message"]


async def test_todays_host_answers_the_same_guests_word_for_word(monkeypatch):
    monkeypatch.setattr(tables, "now", lambda: datetime(2026, 12, 25, 18, 30, tzinfo=UTC))
    seed = next(step["seed"] for step in TRANSCRIPT if "seed" in step)
    peers = {}
    async with open_room() as (room, clock), AsyncExitStack() as stack:
        room.wait_for(Plan("Ana", 2, ["random"], replace(PRESETS["casa"], target=20), seed))
        for step in TRANSCRIPT:
            if name := step.get("from"):
                if name not in peers:
                    peers[name] = await stack.enter_async_context(socket_to(room.address))
                await peers[name].send(json.dumps(step["message"]))
                if step["message"]["type"] != "hello":
                    await (await peers[name].ping())  # so it has arrived
                    await settle()
            elif name := step.get("to"):
                async with asyncio.timeout(10):
                    assert as_released(await peers[name].recv()) == step["message"]
            elif name := step.get("leaves"):
                await peers[name].close()
            elif step["host"] == "moves":
                frames = (m for m in reversed(room.host.inbox.waiting) if hasattr(m, "frames"))
                end = next(frames).frames[-1].position
                room.host.say(msgspec.convert(step | {"position": end}, messages.Move))
            elif step["host"] == "is ready":
                room.host.say(messages.Ready(step["round"]))
            elif step["host"] == "waits":
                await clock.advance(1.2)
        assert room.match.ended.is_set()


async def test_the_first_releases_private_files_give_back_the_table_and_the_seat(tmp_path):
    shutil.copytree(FIXTURES / "private-1", home := tmp_path / "both")
    (log,) = (home / "games").iterdir()
    sitting = resume(log, profile_in(home), Endpoint(port=0))
    record, (listener,) = sitting.venue
    listener.close()
    assert (record.endpoints, record.code) == ([("127.0.0.1", 33855)], "33UT-3YT5-SU9P")
    async with open_room(home, code=record.code) as (room, clock):
        room.open(record, sitting.table)
        client = SocketClient(room.address, "Íñigo", home / "private", clock, is_spectator=False)
        await clock.until(lambda: client.inbox.latest(messages.Snapshot))
        client.close()
    assert client.inbox.latest(messages.Snapshot).view.seat == 1
