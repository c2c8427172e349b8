"""If the cards that a viewer cannot see are dealt again, not a byte that they are sent changes."""

import secrets
from dataclasses import replace
from itertools import cycle
from random import Random

import pytest

from logic_solver.logic.engines.counter import count
from logic_solver.logic.game.dealer import random_game
from logic_solver.logic.game.in_play import GameInPlay
from logic_solver.logic.game.ranks import just
from logic_solver.logic.game.record import Clue, Guess, Show
from logic_solver.logic.game.rules import SEATS, Rules
from logic_solver.logic.game.view import view_of
from tests.server.clients import Keeper, Party, message_in
from tests.server.sites import Site, row_of

MOVES = 12


def redealt(record, viewer):
    """The same game to the viewer, with other ranks under the cards that they have not seen."""
    unlike = record
    for position, rank in enumerate(record.ranks):
        further = unlike.then(Clue(position, just(rank), denied=True))
        if count(view_of(further, viewer)).layouts:
            unlike = further
    ranks = count(view_of(unlike, viewer)).best
    changed = [p for p, rank in enumerate(ranks) if rank != record.ranks[p]]
    assert set(map(record.setup.rules.owner, changed)) == {*SEATS} - {viewer}
    events = [Show(e.position, ranks[e.position]) if type(e) is Show else e for e in record.events]
    return GameInPlay.of_record(replace(record, ranks=ranks, events=tuple(events))).record


def taps_for(record):
    """Each with the seat that makes it. The last grabs the spoon."""
    owner = record.setup.rules.owner
    for seat in SEATS:
        yield seat, {"action": "lay_out", "cards": row_of(record, seat)}
    for event in record.events:
        if isinstance(event, Guess):
            yield (
                event.seat,
                {"action": "guess_card", "position": event.position, "rank": event.rank},
            )
        else:
            action = "show_card" if isinstance(event, Show) else "turn_up"
            yield owner(event.position), {"action": action, "position": event.position}
    yield 0, {"action": "grab_spoon"}


def pry_as_the_host(site, party, thoroughly):
    log = f"/logs/{site.log_of(party).name}"
    site.host.get("/folder")
    if thoroughly:
        for part in ("text", "steps", "steps?as=Ann", "coaching", "watch"):
            site.host.request("GET", f"{log}/{part}")
        site.host.request("POST", f"{log}/act", {"action": "undo", "token": ""})
        site.host.request("POST", f"{log}/ask", {"about": "why", "position": 0})
        site.host.get(f"{party.path}/invitation")
        party.invited.get("/join")


def pry_as_a_player(player, record, thoroughly):
    token = player.look()["token"]
    player.tap("guess_card", position=7, rank=99, token=token)
    player.tap("call", ranks=[1], token=token)
    player.tap("lay_out", cards=[], token=token)
    if thoroughly:
        for part in ("text", "steps", "coaching", "invitation"):
            player.request("GET", f"/seat/{part}")
        for position in range(1, record.setup.rules.size, 7):
            player.request("POST", "/seat/ask", {"about": "why", "position": position, "rank": 6})
        player.request("POST", "/seat/ask", {"about": "advice"})


def all_sent_to(viewer, record, help, port, folder):
    """Up to the call. The viewer is a seat, or None for the host, who has the invitation too."""
    folder.mkdir()
    site = Site(port, folder)
    site.rng.record = record
    party = Party(site.host, id="ab" * 4, jokers=record.setup.rules.jokers, help=help)
    players = party.by_seat
    caller = site.host if viewer is None else players[viewer]
    watcher = caller.watch(f"{party.path}/watch" if viewer is None else "/seat/watch")
    taps = list(taps_for(record))
    for number, (seat, tap) in enumerate(taps, 1):
        players[seat].do(**tap)
        watcher.next()
        thoroughly = number in (2, len(taps))
        if viewer is None:
            pry_as_the_host(site, party, thoroughly)
        else:
            pry_as_a_player(caller, record, thoroughly)
    assert site.record_of(party).ranks == record.ranks
    assert site.record_of(party).events == record.events
    site.close()
    site.http.close()
    return caller.heard + party.invited.heard


@pytest.mark.parametrize(
    ("viewer", "jokers", "help"),
    [
        (None, False, "hints"),
        (None, True, "none"),
        (0, False, "hints"),
        (1, True, "odds"),
        (2, True, "none"),
        (3, False, "none"),
    ],
)
def test_redealing_the_hidden_cards_changes_no_byte(site, monkeypatch, viewer, jokers, help):
    same_secrets = cycle(["host", "invitation", "salt"])
    monkeypatch.setattr(secrets, "token_urlsafe", lambda _: next(same_secrets))
    record = random_game(Rules.usual(jokers), Random(3), MOVES)
    one, other = (
        all_sent_to(viewer, game, help, site.port, site.folder / name)
        for name, game in {"one": record, "other": redealt(record, viewer)}.items()
    )
    assert len(one) > 2 * MOVES
    assert one == other


def test_a_deal_is_sealed_until_it_is_over_even_across_a_restart(site):
    party = Party(site.host).lay_out()
    ann, text = party.players[0], f"/logs/{site.log_of(party).name}/text"
    site.restart()
    assert site.host.request("GET", text).status_code == 403
    assert site.host.get("/folder")["games"] == []
    assert "No deal has been finished" in message_in(ann.request("GET", "/seat/text"))
    assert all(card["answer"] for card in party.give_up(ann)["deal"]["board"]["cards"])
    first = site.log_of(party).read_text()
    assert site.host.get(text)["text"] == first
    ann.do("next_deal")
    assert ann.get("/seat/text")["text"] == first
    assert len(ann.get("/seat/steps?as=Bob")["steps"]) == 2
    assert len(site.host.get("/folder")["games"]) == 1


def test_the_log_of_a_table_cannot_be_reopened_by_taking_back_its_call(site):
    party = Party(site.host).lay_out()
    party.give_up(party.players[0])
    watch = site.host.request("GET", f"/logs/{site.log_of(party).name}/watch")
    assert (watch.status_code, "belongs to a hosted table" in message_in(watch)) == (403, True)


def test_a_new_deal_never_takes_the_name_of_a_log_that_was_moved_away(site):
    party = Party(site.host).lay_out()
    party.give_up(party.players[0])
    first = site.log_of(party)
    party.players[0].do("next_deal")
    second = site.log_of(party)
    Keeper(site.host, first.name)
    first.unlink()
    second.unlink()
    assert site.log_of(Party(site.host)) not in (first, second)
