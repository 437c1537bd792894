from contextlib import closing
from itertools import count

import pytest

from tests.rooms import Club


@pytest.fixture
async def club(tmp_path, monkeypatch):
    monkeypatch.setattr("pumba_core.table.fresh_seed", count(1).__next__)
    with closing(Club(tmp_path / "server")) as made:
        yield made
