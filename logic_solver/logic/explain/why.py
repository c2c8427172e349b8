"""Why a card must be what it is, or cannot be some rank, or can."""

from collections.abc import Sequence
from dataclasses import replace

from logic_solver.common.errors import EnginesDisagree
from logic_solver.common.explanation import Explanation, Step
from logic_solver.common.notation.spelling import RANK_NAMES
from logic_solver.common.notation.words import asking
from logic_solver.logic.engines.counter import count
from logic_solver.logic.engines.tally import Tally
from logic_solver.logic.explain.deduction import Chain, reason, trim
from logic_solver.logic.explain.inferences import Board, Candidates, Search, Told, follow
from logic_solver.logic.explain.narration import narrate, rank_words
from logic_solver.logic.game.ranks import RankSet, rank_set
from logic_solver.logic.game.rules import SEATS
from logic_solver.logic.game.view import Fact, View
from logic_solver.logic.log.statements import read_position, read_rank
from logic_solver.logic.log.writer import write_card


def explain_words(view: View, tally: Tally, typed: Sequence[str]) -> Explanation:
    """The explanation for a position and perhaps a rank, as a player typed them."""
    with asking("why", typed, f"why {view.setup.label(view.rules.hand)} 7") as words:
        position = read_position(words, view.setup)
        rank = read_rank(words, view.setup, position) if words else None
    return explain(view, tally, position, rank)


def explain(view: View, tally: Tally, position: int, rank: int | None = None) -> Explanation:
    label, possible = view.setup.label(position), rank_set(tally.odds(position))
    if rank is not None and not possible >> rank & 1:
        return _prove(view, position, ~(1 << rank), f"{label} cannot be {rank_words(1 << rank)}.")
    if possible.bit_count() == 1:
        return _prove(view, position, possible, f"{label} must be {rank_words(possible)}.")
    if rank is None:
        return _prove(view, position, possible, f"{label} can only be {rank_words(possible)}.")
    return _witness(view, position, rank)


def told(view: View) -> tuple[Candidates, Chain]:
    """The options that the rows leave, and a step for each line that narrows them further."""
    start = list(view.only(frozenset()).allowed)
    options, chain = list(start), Chain()
    # The most telling first, since it makes others needless.
    for fact in sorted(view.facts, key=lambda fact: fact.ranks.bit_count()):
        if options[fact.position] & ~fact.ranks:
            options[fact.position] &= fact.ranks
            chain.append(Told(fact.position, fact.ranks, fact.line))
    return start, sorted(chain, key=lambda step: _lines([step]))


def _prove(view: View, position: int, within: RankSet, conclusion: str) -> Explanation:
    def goal(options: Candidates) -> bool:
        return not options[position] & ~within

    board = Board(view.setup)
    start, chain = told(view)
    if goal(start):
        given = start[position].bit_count() == 1
        text = f"Its row line gives it as {rank_words(start[position])}."
        return Explanation(conclusion, (Step("log", text if given else "Nothing is ruled out."),))

    options = follow(board, start, chain)
    chain += reason(board, options, goal, position)
    if not goal(options):
        chain.append(_search(view, position, options[position] & ~within))
    chain = trim(board, start, chain, goal)
    return Explanation(conclusion, tuple(narrate(board, start, chain)), _lines(chain))


def _search(view: View, position: int, ranks: RankSet) -> Search:
    """A step that rules out these ranks, where the human rules have stalled."""
    from logic_solver.logic.engines.model import switched_model

    model = switched_model(view)
    model.model.add_bool_or(model.one_of(position, ranks))
    lines = model.conflict()
    if lines is None:
        raise EnginesDisagree(f"they differ on what {view.setup.label(position)} can be")
    return Search(position, view.rules.deck & ~ranks, tuple(lines))


def _lines(chain: Chain) -> tuple[int, ...]:
    lines = {step.line for step in chain if isinstance(step, Told)}
    lines.update(line for step in chain if isinstance(step, Search) for line in step.lines)
    return tuple(sorted(lines))


def _witness(view: View, position: int, rank: int) -> Explanation:
    setup = view.setup
    layout = count(replace(view, facts=(*view.facts, Fact(0, position, 1 << rank, False)))).best
    cards = list(map(write_card, layout, setup.colours))
    rows = [
        Step("layout", " ".join([setup.players[seat], *(cards[p] for p in view.rules.row(seat))]))
        for seat in SEATS
    ]
    return Explanation(
        f"{setup.label(position)} can be {rank_words(1 << rank)}: this layout fits every line.",
        tuple(rows),
        layout={setup.label(p): RANK_NAMES[rank] for p, rank in enumerate(layout)},
    )
