"""Faults that show in the row lines alone, with no search."""

from itertools import combinations

from logic_solver.common.errors import Contradiction
from logic_solver.common.notation.spelling import JOKER
from logic_solver.logic.game.record import Game
from logic_solver.logic.game.rules import SEATS, Colour, card_name


def check_rows(game: Game) -> None:
    """Raise Contradiction if the rows plainly cannot have come from the deck."""
    _check_colours(game)
    _check_copies(game)
    for seat in SEATS:
        check_order(game, seat)


def _check_colours(game: Game) -> None:
    setup, top = game.setup, game.setup.rules.top
    if min(setup.jokers_by_colour) < 0:
        red, black = (setup.colours.count(colour) for colour in Colour)
        jokers = " and two jokers" if setup.rules.jokers else ""
        too_few = "black" if red > black else "red"
        raise Contradiction(
            f"the rows have {red} red and {black} black cards, "
            f"but the deck has {top} of each colour{jokers}",
            game.row_lines,
            f"Look for a {too_few} card typed in the other colour.",
        )


def _check_copies(game: Game) -> None:
    setup = game.setup
    places: dict[tuple[int, Colour], list[int]] = {}
    for position, (rank, colour) in enumerate(zip(game.ranks, setup.colours)):
        if rank is not None:
            places.setdefault((rank, colour), []).append(position)
    for (rank, colour), positions in places.items():
        if rank == JOKER:
            room = setup.jokers_lying(colour)
            if len(positions) > room:
                raise Contradiction(
                    f"the colours leave room for {room} {colour.word} jokers, not {len(positions)}",
                    game.row_lines,
                    "Check the colours.",
                )
        elif len(positions) > 1:
            first, second = positions[:2]
            raise Contradiction(
                f"the {card_name(rank, colour)} is at both "
                f"{setup.label(first)} and {setup.label(second)}",
                [game.row_lines[setup.rules.owner(p)] for p in (first, second)],
                "The deck has one of each card.",
            )


def check_order(game: Game, seat: int) -> None:
    setup, rules = game.setup, game.setup.rules
    # Unknown cards (None) and jokers (0) are in order wherever they lie.
    cards = [(rank, setup.colours[p]) for p in rules.row(seat) if (rank := game.ranks[p])]
    for first, second in combinations(cards, 2):
        if not rules.in_order(first, second):
            (first_rank, _), (second_rank, second_colour) = first, second
            if first_rank == second_rank:
                rule = f"ties go {second_colour.word} first"
            else:
                rule = f"rows run {rules.direction}"
            raise Contradiction(
                f"{setup.players[seat]}'s row is out of order: {rule}, "
                f"but the {card_name(*first)} comes before the {card_name(*second)}",
                [game.row_lines[seat]],
                "Type every row from the same end.",
            )
