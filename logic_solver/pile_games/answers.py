"""A pile game read and checked, and its odds."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from logic_solver.common.errors import (
    Contradiction,
    GaveUp,
    UsageError,
)
from logic_solver.common.limits import Limits
from logic_solver.common.notation.words import seats_called
from logic_solver.pile_games.cards import Card
from logic_solver.pile_games.conflicts import contradiction, repairs
from logic_solver.pile_games.engines.counter import count
from logic_solver.pile_games.game import PileGame, Section
from logic_solver.pile_games.reader import SETUP, read_log, read_pile_game


@dataclass(frozen=True)
class Whereabouts:
    odds: dict[str, float]  # by possible holder


@dataclass(frozen=True)
class PileOdds:
    """Who holds each hidden card, and the answers to the game's own questions."""

    game: str
    viewer: str
    layouts: int
    cards: dict[Card, Whereabouts] = field(repr=False)
    sections: list[Section] = field(repr=False)

    def to_dict(self) -> dict[str, Any]:
        def plain(value: Fraction | str) -> float | str:
            return value if isinstance(value, str) else float(value)

        answers = {
            key: {
                row: {column: plain(v) for column, v in cells.items()}
                for row, cells in rows.items()
            }
            for key, _, rows in self.sections
        }
        cards = {card: {"odds": dict(where.odds)} for card, where in self.cards.items()}
        heading = {"game": self.game, "viewer": self.viewer, "layouts": self.layouts}
        return heading | {"cards": cards, "answers": answers}


def parse_piles(kind: type[PileGame], text: str, at: int | None = None) -> PileGame:
    """The game after line `at`, checked to be legal and consistent."""
    try:
        game = read_pile_game(kind, text, at)
        if not count(game.piles).layouts:
            raise contradiction(game.piles)
    except Contradiction as error:
        lines = read_log(kind, text).up_to(at, keeping=SETUP)
        error.repairs = tuple(repairs(kind, lines, error.lines))
        raise
    return game


def check_question(game: PileGame, viewer: str | None, trust: float) -> None:
    if trust:
        raise UsageError(f"trust makes no sense for {game.name.title()}")
    if viewer is not None and seats_called(viewer, game.players) != [game.me]:
        raise UsageError(f"a {game.name} log answers only for its owner, {game.players[game.me]}")


def pile_odds(game: PileGame, engine: str = "auto", limits: Limits | None = None) -> PileOdds:
    if not any(game.held):  # between deals
        return PileOdds(game.name, game.players[game.me], 1, {}, [])
    if engine == "cpsat":
        from logic_solver.pile_games.engines.cpsat import MOST, enumerate_piles

        if (layouts := count(game.piles).layouts) > MOST:
            cause = f"{layouts:,} layouts are too many to visit: the limit is {MOST:,}"
            raise GaveUp(cause, fix="Use the default engine.")
        counted = enumerate_piles(game.piles, limits)
    else:
        counted = count(game.piles)
    cards = {
        card: Whereabouts({holder: n / counted.layouts for holder, n in holders.items()})
        for card, holders in counted.holding.items()
    }
    return PileOdds(
        game.name, game.players[game.me], counted.layouts, cards, game.sections(counted)
    )
