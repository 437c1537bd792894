"""Emulated phones in the system's Chromium, which is let reach nothing but loopback."""

import asyncio
import shutil
from contextlib import asynccontextmanager, suppress

from playwright.async_api import async_playwright

UPRIGHT, SIDEWAYS, DESKTOP = (360, 640), (640, 360), (1280, 800)
_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
# Notes each socket, so that a test can cut it, and each move that is sent down one.
_WIRETAP = """
const send = WebSocket.prototype.send;
window.moves = [];
WebSocket.prototype.send = function (text) {
  window.socket = this;
  if (JSON.parse(text).type === "move") window.moves.push(JSON.parse(text).command);
  send.call(this, text);
};
"""
_A_SECOND_LATER = "performance.now = ((now) => () => now + 1000)(performance.now())"


class Phones:
    def __init__(self, browser):
        self._browser, self.faults, self.requests = browser, [], []

    async def open(self, address, size=UPRIGHT, language="en", motion="reduce", script=""):
        """A browser of its own, which runs `script` before each page."""
        context = await self._browser.new_context(
            viewport=dict(zip(("width", "height"), size, strict=True)),
            has_touch=True,
            is_mobile=size != DESKTOP,
            locale=language,
            reduced_motion=motion,
        )
        context.set_default_timeout(20_000)
        await context.add_init_script(_WIRETAP + script)
        return await self.open_tab(context, address)

    async def open_tab(self, context, address):
        page = await context.new_page()
        page.on("pageerror", self.faults.append)
        page.on("console", lambda line: "Policy" in line.text and self.faults.append(line.text))
        page.on("request", lambda request: self.requests.append(request.url))
        await page.goto(address)
        return page

    async def seat(self, address, name, **options):
        await sit_down(page := await self.open(address, **options), name)
        return page


@asynccontextmanager
async def phones():
    """Any error on any page fails the test."""
    chromium = shutil.which("chromium")
    assert chromium, "these tests need Chromium on the path"
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=_FLAGS)
        yield (made := Phones(browser))
        await browser.close()
    assert not made.faults


async def token_of(page):
    key = "Object.keys(localStorage).find((key) => key.includes('/'))"
    return await page.evaluate(f"JSON.parse(localStorage[{key}]).token")


async def sit_down(page, name):
    await page.locator("input").fill(name)
    await page.locator("form button.main").tap()
    await page.locator(".lobby, .table").wait_for()


async def press(page, *labels):
    """Tap buttons one after another, in the sheet if one is open."""
    for label in labels:
        await page.evaluate(_A_SECOND_LATER)
        within = page.locator("dialog[open], body:not(:has(dialog[open])) main")
        await within.get_by_role("button", name=label).tap()


async def tap(page, selector):
    """On the corner that a covered card shows, and late enough to be no double tap."""
    await page.evaluate(_A_SECOND_LATER)
    find = "(selector) => document.querySelector(selector)?.getBoundingClientRect().toJSON()"
    if box := await page.evaluate(find, selector):
        await page.touchscreen.tap(box["x"] + 22, box["y"] + 22)


@asynccontextmanager
async def ticking(clock):
    """Skip every pause of the game's."""
    task = asyncio.create_task(_tick(clock))
    try:
        yield
    finally:
        task.cancel()


async def _tick(clock):
    while True:
        await clock.skip()
        await asyncio.sleep(0.01)


@asynccontextmanager
async def slow_link(port, seconds=0.4):
    """Gives a port that leads to another, with a round trip of that many seconds."""
    loop, carriers = asyncio.get_running_loop(), set()

    async def carry(reader, writer):
        queue = asyncio.Queue()

        async def deliver():
            while (piece := await queue.get())[1]:
                await asyncio.sleep(piece[0] - loop.time())
                writer.write(piece[1])
            writer.close()

        carriers.add(asyncio.create_task(deliver()))
        with suppress(OSError):
            while data := await reader.read(65536):
                queue.put_nowait((loop.time() + seconds / 2, data))
        queue.put_nowait((0, b""))

    async def connect(near_reader, near_writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        for ends in ((near_reader, far_writer), (far_reader, near_writer)):
            carriers.add(asyncio.create_task(carry(*ends)))

    server = await asyncio.start_server(connect, "127.0.0.1", 0)
    try:
        yield server.sockets[0].getsockname()[1]
    finally:
        server.close()
        for task in carriers:
            task.cancel()
