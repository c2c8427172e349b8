"""Questions, layouts and samples, against `odds` on the same position and against P."""

from collections.abc import Iterator
from itertools import islice
from random import Random
from statistics import mean

from benchmarks.speed.positions import KINDS, OPENING, Kind
from benchmarks.speed.race import lap, timed
from benchmarks.speed.targets import row
from logic_solver import ask, layouts, odds, sample


def question(kind: Kind, seed: int, parts: int) -> str:
    """Of every sort of part, about cards that are in doubt."""
    rng, cards = Random(seed), odds(kind.game(seed), kind.viewer).cards
    in_doubt = [card for card in cards if len(cards[card].odds) > 1] or list(cards)
    words = []
    for card, other in (rng.choices(in_doubt, k=2) for _ in range(parts)):
        rank, name = rng.choice(list(cards[card].odds)), card.rpartition(".")[0]
        sorts = [f"{card} is {rank}", f"{card} is not {rank}", f"{card} > {other}"]
        words += [rng.choice(["and", "or"]), rng.choice([*sorts, f"{name} has {rank}"])]
    return " ".join(words[1:])


def _times(kind: Kind, seed: int) -> list[float]:
    """Each gets a fresh game, so that none gains from the work of another."""
    four, eight = question(kind, seed, 4), question(kind, seed, 8)
    work = [
        lambda game: odds(game, kind.viewer, as_written=True),
        lambda game: ask(game, four, kind.viewer),
        lambda game: list(islice(layouts(game, kind.viewer), 100)),
        lambda game: ask(game, eight, kind.viewer),
    ]
    games = [kind.game(seed) for _ in work]
    return [timed(lambda do=do, game=game: do(game)) for do, game in zip(work, games)]


def rows(positions: int) -> Iterator[str]:
    _times(OPENING, -1), sample(OPENING.game(-1), 1)  # for the imports
    times = {kind: [_times(kind, seed) for seed in range(positions)] for kind in KINDS}
    means = {kind: list(map(mean, zip(*each))) for kind, each in times.items()}
    for column, work, target in ((1, "a question of four parts", 10), (2, "100 layouts", 5)):
        ratios = {kind: each[column] / each[0] for kind, each in means.items()}
        worst = max(ratios, key=ratios.get)
        measured = f"{min(ratios.values()):.1f} to {ratios[worst]:.1f} x `odds`"
        figure = f"{means[worst][column] * 1000:.3g} ms"
        yield row(
            f"{work} (worst: {worst})", figure, measured, f"{target} x", ratios[worst] <= target
        )
    slowest = max(each[3] for of_kind in times.values() for each in of_kind)
    yield f"| the slowest question of eight parts | {slowest:.2f} s | | | |"

    p = mean(lap("plain CP-SAT", OPENING, seed, 600).seconds for seed in range(positions))
    for kind in (OPENING, OPENING._replace(variant="jokers")):
        games = [kind.game(seed) for seed in range(positions)]
        took = mean(timed(lambda game=game: sample(game, 100_000, seed=0)) for game in games)
        figures = f"{took * 1000:.3g} ms", f"P / {p / took:.1f}"
        yield row(f"100,000 samples, {kind}", *figures, "P / 4", took <= p / 4)
