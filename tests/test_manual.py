"""The examples in the README and the docs give the output that is printed beside them."""

import doctest
import json
import re
import runpy
import shlex
from pathlib import Path

import pytest

from tests.games import EXAMPLES, ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def blocks(language):
    for page in PAGES:
        text = page.read_text(encoding="utf-8")
        for block in re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE):
            yield pytest.param(block, id=page.stem)


@pytest.mark.parametrize("block", list(blocks("console")))
def test_commands(cli, monkeypatch, block):
    monkeypatch.chdir(ROOT)
    for session in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
        command, _, printed = session.partition("\n")
        result = cli(*shlex.split(command)[1:])
        got = "".join(f"{line.rstrip()}\n" for line in (result.err + result.out).splitlines())
        assert doctest.OutputChecker().check_output(printed, got, doctest.ELLIPSIS), got


@pytest.mark.parametrize("block", list(blocks("pycon")))
def test_python(monkeypatch, block):
    monkeypatch.chdir(ROOT)
    test = doctest.DocTestParser().get_doctest(block, {}, "manual", None, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert attempted and not failed


@pytest.mark.parametrize("block", list(blocks("log")))
def test_logs(cli, block):
    assert cli("check", "-", stdin=block).code == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)", page.read_text(encoding="utf-8"))
    for name, section in links:
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not section or section in sections_of(target), f"{name}#{section}"


def sections_of(page):
    headings = re.findall("^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("log", sorted(EXAMPLES.rglob("*.log*")), ids=lambda path: path.name)
def test_examples(cli, log):
    assert cli("odds", log).code == {"typo": 3, "house-rule": 2}.get(log.stem, 0)


@pytest.mark.parametrize(("script", "words"), [("own_constraint", "Bob.3"), ("study", "median")])
def test_scripts(capsys, script, words):
    runpy.run_path(str(EXAMPLES / "python" / f"{script}.py"))
    assert words in capsys.readouterr().out


def test_the_notebook(monkeypatch):
    """As in Jupyter, a cell shows the value of its last line."""
    monkeypatch.chdir(EXAMPLES / "python")
    cells, names, shown = json.loads(Path("tour.ipynb").read_bytes())["cells"], {}, []
    for *lines, last in (cell["source"] for cell in cells if cell["cell_type"] == "code"):
        exec("".join(lines), names)
        shown.append(eval(last, names))
    assert sum("<table" in getattr(value, "_repr_html_", str)() for value in shown) >= 4
