"""Puzzles as one web page that needs no network, and prints with the solutions at the back."""

from collections.abc import Iterable, Sequence
from html import escape
from importlib.resources import files

from logic_solver.common.explanation import Step
from logic_solver.common.notation.spelling import RANK_NAMES
from logic_solver.logic.game.ranks import ranks_in, without
from logic_solver.logic.game.rules import SEATS
from logic_solver.logic.puzzles.puzzle import Puzzle
from logic_solver.logic.puzzles.solution import worked_solution
from logic_solver.logic.puzzles.wording import rules_in_brief, story


def booklet(puzzles: Sequence[Puzzle]) -> str:
    style, script = (
        files(__package__).joinpath(f"booklet.{kind}").read_text("utf-8") for kind in ("css", "js")
    )
    numbered = list(enumerate(puzzles, 1))
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>Logic puzzles</title>
<style>{style}</style>
{"".join(_puzzle(*entry) for entry in numbered)}
<div class="solutions"><h1>Solutions</h1>{"".join(_solution(*entry) for entry in numbered)}</div>
<script>{script}</script>
</html>
"""


def _puzzle(number: int, puzzle: Puzzle) -> str:
    ranks = [RANK_NAMES[rank] for rank in ranks_in(puzzle.game.setup.rules.deck)]
    keys = "".join(f'<button data-rank="{rank}">{rank}</button>' for rank in ranks)
    told = "".join(f'<li value="{line}">{escape(text)}</li>' for line, text in story(puzzle))
    chance = ""
    if puzzle.kind == "odds":
        chance = (
            f'<label class="chance">Its chance: <input placeholder="2/3 or 67%" size="10" '
            f'data-chance="{puzzle.analysis.tally.best_chance}"></label>'
        )
    return f"""
<section class="puzzle" data-number="{number}" data-id="{puzzle.id}">
<h1>Puzzle {number} <span>{puzzle.level}</span></h1>
<p>{escape(puzzle.task)}</p>
<div class="board">{_rows(puzzle, solved=False)}
<p class="key"><b class="up">face up</b> <b class="own">yours</b> <b class="shown">shown to you</b>
<strong>Rows run {puzzle.game.setup.rules.direction.replace("-", " ")}.</strong></p>
{chance}
<div class="keypad">{keys}<button data-action="erase" aria-label="Erase">⌫</button></div>
<div class="actions">
<button data-action="pencil" aria-pressed="false">Pencil</button>
<button data-action="hint">Hint</button>
<button data-action="check">Check</button>
<button data-action="give-up">Give up</button>
</div>
<div class="message" role="status">Tap a card, then a rank.</div></div>
<div class="facts"><h2>What you have seen, by line of the log</h2><ol class="story">{told}</ol>
<p class="small">Red cards lie sideways. {escape(rules_in_brief(puzzle))}</p>
<p class="small id">{puzzle.id}</p></div>
</section>"""


def _rows(puzzle: Puzzle, solved: bool) -> str:
    setup = puzzle.game.setup
    places = "".join(f'<span class="place">{place + 1}</span>' for place in range(setup.rules.hand))
    rows = "".join(
        f'<span class="name">{escape(setup.players[seat])}</span>'
        + "".join(_card(puzzle, position, solved) for position in setup.rules.row(seat))
        for seat in SEATS
    )
    return f'<div class="table" style="--hand:{setup.rules.hand}"><span></span>{places}{rows}</div>'


def _card(puzzle: Puzzle, position: int, solved: bool) -> str:
    view, rank = puzzle.analysis.view, RANK_NAMES[puzzle.analysis.tally.best[position]]
    colour, label = view.setup.colours[position], escape(view.setup.label(position))
    suit = f"<i>{'♥♠'[colour]}\ufe0e</i>"
    if position in puzzle.blanks and not solved:
        denied = " ".join(
            RANK_NAMES[r] for r in ranks_in(without(view.rules.deck, view.allowed[position]))
        )
        return (
            f'<button class="slot" data-card="{label}" data-answer="{rank}" '
            f'aria-label="{label}, {colour.word}"><span class="card {colour.word} blank">'
            f"<b></b>{suit}</span><s>{denied}</s><small></small></button>"
        )
    if position in view.table.face_up:
        how = "up"
    elif position in puzzle.blanks:
        how = "blank"
    else:
        how = "own" if view.rules.owner(position) == view.viewer else "shown"
    card = f'<span class="card {colour.word} {how}"><b>{rank}</b>{suit}</span>'
    return f'<span class="slot">{card}</span>'


def _solution(number: int, puzzle: Puzzle) -> str:
    label = puzzle.game.setup.label
    hints = "".join(
        f'<div class="hint" data-card="{"" if position is None else escape(label(position))}">'
        f'<h3 data-puzzle="{number}">{escape(explanation.conclusion)}</h3>'
        f"{_steps(explanation.steps)}</div>"
        for position, explanation in worked_solution(puzzle)
    )
    return (
        f'\n<section class="solution" id="solution-{number}"><h2>Puzzle {number}</h2>'
        f'<div class="columns">{_rows(puzzle, solved=True)}{hints}</div></section>'
    )


def _steps(steps: Iterable[Step]) -> str:
    items = "".join(
        f"<li><em>{escape(step.rule)}</em> {escape(step.text)}{_steps(step.steps)}</li>"
        for step in steps
    )
    return f"<ul>{items}</ul>" if items else ""
