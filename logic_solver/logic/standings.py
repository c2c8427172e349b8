"""Who has won how often over many games, by player and by partnership."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from logic_solver.common.notation.spelling import fold
from logic_solver.common.results import JsonResult
from logic_solver.logic.game.record import Game
from logic_solver.logic.game.rules import SEATS, opponents, partner
from logic_solver.logic.same_game import declaration_in, repeats_among


@dataclass(frozen=True)
class Placing:
    """A line of the standings, for one name or two. Equal records share a `place`."""

    place: int
    names: list[str]
    games: int
    won: int
    lost: int
    declared: int
    declared_right: int


@dataclass(frozen=True)
class Standings(JsonResult):
    games: int  # those that were finished
    players: list[Placing]
    partnerships: list[Placing]
    unfinished: list[str]  # their files
    repeats: dict[str, str]  # for each further log of a game, the one that is counted


class _Showing(NamedTuple):
    """How one game went for a player or a partnership."""

    won: bool
    declared: bool


class Outcome(NamedTuple):
    """All that the standings need of a finished game."""

    players: Sequence[str]
    declarer: int
    winners: tuple[int, ...]


def outcome_of(game: Game | None) -> Outcome | None:
    if not (game and (call := declaration_in(game))):
        return None
    winners = (call.seat, partner(call.seat)) if call.won else opponents(call.seat)
    return Outcome(game.setup.players, call.seat, winners)


def standings_of(games: Mapping[str, Game | None]) -> Standings:
    """`games` are legal, and by file, with None for a log that stops before the first move."""
    outcomes = {file: outcome_of(game) for file, game in games.items()}
    return standings_from(outcomes, repeats_among(games))


def standings_from(outcomes: Mapping[str, Outcome | None], repeats: dict[str, str]) -> Standings:
    counted = {file: outcome for file, outcome in outcomes.items() if file not in repeats}
    finished = [outcome for outcome in counted.values() if outcome]
    spelling = usual_spellings(name for outcome in finished for name in outcome.players)

    def placings(entrants: Sequence[Sequence[int]]) -> list[Placing]:
        showings = defaultdict(list)
        for players, declarer, winners in finished:
            for seats in entrants:
                keys = sorted(fold(players[seat]) for seat in seats)
                showing = _Showing(seats[0] in winners, declarer in seats)
                showings[tuple(spelling[key] for key in keys)].append(showing)
        return list(_ranked(showings))

    return Standings(
        games=len(finished),
        players=placings([[seat] for seat in SEATS]),
        partnerships=placings([[seat, partner(seat)] for seat in (0, 1)]),
        unfinished=[file for file, outcome in counted.items() if not outcome],
        repeats=repeats,
    )


def usual_spellings(names: Iterable[str]) -> dict[str, str]:
    """For each folded name, the way it is most often written; of equals, the first."""
    spelling: dict[str, str] = {}
    for name, _ in Counter(names).most_common():
        spelling.setdefault(fold(name), name)
    return spelling


def _ranked(showings: Mapping[tuple[str, ...], list[_Showing]]) -> Iterator[Placing]:
    """Most wins first, and then fewest losses."""

    def merit(names: tuple[str, ...]) -> tuple[int, int]:
        won = sum(showing.won for showing in showings[names])
        return -won, len(showings[names]) - won

    in_order = sorted(showings, key=lambda names: (merit(names), [fold(name) for name in names]))
    places: dict[tuple[int, int], int] = {}
    for number, names in enumerate(in_order, 1):
        games = showings[names]
        wins = [showing for showing in games if showing.won]
        yield Placing(
            place=places.setdefault(merit(names), number),
            names=list(names),
            games=len(games),
            won=len(wins),
            lost=len(games) - len(wins),
            declared=sum(showing.declared for showing in games),
            declared_right=sum(showing.declared for showing in wins),
        )
