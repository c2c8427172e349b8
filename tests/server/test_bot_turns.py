import asyncio
from random import Random
from threading import Event
from types import SimpleNamespace

import pytest

from logic_solver.app.hosting import HostedDeal
from logic_solver.common.errors import NotSaved
from logic_solver.logic.bots.bots import BOTS
from logic_solver.logic.engines.counter import count
from logic_solver.logic.game.dealer import deal, random_move
from logic_solver.logic.game.in_play import GameInPlay
from logic_solver.logic.game.moves import Call
from logic_solver.logic.game.record import Phase
from logic_solver.logic.game.rules import Rules
from logic_solver.server import bot_turns, tables
from logic_solver.storage.shared_log import SharedLog
from tests.server.clients import PATIENCE, Party, first_choice, message_in


def is_over(state):
    return state["deal"]["board"]["phase"] == "over"


def has_a_move(state):
    return [offer["action"] for offer in state["deal"]["offers"]] not in ([], ["grab_spoon"])


def hand_over(party, chair, bot="novice"):
    tap = {"action": "hand_to_a_bot", "chair": chair, "bot": bot}
    return party.host.request("POST", f"{party.path}/act", tap)


def test_one_person_plays_a_whole_deal_with_bots(site, cli):
    party = Party(site.host, ("novice", "person", "club", "expert"), help="none").lay_out()
    player = party.players[1]
    watcher = player.watch("/seat/watch")
    while not is_over(state := watcher.until(lambda state: is_over(state) or has_a_move(state))):
        player.tap(token=state["token"], **first_choice(state["deal"]["offers"][0]))
        watcher.next()
    assert sum(chair["wins"] for chair in state["chairs"]) == 2
    assert cli("check", site.log_of(party)).code == 0


def test_a_chair_is_handed_to_a_bot_only_when_empty_and_can_be_taken_back(site):
    party = Party(site.host)
    players = party.by_seat
    away, chair = players[2], players[2].look()["chair"]
    page, watcher = away.watch("/seat/watch"), players[0].watch("/seat/watch")
    assert "is here" in message_in(hand_over(party, chair))
    page.close()
    watcher.until(lambda state: not state["chairs"][chair]["here"])
    assert hand_over(party, chair).status_code == 200
    for seat in (0, 1, 3):
        players[seat].lay_out()
    assert has_a_move(watcher.until(lambda state: state["token"] == "1-1"))  # the bot's show
    assert "bot is playing for you" in away.tap("grab_spoon")["error"]["message"]
    assert away.do("take_back", token="")["chairs"][chair]["bot"] is None
    assert away.do("grab_spoon")["deal"]["spoon"] == 2


def test_a_chair_that_nobody_took_gets_a_bot_with_a_name_of_its_own(site):
    party = Party(site.host, ("person", "person", "club", "club"), empty=True)
    player = party.join(0, "abbot")
    assert hand_over(party, 1).status_code == 200
    state = player.look()
    assert (state["deals"], state["chairs"][1]["name"]) == (1, "Bolt")


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_makes_the_call_of_someone_who_left_with_the_spoon(site, bot):
    party = Party(site.host, help="none").lay_out()
    party.players[0].do("grab_spoon")
    hand_over(party, 0, bot)
    state = party.players[1].watch("/seat/watch").until(is_over)
    assert state["deal"]["events"][-1]["text"].startswith("Ann declared")


def test_a_thinking_bot_holds_up_nobody_and_its_move_is_dropped_if_too_late(site, monkeypatch):
    thinking, go_on, decide = Event(), Event(), bot_turns._decision

    def slowly(views, bots, spoon):
        if "advisor" in bots.values():
            thinking.set()
            go_on.wait(2 * PATIENCE)
        return decide(views, bots, spoon)

    monkeypatch.setattr(bot_turns, "_decision", slowly)
    party, other = Party(site.host).lay_out(), Party(site.host).lay_out()
    guesser, _, shower, _ = party.by_seat
    hand_over(party, shower.look()["chair"], "advisor")
    watcher = guesser.watch("/seat/watch")
    assert thinking.wait(PATIENCE)
    assert other.move()["token"] == "1-1"
    hand_over(other, other.by_seat[0].look()["chair"], "novice")
    site.host.watch(f"{other.path}/watch").until(lambda state: state["token"] != "1-1")
    assert guesser.request("POST", "/seat/ask", {"about": "why", "position": 6}).status_code == 200
    [offer] = guesser.do("grab_spoon")["deal"]["offers"]
    go_on.set()
    guesser.do(token="1-0", **first_choice(offer))
    assert len(watcher.until(is_over)["deal"]["events"]) == 1


def test_a_bot_that_cannot_save_says_so_and_tries_again(site, monkeypatch):
    def disk_is_full(*_):
        raise NotSaved("the disk is full")

    monkeypatch.setattr(tables, "_SECONDS_TO_RETRY", 0.01)
    party = Party(site.host).lay_out()
    guesser, _, shower, _ = party.by_seat
    hand_over(party, shower.look()["chair"])
    with monkeypatch.context() as patch:
        patch.setattr(SharedLog, "write", disk_is_full)
        watcher = guesser.watch("/seat/watch")
        assert "disk is full" in watcher.until(lambda state: state["trouble"])["trouble"]["message"]
    assert watcher.until(has_a_move)["trouble"] is None


def test_a_bot_waits_longer_to_declare_than_to_move(monkeypatch):
    class AtOnce:
        async def think(self, work):
            return work()

    async def note(seconds):
        waits.append(seconds)

    def next_in(play):
        waits.clear()
        bots = {play.table.actor: "random"}
        return asyncio.run(bot_turns.next_by_a_bot(HostedDeal(play), bots, 1, AtOnce()))

    waits, rng = [], Random(0)
    monkeypatch.setattr(bot_turns, "asyncio", SimpleNamespace(sleep=note, gather=asyncio.gather))
    play = GameInPlay.of_record(deal(Rules(), rng))
    assert (isinstance(next_in(play), Call), sum(waits)) == (False, 1)
    while play.table.phase is Phase.REVEAL or count(play.view(play.table.actor)).layouts > 1:
        play = play.after(random_move(play, rng))
    assert (isinstance(next_in(play), Call), sum(waits)) == (True, 2)
