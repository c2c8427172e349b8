"""Is the advice true among human-like bots? Run: python -m benchmarks.strength.advised

One player takes the top advice, with three bots. It makes no gamble, but notes each that it was
advised to make. So one game shows both what following the advice and what never gambling would
have won, and what came of its estimates. They are taken at each offer with up to 400 layouts left,
and at one in three before that.
"""

import argparse
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import permutations, product
from math import sqrt
from random import Random
from statistics import mean, stdev
from typing import NamedTuple

from benchmarks.strength.fourth_family import FOURTH_FAMILY
from logic_solver.common.parallel import on_all_cores
from logic_solver.logic.advisor.company import Company, PlayerLevel
from logic_solver.logic.advisor.lookahead import Lookahead
from logic_solver.logic.bots.bots import BOTS, call_of
from logic_solver.logic.bots.match import play_out
from logic_solver.logic.engines.counter import count
from logic_solver.logic.game.dealer import deal
from logic_solver.logic.game.in_play import true_layout
from logic_solver.logic.game.moves import Call, Move
from logic_solver.logic.game.record import Phase
from logic_solver.logic.game.referee import replay
from logic_solver.logic.game.rules import SEATS, Layout, Rules, partner
from logic_solver.logic.game.view import View
from training.bots.second_family import SECOND_FAMILY
from training.bots.third_family import THIRD_FAMILY
from training.league import HUMAN_LEVELS
from training.recording import is_skipped

_PLAYERS = BOTS | SECOND_FAMILY | THIRD_FAMILY | FOURTH_FAMILY
_ENOUGH_CASES = 100
_BANDS = 5


class Others(NamedTuple):
    """The bots at the advised player's table, and what the advisor is told when it is told."""

    opponents: str
    partner: str
    told: Company

    @property
    def name(self) -> str:
        if self.partner == self.opponents:
            return self.opponents
        return f"{self.opponents} opponents, {self.partner} partner"


def _alike(bots: Iterable[str], levels: Iterable[PlayerLevel] = HUMAN_LEVELS) -> list[Others]:
    return [Others(bot, bot, Company(level, level)) for bot, level in zip(bots, levels)]


_FAMILIES = {
    "first": _alike(HUMAN_LEVELS),
    "second": _alike(SECOND_FAMILY),
    "third": _alike(THIRD_FAMILY),
    "fourth": _alike(FOURTH_FAMILY),
    "mixed": [Others(*levels, Company(*levels)) for levels in permutations(HUMAN_LEVELS, 2)],
    "equals": _alike(["advisor"], ["advisor"]),
}


class Offer(NamedTuple):
    waiting: float
    gambling: float
    call_is_right: bool
    advised: bool  # to gamble


class Case(NamedTuple):
    kind: str
    said: float
    won: bool


class Result(NamedTuple):
    following: bool
    never_gambling: bool
    gambled: bool
    cases: list[Case]


@dataclass
class Advised:
    company: Company
    truth: Layout  # only to mark its calls
    offers: list[Offer] = field(default_factory=list)
    _latest: Lookahead | None = None

    def move(self, view: View, rng: Random) -> Move:
        lookahead = self._lookahead(view)
        if view.table.phase is Phase.DECLARE:
            return call_of(lookahead.gamble.layout, view)
        return lookahead.options_for_a_person(view.table.phase)[0].move

    def declaration(self, view: View) -> Call | None:
        lookahead = self._lookahead(view)
        if lookahead.tally.layouts == 1:
            return call_of(lookahead.tally.best, view)
        is_forced = view.table.must_declare(view.viewer)
        if not (is_forced or is_skipped(view, lookahead.tally.layouts)):
            layout, chance, _ = lookahead.gamble
            waiting, advised = lookahead.chance_by_waiting, lookahead.would_declare()
            self.offers.append(Offer(waiting, chance, layout == self.truth, advised))
        return None

    def _lookahead(self, view: View) -> Lookahead:
        if self._latest is None or self._latest.view != view:
            self._latest = Lookahead(view, count(view), company=self.company)
        return self._latest


def play(others: Others, is_told: bool, jokers: bool, seed: int, number: int) -> Result:
    rng = Random(f"advised {seed} {others.name} {number}")
    dealt, seat = deal(Rules.usual(jokers), rng), number % 4
    advised = Advised(others.told if is_told else Company(), true_layout(dealt))
    my_side = {seat: advised, partner(seat): _PLAYERS[others.partner]}
    bots = [my_side.get(each, _PLAYERS[others.opponents]) for each in SEATS]
    never_gambling = seat in replay(play_out(dealt, bots, rng)).winners

    # A player who follows the advice hears it up to the first gamble, and no further.
    gambles = [number for number, offer in enumerate(advised.offers) if offer.advised]
    heard = advised.offers[: gambles[0] + 1] if gambles else advised.offers
    results = [advised.offers[number].call_is_right for number in gambles]
    following = results[0] if results else never_gambling
    after_passing_it_up = results[1] if len(results) > 1 else never_gambling
    cases = []
    for offer in heard:
        waited = after_passing_it_up if offer.advised else following
        cases.append(Case("waiting", offer.waiting, waited))
        cases.append(Case("a gamble", offer.gambling, offer.call_is_right))
    return Result(following, never_gambling, bool(gambles), cases)


class Band(NamedTuple):
    name: str
    cases: int
    said: float
    won: float
    reach: float  # of the 95% interval for `won - said`, since cases from one game go together


def bands(results: Sequence[Result]) -> Iterator[Band]:
    for kind in ("waiting", "a gamble"):
        for band in range(_BANDS):
            by_game = [
                [case for case in result.cases if case.kind == kind and _band_of(case) == band]
                for result in results
            ]
            cases = [case for game in by_game for case in game]
            if len(cases) >= _ENOUGH_CASES:
                said, won = mean(c.said for c in cases), mean(c.won for c in cases)
                errors = [sum(c.won - c.said - (won - said) for c in game) for game in by_game]
                reach = 1.96 * sqrt(sum(error * error for error in errors)) / len(cases)
                name = f"{kind}, {band * 100 // _BANDS} to {(band + 1) * 100 // _BANDS}"
                yield Band(name, len(cases), said, won, reach)


def _band_of(case: Case) -> int:
    return min(int(case.said * _BANDS), _BANDS - 1)


def summary(name: str, results: Sequence[Result]) -> str:
    gains = [result.following - result.never_gambling for result in results]
    reach = 1.96 * stdev(gains) / sqrt(len(gains))
    figures = [
        name,
        f"{mean(result.following for result in results):.1%}",
        f"{mean(result.never_gambling for result in results):.1%}",
        f"{100 * mean(gains):+.1f} ± {100 * reach:.1f}",
        f"{mean(result.gambled for result in results):.0%}",
    ]
    if worst := max(bands(results), key=lambda band: abs(band.won - band.said), default=None):
        figures.append(f"{_error(worst)} ({worst.name}; {worst.cases:,} cases)")
    return f"| {' | '.join(figures)} |"


def _error(band: Band) -> str:
    return f"{100 * (band.won - band.said):+.1f} ± {100 * band.reach:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="for each line")
    parser.add_argument("--seed", type=int, default=2028)
    parser.add_argument("--jokers", action="store_true")
    parser.add_argument("--bands", action="store_true", help="print every band, not just the worst")
    parser.add_argument("--families", nargs="+", choices=_FAMILIES, default=list(_FAMILIES))
    parser.add_argument("--only", choices=("told", "untold"))
    options = parser.parse_args()

    def report(name: str, results: list[Result]) -> None:
        print(summary(name, results), flush=True)
        for band in bands(results) if options.bands else ():
            print(f"    {band.name}: {band.cases:,} cases, said {band.said:.1%}, {_error(band)}")

    print("| The other three | Following | Never gambling | Gain | Gambles | Worst band |")
    print("|---|--:|--:|--:|--:|---|")
    hows = [options.only] if options.only else ["told", "untold"]
    for family, how in product(options.families, hows):
        pooled = []
        for others in _FAMILIES[family]:
            game = partial(play, others, how == "told", options.jokers, options.seed)
            results = list(on_all_cores(game, range(options.games)))
            report(f"{others.name}, {how}", results)
            pooled += results
        if len(pooled) > options.games:
            report(f"{family} family, {how}", pooled)


if __name__ == "__main__":
    main()
