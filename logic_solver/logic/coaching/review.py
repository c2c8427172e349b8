"""The review of one game, put together."""

from logic_solver.common.errors import UsageError
from logic_solver.logic.advisor.company import STRANGERS, Company
from logic_solver.logic.answers import analyse
from logic_solver.logic.coaching.choices import choices_of
from logic_solver.logic.coaching.declaring import ending_of, passed_up_by
from logic_solver.logic.coaching.deductions import could_have_known
from logic_solver.logic.coaching.findings import Review
from logic_solver.logic.coaching.fortunes import by_side, turns_of
from logic_solver.logic.coaching.recollection import Recollection
from logic_solver.logic.coaching.turning_point import Retrospect
from logic_solver.logic.game.record import Game
from logic_solver.logic.game.rules import SEATS
from logic_solver.logic.game.view import find_viewer

_COSTLIEST_TOLD = 5
_BEST_TOLD = 3


def review_game(
    game: Game, viewer: str | None = None, trust: float = 0, company: Company = STRANGERS
) -> Review:
    """Of the viewer, or else of all whose rows are given, each taken to be in this `company`."""
    analysis = analyse(game, viewer, trust=trust)  # refuses a bad log or a bad question
    players = [Recollection(game, seat, trust, company) for seat in _seats_to_review(game, viewer)]
    choices = {player: list(choices_of(player)) for player in players}
    in_order = sorted((c for own in choices.values() for c in own), key=lambda c: c.line)

    costly = [remark for choice in in_order if (remark := choice.criticism())]
    good = [praise for choice in in_order if (praise := choice.praise())]
    costliest = sorted(costly, key=lambda remark: -remark.cost)[:_COSTLIEST_TOLD]
    known = [card for player in players for card in could_have_known(player, choices[player])]
    passed_up = sorted((c for p in players for c in passed_up_by(p)), key=lambda call: call.line)
    ending = next(filter(None, map(ending_of, players)), None)
    turns = turns_of(players)
    anyone_safe = any(player.first_safe is not None for player in players)
    return Review(
        first_safe={
            p.name: None if p.first_safe is None else p.line(p.first_safe) for p in players
        },
        declaration=ending,
        impossible_guesses=[choice.impossibility() for choice in in_order if choice.is_impossible],
        costliest=costliest,
        turns=list(turns.values()),
        best=sorted(good, key=lambda praise: -praise.gain)[:_BEST_TOLD],
        passed_up=passed_up,
        could_have_known=sorted(known, key=lambda card: card.line),
        turning_point=Retrospect(players, turns, ending, passed_up, costliest).turning_point(),
        sides={side: [p.name for p in partners] for side, partners in by_side(players).items()},
        won_by=players[0].won_by,
        suspicions=list(analysis.warnings) if anyone_safe else [],
    )


def _seats_to_review(game: Game, viewer: str | None) -> list[int]:
    only = find_viewer(game, viewer)
    seats = [seat for seat in SEATS if game.holds_hand(seat) and only in (None, seat)]
    if not seats or (only is None and game.me is not None and len(seats) == 1):
        raise UsageError("there is no player to review", fix="The log must hold a player's row.")
    return seats
