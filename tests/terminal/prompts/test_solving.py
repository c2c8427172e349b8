"""Solving a puzzle at the prompt."""

from logic_solver.logic.puzzles.making import make_puzzles, open_puzzle
from logic_solver.logic.puzzles.search import Recipe
from logic_solver.terminal.prompts.solving import SolvingPrompt
from tests.logic.puzzles.examples import example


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
