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
from logic_solver.pile_games.piles import Count, Piles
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
        return {
            "game": self.game,
            "viewer": self.viewer,
            "layouts": self.layouts,
            "cards": {card: {"odds": dict(where.odds)} for card, where in self.cards.items()},
            "answers": {section.key: _plain_rows(section) for section in self.sections},
        }


def _plain_rows(section: Section) -> dict[str, dict[str, float | str]]:
    """With floats for fractions, which JSON lacks."""

    def plain(value: Fraction | str) -> float | str:
        return value if isinstance(value, str) else float(value)

    return {
        label: {column: plain(value) for column, value in row.items()}
        for label, row in section.rows.items()
    }


def parse_piles(kind: type[PileGame], text: str, at: int | None = None) -> PileGame:
    """The game after line `at`, checked to be legal and consistent."""
    try:
        game = read_pile_game(kind, text, at)
        if not count(game.piles).layouts:
            raise contradiction(game.piles)
    except Contradiction as error:
        lines = read_log(kind, text).up_to(at, keeping=SETUP)
        error.remedies = tuple(repairs(kind, lines, error.lines))
        raise
    return game


def check_question(game: PileGame, viewer: str | None, trust: float) -> None:
    if trust:
        raise UsageError(f"trust makes no sense for {game.name.title()}")
    if viewer is not None and seats_called(viewer, game.players) != [game.me]:
        raise UsageError(f"a {game.name} log answers only for its owner, {game.players[game.me]}")


def pile_odds(game: PileGame, engine: str = "auto", limits: Limits | None = None) -> PileOdds:
    viewer = game.players[game.me]
    if not any(game.held):  # between deals
        return PileOdds(game.name, viewer, layouts=1, cards={}, sections=[])
    counted = _count_by_cpsat(game.piles, limits) if engine == "cpsat" else count(game.piles)
    cards = {
        card: Whereabouts({holder: ways / counted.layouts for holder, ways in holders.items()})
        for card, holders in counted.holding.items()
    }
    return PileOdds(game.name, viewer, counted.layouts, cards, game.sections(counted))


def _count_by_cpsat(piles: Piles, limits: Limits | None) -> Count:
    from logic_solver.pile_games.engines.cpsat import MOST_LAYOUTS, enumerate_piles

    layouts = count(piles).layouts
    if layouts > MOST_LAYOUTS:
        cause = f"{layouts:,} layouts are too many to visit: the limit is {MOST_LAYOUTS:,}"
        raise GaveUp(cause, fix="Use the default engine.")
    return enumerate_piles(piles, limits)
