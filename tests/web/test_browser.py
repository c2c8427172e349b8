"""The puzzle page in a real browser."""

import re
import shutil

import pytest

from logic_solver.logic.puzzles.making import make_puzzles
from logic_solver.logic.puzzles.search import Recipe
from logic_solver.web.booklet import booklet

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="no chromium on the PATH, so no browser test")


@pytest.fixture(scope="module")
def puzzles():
    return [
        next(make_puzzles(order, "1"))
        for order in (Recipe("easy", True), Recipe("easy", kind="odds"))
    ]


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update"]
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=quiet)


@pytest.fixture
def page(browser, puzzles, tmp_path):
    path = tmp_path / "puzzles.html"
    path.write_text(booklet(puzzles), encoding="utf-8")
    page = browser.new_page(viewport={"width": 320, "height": 640}, has_touch=True, is_mobile=True)
    trouble = []
    page.on("pageerror", lambda error: trouble.append(error))
    page.on("request", lambda request: request.url == path.as_uri() or trouble.append(request.url))
    page.goto(path.as_uri())
    yield page
    page.close()
    assert trouble == []


def tap(section, *things):
    for thing in things:
        kind = "card" if "." in thing else "action" if thing.islower() else "rank"
        section.locator(f'button[data-{kind}="{thing}"]').tap()
    return section.locator(".message").inner_text()


def answers(puzzle):
    labels = map(puzzle.game.setup.label, puzzle.blanks)
    return [(label, puzzle.to_dict()["solution"][label]) for label in labels]


def test_solving_on_a_phone(page, puzzles):
    section, [(card, rank), *rest] = page.locator(".puzzle").first, answers(puzzles[0])
    slot = section.locator(f'[data-card="{card}"]')
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    assert not page.locator(".solutions").is_visible()

    tap(section, card, "pencil", "9", "2", "5", "9", "pencil")
    assert slot.locator("small").inner_text() == "2 5"
    assert tap(section, "A" if rank != "A" else "2", "check") == f"Wrong: {card}."
    assert "to go" in tap(section, "erase", "check")
    assert "must be" in (first := tap(section, "hint")) and tap(section, "hint") != first

    tap(section, card, rank)
    page.reload()
    assert slot.locator("b").inner_text() == rank
    assert tap(section, *(word for answer in rest for word in answer), "check") == "Solved!"


def test_an_odds_puzzle_also_wants_the_chance(page, puzzles):
    section = page.locator(".puzzle").last
    page.on("dialog", lambda dialog: dialog.accept())
    assert "layouts fit" in tap(section, "give-up")
    assert "chance" in tap(section, "check")
    section.locator("input").fill(str(puzzles[1].weighed_layouts[0][1]))
    assert tap(section, "check") == "Solved!"


def test_it_prints_a_page_a_puzzle_with_solutions_at_the_back(page):
    tap(page.locator(".puzzle").first, "7")
    page.emulate_media(media="print")
    assert page.locator(".solutions").is_visible()
    assert not page.locator(".keypad").first.is_visible()
    assert not page.locator("button.slot b").first.is_visible()
    pages = len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="A4")))
    page.evaluate("document.querySelector('.solutions').remove()")
    assert pages > len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="A4"))) == 2
