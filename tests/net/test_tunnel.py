"""A table that is open to people anywhere, through a stand-in for the tunnel."""

import asyncio
import os
import signal
import sys
import time
from contextlib import asynccontextmanager

import psutil
import pytest

from pumba_core.rules import CLASSIC
from pumba_tui.cli import main
from pumba_tui.net import address, tunnel
from pumba_tui.screens import destinations as to
from tests.clock import ManualClock
from tests.driving import push, running, screen_name, sees, text, until
from tests.peers import hosting as hosting_process
from tests.screens.test_across_machines import hosting
from tests.seating import folders

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a Unix script")


@pytest.fixture
def programs(tmp_path):
    return tmp_path / "home" / "programs"


def runs(programs):
    lines = (programs / "runs").read_text().splitlines() if (programs / "runs").exists() else []
    return [(int(pid), url) for pid, url in map(str.split, lines)]


def is_alive(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


ORIGIN = "http://127.0.0.1:7862"


@asynccontextmanager
async def kept():
    """Keep a tunnel with no app. Yields the clock, and a list of what the callback is told."""
    clock, told = ManualClock(), []
    task = asyncio.create_task(tunnel.keep_tunnel(ORIGIN, clock, lambda *news: told.append(news)))
    try:
        yield clock, told
    finally:
        task.cancel()
        await asyncio.wait([task])


@pytest.mark.parametrize("obstacle", ["config.yml", "no-quic", "TUNNEL_NAME"])
async def test_it_opens_beside_a_tunnel_of_ones_own_and_where_quic_is_blocked(
    obstacle, programs, monkeypatch
):
    if obstacle == "TUNNEL_NAME":
        monkeypatch.setenv(obstacle, "my-blog")
    else:
        (programs / obstacle).write_text("http://localhost:8080")
    async with kept() as (clock, told):
        await clock.until(lambda: told)
    ((pid, origin),) = runs(programs)
    assert told == [(f"https://four-words-at-random-{pid}.trycloudflare.invalid", "")]
    assert origin == ORIGIN


@pytest.mark.parametrize(
    ("fault", "error"),
    [
        (
            "broken",
            'failed to request quick Tunnel: Post "https://api.trycloudflare.invalid/tunnel": '
            "dial tcp: lookup api.trycloudflare.invalid on 127.0.0.53:53: server misbehaving",
        ),
        ("offline", 'Serve tunnel error error="network is unreachable" connIndex=0'),
    ],
)
async def test_a_failure_is_told_in_cloudflareds_own_words(fault, error, programs):
    (programs / fault).touch()
    async with kept() as (clock, told):
        await clock.until(lambda: told)
        assert told[0] == (None, error)
        (programs / fault).unlink()
        await clock.until(lambda: told[-1][0])
        assert told[-1][1] == ""


async def test_a_tunnel_that_dies_in_a_living_process_is_noticed_and_then_replaced(programs):
    async with kept() as (clock, told):
        await clock.until(lambda: told)
        first = told[0]
        (programs / "offline").touch()
        broke_at = clock.now()
        await clock.until(lambda: clock.now() > broke_at + tunnel.REPORT_AFTER / 2)
        assert told == [first]
        await clock.until(lambda: "unreachable" in told[-1][1])
        (programs / "offline").unlink()
        await clock.until(lambda: told[-1][0])
        assert (told[-1], len(runs(programs))) == (first, 1)

        (programs / "offline").touch()
        await clock.until(lambda: len(runs(programs)) == 2)
        (programs / "offline").unlink()
        await clock.until(lambda: told[-1][0])
        (old, _origin), (new, _origin) = runs(programs)
        assert (f"-{new}." in told[-1][0], is_alive(old)) == (True, False)


async def test_the_form_says_who_carries_the_traffic_and_the_address_waits_until_it_is_ready(
    programs, monkeypatch
):
    monkeypatch.setattr(address, "USUAL_PORT", 0)
    (programs / "connecting").touch()
    async with running(to.Menu(), to.HostForm()) as pilot:
        await pilot.press("left", "enter")
        await sees(pilot, "Open a tunnel?")
        assert ("Cloudflare" in text(pilot), runs(programs)) == (True, [])
        await push(pilot, "Open")
        await until(pilot, (programs / "asked").exists)
        assert ("Opening a tunnel" in text(pilot), "http" in text(pilot)) == (True, False)
        (programs / "connecting").unlink()
        ((pid, url),) = runs(programs)
        await sees(pilot, f"https://four-words-at-random-{pid}.trycloudflare.invalid/")
        assert url.startswith("http://127.0.0.1:")
        await push(pilot, "Close")
        await until(pilot, lambda: not is_alive(pid))


async def test_a_match_goes_on_when_the_tunnel_dies_and_the_new_address_is_shown(programs):
    async with running(*hosting("Ana", None, ["lola"], CLASSIC, has_tunnel=True)) as pilot:
        await sees(pilot, "https://")
        await push(pilot, "Start now")
        await until(pilot, lambda: pilot.app.screen.view.is_my_turn)
        os.kill(runs(programs)[0][0], signal.SIGKILL)
        await until(pilot, lambda: screen_name(pilot) == "Invitation")
        await sees(pilot, f"random-{runs(programs)[1][0]}.")
    async with running(to.Menu(), to.Resume(next(folders().games.iterdir()))) as pilot:
        await until(pilot, lambda: screen_name(pilot) == "Invitation")
        await sees(pilot, f"random-{runs(programs)[2][0]}.")


async def test_a_tunnel_that_will_not_open_is_said_and_tried_again(programs):
    (programs / "broken").touch()
    async with running(*hosting("Ana", None, [], CLASSIC, has_tunnel=True)) as pilot:
        await sees(pilot, "The tunnel did not open")
        assert ("failed to" in text(pilot), "misbehaving" in text(pilot)) == (True, True)
        (programs / "broken").unlink()
        await sees(pilot, "https://")


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGTERM])
def test_the_tunnel_never_outlives_the_game(ending, programs, tmp_path):
    with hosting_process(tmp_path / "host", "--tunnel") as host:
        host.wait_for("https://")
        ((pid, _url),) = runs(programs)
        psutil.Process(pid).parent().parent().send_signal(ending)
        give_up = time.monotonic() + 30
        while is_alive(pid) and time.monotonic() < give_up:
            host.drain(0.05)
        assert not is_alive(pid)


def test_without_the_program_it_says_how_to_install_it(monkeypatch, capsys):
    monkeypatch.setenv("PATH", "")
    assert main(["host", "--tunnel"]) == 1
    assert "needs the program cloudflared. To install it: " in capsys.readouterr().err
