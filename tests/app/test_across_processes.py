import asyncio
import json
import re
import socket
from contextlib import AsyncExitStack

import pytest

from pumba_core import read_log
from pumba_core.phase import IN_ROUND
from pumba_tui.cli import main
from tests.peers import address_shown, guest, hosting, logs_in, play_to_results, pumba

SEED = "987654321"


def cards_in(value):
    return set(re.findall(r'"(\d\d?[oceb])"', json.dumps(value)))


def check_nothing_leaked(heard, timeline, seat):
    """Each message may hold the seat's own cards and those played, and after a round, the hands."""
    for message in heard[:-1]:
        assert SEED not in json.dumps(message)
        parts = message.get("frames", [message])
        for part in parts:
            known, position = set(), part.get("position", 0)
            for state in timeline.states[timeline.round_start(position) + 1 : position + 1]:
                known |= {*state.discards, *(state.hands[seat] if seat else ())}
            if "view" in part and part["view"]["phase"] not in IN_ROUND:
                known = known.union(*timeline.states[position].hands)
            assert cards_in(part) <= known, part
        assert cards_in(message) == cards_in(parts)


async def test_six_seats_play_to_the_end_and_nobody_is_sent_a_secret(tmp_path):
    async with AsyncExitStack() as stack:
        flags = f"--guests 5 --target 15 --seed {SEED} --speed instant"
        host = stack.enter_context(hosting(tmp_path / "host", flags))
        address = address_shown(host)
        peers = [await stack.enter_async_context(guest(address, name)) for name in "BCD"]
        peers.append(await stack.enter_async_context(guest(address, "S", watch=True)))
        games = asyncio.gather(*(peer.play_to_end() for peer in peers))
        others = [pumba(tmp_path / name, "join", address.lower(), "--name", "[/]") for name in "EF"]
        screens = [host, *map(stack.enter_context, others)]
        await play_to_results(screens)
        copies = await games

    (log,) = logs_in(tmp_path / "host")
    timeline, text = read_log(log), log.read_text(encoding="utf-8")
    assert [player.name for player in timeline.players] == ["Ana", *"BCD", "[/]", "[/] 2"]
    assert {*copies, *(path.read_text(encoding="utf-8") for path in logs_in(tmp_path))} == {text}
    assert len(logs_in(tmp_path)) == 3
    assert address.rpartition("/")[2] not in text
    for peer, seat in zip(peers, (1, 2, 3, None), strict=True):
        check_nothing_leaked(peer.heard, timeline, seat)


async def test_a_guest_and_then_the_host_are_killed_and_come_back(tmp_path):
    async with AsyncExitStack() as stack:
        host = stack.enter_context(
            hosting(tmp_path / "host", "--target 10 --seed 2 --speed instant")
        )
        joining = (tmp_path / "guest", "join", address_shown(host), "--name", "Luis")
        with pumba(*joining) as first:
            first.wait_for("Round 1 ─")
        host.wait_for("away")
        with pumba(tmp_path / "stranger", *joining[1:]) as stranger:
            stranger.wait_for("you are in the next one")
            assert "worth" not in stranger.text

        again = stack.enter_context(pumba(*joining))
        again.wait_for("Round 1 ─")
        private = [path for path in tmp_path.rglob("private/*") if "stranger" not in str(path)]
        assert [path.stat().st_mode & 0o777 for path in private] == [0o600, 0o600]
        host.process.kill()
        again.wait_for("The connection is lost")

        screens = [
            stack.enter_context(pumba(tmp_path / "host", "resume", "--speed", "instant")),
            again,
        ]
        await play_to_results(screens)
    assert len({read_log(path).winner for path in logs_in(tmp_path)} - {None}) == 1
    assert len(logs_in(tmp_path)) == 2


def test_a_wrong_code_a_port_in_use_and_no_host_each_get_a_sentence(tmp_path):
    with hosting(tmp_path, "") as host, socket.socket() as silent:
        place = address_shown(host).split("/")[2]
        silent.bind(("127.0.0.1", 0))
        for command, words in {
            f"join ws://{place}/AAAA-AAAA-AAAA": "code at the end of the address is wrong",
            f"host --listen {place}": "already in use",
            f"join ws://127.0.0.1:{silent.getsockname()[1]}/A": "No Pumba table answers",
        }.items():
            with pumba(tmp_path, *command.split()) as terminal:
                assert terminal.wait_for_exit() == 1
                assert words.encode() in terminal.output


@pytest.mark.parametrize(
    "command",
    [
        "join ftp://127.0.0.1/A",
        "join ws://127.0.0.1:99999/A",
        "join ws://127.0.0.1:1",
        "host --listen :",
        "host --guests 5 --bots random",
    ],
)
def test_bad_addresses_are_a_wrong_call(command):
    assert main(command.split()) == 2
