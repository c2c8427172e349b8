"""Games that a program plays, and anyone's bot."""

import sys
from random import Random

import pytest

from logic_solver import IllegalMove, UsageError, deal, odds, parse
from tests.games import EXAMPLES

BOLD = f"{EXAMPLES / 'python' / 'own_bot.py'}:Bold"
BAD_BOTS = """
class Raises:
    def move(self, game, moves, rng):
        return 1 / 0
class Leaves:
    def move(self, game, moves, rng):
        raise SystemExit(1)
class Cheats:
    def move(self, game, moves, rng):
        moves.append("guess Ann Ann.1 Q")
        return moves[-1]
class Peeks:
    def move(self, game, moves, rng):
        import logic_solver
        return logic_solver.odds(game, "Bob" if game.me != 1 else "Cat")
class Mumbles(Raises):
    def move(self, game, moves, rng):
        print("thinking")
        return moves[0]
    def declare(self, game):
        return {"Bob.1": "Q"}
class Idle:
    pass
"""


def test_a_game_is_dealt_stepped_taken_back_and_written():
    game, rng = deal(4, players=["W", "X", "Y", "Z"]), Random(0)
    start = game.log()
    assert deal(4, players=list("WXYZ")).log() == start != deal(5, players=list("WXYZ")).log()
    assert (game.to_move, game.legal_moves()[0]) == ("Y", "show Y.1")
    for _ in range(9):
        game.step(rng.choice(game.legal_moves()))
    assert odds(game.view("X")) == odds(parse(game.log()), "X") == odds(parse(game.log("X")))
    seen = {name: odds(game.view(name)).cards for name in game.players}
    truth = {f"{n}.{p}": max(seen[n][f"{n}.{p}"].odds) for n in seen for p in range(1, 7)}
    game.declare("X", truth)
    assert (game.winners, game.to_move, game.legal_moves()) == (("X", "Z"), None, [])
    for _ in range(10):
        game.take_back()
    assert game.log() == start
    with pytest.raises(UsageError, match="no move"):
        game.take_back()
    with pytest.raises(IllegalMove, match="not among the legal"):
        game.step("show W.1")


def test_a_bot_is_given_its_own_notebook_and_no_more():
    class Spy:
        def move(self, seen, moves, rng):
            given.append(seen)
            assert vars(self).setdefault("seat", seen.me) == seen.me
            return rng.choice(moves)

    game, given = deal(1, variant="jokers"), []
    game.play_out(Spy(), "club")
    assert game.winners and {seen.me for seen in given} == {0, 2}
    for seen in reversed(given):
        while len(game.view("Ann").events) > len(seen.events):
            game.take_back()
        assert seen == game.view(game.players[seen.me])


def test_it_enters_the_arena_and_its_games_are_kept(cli, tmp_path):
    score = cli(
        "arena", BOLD, "novice", "--games", 4, "--jobs", 1, "--save", tmp_path, "--json"
    ).json
    winners = [cli("check", file).out for file in sorted(tmp_path.iterdir())]
    ours = sum(
        f"{team} won" in out for team, out in zip(["Ann and Cat", "Bob and Dan"] * 2, winners)
    )
    assert f"# Bob: {BOLD}" in sorted(tmp_path.iterdir())[1].read_text()
    assert (score["bot"], len(winners), score["wins"]) == (BOLD, 4, ours)


def test_play_seats_it(cli, tmp_path):
    result = cli("play", "--bots", BOLD, "--seed", 1, "--save", tmp_path, stdin="declare best\n")
    assert result.code == 0 and "declared" in result.out


@pytest.mark.parametrize(
    ("bot", "words"),
    [
        ("bad:Raises", "raised ZeroDivisionError while moving (line 4 of bad.py)"),
        ("bad:Leaves", "raised SystemExit"),
        ("bad:Cheats", "chose 'guess Ann Ann.1 Q', which is not a legal move"),
        ("bad:Peeks", "this log does not hold"),
        ("bad:Mumbles", "declared, but the call has no rank for"),
        ("bad:Idle", "is not a bot"),
        ("bad:Missing", "AttributeError while being loaded"),
        ("nowhere:Bot", "No module named 'nowhere'"),
        ("clubb", "Did you mean club?"),
    ],
)
def test_one_that_raises_or_cheats_gets_a_clear_error(cli, tmp_path, monkeypatch, bot, words):
    (tmp_path / "bad.py").write_text(BAD_BOTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    result = cli("arena", bot, "random", "--games", 2, "--jobs", 1, "--json")
    assert result.code == 2 and words in result.json["error"]["message"]
