"""The table as the pages draw it, and the answers to questions about it."""

from collections.abc import Sequence
from functools import partial

from logic_solver.app.puzzle_json import deck_json
from logic_solver.app.state import CardState
from logic_solver.common.errors import UsageError
from logic_solver.logic.advisor.advisor import Advisor
from logic_solver.logic.advisor.company import STRANGERS, Company
from logic_solver.logic.answers import Analysis
from logic_solver.logic.explain.why import explain
from logic_solver.logic.game.moves import check_position, check_rank
from logic_solver.logic.game.record import (
    CardEvent,
    Declare,
    Event,
    FaceUp,
    Guess,
    Missed,
    Reveal,
    Show,
)
from logic_solver.logic.game.referee import Table
from logic_solver.logic.game.rules import Setup, partner
from logic_solver.logic.log.writer import write_event
from logic_solver.logic.slips.questions import a_rank
from logic_solver.server.refusals import Json, field, one_of, optional
from logic_solver.server.thinking import Thinker


def board_json(table: Table, me: int | None, cards: Sequence[CardState]) -> Json:
    return deck_json(table.setup.rules) | {
        "players": list(table.setup.players),
        "me": me,
        "cards": [card.to_dict() for card in cards],
        "shown": sorted(table.shown - table.face_up),
        "actor": None if table.ending else table.actor,
        "phase": table.phase.value,
        "due": table.state_of_play(),
        "winners": list(table.winners),
    }


def chances_json(analysis: Analysis) -> Json:
    """`best` is the likeliest layout, by position."""
    tally = analysis.tally
    return {
        "verdict": analysis.verdict,
        "layouts": tally.layouts,
        "chance": tally.best_chance,
        "best": list(tally.best),
    }


def event_json(event: Event, setup: Setup) -> Json:
    position = event.position if isinstance(event, CardEvent) else None
    return {"text": _in_a_sentence(event, setup), "position": position}


def _in_a_sentence(event: Event, setup: Setup) -> str:
    names, owner = setup.players, setup.rules.owner
    match event:
        case Show(position, rank):
            seat = owner(position)
            shown = f"{names[seat]} showed {setup.label(position)} to {names[partner(seat)]}"
            return f"{shown}." if rank is None else f"{shown}: {a_rank(rank)}."
        case Guess(seat, position, rank, right):
            outcome = "right" if right else "wrong"
            return f"{names[seat]} guessed {a_rank(rank)} for {setup.label(position)}: {outcome}."
        case Reveal(position, rank):
            return f"{names[owner(position)]} turned up {setup.label(position)}, {a_rank(rank)}."
        case FaceUp(position, rank):
            return f"{setup.label(position)} lies face up, and is {a_rank(rank)}."
        case Missed(kind, seat):
            return f"{names[seat]}'s {kind.value} went unseen." if kind else "A move went unseen."
        case Declare(seat, won, miscalled):
            about = "" if miscalled is None else f" about {setup.label(miscalled)}"
            return f"{names[seat]} declared, and was {'right' if won else 'wrong'}{about}."
        case _:
            return write_event(event, setup)


async def answer(
    question: Json, analysis: Analysis, thinker: Thinker, company: Company = STRANGERS
) -> Json:
    """To `why` about a card, or to a request for advice."""
    if one_of(question, "about", ("why", "advice")) == "why":
        position, rank = field(question, "position", int), optional(question, "rank", int)
        check_position(analysis.view.setup, position)
        if rank is not None:
            check_rank(analysis.view.setup, rank)
        proof = await thinker.think(partial(explain, analysis.view, analysis.tally, position, rank))
        return proof.to_dict()
    if analysis.view.viewer is None:
        raise UsageError("this log is no one player's, so there is nobody to advise")
    decision = optional(question, "decision", str)
    return await thinker.think(partial(_advice, analysis, company, decision))


def _advice(analysis: Analysis, company: Company, decision: str | None) -> Json:
    return Advisor(analysis, company=company).advice(decision).to_dict()
