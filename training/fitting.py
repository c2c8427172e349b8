"""Fitting the policy model and the value network to the league's games."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from logic_solver.logic.advisor.company import TYPES
from logic_solver.logic.advisor.policy import OFFERS_RECALLED
from logic_solver.logic.advisor.value_network import INPUTS, ValueNetwork
from logic_solver.logic.advisor.weights import Weights
from logic_solver.logic.game.record import Phase
from training.league import GameData, Pick
from training.recording import UNTRAINED, Episode

_UNITS = 16
_STEPS, _BATCH = 10_000, 512
_LEARNING_RATE = 0.01  # at the first step; it falls linearly to 0
_L2_TO_ZERO = 8  # against a loss that is summed over all cases
_L2_TO_THE_OLD = 60  # the same, when fine-tuning
_LAMBDA = 0.7  # of TD(lambda)
_LONGEST_STEP = 0.15  # in the tempering: an early policy model is poor, and would swing it to 0
_PSEUDO_COUNT = 4  # offers: the weight of the prior on a declare rate
_HIGHEST_RATE = 0.98  # even a computer may not get its call in


class _L2Penalty(NamedTuple):
    strength: float
    toward: ValueNetwork


def trained_on(rounds: list[list[GameData]], before: Weights) -> Weights:
    """The other bots play alike in every round. The advisor is learnt from its last two."""
    everything = [game for games in rounds for game in games]
    latest = [game for games in (rounds[1:] or rounds)[-2:] for game in games]
    picks = [pick for game in everything for pick in game.picks if pick.player != "advisor"]
    picks += [pick for game in latest for pick in game.picks if pick.player == "advisor"]
    blank = UNTRAINED.policy
    policy = blank._replace(
        shows=_fit_softmax(picks, Phase.SHOW, blank.shows),
        guesses=_fit_softmax(picks, Phase.GUESS, blank.guesses),
        reveals=_fit_softmax(picks, Phase.REVEAL, blank.reveals),
        declare_rate=_fit_declare_rate(everything),
        tempering=_fit_tempering(rounds[-1], before.policy.tempering),
    )
    return Weights(policy, _fit_value([episode for game in latest for episode in game.episodes]))


def fine_tuned(before: Weights, episodes: list[Episode]) -> Weights:
    """The value network is kept near the one that played these games.

    An advisor steers toward positions that its network overrates, so a new network is always too
    hopeful. A small change corrects those errors without making new ones to exploit.
    """
    network = ValueNetwork(*(array.copy() for array in before.value))
    _train(network, episodes, _L2Penalty(_L2_TO_THE_OLD, before.value), np.random.default_rng(0))
    return replace(before, value=network)


def _fit_softmax(picks: list[Pick], kind: Phase, blank: np.ndarray) -> np.ndarray:
    """By type, the coefficients of greatest likelihood, under a slight L2 penalty."""
    by_type = blank.copy()
    for coefficients, player in zip(by_type, TYPES):
        own = [pick for pick in picks if (pick.player, pick.kind) == (player, kind)]
        if not own:
            continue
        # By pick, move and feature. Picks with fewer moves are padded with ones not on offer.
        size = len(coefficients)
        features = np.zeros((len(own), max(len(pick.features) for pick in own), size))
        on_offer = np.zeros(features.shape[:2])
        for number, pick in enumerate(own):
            features[number, : len(pick.features)] = pick.features - pick.features[pick.taken]
            on_offer[number, : len(pick.features)] = 1
        flat = features.reshape(-1, size)
        for _ in range(20):  # damped Newton's method
            chances = np.exp(features @ coefficients) * on_offer
            chances /= chances.sum(axis=1, keepdims=True)
            expected = np.einsum("pm,pmt->pt", chances, features)
            hessian = (flat.T * chances.ravel()) @ flat - expected.T @ expected
            step = np.linalg.solve(hessian + np.eye(size), expected.sum(axis=0) + coefficients)
            coefficients -= step / max(1, np.abs(step).max())
    return by_type


def _fit_declare_rate(games: list[GameData]) -> np.ndarray:
    asked, declared = np.zeros((2, *UNTRAINED.policy.declare_rate.shape))
    for offer in (offer for game in games for offer in game.safe_offers):
        let_pass = min(offer.let_pass, OFFERS_RECALLED)
        cell = offer.difficulty, let_pass, list(TYPES).index(offer.player)
        asked[cell] += 1
        declared[cell] += offer.declared
    # The prior is the rate at the offer before, capped at a half: an advisor that has let one offer
    # pass may not be looking.
    rate, prior = np.zeros_like(asked), 0.5
    for let_pass in range(OFFERS_RECALLED + 1):
        seen = declared[:, let_pass] + _PSEUDO_COUNT * prior
        rate[:, let_pass] = seen / (asked[:, let_pass] + _PSEUDO_COUNT)
        prior = np.minimum(rate[:, let_pass], 0.5)
    return np.minimum(rate, _HIGHEST_RATE)


def _fit_tempering(games: list[GameData], before: np.ndarray) -> np.ndarray:
    """One step of Newton's method from the exponents that these games were played with."""
    slope, curvature = np.zeros(2), np.ones(2)
    for gradient in (gradient for game in games for gradient in game.gradients):
        slope[int(gradient.told)] += gradient.slope
        curvature[int(gradient.told)] += gradient.curvature
    step = np.clip(slope / curvature, -_LONGEST_STEP, _LONGEST_STEP)
    return np.clip(before + step, 0, 1)


def _fit_value(episodes: list[Episode]) -> ValueNetwork:
    rng = np.random.default_rng(0)
    hidden = rng.normal(0, 0.2, (len(INPUTS), _UNITS))
    network = ValueNetwork(hidden, output=np.zeros(_UNITS + len(INPUTS)))
    zero = ValueNetwork(*map(np.zeros_like, network))
    _train(network, episodes, _L2Penalty(_L2_TO_ZERO, zero), rng)
    return network


def _train(
    network: ValueNetwork, episodes: list[Episode], penalty: _L2Penalty, rng: Generator
) -> None:
    """In place: first on the games' results, and then twice on lambda-returns."""
    inputs = np.concatenate([inputs for inputs, _ in episodes])
    targets = np.concatenate([np.full(len(inputs), float(won)) for inputs, won in episodes])
    for _ in range(3):
        _adam(network, inputs, targets, penalty, rng)
        returns = [_lambda_returns(network.win_chances(cases), won) for cases, won in episodes]
        targets = np.concatenate(returns)


def _lambda_returns(estimates: np.ndarray, won: bool) -> np.ndarray:
    """Leaning on the later estimates in a game takes much of the luck out of its result."""
    targets = [float(won)]
    for later in estimates[:0:-1]:
        targets.append(_LAMBDA * targets[-1] + (1 - _LAMBDA) * later)
    return np.array(targets[::-1])


def _adam(
    network: ValueNetwork,
    inputs: np.ndarray,
    targets: np.ndarray,
    penalty: _L2Penalty,
    rng: Generator,
) -> None:
    """Minibatch Adam on the log loss, in place."""
    moments = [(np.zeros_like(array), np.zeros_like(array)) for array in network]
    for step in range(_STEPS):
        batch = rng.integers(len(inputs), size=_BATCH)
        cases = inputs[batch]
        units, errors = np.tanh(cases @ network.hidden), network.win_chances(cases) - targets[batch]
        at_units = errors[:, None] * network.output[:_UNITS] * (1 - units * units)
        sums = [cases.T @ at_units, np.concatenate([errors @ units, errors @ cases])]
        rate = _LEARNING_RATE * (1 - step / _STEPS)
        for array, goal, total, (first, second) in zip(network, penalty.toward, sums, moments):
            gradient = total / _BATCH + penalty.strength / len(inputs) * (array - goal)
            first += 0.1 * (gradient - first)
            second += max(0.01, 1 / (step + 1)) * (gradient * gradient - second)
            array -= rate * first / (np.sqrt(second) + 1e-8)
