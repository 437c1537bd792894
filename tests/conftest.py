import pytest

from benchmarks.terminal import private_folders


@pytest.fixture(autouse=True)
def private_home(tmp_path, monkeypatch):
    """No test sees the user's folders, language or colour preference."""
    for name, folder in private_folders(tmp_path / "home").items():
        monkeypatch.setenv(name, folder)
    for name in ("NO_COLOR", "LANGUAGE", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("COLORTERM", "truecolor")


def pytest_addoption(parser):
    parser.addoption("--renew", action="store_true", help="redraw the files in tests/pictures")
