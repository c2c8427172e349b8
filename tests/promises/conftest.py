import shutil

import pytest


@pytest.fixture
def logs(release, tmp_path, monkeypatch):
    """Work in a copy of the release's logs, since commands write files."""
    folder = shutil.copytree(release / "logs", tmp_path / "logs")
    monkeypatch.chdir(folder)
    return folder
