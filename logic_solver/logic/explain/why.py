"""Why a card must be what it is, or cannot be some rank, or can."""

from collections.abc import Sequence
from dataclasses import replace

from logic_solver.common.errors import EnginesDisagree
from logic_solver.common.explanation import Explanation, Step
from logic_solver.common.limits import Effort
from logic_solver.common.notation.spelling import RANK_NAMES
from logic_solver.common.notation.words import asking
from logic_solver.logic.engines.counter import count
from logic_solver.logic.engines.fitting import conflicting_lines
from logic_solver.logic.engines.tally import Tally
from logic_solver.logic.explain.deduction import Chain, reason, trim
from logic_solver.logic.explain.inferences import ANYTHING, Board, Candidates, Search, Told, follow
from logic_solver.logic.explain.narration import narrate, rank_words
from logic_solver.logic.game.ranks import (
    RankSet,
    how_many,
    includes,
    is_single,
    is_within,
    just,
    rank_set,
    without,
)
from logic_solver.logic.game.rules import SEATS
from logic_solver.logic.game.view import Fact, View
from logic_solver.logic.log.statements import read_position, read_rank
from logic_solver.logic.log.writer import write_card

# To try, not to tell. An onlooker's proof with jokers could take ten thousand, and seconds.
MOST_SUPPOSITIONS = 700


def explain_words(view: View, tally: Tally, typed: Sequence[str]) -> Explanation:
    """The explanation for a position and perhaps a rank, as a player typed them."""
    with asking("why", typed, f"why {view.setup.label(view.rules.hand)} 7") as words:
        position = read_position(words, view.setup)
        rank = read_rank(words, view.setup, position) if words else None
    return explain(view, tally, position, rank)


def explain(view: View, tally: Tally, position: int, rank: int | None = None) -> Explanation:
    label, possible = view.setup.label(position), rank_set(tally.odds(position))
    if rank is not None and not includes(possible, rank):
        others = without(ANYTHING, just(rank))
        return _prove(view, position, others, f"{label} cannot be {rank_words(just(rank))}.")
    if is_single(possible):
        return _prove(view, position, possible, f"{label} must be {rank_words(possible)}.")
    if rank is None:
        return _prove(view, position, possible, f"{label} can only be {rank_words(possible)}.")
    return _witness(view, position, rank)


def told(view: View) -> tuple[Candidates, Chain]:
    """The candidates that the rows leave, and a step for each line that narrows them further."""
    start = list(view.only(frozenset()).allowed)
    candidates = list(start)
    steps = []
    # The most telling first, since it makes others needless.
    for fact in sorted(view.facts, key=lambda fact: how_many(fact.ranks)):
        if not is_within(candidates[fact.position], fact.ranks):
            candidates[fact.position] &= fact.ranks
            steps.append(Told(fact.position, fact.ranks, fact.line))
    steps.sort(key=lambda step: step.line)
    return start, list(steps)


def _prove(view: View, position: int, within: RankSet, conclusion: str) -> Explanation:
    """The steps that show the card at `position` to be one of the ranks `within`."""

    def goal(candidates: Candidates) -> bool:
        return is_within(candidates[position], within)

    board = Board(view.setup)
    start, chain = told(view)
    if goal(start):
        if is_single(start[position]):
            text = f"Its row line gives it as {rank_words(start[position])}."
        else:
            text = "Nothing is ruled out."
        return Explanation(conclusion, (Step("log", text),))

    candidates = follow(board, start, chain)
    chain += reason(board, candidates, goal, position, Effort(MOST_SUPPOSITIONS))
    if not goal(candidates):
        chain.append(_search(view, position, without(candidates[position], within)))
    chain = trim(board, start, chain, goal)
    return Explanation(conclusion, tuple(narrate(board, start, chain)), _lines(chain))


def _search(view: View, position: int, ranks: RankSet) -> Search:
    """A step that rules out these ranks, where the human techniques have stalled."""
    lines = conflicting_lines(view, supposing=[Fact(0, position, ranks, public=False)])
    if lines is None:
        raise EnginesDisagree(f"they differ on what {view.setup.label(position)} can be")
    return Search(position, without(view.rules.deck, ranks), tuple(lines))


def _lines(chain: Chain) -> tuple[int, ...]:
    """The lines of the log that these steps rest on."""
    lines = set()
    for step in chain:
        if isinstance(step, Told):
            lines.add(step.line)
        elif isinstance(step, Search):
            lines.update(step.lines)
    return tuple(sorted(lines))


def _witness(view: View, position: int, rank: int) -> Explanation:
    """The likeliest layout that has this rank at this position."""
    setup = view.setup
    supposed = Fact(line=0, position=position, ranks=just(rank), public=False)
    layout = count(replace(view, facts=(*view.facts, supposed))).best
    rows = []
    for seat in SEATS:
        cards = [write_card(layout[p], setup.colours[p]) for p in view.rules.row(seat)]
        rows.append(Step("layout", " ".join([setup.players[seat], *cards])))
    return Explanation(
        f"{setup.label(position)} can be {rank_words(just(rank))}: this layout fits every line.",
        tuple(rows),
        layout={setup.label(p): RANK_NAMES[rank] for p, rank in enumerate(layout)},
    )
