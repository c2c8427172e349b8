"""Logic's cards, as the activities tell them."""

from logic_solver.app.state import CardState
from logic_solver.common.card_status import CardStatus
from logic_solver.common.notation.spelling import RANK_NAMES
from logic_solver.logic.answers import Analysis
from logic_solver.logic.game.in_play import GameInPlay
from logic_solver.logic.game.view import View


def cards_with_odds(analysis: Analysis) -> tuple[CardState, ...]:
    """With all that can be deduced."""
    cards = []
    for position, (name, card) in enumerate(analysis.cards.items()):
        rank = analysis.settled(position)
        answer = None if rank is None else RANK_NAMES[rank]
        cards.append(CardState(name, card.colour, analysis.status(position), answer, card.odds))
    return tuple(cards)


def cards_as_told(view: View, known: dict[int, int]) -> tuple[CardState, ...]:
    """With just the `known` ranks, for a player who is to do their own thinking."""
    cards = []
    for position, colour in enumerate(view.setup.colours):
        name = view.setup.label(position)
        if position in known:
            status = view.how_seen(position) or CardStatus.SHOWN
            cards.append(CardState(name, colour.word, status, RANK_NAMES[known[position]]))
        else:
            cards.append(CardState(name, colour.word, CardStatus.UNKNOWN))
    return tuple(cards)


def ranks_seen(play: GameInPlay, viewer: int | None) -> dict[int, int]:
    """By position."""
    if play.over:  # at the showdown every card is turned up
        return dict(enumerate(play.layout))
    private = [] if viewer is None else play.table.seen_by(viewer)
    return {position: play.layout[position] for position in sorted({*private, *play.table.face_up})}
