import json
import os
import subprocess
import sys

import pytest

from benchmarks.audit import audit
from logic_solver import UsageError, parse
from logic_solver.logic.game.referee import opening
from logic_solver.logic.puzzles import making, search
from logic_solver.logic.puzzles.ids import decode, encode
from logic_solver.logic.puzzles.making import make_puzzles, open_puzzle
from logic_solver.logic.puzzles.search import Recipe
from logic_solver.terminal.prompts.solving import SolvingPrompt
from tests.games import EXAMPLES

LEVELS = ["easy", "medium", "hard", "expert"]


def made(cli, *flags):
    return cli("puzzle", "--json", *flags).json["puzzles"]


def example(level):
    log = (EXAMPLES / "puzzles" / f"{level}.logic").read_text()
    return log, log.split()[-1]


@pytest.mark.parametrize("variant", ["standard", "jokers"])
@pytest.mark.parametrize("level", LEVELS)
def test_a_seeded_sample_passes_the_audit_and_is_a_game_in_turn_order(cli, level, variant):
    [entry] = made(cli, "--level", level, "--variant", variant, "--seed", 1)
    assert entry["level"] == level and ("variant jokers" in entry["log"]) == (variant == "jokers")
    audit(entry)
    table = opening(game := parse(entry["log"]))
    for event in game.events:
        assert table == table.awaiting(event)
        table = table.after(event)


@pytest.mark.parametrize("level", LEVELS[:3])
def test_lean_puzzles_have_no_spare_clue(cli, level):
    [entry] = made(cli, "--level", level, "--lean", "--seed", 2)
    assert all(line.startswith("clue") for line in entry["log"].splitlines()[7:])
    audit(entry, lean=True)


@pytest.mark.parametrize("flags", [[], ["--lean"], ["--variant", "jokers", "--level", "easy"]])
def test_an_odds_puzzle_has_one_clearly_best_declaration(cli, flags):
    [entry] = made(cli, "--kind", "odds", "--seed", 3, *flags)
    audit(entry, lean="--lean" in flags)
    (_, best), (_, second), *_ = open_puzzle(entry["id"]).weighed_layouts
    assert float(best) == entry["win_probability"] and best >= 2 * second


@pytest.mark.parametrize("level", LEVELS)
def test_the_examples_open_from_their_ids(level):
    """These ids are released, so this must hold for ever."""
    log, puzzle_id = example(level)
    puzzle = open_puzzle(puzzle_id)
    assert (puzzle.game, puzzle.level, puzzle.id) == (parse(log), level, puzzle_id)


def test_an_id_forgives_case_and_lookalikes_and_catches_any_wrong_letter():
    _, puzzle_id = example("hard")
    sloppy = "l1 " + puzzle_id[3:].lower().replace("0", "o").replace("1", "l")
    assert encode(decode(sloppy)) == puzzle_id
    for at in range(3, len(puzzle_id)):
        with pytest.raises(UsageError):
            decode(puzzle_id[:at] + ("X" if puzzle_id[at] != "X" else "Y") + puzzle_id[at + 1 :])
    for junk in ("", "L1-", "L1-0", "L1-é", "L1-" + "Z" * 999, puzzle_id[:-4]):
        with pytest.raises(UsageError):
            open_puzzle(junk)


def test_an_id_that_spells_no_puzzle_is_refused():
    log, _ = example("easy")
    with pytest.raises(UsageError, match="no sound puzzle"):
        open_puzzle(encode(parse(log, at=8)))


def test_a_seed_gives_the_same_puzzles_in_any_process_and_on_any_number_of_cores(cli):
    flags = ["--level", "easy", "--seed", "5", "--count"]
    command = [sys.executable, "-m", "logic_solver", "puzzle", "--json", *flags, "4", "--jobs", "2"]
    other = subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONHASHSEED": "9"})
    puzzles = json.loads(other.stdout)["puzzles"]
    assert puzzles[:3] == made(cli, *flags, 3, "--jobs", 1)
    assert len({puzzle["id"] for puzzle in puzzles}) == 4


def test_the_daily_puzzle_depends_on_the_date_alone(cli):
    first, again, next_day = (made(cli, "--date", f"2026-01-0{day}") for day in (1, 1, 2))
    assert first == again != next_day
    assert cli("puzzle", "--daily", "--seed", 1).code == 2


def test_a_failure_is_reported_and_not_passed_off(cli, monkeypatch):
    monkeypatch.setattr(search, "DEALS", 1)
    result = cli("puzzle", "--level", "expert", "--seed", 1, "--json")
    assert (result.code, list(result.json)) == (4, ["error"])


def test_repeats_are_made_up_for(monkeypatch):
    real = making._make
    monkeypatch.setattr(
        making, "_make", lambda recipe, seed: real(recipe, seed.replace(" 1", " 0"))
    )
    assert len({puzzle.id for puzzle in make_puzzles(Recipe("easy"), "s", 3, jobs=1)}) == 3


def test_the_printed_puzzle_is_a_log(cli):
    log = cli("puzzle", "--level", "easy", "--seed", 1).out
    assert cli("declare", "-", stdin=log).code == 0


def test_solving_at_the_prompt(cli):
    puzzle = open_puzzle(example("easy")[1])
    solution = puzzle.to_dict()["solution"]
    first, *rest = map(puzzle.game.setup.label, puzzle.blanks)
    lines = [f"{first} {'A' if solution[first] != 'A' else 2}", "check", first, "check", "hint"]
    lines += [f"{card} {solution[card]}" for card in (first, *rest)]
    out = cli("puzzle", "--id", puzzle.id, "--solve", stdin="\n".join(lines)).out
    assert f"Wrong: {first}" in out and f"{len(rest) + 1} to go" in out and "must be" in out
    assert out.endswith("Solved!\n")
    assert cli("puzzle", "--id", puzzle.id, "--solve", stdin="give up").out.count("must be") > len(
        rest
    )


def test_an_odds_puzzle_is_solved_by_rows_and_a_chance():
    solving = SolvingPrompt(puzzle := next(make_puzzles(Recipe("easy", kind="odds"), "1")))
    layout, chance = puzzle.weighed_layouts[0]
    for seat in (1, 2, 3):
        solving.handle(" ".join(["abcd"[seat], *map(str, layout[6 * seat : 6 * seat + 6])]))
    assert "not its chance" in solving.handle("chance 1%").text.plain
    assert solving.handle(f"chance {chance}").text.plain == "Solved!"


@pytest.mark.parametrize("level", LEVELS[:3])
def test_a_seed_gives_the_same_puzzle_as_on_the_machine_that_pinned_it(level):
    assert next(make_puzzles(Recipe(level), "7")).id == example(level)[1]
