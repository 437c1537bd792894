import asyncio
import gc
import multiprocessing
import os
import signal
import sys
from pathlib import Path

import pytest

from benchmarks.terminal import private_folders

# As the command line does: numpy's extra threads only get in the way.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

# A run in the background, or under nohup, ignores these, and so would each game that a test starts.
signal.signal(signal.SIGINT, signal.default_int_handler)
signal.signal(signal.SIGHUP, signal.SIG_DFL)


def pytest_collection_finish():
    """Each test builds an app of many small objects, and collecting after every few is slow."""
    gc.freeze()
    gc.set_threshold(100_000)


@pytest.fixture(autouse=True)
def private_home(tmp_path, monkeypatch):
    """No test sees the user's folders, language or colour preference."""
    for name, folder in private_folders(tmp_path / "home").items():
        monkeypatch.setenv(name, folder)
    # Without bytecode, each process that a test starts would compile the game again.
    for name in ("NO_COLOR", "LANGUAGE", "LC_MESSAGES", "PYTHONDONTWRITEBYTECODE"):
        monkeypatch.delenv(name, raising=False)
    # Nor does any find the real cloudflared, which would reach the internet.
    (programs := tmp_path / "home" / "programs").mkdir(parents=True)
    source = (Path(__file__).parent / "cloudflared.py").read_text(encoding="utf-8")
    (programs / "cloudflared").write_text(f"#!{sys.executable}\n{source}", encoding="utf-8")
    (programs / "cloudflared").chmod(0o700)
    monkeypatch.setenv("PATH", str(programs), prepend=os.pathsep)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("COLORTERM", "truecolor")


@pytest.fixture(autouse=True)
async def nothing_left_behind():
    """Fail a test that leaves a task or a worker process running."""
    yield
    own = {asyncio.current_task()}
    if stopping := asyncio.all_tasks() - own:
        await asyncio.wait(stopping, timeout=5)  # a socket takes a moment to close
    tasks, workers = asyncio.all_tasks() - own, multiprocessing.active_children()
    for worker in workers:  # so that the next test is not blamed for it
        worker.kill()
        worker.join()
    assert (tasks, workers) == (set(), [])


def pytest_ignore_collect(collection_path, config):
    return (collection_path.name == "browser" and not config.getoption("--chromium")) or None


def pytest_addoption(parser):
    parser.addoption("--chromium", action="store_true", help="also run tests/browser")
    parser.addoption("--renew", action="store_true", help="redraw the files in tests/pictures")
    parser.addoption("--evenings", type=int, default=45, help="how many to simulate in a room")
    parser.addoption("--monkey", default="0", metavar="SEED", help="give the monkey another seed")
