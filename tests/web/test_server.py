"""HTTP as browsers and proxies speak it, and the limits on it."""

import asyncio
from contextlib import AsyncExitStack, suppress

import aiohttp
import pytest
from aiohttp.test_utils import make_mocked_request

from pumba_core.rules import CLASSIC
from pumba_tui.cli import main
from pumba_tui.net.address import parse_public_url
from pumba_tui.room.record import Plan
from pumba_tui.web import listening, server
from tests.driving import running, text
from tests.peers import open_room, socket_to
from tests.screens.test_across_machines import hosting

PUBLIC = "https://example.invalid/cards"


@pytest.mark.parametrize("name", ["main.js", "art.svg"])
async def test_head_keep_alive_and_caching_work_and_an_upgrade_to_http_2_is_ignored(name):
    async with open_room() as (room, _), aiohttp.ClientSession() as session:
        room.wait_for(Plan("Ana", 1, [], CLASSIC))
        url, ports = f"{room.address}/{name}", set()
        whole = await session.get(url, headers={"Upgrade": "h2c", "Connection": "Upgrade"})
        body, tag = await whole.read(), whole.headers["ETag"]
        for method, sent, status in (("HEAD", "", 200), ("GET", tag, 304), ("GET", '"old"', 200)):
            async with session.request(method, url, headers={"If-None-Match": sent}) as reply:
                assert (reply.status, reply.headers["ETag"]) == (status, tag)
                assert await reply.read() == body * (sent == '"old"')
            (idle,) = session.connector._conns.values()
            ports |= {each.transport.get_extra_info("sockname") for each, _since in idle}
    assert len(ports) == 1


@pytest.mark.parametrize(
    "sent", [b"", b"GET / HTTP/1.1\r\nHost:", b"GET / HTTP/1.1\r\nHost: a\r\n\r\nGET"]
)
async def test_a_request_that_is_never_finished_is_cut(sent, monkeypatch):
    monkeypatch.setattr(listening, "PATIENCE", 0.1)  # the library keeps real time
    async with open_room() as (room, _), asyncio.timeout(20):
        room.wait_for(Plan("Ana", 1, [], CLASSIC))
        reader, writer = await asyncio.open_connection(*room.endpoint)
        writer.write(sent)
        assert (await reader.read()).count(b"HTTP/1.1") == sent.count(b"\r\n\r\n")
        writer.close()


@pytest.mark.parametrize(
    ("public_url", "header", "admitted"),
    [(PUBLIC, "X-Forwarded-For", "aabb"), ("", "X-Forwarded-For", "aa"), (PUBLIC, "Via", "aaabb")],
)
async def test_behind_a_proxy_each_guest_has_a_limit_of_their_own(
    public_url, header, admitted, monkeypatch
):
    monkeypatch.setattr(listening, "MAX_FROM_ONE_ADDRESS", 2)
    opened = ""
    async with open_room() as (room, _), AsyncExitStack() as stack:
        room.wait_for(Plan("Ana", 1, [], CLASSIC, public_url=public_url))
        for number, guest in enumerate("aaabb"):
            headers = {header: f"made-up-{number}, {guest}"}
            with suppress(aiohttp.ClientError, OSError):
                await stack.enter_async_context(socket_to(room.address, headers=headers))
                opened += guest
    assert opened == admitted


async def test_forwarded_headers_from_another_machine_count_for_nothing(monkeypatch):
    monkeypatch.setattr(server, "is_loopback", lambda _peer: False)
    async with open_room() as (room, clock):
        room.wait_for(Plan("Ana", 1, [], CLASSIC, public_url=PUBLIC))
        request = make_mocked_request("GET", "/", {"X-Forwarded-For": "a"}).clone(remote="b")
        assert server.Server(None, clock, PUBLIC)._guest_of(request) == "b"


async def test_the_lobby_and_the_pages_policy_use_the_public_url():
    opening = hosting("Ana", 1, [], CLASSIC, public_url=PUBLIC)
    async with running(*opening) as pilot, aiohttp.ClientSession() as session:
        code, port = (
            pilot.app.screen._hosting.room.record.code,
            opening[1].listener.getsockname()[1],
        )
        assert (f"{PUBLIC}/{code}" in text(pilot), "127.0.0.1" in text(pilot)) == (True, False)
        async with session.get(f"http://127.0.0.1:{port}/cards/{code}") as reply:
            assert reply.url.path == f"/cards/{code}/"
            assert "wss://example.invalid;" in reply.headers["Content-Security-Policy"]


async def test_a_cookie_that_scripts_cannot_read_keeps_the_token_for_that_table_alone():
    jar = aiohttp.CookieJar(unsafe=True)
    async with open_room() as (room, _), aiohttp.ClientSession(cookie_jar=jar) as browser:
        room.wait_for(Plan("Ana", 1, [], CLASSIC))
        url, stored = f"{room.address}/token", "0123456789abcdef" * 2
        reply = await browser.put(url, headers={"Pumba-Token": stored})
        assert "HttpOnly" in reply.headers["Set-Cookie"]
        assert await (await browser.put(url, headers={"Pumba-Token": ""})).text() == stored
        assert [cookie["path"] for cookie in jar] == [f"/{room.code}"]
        jar.clear()
        assert await (await browser.put(url)).text() != stored


def test_a_public_url_is_tidied():
    assert parse_public_url(" HTTPS://example.org:8443/cards/ ") == "https://example.org:8443/cards"


@pytest.mark.parametrize(
    "flags",
    [
        "example.org",
        "ftp://a",
        "https://",
        "https://a/b?c",
        "https://a/#seat=1",
        "https://u@a",
        "https://a --tunnel",
    ],
)
def test_a_public_url_that_would_not_work_is_refused(flags, capsys):
    assert main(["host", "--public-url", *flags.split()]) == 2
    assert "--public-url" in capsys.readouterr().err
