"""What the host serves to a browser, and what it does not."""

import asyncio
import json
import re
import socket
from contextlib import asynccontextmanager
from types import SimpleNamespace
from urllib.parse import urljoin

import aiohttp
import msgspec
import pytest
from yarl import URL

from pumba_core.cards import CLASSIC_DECK
from pumba_core.presets import PRESETS
from pumba_core.rules import CLASSIC
from pumba_core.view import Viewer
from pumba_tui.net.networks import networks
from pumba_tui.room.record import Plan
from pumba_tui.web import listening
from pumba_tui.web.display import DISPLAYS
from pumba_tui.web.files import STATIC, made_files, policy, static_files
from pumba_tui.wording.story import Story
from scripts import page_types
from tests.given import given
from tests.peers import guest, hosted, open_room, socket_to
from tests.seating import new_table

STATE = given("7o 7e", "10o 4c 6b", pile="5o", turn=1)


async def fetch(room, request):
    reader, writer = await asyncio.open_connection(*room.endpoint)
    writer.write(request.encode() + b" HTTP/1.1\r\nHost: table\r\nConnection: close\r\n\r\n")
    reply = (await reader.read()).decode()
    writer.close()
    return reply


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/", 403),
        ("/main.js", 403),
        ("/ABCD-EFGX/", 403),
        ("/ABCD-EFGX/main.js", 403),
        ("/ABCD-EFGH/../../pyproject.toml", 403),
        ("/ABCD-EFGH/..%2Ffiles.py", 403),
        ("/ABCD-EFGH/files.py", 403),
        ("/ABCD-EFGH/..%2Ffiles.js", 404),
        ("/ABCD-EFGH/%00.js", 404),
        ("/abcd%20efgh?from=chat", 302),
        ("/ABCD-EFGH/", 200),
        ("/behind/a/proxy/ABCD-EFGH/main.js", 200),
    ],
)
async def test_only_the_listed_files_are_served_and_only_with_the_code(path, status):
    async with open_room(code="ABCD-EFGH") as (room, _):
        room.wait_for(Plan("Ana", 1, [], PRESETS["classic"]))
        reply = await fetch(room, f"GET {path}")
    assert reply.startswith(f"HTTP/1.1 {status}")
    assert re.search("default-src 'none'; (script-src 'self'|style-src 'sha256-[^ ]+');", reply)
    assert "Referrer-Policy: no-referrer" in reply
    assert ("ABCD" in reply) == (status == 302)


CODE, OLD = "K7MQ-X3TD-9RWA", "K7MQ-X3TD-9RWB"


@asynccontextmanager
async def getting(code=CODE):
    """Gives a function that requests a path, and follows no redirect."""

    async def get(path, **headers):
        url = URL(f"http://127.0.0.1:{room.endpoint.port}{path}", encoded=True)
        async with session.get(url, headers=headers, allow_redirects=False) as reply:
            return reply, await reply.text()

    async with open_room(code=code) as (room, _), aiohttp.ClientSession() as session:
        room.wait_for(Plan("Ana", 1, [], CLASSIC))
        yield get


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("/", "needs a table"),
        (f"/{OLD}", "wrong or old"),
        (f"/{OLD}/", "wrong or old"),
        ("/?code=%3Cb%3E", "not the code either"),
    ],
)
async def test_a_wrong_code_gets_a_page_that_is_the_same_at_every_table(path, words):
    async with getting() as here, getting("AAAA-BBBB-CCCC") as there:
        (reply, text), (_, other) = await here(path), await there(path)
    assert (reply.status, reply.content_type, text) == (403, "text/html", other)
    assert "script" not in reply.headers["Content-Security-Policy"]
    assert (words in text, "<b>" in text) == (True, False)


@pytest.mark.parametrize("prefix", ["", "/card-game"])
async def test_a_code_however_it_is_written_leads_to_the_table_behind_any_prefix(prefix):
    typed = CODE, "k7mq+x3td+9rwa+", f"http%3A%2F%2Ftable%2F{CODE}%2F"
    places = "", OLD, f"{OLD}/", "k7mqx3td9rw/"
    ends = [f"{last}?code={each}" for last in places for each in typed]
    ends += [CODE, f"{CODE}.", f"{CODE}).", f"{CODE}/,", f"{CODE}./", f"{CODE.lower()}/"]
    async with getting() as get:
        for end in ends:
            for seen in (prefix, ""):  # a proxy may strip its prefix
                reply, _text = await get(f"{seen}/{end}")
                assert urljoin(f"{prefix}/{end}", reply.headers["Location"]) == f"{prefix}/{CODE}/"


@pytest.mark.parametrize(("name", "headers"), [("main.js", {}), ("", {"Upgrade": "websocket"})])
async def test_a_file_or_a_socket_needs_the_code_in_its_path(name, headers):
    async with getting() as get:
        reply, _text = await get(f"/{OLD}/{name}?code={CODE}", **headers)
    assert (reply.status, reply.content_type) == (403, "text/plain")


async def test_the_policy_names_the_socket_of_the_host_that_was_asked():
    async with open_room() as (room, _):
        room.wait_for(Plan("Ana", 1, [], PRESETS["classic"]))
        reply = await fetch(room, f"GET /{room.code}/")
    assert "connect-src 'self' ws://table wss://table;" in reply


@pytest.mark.parametrize("host", ["", "*", "a b", "a;script-src *", "a,b", "a\n", "[::1]:7862"])
def test_the_policy_names_no_odd_host(host):
    assert "connect-src 'self';" in policy(host)


@pytest.mark.parametrize("start", ["POST /{}/", "GET /{}/" + "x" * 9000, "\0"])
async def test_a_bad_request_costs_only_its_connection(start):
    async with hosted(STATE) as (room, _, _), guest(room.address, "B") as peer:
        assert "200 OK" not in await fetch(room, start.format(room.code))
        await peer.move(type="play", card="10o", suit="copas")
        assert await peer.hear("frames")


async def test_connections_over_the_limit_are_cut_and_the_rest_go_on(monkeypatch):
    monkeypatch.setattr(listening, "MAX_FROM_ONE_ADDRESS", 3)
    async with hosted(STATE) as (room, clock, _), guest(room.address, "B") as peer:
        idle = [await asyncio.open_connection(*room.endpoint) for _ in range(3)]
        assert await idle[-1][0].read() == b""
        await peer.move(type="play", card="10o", suit="copas")
        assert await peer.hear("frames")
        for _, writer in idle:
            writer.close()
            await writer.wait_closed()
        await clock.skip()
        assert "200 OK" in await fetch(room, f"GET /{room.code}/")


async def test_the_page_is_small_and_fetches_nothing_from_elsewhere():
    sent, texts = 0, []
    async with open_room() as (room, _), aiohttp.ClientSession() as session:
        room.wait_for(Plan("Ana", 1, [], CLASSIC))
        for name in (*static_files(), *made_files()):
            texts.append(await (await session.get(f"{room.address}/{name}")).text())
            reply = await session.get(f"{room.address}/{name}", auto_decompress=False)
            sent += len(await reply.read())
    assert sent < 100_000
    assert set(re.findall(r"\w+://[^\"'\s]+", "".join(texts))) == {"http://www.w3.org/2000/svg"}


async def test_a_page_of_another_version_is_told_to_load_itself_again():
    async with hosted(STATE) as (room, _, _):
        page = {"build": "older", "language": "es", "address": room.address}
        async with guest(room.address, "B", page=page) as peer:
            assert (await peer.hear())["reason"] == "version"
        async with socket_to(room.address) as released:
            await released.send_json({"type": "hello", "protocol": 1, "language": "es"})
            assert await released.receive_json() == {"type": "evening", "told": {"version": 0}}


def test_the_page_avoids_what_safari_15_and_samsung_19_lack():
    styles = "".join(path.read_text(encoding="utf-8") for path in STATIC.glob("*.css"))
    too_new = (
        r"\dcq[whib]|@container|\d[dsl]vh|:has\(|color-mix|subgrid|&| (rotate|scale|translate):"
    )
    assert not re.search(too_new, styles)


def test_the_page_and_the_catalogue_have_the_same_words():
    source = "".join(path.read_text(encoding="utf-8") for path in STATIC.glob("*.js"))
    texts = json.loads(made_files()["words-es.json"])["texts"]
    assert set(re.findall(r'say\("(\w+)"[,)]', source)) <= set(texts)
    assert [key for key in texts if f'"{key}"' not in source] == []


async def test_each_page_is_told_the_match_in_its_own_language():
    async with (
        hosted(STATE) as (room, _, _),
        guest(room.address, "B", language="es") as spanish,
        guest(room.address, "S", language="xx", watch=True) as other,
    ):
        controls = (await spanish.hear("snapshot"))["display"]["scene"]["controls"]
        assert controls["prompt"] == ["Te toca: tira oros o un 5", "act"]
        assert controls["cards"]["10o"]["intent"]["type"] == "name_suit"
        assert controls["cards"]["4c"]["refusal"].endswith("oros o un 5")
        scene = (await other.hear("snapshot"))["display"]["scene"]
        assert scene["controls"]["prompt"][0] == "You are watching · Paco's turn"


def has_ended(view):
    return view and view["round"] and view["turn"] is None


async def test_a_watching_page_is_told_of_no_card_that_has_not_been_played():
    async with open_room() as (room, clock):
        room.wait_for(Plan(None, None, ["random"] * 3, PRESETS["casa"], 4))
        async with guest(room.address, "S", language="en", watch=True) as peer:
            await peer.hear("room")
            room.start()
            played = set()
            while not has_ended(peer.view):
                await clock.skip()
                message = await peer.hear("snapshot", "frames")
                played |= {frame["event"].get("card") for frame in message.get("frames", [])}
                named = {card for card in CLASSIC_DECK if f'"{card}"' in json.dumps(message)}
                assert named <= played or has_ended(peer.view)
    assert len(played) > 5


def fake_interfaces(monkeypatch, found, down=()):
    addresses = {
        name: [
            SimpleNamespace(family=socket.AF_INET6, address="fe80::1"),
            SimpleNamespace(family=socket.AF_INET, address=ip),
        ]
        for name, ip in found.items()
    }
    states = {name: SimpleNamespace(isup=name not in down) for name in found if ":" not in name}
    monkeypatch.setattr("psutil.net_if_addrs", lambda: addresses)
    monkeypatch.setattr("psutil.net_if_stats", lambda: states)


def test_an_interface_that_is_down_is_not_offered(monkeypatch):
    found = {"eth0": "192.168.1.2", "eth0:1": "192.168.1.3", "wlan0": "10.0.0.7"}
    fake_interfaces(monkeypatch, found, down=["eth0"])
    assert networks() == [("wlan0", "10.0.0.7")]


def test_the_home_network_comes_before_containers_and_vpns(monkeypatch):
    found = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "tun0": "10.8.0.2",
        "vEthernet (WSL)": "192.168.80.1",
        "Ethernet 2": "192.168.56.1",
        "eth0": "10.0.0.7",
        "wlp2s0": "192.168.1.34",
    }
    fake_interfaces(monkeypatch, found)
    assert [(n.interface, n.is_virtual) for n in networks()][:3] == [
        ("wlp2s0", False),
        ("eth0", False),
        ("vEthernet (WSL)", True),
    ]


def test_the_pages_types_are_those_of_the_messages():
    assert page_types.PATH.read_text(encoding="utf-8") == page_types.source()


async def test_a_page_can_rebuild_the_story_from_the_lines_that_it_is_told():
    table = new_table(["B"], ["random"], seed=3, target=20)
    async with open_room() as (room, clock):
        room.run(table, {"B" * 16: 0})
        async with guest(room.address, "B", language="en") as peer:
            playing = asyncio.create_task(peer.play_to_end())
            await clock.until(playing.done)
    lines, rewritten = [], 0
    kinds = {kind.__struct_config__.tag: shown for kind, shown in DISPLAYS.items()}
    for message in peer.heard:
        shown = msgspec.json.decode(json.dumps(message["display"]), type=kinds.get(message["type"]))
        for each in {"frames": shown, "snapshot": [shown]}.get(message["type"], []):
            rewritten += each.kept < len(lines)
            lines[each.kept :] = each.lines
    story = table.timeline.story(Viewer(0), 0, table.timeline.end)
    assert lines == Story(["B", "Paco"], CLASSIC, story).lines
    assert rewritten
