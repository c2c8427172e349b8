import pytest

from logic_solver.logic.puzzles.hints import next_hint
from logic_solver.logic.puzzles.making import open_puzzle
from tests.games import EXAMPLES
from tests.server.clients import Party, message_in

EASY = "L1-4PYJ97H0YG48YQ40D7N2WX8GJF2TRXW"
RECORD = (EXAMPLES / "record.logic").read_text(encoding="utf-8")
MOMENT = {"viewer": "Ann", "line": 18, "card": "Bob.6"}


@pytest.mark.parametrize(("variant", "kind"), [("standard", "unique"), ("jokers", "odds")])
def test_the_daily_puzzle_is_the_terminals(site, cli, variant, kind):
    order = {"level": "easy", "variant": variant, "kind": kind}
    flags = [f"--{name}={value}" for name, value in order.items()]
    [daily] = cli("puzzle", "--daily", "--json", *flags).json["puzzles"]
    assert site.host.post("/puzzles/make", daily=True, **order) == {"id": daily["id"]}


def test_a_hint_starts_from_the_board_that_is_sent(site):
    hint = site.host.post("/puzzles/ask", id=EASY, key=EASY, about="hint", entries={"Bob.1": "Q"})
    expected = next_hint(open_puzzle(EASY), {6: 12})
    assert (hint["look"], hint["fills"]) == (expected.look, expected.fills)


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ({"entries": {"Bob.1": "2"}}, "a mistake on the board"),
        ({"entries": {"Ann.1": "2"}}, "blank cards"),
        ({"entries": {"Bob.1": ["Q"]}}, "must be a rank"),
        ({"entries": []}, "needs entries"),
        ({"about": "odds"}, "must be one of"),
        ({"id": "L1-0"}, "not a puzzle's id"),
        ({"lesson": "poker", "seed": "1"}, "no lesson"),
    ],
)
def test_a_bad_question_is_told_its_fault(site, question, words):
    asked = {"id": EASY, "key": EASY, "about": "hint"} | question
    response = site.host.request("POST", "/puzzles/ask", asked)
    assert response.status_code in (400, 422) and words in message_in(response)


def test_a_puzzle_from_a_record_holds_only_what_its_player_knew(site):
    (site.folder / "a.logic").write_text(RECORD)
    puzzle = site.host.post("/logs/a.logic/puzzle", about="puzzle", **MOMENT)
    seen = site.host.get("/logs/a.logic/steps?as=Ann")["steps"]
    [board] = [step["board"] for step in seen if step["line"] == MOMENT["line"]]
    for card, then in zip(puzzle["cards"], board["cards"], strict=True):
        if card["answer"]:
            assert (card["answer"], card["status"]) == (then["answer"], then["status"])
        else:
            assert set(puzzle["right"][card["name"]]) == set(then["odds"])


def test_no_hint_is_given_from_a_game_that_has_since_been_changed(site):
    path = site.folder / "a.logic"
    path.write_text(RECORD)
    key = site.host.post("/logs/a.logic/puzzle", about="puzzle", **MOMENT)["key"]
    question = {"about": "hint", "key": key} | MOMENT
    assert site.host.post("/logs/a.logic/puzzle", **question)["look"]
    path.write_text(RECORD.replace("Cat", "Cy"))
    assert "has changed" in message_in(site.host.request("POST", "/logs/a.logic/puzzle", question))


def test_a_table_sets_puzzles_from_its_finished_deal_and_never_from_the_one_in_play(site):
    party = Party(site.host).lay_out()
    for _ in range(20):
        party.move()
    ann, log = party.players[0], f"/logs/{site.log_of(party).name}/puzzle"
    question = {"about": "puzzle", "viewer": "Bob", "line": 20}
    assert "No deal has been finished" in message_in(ann.request("POST", "/seat/puzzle", question))
    assert site.host.request("POST", log, question).status_code == 403

    party.give_up(ann)
    moment = ann.get("/seat/coaching?as=Bob")["moments"][0]
    question |= {"line": moment["line"], "card": moment["card"]}
    finished = site.host.post(log, **question)
    ann.do("next_deal")
    assert ann.post("/seat/puzzle", **question) == finished
