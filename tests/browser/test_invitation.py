"""The QR code, read from the cells on the screen by somebody else's decoder."""

import pytest
import zxingcpp
from PIL import Image

from pumba_core.rules import CLASSIC
from pumba_tui.net.address import Endpoint, listen_on, private_link
from pumba_tui.room.record import Plan, new_key
from pumba_tui.screens import destinations as to
from pumba_tui.screens.online.invitation import PrivateLink
from pumba_tui.web import hosting
from tests.driving import push, running, strips, text
from tests.seating import store

LONGEST = "http://192.168.100.100:65535/K7MQ-X3TD-9RWA"
OTHER = "http://10.0.0.7:7862/K7MQ-X3TD-9RWA"


def scanned(pilot):
    """Default colours are taken to be a dark terminal's."""
    rows = []
    for strip in strips(pilot):
        upper, lower = [], []
        for characters, style, _ in strip:
            ink, paper = (
                usual if colour is None or colour.is_default else colour.get_truecolor()
                for colour, usual in ((style.color, (220,) * 3), (style.bgcolor, (0,) * 3))
            )
            ink, paper = (paper, ink) if style.reverse else (ink, paper)
            upper += [ink if character in "▀█" else paper for character in characters]
            lower += [ink if character in "▄█" else paper for character in characters]
        rows += [upper, lower]
    image = Image.new("RGB", (len(rows[0]), len(rows)))
    image.putdata([tuple(pixel) for row in rows for pixel in row])
    image = image.resize((6 * image.width, 6 * image.height), Image.Resampling.NEAREST)
    return [code.text for code in zxingcpp.read_barcodes(image, try_invert=False)]


@pytest.mark.parametrize(
    ("setting", "variable", "size"),
    [
        ('theme = "dark"', "", (80, 24)),
        ('theme = "light"', "", (80, 24)),
        ('theme = "high-contrast"', "", (80, 24)),
        ('language = "es"', "", (80, 24)),
        ("", "NO_COLOR", (80, 24)),
        ("", "", (200, 50)),
        ("ascii = true", "", (120, 44)),
    ],
)
async def test_the_code_scans_beside_its_address(setting, variable, size, monkeypatch):
    store(f"version = 1\n{setting}\n")
    if variable:
        monkeypatch.setenv(variable, "1")
    monkeypatch.setattr(hosting, "addresses_of", lambda *_: [LONGEST, OTHER])
    host = to.Host(listen_on(Endpoint(port=0)), Plan("Ana", 1, [], CLASSIC))
    async with running(to.Menu(), host, size=size) as pilot:
        assert scanned(pilot) == [LONGEST]
        assert LONGEST in text(pilot)
        await push(pilot, "Otra red" if "es" in setting.split('"') else "Other network")
        assert scanned(pilot) == [OTHER]


async def test_a_private_link_scans_in_the_smallest_usual_window():
    link = private_link(LONGEST, new_key())
    async with running() as pilot:
        await pilot.app.push_screen(PrivateLink(link))
        await pilot.pause()
        assert (scanned(pilot), link in text(pilot)) == ([link], True)


async def test_a_tunnels_long_address_scans_in_the_smallest_usual_window():
    url = "https://monitored-poultry-favor-characteristic.trycloudflare.invalid"
    host = to.Host(listen_on(Endpoint(port=0)), Plan("Ana", 1, [], CLASSIC, public_url=url))
    async with running(to.Menu(), host) as pilot:
        assert scanned(pilot) == [pilot.app.screen._hosting.address.upper()]
        assert "Start now" in text(pilot)
        assert pilot.app.screen.query_one(".box").max_scroll_y == 0
