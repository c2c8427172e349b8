"""How likely a log is, if every line of it is true.

The odds take no notice of which rank a player chose to guess. Here it counts a little, since people
guess near the truth, and seldom name a card that they can see. A log in which they all guess wildly
is more likely to have a slip in it.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import repeat
from operator import mul

from logic_solver.common.notation.spelling import JOKER
from logic_solver.logic.engines.graph import START, Graph, rough_graph
from logic_solver.logic.game.ranks import RankSet, includes, just, ranks_in, without
from logic_solver.logic.game.record import CardEvent, Event, FaceUp, Game, Guess, Reveal, Show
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
        self.setup, self.allowed, self._fits = setup, allowed, fits
        # By rank and position. The last entry is for the graph's "no card".
        self._fit_of = list(zip(*fits, repeat(1.0)))
        self.work = 0  # how many states have been counted

    @classmethod
    def of(cls, game: Game) -> "Evidence":
        return Testimony(game).evidence()

    def total(self) -> float:
        """The weight of all the layouts that fit. Only ratios of these mean anything."""
        if not all(self.allowed):
            return 0
        graph = rough_graph(self.setup, self.allowed)
        return self._behind(graph)[graph.goal] * tie_scale(self.setup.rules)

    def total_of(self, layout: Sequence[int]) -> float:
        """The share of `total` that comes from this one layout."""
        allowed = [ranks & just(rank) for ranks, rank in zip(self.allowed, layout)]
        return Evidence(self.setup, self._fits, allowed).total()

    def by_card(self) -> list[list[float]]:
        """By position and rank, the share of `total` that has that rank there."""
        rules = self.setup.rules
        weights = [[0.0] * (rules.top + 1) for _ in range(rules.size + 1)]
        if not all(self.allowed):
            return weights
        graph = rough_graph(self.setup, self.allowed)
        behind, ahead = self._behind(graph), {graph.goal: tie_scale(rules)}
        joker_fit = self._fit_of[JOKER]
        for rank, layer in reversed(graph.layers.items()):
            fit = self._fit_of[rank]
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
        joker_fit = self._fit_of[JOKER]
        for rank, layer in graph.layers.items():
            fit = self._fit_of[rank]
            for state, edges in layer.items():
                so_far = behind[state]
                for target, weight, first, second, jokers in edges:
                    arriving = so_far * weight * fit[first] * fit[second]
                    for joker in jokers:
                        arriving *= joker_fit[joker]
                    behind[target] += arriving
        return behind


class Testimony:
    """What the lines of a log say, read once for the many slips that change just one of them."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._said: dict[int, list[tuple[Event, RankSet, Fit]]] = defaultdict(list)  # by position
        for event in game.events:
            if isinstance(event, CardEvent):
                self._said[event.position].append((event, *said_by(event, game)))
        self._turned_up = {
            position: just(rank)
            for hand in game.showdown
            for position, rank in zip(game.setup.rules.row(hand.seat), hand.ranks)
        }
        self._guesses = list(_wrong_guesses(game))
        self._cards = [self._card(p, rank) for p, rank in enumerate(game.ranks)]

    def evidence(self, leaving_out: CardEvent | None = None) -> Evidence:
        cards = list(self._cards)
        if leaving_out:
            position = leaving_out.position
            cards[position] = self._card(position, self._game.ranks[position], leaving_out)
        return self._joined(self._game.setup, cards)

    def evidence_with_colours(self, setup: Setup) -> Evidence:
        """As if the same lines were about rows of these colours."""
        return self._joined(setup, self._cards)

    def _card(
        self, position: int, given: int | None, leaving_out: Event | None = None
    ) -> tuple[RankSet, Fit]:
        rules = self._game.setup.rules
        allowed = rules.deck if given is None else just(given)
        allowed &= self._turned_up.get(position, rules.deck)
        fit = _one_of(allowed, rules.top)
        for event, ranks, its_fit in self._said[position]:
            if event is not leaving_out and ranks != rules.deck:
                allowed &= ranks
                fit = tuple(map(mul, fit, its_fit))
        return allowed, fit

    def _joined(self, setup: Setup, cards: list[tuple[RankSet, Fit]]) -> Evidence:
        """A card is marked down if a guesser who could see it named it elsewhere."""
        allowed, fits, colours = [card[0] for card in cards], [c[1] for c in cards], setup.colours
        for guess, in_sight in self._guesses:
            rank = guess.rank
            for position in in_sight:
                fit = fits[position]
                if fit[rank] and colours[position] == colours[guess.position]:
                    fits[position] = (*fit[:rank], fit[rank] * _IN_SIGHT, *fit[rank + 1 :])
        return Evidence(setup, fits, allowed)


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
        or (
            game.me is not None
            and not game.showdown
            and rules.owner(event.position) in opponents(game.me)
        )
    )
    ranks = rules.deck if unseen else ranks_told(event, game)
    return ranks, _one_of(ranks, rules.top)


def _wrong_guesses(game: Game) -> Iterator[tuple[Guess, list[int]]]:
    """Each that names no joker, with the positions that its guesser could see."""
    rules = game.setup.rules
    in_sight = [set(rules.row(seat)) for seat in SEATS]
    for event in game.events:
        match event:
            case Show(position):
                in_sight[partner(rules.owner(position))].add(position)
            case Reveal(position) | FaceUp(position) | Guess(position=position, right=True):
                for seen in in_sight:
                    seen.add(position)
            case Guess(seat, _, rank) if rank != JOKER:
                yield event, list(in_sight[seat])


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
