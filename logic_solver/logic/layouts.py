"""The layouts that fit a log, for a user to look through."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from logic_solver.common.display import Block, Displayed, Grid, as_rows
from logic_solver.common.notation.spelling import RANK_NAMES
from logic_solver.common.notation.wording import long_odds, percent
from logic_solver.common.results import JsonResult
from logic_solver.logic.answers import Analysis, analyse, check_consistent, check_trust
from logic_solver.logic.engines.paths import Paths
from logic_solver.logic.game.record import Game
from logic_solver.logic.game.rules import Setup, partner
from logic_solver.logic.game.view import find_viewer, view_of

_NAME_OF_DIGIT = {f"{rank:x}": name for rank, name in enumerate(RANK_NAMES)}


@dataclass(frozen=True)
class Layout(JsonResult, Displayed):
    """One way that the cards could lie: a rank for each position, keyed like `Bob.4`."""

    ranks: dict[str, str]
    probability: float

    def _blocks(self) -> Iterator[Block]:
        yield f"Chance: {chance_in_words(self)}"
        yield as_rows(self.ranks)


def chance_in_words(layout: Layout) -> str:
    return "100%" if layout.probability == 1 else long_odds(layout.probability)


def paths_of(game: Game, viewer: str | None = None, trust: float = 0) -> Paths:
    """With the checks of `analyse`: of the whole log, and by CP-SAT if one layout is left."""
    check_trust(trust)
    paths = Paths(view_of(game, find_viewer(game, viewer)), trust)
    if paths.layouts <= 1:
        analyse(game, viewer)
    elif game.holds_secrets_from(paths.view.viewer):
        check_consistent(game)
    return paths


def likeliest_first(paths: Paths) -> Iterator[Layout]:
    labels = labels_in(paths.view.setup)
    for layout, weight in paths.likeliest_first():
        yield Layout(spelt(layout, labels), weight / paths.total)


def drawn(paths: Paths, number: int, seed: int | None) -> Iterator[Layout]:
    """A sample, with the chance of each layout in it."""
    labels = labels_in(paths.view.setup)
    rows, chances = paths.sample(number, seed)
    for ranks, chance in zip(rows.tolist(), chances.tolist()):
        yield Layout(dict(zip(labels, map(RANK_NAMES.__getitem__, ranks))), chance)


def labels_in(setup: Setup) -> list[str]:
    return [setup.label(position) for position in range(setup.rules.size)]


def spelt(layout: int, labels: Sequence[str]) -> dict[str, str]:
    return dict(zip(labels, map(_NAME_OF_DIGIT.__getitem__, f"{layout:0{len(labels)}x}")))


def side_by_side(layouts: Sequence[Layout]) -> Grid:
    """A column for each, and a line for each card on which they differ."""
    differing = [card for card in layouts[0].ranks if len({e.ranks[card] for e in layouts}) > 1]
    return [
        ["Chance", *(each.probability for each in layouts)],
        *([card, *(each.ranks[card] for each in layouts)] for card in differing),
    ]


def how_to_tell_apart(analysis: Analysis) -> str:
    """The guess whose outcome is nearest to even, and of those the likeliest to be right."""
    view, tally = analysis.view, analysis.tally
    ours = () if view.viewer is None else (view.viewer, partner(view.viewer))
    guesses = [
        (abs(2 * weight - tally.total), -weight, position, rank)
        for position in analysis.in_doubt
        if view.rules.owner(position) not in ours
        for rank, weight in enumerate(tally.weights[position])
        if weight
    ]
    if not guesses:
        return "They differ only in your partner's cards, so no guess tells them apart."
    _, _, position, rank = min(guesses)
    guess = f"{RANK_NAMES[rank]} for {view.setup.label(position)}"
    return f"To tell them apart, guess {guess}: right {percent(tally.odds(position)[rank])}."
