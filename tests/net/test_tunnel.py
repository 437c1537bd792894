"""A table that is open to people anywhere, through a stand-in for the tunnel."""

import os
import signal
import sys
import time

import psutil
import pytest

from pumba_core.rules import CLASSIC
from pumba_tui.cli import main
from pumba_tui.net import address
from pumba_tui.screens import destinations as to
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


async def test_the_form_says_who_carries_the_traffic_and_the_address_waits_until_it_is_ready(
    programs, monkeypatch
):
    monkeypatch.setattr(address, "USUAL_PORT", 0)
    (programs / "offline").touch()
    async with running(to.Menu(), to.HostForm()) as pilot:
        await pilot.press("left", "enter")
        await sees(pilot, "Open a tunnel?")
        assert ("Cloudflare" in text(pilot), runs(programs)) == (True, [])
        await push(pilot, "Open")
        await until(pilot, (programs / "asked").exists)
        assert ("Opening a tunnel" in text(pilot), "http" in text(pilot)) == (True, False)
        (programs / "offline").unlink()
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
