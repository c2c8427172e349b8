import pytest

from logic_solver.logic.puzzles.hints import next_hint
from logic_solver.logic.puzzles.making import open_puzzle
from tests.games import EXAMPLES
from tests.server.clients import Party, message_in
from tests.sizes import sampled

EASY = "L1-4PYJ97H0YG48YQ40D7N2WX8GJF2TRXW"
RECORD = (EXAMPLES / "record.logic").read_text(encoding="utf-8")
BY_ID = {"type": "by_id", "id": EASY}
MOMENT = {"type": "from_game", "file": "a.logic", "viewer": "Ann", "line": 18, "card": "Bob.6"}


@sampled(
    ("variant", "kind"), [("standard", "unique"), ("jokers", "odds")], core=[("standard", "unique")]
)
def test_the_daily_puzzle_is_the_terminals(site, cli, variant, kind):
    order = {"level": "easy", "variant": variant, "kind": kind}
    flags = [f"--{name}={value}" for name, value in order.items()]
    [daily] = cli("puzzle", "--daily", "--json", *flags).json["puzzles"]
    assert site.host.ask("make_puzzle", daily=True, **order) == daily["id"]


def test_a_hint_starts_from_the_board_that_is_sent(site):
    hint = site.host.ask("get_hint", source=BY_ID, key=EASY, entries={"Bob.1": "Q"})
    expected = next_hint(open_puzzle(EASY), {6: 12})
    assert (hint["look"], hint["fills"]) == (expected.look, expected.fills)


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ({"entries": {"Bob.1": "2"}}, "a mistake on the board"),
        ({"entries": {"Ann.1": "2"}}, "blank cards"),
        ({"entries": {"Bob.1": "Z"}}, "must be a rank"),
        ({"entries": []}, "$.entries"),
        ({"source": BY_ID | {"id": "L1-0"}}, "not a puzzle's id"),
        ({"source": {"type": "drill", "lesson": "poker", "seed": "1"}}, "no lesson"),
    ],
)
def test_a_bad_question_is_told_its_fault(site, question, words):
    asked = {"source": BY_ID, "key": EASY, "entries": {}} | question
    response = site.host.send("get_hint", **asked)
    assert response.status_code in (400, 422) and words in message_in(response)


def test_a_puzzle_from_a_record_holds_only_what_its_player_knew(site):
    (site.folder / "a.logic").write_text(RECORD)
    puzzle = site.host.ask("get_puzzle", source=MOMENT)
    seen = site.host.ask("get_replay", file="a.logic", viewer="Ann")["steps"]
    [board] = [step["board"] for step in seen if step["line"] == MOMENT["line"]]
    for card, then in zip(puzzle["cards"], board["cards"], strict=True):
        if card["answer"]:
            assert (card["answer"], card["status"]) == (then["answer"], then["status"])
        else:
            assert set(puzzle["right"][card["name"]]) == set(then["odds"])


def test_no_hint_is_given_from_a_game_that_has_since_been_changed(site):
    path = site.folder / "a.logic"
    path.write_text(RECORD)
    key = site.host.ask("get_puzzle", source=MOMENT)["key"]
    question = {"source": MOMENT, "key": key, "entries": {}}
    assert site.host.ask("get_hint", **question)["look"]
    path.write_text(RECORD.replace("Cat", "Cy"))
    assert "has changed" in message_in(site.host.send("get_hint", **question))


def test_a_table_sets_puzzles_from_its_finished_deal_and_never_from_the_one_in_play(site):
    party = Party(site.host).lay_out()
    for _ in range(20):
        party.move()
    ann = party.players[0]
    source = {"type": "from_game", "file": site.log_of(party).name, "viewer": "Bob", "line": 20}
    assert "No deal has been finished" in message_in(ann.send("get_puzzle", source=source))
    assert site.host.send("get_puzzle", source=source).status_code == 403

    party.give_up(ann)
    moment = ann.ask("get_coaching", viewer="Bob")["puzzles"][0]
    source |= {"line": moment["line"], "card": moment["card"]}
    finished = site.host.ask("get_puzzle", source=source)
    ann.do("next_deal")
    assert ann.ask("get_puzzle", source=source) == finished
