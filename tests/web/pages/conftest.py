import os
import shutil

import pytest

from tests.games import ROOT
from tests.web.pages.phones import Phone
from tests.web.serving import ServerProcess


def _lacking(reason):
    (pytest.fail if os.environ.get("REQUIRE_BROWSER_TESTS") else pytest.skip)(reason)


@pytest.fixture(scope="module")  # Playwright's event loop must be gone before other tests run
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        _lacking("no chromium on the PATH, so no browser test")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update"]
        yield playwright.chromium.launch(executable_path=chromium, args=quiet)


@pytest.fixture(scope="module")
def axe():
    source = ROOT / "node_modules" / "axe-core" / "axe.min.js"
    if not source.exists():
        _lacking("no axe-core, so no accessibility test: run `npm install --no-package-lock`")
    return source.read_text("utf-8")


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    with ServerProcess(tmp_path_factory.mktemp("games")) as server:
        yield server
        assert server.errors == ""


@pytest.fixture
def new_phone(browser, server):
    """Each has its own storage, and fails the test if its page misbehaves."""
    phones = []

    def make(**options):
        phones.append(Phone(browser, server, **options))
        return phones[-1]

    yield make
    for phone in phones:
        phone.context.close()
    assert [fault for phone in phones for fault in phone.faults] == []


@pytest.fixture
def host(new_phone):
    """On the home page, with the host's key."""
    return new_phone().as_the_host()
