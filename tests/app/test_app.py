"""The app needs no server, disk, thread or process."""

import asyncio
import json
import shutil
import subprocess
import sys

import pytest

from logic_solver import advise, parse
from tests.app.evening import evening
from tests.games import ROOT, case
from tests.sizes import slow
from tools import typescript

LOG = case("midgame")
FOR_PYODIDE = "--only-binary=:all: --python-version=3.14 --platform=pyemscripten_2026_0_wasm32"


@pytest.fixture(scope="module")
def found():
    return json.loads(asyncio.run(evening(LOG)))


def test_it_keeps_a_game_advises_and_solves_a_puzzle(found):
    assert parse("\n".join(found["saved"])) == parse(LOG)
    assert (found["listed"], found["layouts"]) == (["under way"], 108)
    assert found["advice"][0][0] == advise(parse(LOG), decision="guess").options[0].move
    assert (found["proved"], found["solved"]) == ("Dan.6 must be A.", True)


@slow
def test_it_does_the_same_under_pyodide(found, tmp_path):
    if not shutil.which("node") or not (ROOT / "node_modules" / "pyodide").exists():
        pytest.fail("Node or Pyodide is missing. Run: npm install --no-package-lock")
    download = [sys.executable, "-m", "pip", "download", "-q", "--dest", tmp_path]
    subprocess.run([*download, *FOR_PYODIDE.split(), "numpy", "msgspec"], check=True)
    for wheel in list(tmp_path.glob("*.whl")):
        shutil.unpack_archive(wheel, tmp_path, "zip")
    node = ["node", ROOT / "tests" / "app" / "under_pyodide.js", ROOT, tmp_path, LOG]
    result = subprocess.run(node, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr[-3000:]
    assert json.loads(result.stdout) == found


def test_the_pages_types_are_those_of_the_app():
    written = typescript.TARGET.read_text(encoding="utf-8")
    assert written == typescript.declarations(), "run: python -m tools.typescript"
