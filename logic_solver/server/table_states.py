"""A hosted table as one viewer may see it. Nothing else about a deal is sent to a page."""

from collections import Counter

from logic_solver.app.hosting import HostedDeal
from logic_solver.common.notation.spelling import RANK_NAMES
from logic_solver.server.boards import board_json, chances_json, event_json
from logic_solver.server.refusals import Json
from logic_solver.server.rooms import Viewer
from logic_solver.server.seating import Seating


def chairs_json(seating: Seating, watchers: Counter[Viewer], wins: Counter[str]) -> list[Json]:
    return [
        {
            "name": chair.name,
            "bot": chair.bot,
            "is_a_person": chair.key is not None,
            "here": watchers[number] > 0,
            "wins": wins[chair.name or ""],
        }
        for number, chair in enumerate(seating.chairs)
    ]


def deal_json(deal: HostedDeal, seat: int | None, with_odds: bool) -> Json:
    table, known, hand = deal.play.table, None, []
    if seat is not None and deal.laying_out:
        hand = [
            {"rank": rank, "name": RANK_NAMES[rank], "colour": colour.word}
            for rank, colour in deal.hand(seat)
        ]
    elif seat is not None and with_odds and not deal.play.over:
        known = deal.knowledge(seat)
    return {
        "board": board_json(table, seat, deal.cards(seat, known)),
        "chances": chances_json(known) if known else None,
        "offers": [offer.to_dict() for offer in deal.offers(seat)],
        "events": [event_json(event, table.setup) for event in deal.events(seat)],
        "laying_out": sorted(deal.laying_out),
        "hand": hand,
        "spoon": deal.spoon,
    }
