import pytest

from logic_solver.app.playing.table import SECONDS_A_MOVE
from logic_solver.server import keys
from tests.server.sites import Port, Site


@pytest.fixture(scope="module")
def port():
    port = Port()
    yield port
    port.close()


@pytest.fixture
def site(port, tmp_path, monkeypatch):
    """Its bots do not dawdle, and it allows any number of requests."""
    monkeypatch.setitem(SECONDS_A_MOVE, "quick", 0)
    monkeypatch.setattr(keys, "REQUESTS_AT_ONCE", 10**6)
    monkeypatch.setattr(keys, "WRONG_KEYS_AT_ONCE", 10**6)
    (tmp_path / "games").mkdir()
    site = Site(port, tmp_path / "games")
    yield site
    site.close()
    site.http.close()
