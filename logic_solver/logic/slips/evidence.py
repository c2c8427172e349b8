"""How likely a log is, if every line of it is true.

The odds take no notice of which rank a player chose to guess. Here it counts a little, since people
guess near the truth, and seldom name a card that they can see. A log in which they all guess wildly
is more likely to have a slip in it.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from operator import mul

from logic_solver.common.notation.spelling import JOKER
from logic_solver.logic.engines.graph import START, Graph, build_graph
from logic_solver.logic.game.ranks import RankSet, includes, just, ranks_in, without
from logic_solver.logic.game.record import Declare, Event, Game, Guess, Reveal, Show
from logic_solver.logic.game.rules import SEATS, Rules, Setup, opponents, partner
from logic_solver.logic.game.view import ranks_told

# By the card's true rank: how likely that makes what the log says about it.
Fit = tuple[float, ...]

# How much likelier a guess is than a wild one, by how far it is from the truth.
_BY_DISTANCE = (24, 10, 5, 3, 2)
_WITH_A_JOKER = 5  # where just one of the two is a joker, and distance means nothing
_IN_SIGHT = 0.25  # how much rarer it is to guess a card that one can see


class Evidence:
    """What a log says about each position."""

    def __init__(self, setup: Setup, fits: Sequence[Fit], allowed: Sequence[RankSet]) -> None:
        self.setup, self.fits, self.allowed = setup, list(fits), list(allowed)
        self.work = 0  # how many states have been counted

    @classmethod
    def of(cls, game: Game, leaving_out: Event | None = None) -> "Evidence":
        rules = game.setup.rules
        allowed = [rules.deck if rank is None else just(rank) for rank in game.ranks]
        evidence = cls(game.setup, [_one_of(ranks, rules.top) for ranks in allowed], allowed)
        for event in game.events:
            if event is not leaving_out and not isinstance(event, Declare):
                evidence.add(event.position, *said_by(event, game))
        for position, rank in _cards_guessed_in_sight(game):
            fit = list(evidence.fits[position])
            fit[rank] *= _IN_SIGHT
            evidence.fits[position] = tuple(fit)
        return evidence

    def add(self, position: int, ranks: RankSet, fit: Fit) -> None:
        if ranks != self.setup.rules.deck:
            self.allowed[position] &= ranks
            self.fits[position] = tuple(map(mul, self.fits[position], fit))

    def total(self) -> float:
        """The weight of all the layouts that fit. Only ratios of these mean anything."""
        if not all(self.allowed):
            return 0
        graph = build_graph(self.setup, self.allowed, rough=True)
        return self._behind(graph)[graph.goal] * tie_scale(self.setup.rules)

    def total_of(self, layout: Sequence[int]) -> float:
        """The share of `total` that comes from this one layout."""
        allowed = [ranks & just(rank) for ranks, rank in zip(self.allowed, layout)]
        return Evidence(self.setup, self.fits, allowed).total()

    def by_card(self) -> list[list[float]]:
        """By position and rank, the share of `total` that has that rank there."""
        rules = self.setup.rules
        weights = [[0.0] * (rules.top + 1) for _ in range(rules.size + 1)]
        if not all(self.allowed):
            return weights
        graph = build_graph(self.setup, self.allowed, rough=True)
        behind, ahead = self._behind(graph), {graph.goal: tie_scale(rules)}
        joker_fit = self._fit_of(JOKER)
        for rank, layer in reversed(graph.layers.items()):
            fit = self._fit_of(rank)
            for state, edges in layer.items():
                onward = 0.0
                for target, weight, first, second, jokers in edges:
                    if beyond := ahead.get(target):
                        beyond *= weight * fit[first] * fit[second]
                        for joker in jokers:
                            beyond *= joker_fit[joker]
                        onward += beyond
                        through = behind[state] * beyond
                        weights[first][rank] += through
                        weights[second][rank] += through
                        for joker in jokers:
                            weights[joker][JOKER] += through
                ahead[state] = onward
        return weights

    def _behind(self, graph: Graph) -> dict[int, float]:
        """For each state, the weight of the paths that lead to it."""
        self.work += sum(map(len, graph.layers.values()))
        behind = defaultdict(float, {START: 1.0})
        joker_fit = self._fit_of(JOKER)
        for rank, layer in graph.layers.items():
            fit = self._fit_of(rank)
            for state, edges in layer.items():
                so_far = behind[state]
                for target, weight, first, second, jokers in edges:
                    arriving = so_far * weight * fit[first] * fit[second]
                    for joker in jokers:
                        arriving *= joker_fit[joker]
                    behind[target] += arriving
        return behind

    def _fit_of(self, rank: int) -> list[float]:
        """By position. The last entry is for the graph's "no card"."""
        return [fit[rank] for fit in self.fits] + [1.0]


def tie_scale(rules: Rules) -> float:
    """With free ties the graph doubles split ranks, where it should halve the others."""
    return 0.5**rules.top if rules.first_of_tie is None else 1.0


def said_by(event: Event, game: Game) -> tuple[RankSet, Fit]:
    """The ranks that an event leaves possible for its card, and how well each fits it."""
    rules = game.setup.rules
    if isinstance(event, Guess):
        ranks = just(event.rank) if event.right else without(rules.deck, just(event.rank))
        return ranks, _guess_fit(event.rank, ranks, rules.deck, rules.top)
    unseen = isinstance(event, Show) and (
        event.rank is None
        or (game.me is not None and rules.owner(event.position) in opponents(game.me))
    )
    ranks = rules.deck if unseen else ranks_told(event, game)
    return ranks, _one_of(ranks, rules.top)


def _cards_guessed_in_sight(game: Game) -> Iterator[tuple[int, int]]:
    """Each position and rank that would mean that a guesser had named a card they could see."""
    rules, colours = game.setup.rules, game.setup.colours
    in_sight = [set(rules.row(seat)) for seat in SEATS]
    for event in game.events:
        match event:
            case Show(position):
                in_sight[partner(rules.owner(position))].add(position)
            case Reveal(position) | Guess(position=position, right=True):
                for seen in in_sight:
                    seen.add(position)
            case Guess(seat, position, rank) if rank != JOKER:
                yield from ((p, rank) for p in in_sight[seat] if colours[p] == colours[position])


def weighed(weights: Iterable[float], fit: Fit) -> float:
    total: float = sum(map(mul, weights, fit))
    return total


@cache
def _one_of(ranks: RankSet, top: int) -> Fit:
    return tuple(float(includes(ranks, rank)) for rank in range(top + 1))


@cache
def _guess_fit(named: int, ranks: RankSet, deck: RankSet, top: int) -> Fit:
    """Scaled so that a guess made blindly fits as 1, which keeps a long log from rounding to 0."""
    fit = [0.0] * (top + 1)
    for truth in ranks_in(ranks):
        appeals = [_appeal(guess, truth) for guess in ranks_in(deck)]
        fit[truth] = _appeal(named, truth) * len(appeals) / sum(appeals)
    return tuple(fit)


def _appeal(guess: int, truth: int) -> float:
    if guess != truth and JOKER in (guess, truth):
        return _WITH_A_JOKER
    distance = abs(guess - truth)
    return _BY_DISTANCE[distance] if distance < len(_BY_DISTANCE) else 1
