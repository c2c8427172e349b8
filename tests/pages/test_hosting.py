"""Hosted games, with a browser for each person."""

import re
from dataclasses import replace

from playwright.sync_api import expect

from logic_solver import odds, parse
from tests.pages.steps import (
    host_a_table,
    in_turn_order,
    join,
    latest_deal,
    moves_in,
    true_ranks,
)

NAMES = ["Ann", "Bob", "<u>Cat</u>", "Dan"]


def take_a_turn(phones, seat, ranks):
    """The partner shows a card, and this seat guesses wrong and turns one up."""
    partner, player = phones[seat - 2], phones[seat]
    partner.sees("Show your partner a card")
    partner.change(partner.page.locator(".target").first, re.compile("^Show "))
    player.sees("Tap a card to guess")
    target = player.page.locator(".target").first
    wrong = "A" if ranks[target.get_attribute("data-card")] != "A" else "Q"
    player.change(target, player.key(wrong), re.compile("^Guess "))
    player.sees("Turn up one of your cards")
    player.change(player.page.locator(".target").first, re.compile("^Turn up "))


def test_four_friends_play_through_a_restart(server, host, new_phone):
    host_a_table(host, "Ann", ["On your right", "Your partner", "On your left"], ["None"])
    invitation = host.field("The invitation").input_value()
    phones = ann, bob, cat, dan = host, new_phone(), new_phone(), new_phone()
    for phone, name in zip(phones[1:], NAMES[1:]):
        join(phone, invitation, name)
    for phone in phones:
        phone.sees("No odds or hints")
        phone.change("Lay them face down")

    path = latest_deal(server)
    ranks = true_ranks(path)
    for phone, name in zip(phones, NAMES):
        expect(phone.page.locator(".near .name bdi")).to_have_text(name)
        mine = [rank for card, rank in ranks.items() if card.startswith(name)]
        seen = [text for text in phone.page.locator(".face b").all_inner_texts() if text.isalnum()]
        assert seen == mine
        expect(phone.page.locator("u")).to_have_count(0)
    seats = in_turn_order(path, dict(zip(NAMES, phones)))
    take_a_turn(seats, 0, ranks)

    server.kill()
    for phone in phones:
        expect(phone.page.locator("#offline")).to_contain_text("Offline")
    assert len(moves_in(path)) == 3
    server.start()
    for phone in phones:
        expect(phone.page.locator("#offline")).to_be_empty()
    bob.page.reload()
    dan.page.goto(invitation)  # it leads back to the chair that this phone has
    take_a_turn(seats, 1, ranks)
    assert len(moves_in(path)) == 6

    ann.tap("Declare")
    dan.change("Declare", "Grab the spoon")
    ann.tap("Grab the spoon")
    expect(ann.page.locator("#toast")).to_contain_text("Dan has the spoon")
    expect(cat.control("Declare")).to_be_disabled()
    dan.sees("Name ")
    while (asked := dan.page.locator(".prompt").inner_text()).startswith("Name "):
        dan.tap(dan.key(ranks[asked.removeprefix("Name ")]))
    dan.change("Make this call")
    for phone, result in zip(phones, ["You lost", "You won"] * 2):
        phone.sees(result)

    bob.tap("Next deal")
    bob.sees("Deal 2 · score 1–0")
    cat.sees("Deal 2 · score 0–1")
    cat.tap("Review the last deal", "Next move", "Next move")
    cat.sees(f"{NAMES[phones.index(seats[0])]} guessed")
    expect(cat.page.locator(".near .name")).to_have_text(NAMES[2])
    cat.tap("Dan")
    expect(cat.page.locator(".near .name")).to_have_text("Dan")
    record = parse(path.read_text())
    after_two = replace(record, events=record.events[:2])
    race = [f"{name}: {odds(after_two, name).layouts:,}" for name in record.setup.players]
    expect(cat.page.locator(".chart li")).to_have_text(race)
    assert cat.download("Download") == path.read_text()
    cat.tap("Leave")
    for phone in phones:
        phone.change("Lay them face down")
    seats[3].sees("Show your partner a card")  # so the first turn has passed to the next seat


def test_a_first_visit_leads_to_a_game_against_novices(server, new_phone):
    phone = new_phone()
    phone.page.goto(server.link)
    phone.sees("Logic in a minute")
    phone.tap("Play against novices", "Lay them face down")
    phone.sees(re.compile("showed|Show your partner"))
    expect(phone.page.locator(".name small")).to_have_text(["", "novice", "novice", "novice"])


def test_the_host_hands_a_chair_to_a_bot_and_its_owner_takes_it_back(host, new_phone):
    host_a_table(host, "Ann", ["On your right"])
    host.tap("Copy")
    expect(host.page.locator("#toast")).to_contain_text("copied")
    friend = new_phone()
    join(friend, host.field("The invitation").input_value(), "Bob")
    seat = friend.page.url
    host.change("Lay them face down")
    friend.page.goto("about:blank")
    host.sees("Waiting for Bob (away)")
    host.tap("Players", "Seat a bot", "Club")
    expect(host.page.locator(".right .name small")).to_have_text("bot")
    friend.page.goto(seat)
    friend.change(re.compile("Take over"))
    expect(host.page.locator(".right .name")).to_have_text("Bob")

    host.tap("Players", "Close the table", "Yes, close the table")
    friend.sees("This link does not work")


def test_without_a_key_nothing_is_shown(server, new_phone):
    phone = new_phone()
    phone.page.goto(server.url)
    phone.sees("Open the link that the server printed")
    phone.page.goto(f"{server.url}/#join/not-an-invitation")
    phone.sees("This link does not work")
