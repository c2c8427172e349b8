"""Work and progress that the last release saved in a browser are still there."""

import json

from playwright.sync_api import expect

from tests.games import ROOT

STORED = json.loads((ROOT / "tests" / "promises" / "local_storage.json").read_text("utf-8"))


def test_puzzles_drills_and_progress(host):
    stored = {key: value for key, value in STORED.items() if key != "logic host"}
    host.page.evaluate("(stored) => Object.assign(localStorage, stored)", stored)

    def visit(address, words):
        host.page.goto(f"{host.server.url}/#{address}")
        host.sees(words)

    visit("learn", "1 of 3 drills solved")
    visit("learn/order/1", "Next drill")
    expect(host.card("Bob.1")).to_contain_text("8")
    visit("puzzles", "Given up")
    host.tap(host.page.get_by_text("1 of 10 cards filled"))
    expect(host.card("Bob.1")).to_contain_text("Q")
    expect(host.card("Bob.2")).to_contain_text("J")
