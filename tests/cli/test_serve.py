"""`pumba serve` and `pumba host --at`, over real sockets on loopback."""

import asyncio
import signal
import sys
from contextlib import asynccontextmanager
from subprocess import PIPE

import aiohttp
import pytest

from pumba_core import Rules
from pumba_tui.cli import main
from pumba_tui.net.address import split_key
from pumba_tui.net.opening import NotOpened, open_table
from pumba_tui.room import directory
from pumba_tui.room.order import Order
from pumba_tui.screens import destinations as to
from tests.driving import push, running, screen_name, sees, text, until
from tests.peers import guest
from tests.screens.test_evening import choose
from tests.serving import serving


@asynccontextmanager
async def server_process(data, port=0):
    command = ["-m", "pumba_tui", "serve", "--data", data, "--listen", f"127.0.0.1:{port}"]
    process = await asyncio.create_subprocess_exec(
        sys.executable, *command, stdout=PIPE, stderr=PIPE
    )
    try:
        yield process, (await process.stdout.readline()).decode().rpartition(" ")[2].strip()
    finally:
        if process.returncode is None:
            process.kill()
        await process.communicate()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
async def test_a_server_comes_back_after_a_kill_refuses_a_second_and_stops_cleanly(tmp_path):
    async with asyncio.timeout(120), server_process(tmp_path) as (process, desk):
        address, key = split_key(await open_table(desk, Order("Ana", guests=1, speed="instant")))
        async with guest(address, "A", key=key) as ana, guest(address, "B") as bea:
            await ana.hear("frames"), await bea.hear("frames")
            mover = (ana, bea)[ana.view["turn"]]
            card = next(card for card in mover.view["options"]["playable"] if card[:2] != "10")
            await mover.move(type="play", card=card)
            await ana.hear("frames")
            process.kill()
            await process.wait()
        async with server_process(tmp_path, desk.split("/")[2].split(":")[1]) as (process, again):
            async with server_process(tmp_path) as (second, _link):
                assert await second.wait() == 1
                assert b"Another server is using" in await second.stderr.read()
            async with guest(address, "A") as back:
                assert (room := await back.hear("room"))["you"] == room["owner"]
                assert ((await back.hear("snapshot"))["view"], again) == (ana.view, desk)
                process.send_signal(signal.SIGTERM)
                await back.hear("adjourned")
            assert (await process.communicate(), process.returncode) == ((b"", b""), 0)


async def test_only_the_link_opens_tables_and_looking_at_it_opens_none(tmp_path):
    async with serving(tmp_path) as server, aiohttp.ClientSession() as session:
        for method, url, status in [
            ("GET", f"{server.root}/healthz", 200),
            ("GET", server.desk, 200),
            ("GET", f"{server.root}/", 403),
            ("GET", f"{server.root}/open/", 403),
            ("GET", f"{server.root}/AAAA-BBBB-CCCC/match-1.jsonl", 403),
            ("GET", f"{server.root}/%C3%B1/%ff%00", 403),
            ("POST", f"{server.root}/open/", 405),
        ]:
            async with session.request(method, url) as reply:
                assert reply.status == status, url
        with pytest.raises(NotOpened, match="not a link"):
            await open_table(server.desk + "0", Order("Ana"))
        assert server.rooms.rooms == {}


async def test_an_open_server_lets_anyone_open_a_table_and_says_when_it_is_full(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(directory, "MAX_TABLES", 1)
    async with (
        serving(tmp_path, desk="open") as server,
        aiohttp.ClientSession() as session,
    ):
        async with session.post(server.root, data={"name": "<b>Ana"}) as reply:
            assert (reply.status, "main.js" in await reply.text()) == (200, True)
        async with session.post(server.root, data={"name": "Eva"}) as reply:
            assert (reply.status, "all the tables" in await reply.text()) == (503, True)
        with pytest.raises(NotOpened, match="all the tables"):
            await open_table(server.desk, Order("Eva"))


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"[" * 3000,
        b'{"name":" "}',
        b'{"name":"\\u001b[31m"}',
        b'{"name":"A","seed":1}',
        b'{"name":"A","bots":["os:system"]}',
        b'{"name":"A","turn_time":0}',
        b'{"name":"A","guests":6}',
        b'{"name":"A","guests":3,"bots":["lola","lola","lola"]}',
        b'{"name":"' + b"A" * 5000 + b'"}',
    ],
    ids=lambda body: body[:24].decode(),
)
async def test_a_bad_order_opens_nothing(body, tmp_path):
    async with serving(tmp_path) as server, aiohttp.ClientSession() as session:
        headers = {"Content-Type": "application/json"}
        async with session.post(server.desk + "/", data=body, headers=headers) as reply:
            assert (reply.status, server.rooms.rooms) == (400, {})


async def test_a_double_tap_opens_one_table_which_that_browser_then_finds_listed(tmp_path):
    jar = aiohttp.CookieJar(unsafe=True)
    async with serving(tmp_path) as server, aiohttp.ClientSession(cookie_jar=jar) as browser:
        form = {"name": "👨‍👩‍👧<b>"}
        places = {
            (await browser.post(server.desk + "/?form=1", data=form)).url.path for _ in range(2)
        }
        ((place,), (room,)) = places, server.rooms.rooms.values()
        token = await (await browser.put(f"{server.root}{place}token")).text()
        assert room.record.with_token(token).name == form["name"]
        page = await (await browser.get(server.desk)).text()
        assert f'href="..{place}"' in page
        assert "👨‍👩‍👧&lt;b&gt;" in page
        jar.clear()
        assert place not in await (await browser.get(server.desk)).text()


async def test_a_closed_table_says_so_to_a_browser_and_to_a_terminal(tmp_path):
    async with serving(tmp_path) as server, aiohttp.ClientSession() as session:
        address, key = split_key(await open_table(server.desk, Order("Ana")))
        async with guest(address, "A", key=key) as ana:
            await ana.say(type="close")
            await ana.hear("rejected")
        async with session.get(address) as reply:
            assert (reply.status, "has closed the table" in await reply.text()) == (410, True)
        async with running(to.Menu(), to.Join(address, "Ana")) as pilot:
            await sees(pilot, "The host has closed")


@pytest.mark.parametrize(
    "flags", ["--seed 0", "--log a", "--tunnel", "--listen 127.0.0.1:0", "--bots a:B"]
)
def test_what_is_the_servers_to_decide_is_refused(flags, capsys):
    assert main(["host", "--at", "http://127.0.0.1:1/x", *flags.split()]) == 2
    assert "server" in capsys.readouterr().err


async def test_a_terminal_owns_a_servers_table_hands_it_on_and_gets_it_back(tmp_path):
    async with serving(tmp_path) as server:
        link = await open_table(server.desk, Order("Ana", rules=Rules(target=50)))
        address = split_key(link)[0].rstrip("/")
        async with (
            running(to.Menu(), to.Join(link, "Ana")) as pilot,
            guest(address, "B") as peer,
        ):
            await sees(pilot, "2 B")
            assert address in text(pilot)
            await choose(pilot, "Rules, clock and speed")
            await pilot.press("right", "down", "right", "down", "right", "enter")
            await sees(pilot, "to 100 points")
            await choose(pilot, "Make B the host")
            await push(pilot, "Hand it on")
            await until(pilot, lambda: screen_name(pilot) == "GuestLobby")
            await peer.say(type="hand_on", member=1)
            await sees(pilot, "Start now")
            await push(pilot, "Start now")
            await sees(pilot, "Round 1")
            await pilot.press("q")
            await push(pilot, "Leave")
        async with running(to.Menu(), to.Join(address, "Ana")) as pilot:
            await sees(pilot, "b Bot")
            (room,) = server.rooms.rooms.values()
            assert (room.record.turn_time, room.record.speed, room.record.owner) == (10, "fast", 1)
