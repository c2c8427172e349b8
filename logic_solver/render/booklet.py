"""Puzzles as one web page that needs no network, and prints with the solutions at the back.

It carries the solving board of `pages` inside it, and every hint that the board may need.
"""

import json
import posixpath
import re
from collections.abc import Sequence
from importlib.resources import files
from typing import Any

from logic_solver.app.puzzle_json import puzzle_json, solution_json
from logic_solver.common.parallel import on_all_cores
from logic_solver.logic.puzzles.hint_book import hint_book
from logic_solver.logic.puzzles.puzzle import Puzzle

_STYLES = (
    "pages/shared/look.css",
    "pages/shared/layout.css",
    "pages/shared/sheets.css",
    "pages/shared/cards.css",
    "pages/shared/rows.css",
    "pages/shared/proof.css",
    "pages/solve/style.css",
    "pages/booklet/style.css",
)
_IMPORT = re.compile(r'^import \{[^}]*\} from "(.+)";\n', re.MULTILINE)


def booklet(puzzles: Sequence[Puzzle], jobs: int = 1) -> str:
    """A puzzle's hints can take seconds, so `jobs` processes may share them. 0 is every core."""
    data = json.dumps(list(on_all_cores(_with_its_help, puzzles, jobs)), separators=(",", ":"))
    data = data.replace("<", r"\u003c")  # or a player's name could end the script
    # `storage.exports` knows the page as ours by its lines up to the title.
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,">
<title>Logic puzzles</title>
<style>{"".join(map(_source, _STYLES))}</style>
<main id="page"><noscript>Open this page in a browser, with JavaScript on.</noscript></main>
<div id="paper"></div>
<div id="toast" role="status"></div>
<div id="spoken" class="unseen" aria-live="polite"></div>
<script type="application/json" id="puzzles">{data}</script>
<script type="module">{_with_its_imports("pages/booklet/main.js", set())}</script>
</html>
"""


def _with_its_help(puzzle: Puzzle) -> dict[str, Any]:
    label = puzzle.game.setup.label
    hints = [
        {
            "filled": [label(position) for position in sorted(page.filled)],
            "blank": [label(position) for position in sorted(page.blank)],
            "hint": page.hint.to_dict(),
        }
        for page in hint_book(puzzle)
    ]
    return puzzle_json(puzzle) | {"hints": hints, "solution": solution_json(puzzle)}


def _with_its_imports(module: str, included: set[str]) -> str:
    """One script, with each module after those that it needs. They then share their names."""
    if module in included:
        return ""
    included.add(module)
    source, folder = _source(module), posixpath.dirname(module)
    needed = [posixpath.normpath(posixpath.join(folder, path)) for path in _IMPORT.findall(source)]
    return "".join(_with_its_imports(each, included) for each in needed) + _IMPORT.sub("", source)


def _source(path: str) -> str:
    return files("logic_solver").joinpath(path).read_text("utf-8")
