"""Train the advisor from nothing, on a league of bots. Run: python -m benchmarks.train --write

Each round plays games with what the last one learnt. In the first, even-odds stands in for the
advisor. Later rounds change only the evaluator. Some refine it, and the last polish it, first among
people and then by sparring with itself.
"""

import argparse
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from benchmarks.league import Notes, Pick, league_game, polishing_game, refining_game, sparring_game
from benchmarks.watched import BLANK, Run
from logic_solver.common.parallel import on_all_cores
from logic_solver.logic.advisor.company import TYPES
from logic_solver.logic.advisor.outlook import INPUTS, outlook
from logic_solver.logic.advisor.reading import OFFERS_RECALLED
from logic_solver.logic.advisor.training import TRAINING_FILE, Training
from logic_solver.logic.game.record import Phase

_UNITS = 16
_STEPS, _BATCH = 10_000, 512
_PULL_TO_ZERO = 8  # on the evaluator's weights, against a loss that is summed over all cases
_PULL_TO_THE_OLD = 60  # the same, when they are refined
_TRUST_IN_THE_END = 0.7  # of a case's target; the rest is the estimate at the next offer
_LONGEST_STEP = 0.15  # in the heed: early likings are poor, and would swing it to 0
_FEW_CASES = 4  # what is expected of a player's alertness counts as this many cases
_SUREST = 0.98  # even a computer may not get its call in


class Round(NamedTuple):
    """Of those that change only the evaluator."""

    kind_of_game: Callable[[Training, str, int], list[Run]]
    games: int


class _Pull(NamedTuple):
    strength: float
    toward: list[np.ndarray]  # the hidden weights, and the output's


def fit_likings(picks: list[Pick], kind: Phase, blank: np.ndarray) -> np.ndarray:
    """By type, the likings under which its picks are likeliest, with a slight pull toward 0."""
    likings = blank.copy()
    for liking, player in zip(likings, TYPES):
        own = [pick for pick in picks if (pick.player, pick.kind) == (player, kind)]
        if not own:
            continue
        # By pick, move and trait. Picks with fewer moves are padded with ones not on offer.
        traits = np.zeros((len(own), max(len(pick.traits) for pick in own), len(liking)))
        on_offer = np.zeros(traits.shape[:2])
        for number, pick in enumerate(own):
            traits[number, : len(pick.traits)] = pick.traits - pick.traits[pick.taken]
            on_offer[number, : len(pick.traits)] = 1
        flat = traits.reshape(-1, len(liking))
        for _ in range(20):  # Newton's method, with no long steps
            chances = np.exp(traits @ liking) * on_offer
            chances /= chances.sum(axis=1, keepdims=True)
            expected = np.einsum("pm,pmt->pt", chances, traits)
            curvature = (flat.T * chances.ravel()) @ flat - expected.T @ expected
            step = np.linalg.solve(curvature + np.eye(len(liking)), expected.sum(axis=0) + liking)
            liking -= step / max(1, np.abs(step).max())
    return likings


def fit_alertness(games: list[Notes]) -> np.ndarray:
    asked, declared = np.zeros((2, *BLANK.alertness.shape))
    for offer in (offer for game in games for offer in game.safe_offers):
        let_pass = min(offer.let_pass, OFFERS_RECALLED)
        cell = offer.difficulty, let_pass, list(TYPES).index(offer.player)
        asked[cell] += 1
        declared[cell] += offer.declared
    # With few cases to go by, it is as at the offer before, but no better than even: an advisor
    # that has let one offer pass may not be looking.
    alertness, expected = np.zeros_like(asked), 0.5
    for let_pass in range(OFFERS_RECALLED + 1):
        seen = declared[:, let_pass] + _FEW_CASES * expected
        alertness[:, let_pass] = seen / (asked[:, let_pass] + _FEW_CASES)
        expected = np.minimum(alertness[:, let_pass], 0.5)
    return np.minimum(alertness, _SUREST)


def fit_heed(games: list[Notes], before: np.ndarray) -> np.ndarray:
    """One step of Newton's method from the heed that these games were played with."""
    slope, curvature = np.zeros(2), np.ones(2)
    for heeding in (heeding for game in games for heeding in game.heedings):
        slope[int(heeding.told)] += heeding.slope
        curvature[int(heeding.told)] += heeding.curvature
    step = np.clip(slope / curvature, -_LONGEST_STEP, _LONGEST_STEP)
    return np.clip(before + step, 0, 1)


def fit_evaluator(training: Training, runs: list[Run]) -> Training:
    rng = np.random.default_rng(0)
    hidden, output = rng.normal(0, 0.2, (INPUTS, _UNITS)), np.zeros(_UNITS + INPUTS)
    pull = _Pull(_PULL_TO_ZERO, [np.zeros_like(hidden), np.zeros_like(output)])
    return _fitted(replace(training, hidden=hidden, output=output), runs, pull, rng)


def refined(before: Training, runs: list[Run]) -> Training:
    """The evaluator is kept near the one that played these games.

    An advisor seeks out the positions that its evaluator likes too well, so a new evaluator is
    always too hopeful. A small change can mend that without leaving new faults to seek out.
    """
    start = replace(before, hidden=before.hidden.copy(), output=before.output.copy())
    pull = _Pull(_PULL_TO_THE_OLD, [before.hidden, before.output])
    return _fitted(start, runs, pull, np.random.default_rng(0))


def _fitted(training: Training, runs: list[Run], pull: _Pull, rng: Generator) -> Training:
    inputs = np.concatenate([inputs for inputs, _ in runs])
    targets = np.concatenate([np.full(len(inputs), float(won)) for inputs, won in runs])
    for _ in range(3):
        _descend(training, inputs, targets, pull, rng)
        targets = np.concatenate([_targets(outlook(run, training), won) for run, won in runs])
    return training


def _targets(estimates: np.ndarray, won: bool) -> np.ndarray:
    """Leaning on the later estimates in a game takes much of the luck out of its result."""
    targets = [float(won)]
    for later in estimates[:0:-1]:
        targets.append(_TRUST_IN_THE_END * targets[-1] + (1 - _TRUST_IN_THE_END) * later)
    return np.array(targets[::-1])


def _descend(
    training: Training, inputs: np.ndarray, targets: np.ndarray, pull: _Pull, rng: Generator
) -> None:
    """Adam on the log loss, a batch at a time. It changes the evaluator's weights in place."""
    weights = [training.hidden, training.output]
    speeds, spreads = [np.zeros_like(w) for w in weights], [np.zeros_like(w) for w in weights]
    for step in range(_STEPS):
        batch = rng.integers(len(inputs), size=_BATCH)
        cases = inputs[batch]
        units, errors = np.tanh(cases @ training.hidden), outlook(cases, training) - targets[batch]
        at_units = errors[:, None] * training.output[:_UNITS] * (1 - units * units)
        sums = [cases.T @ at_units, np.concatenate([errors @ units, errors @ cases])]
        for weight, goal, total, speed, spread in zip(weights, pull.toward, sums, speeds, spreads):
            slope = total / _BATCH + pull.strength / len(inputs) * (weight - goal)
            speed += 0.1 * (slope - speed)
            spread += max(0.01, 1 / (step + 1)) * (slope * slope - spread)
            weight -= 0.01 * (1 - step / _STEPS) * speed / (np.sqrt(spread) + 1e-8)


def trained_on(rounds: list[list[Notes]], before: Training) -> Training:
    """People play alike in every round. The advisor is learnt from the last two, if it played."""
    everything = [game for games in rounds for game in games]
    latest = [game for games in (rounds[1:] or rounds)[-2:] for game in games]
    picks = [pick for game in everything for pick in game.picks if pick.player != "advisor"]
    picks += [pick for game in latest for pick in game.picks if pick.player == "advisor"]
    training = replace(
        BLANK,
        shows=fit_likings(picks, Phase.SHOW, BLANK.shows),
        guesses=fit_likings(picks, Phase.GUESS, BLANK.guesses),
        reveals=fit_likings(picks, Phase.REVEAL, BLANK.reveals),
        alertness=fit_alertness(everything),
        heed=fit_heed(rounds[-1], before.heed),
    )
    return fit_evaluator(training, [run for game in latest for run in game.runs])


def learn(sizes: list[int], seed: int) -> Training:
    """The rounds that learn everything afresh."""
    training, rounds = None, []
    for number, size in enumerate(sizes, 1):
        play = partial(league_game, training, f"{seed} {number}")
        rounds.append(list(on_all_cores(play, range(size))))
        if training:
            _report(number, training, [run for game in rounds[-1] for run in game.runs])
        training = trained_on(rounds, training or BLANK)
    return _as_saved(training)


def refine(learnt: Training, rounds: list[Round], seed: int, first_round: int) -> Training:
    """After each round, `learnt` is refined anew, on the games of all these rounds so far."""
    training, so_far = learnt, []
    for number, (kind_of_game, size) in enumerate(rounds, first_round):
        play = partial(kind_of_game, training, f"{seed} {number}")
        runs = [run for game in on_all_cores(play, range(size)) for run in game]
        _report(number, training, runs)
        so_far += runs
        training = _as_saved(refined(learnt, so_far))
    return training


def _as_saved(training: Training) -> Training:
    """Rounded, so that what is refined is what would be shipped."""
    return Training.from_json(training.to_json())


def _report(number: int, training: Training, runs: list[Run]) -> None:
    said = np.concatenate([outlook(inputs, training) for inputs, _ in runs])
    won = np.concatenate([np.full(len(inputs), won) for inputs, won in runs])
    error, by_the_mean = np.mean((said - won) ** 2), np.var(won)
    print(f"round {number}: mean squared error {error:.4f}, against {by_the_mean:.4f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_rounds = partial(parser.add_argument, type=int, metavar="N", help="games, round by round")
    add_rounds("--games", nargs="+", default=[300, 500, 1000, 3000, 4000])
    add_rounds("--refine", nargs="*", default=[6000] * 3)
    add_rounds("--polish", nargs="*", default=[11000] * 3)
    add_rounds("--spar", nargs="*", default=[3000] * 2)
    parser.add_argument("--seed", type=int, default=101)
    parser.add_argument("--write", type=Path, nargs="?", const=TRAINING_FILE, metavar="FILE")
    options = parser.parse_args()
    refining = [Round(refining_game, size) for size in options.refine]
    polishing = [Round(polishing_game, size) for size in options.polish]
    sparring = [Round(sparring_game, size) for size in options.spar]

    training, next_round = learn(options.games, options.seed), len(options.games) + 1
    for rounds in (refining, polishing + sparring):
        training = refine(training, rounds, options.seed, next_round)
        next_round += len(rounds)
    if options.write:
        options.write.write_text(training.to_json(), encoding="utf-8")


if __name__ == "__main__":
    main()
