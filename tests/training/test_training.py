"""The script that trains the advisor."""

import subprocess
import sys
from dataclasses import replace
from itertools import product
from pathlib import Path
from random import Random

import numpy as np
import pytest

from logic_solver.logic.advisor.company import STRANGERS, Company
from logic_solver.logic.advisor.weights import Weights, shipped_weights
from tests.sizes import slow, two_sizes
from training import __main__ as command
from training import fitting
from training.league import league_game, refining_game, varied_company
from training.recording import UNTRAINED


def numbers(model):
    return [array.tolist() for array in model]


@pytest.fixture
def train(monkeypatch, tmp_path):
    """Runs the command, with few steps and in this process, and reads what it wrote."""
    monkeypatch.setattr(fitting, "_STEPS", 20)
    monkeypatch.setattr(command, "on_all_cores", map)

    def written(flags):
        file = tmp_path / "weights.json"
        monkeypatch.setattr(sys, "argv", ["training", *flags.split(), str(file)])
        command.main()
        return Weights.from_json(file.read_text(encoding="utf-8"))

    return written


@two_sizes("played", 1, 3)
def test_a_few_league_games_give_usable_weights(monkeypatch, played):
    monkeypatch.setattr(fitting, "_STEPS", 200)
    shipped = shipped_weights()
    games = [league_game(shipped, "test", number) for number in range(played)]
    weights = fitting.trained_on([games], UNTRAINED)
    for array, like in zip([*weights.policy, *weights.value], [*shipped.policy, *shipped.value]):
        assert array.shape == like.shape
        assert array.any() and np.isfinite(array).all()
    assert weights.policy.prior.tolist() == shipped.policy.prior.tolist()


@slow
def test_fine_tuning_moves_the_estimates_toward_the_results_and_changes_nothing_else(monkeypatch):
    monkeypatch.setattr(fitting, "_STEPS", 200)
    before = shipped_weights()
    as_it_was = before.to_json()
    episodes = [episode for number in range(3) for episode in refining_game(before, "test", number)]
    inputs = np.concatenate([inputs for inputs, _ in episodes])

    def tuned_as_if(won):
        return fitting.fine_tuned(before, [(inputs, won) for inputs, _ in episodes])

    gloomy, hopeful = tuned_as_if(False), tuned_as_if(True)
    low, middle, high = (w.value.win_chances(inputs).mean() for w in (gloomy, before, hopeful))
    assert low < middle < high
    assert replace(gloomy, value=before.value).to_json() == as_it_was
    assert before.to_json() == as_it_was


@slow
def test_polishing_and_sparring_change_the_value_network_and_nothing_else(train):
    refined = train("--games 2 --refine 1 --polish --spar --write")
    for more in ("--polish 2 --spar", "--polish --spar 1"):
        changed = train(f"--games 2 --refine 1 {more} --write")
        assert numbers(changed.value) != numbers(refined.value)
        assert numbers(changed.policy) == numbers(refined.policy)


@slow
def test_the_command_in_the_weights_file_makes_the_same_file_again(train):
    first = train("--seed 7 --games 2 1 --refine 1 --polish --spar --write")
    again = train(first.provenance["command"].removeprefix("python -m training"))
    assert again.to_json() == first.to_json()


def test_refining_games_seat_every_pair_of_levels_often_and_strangers_too():
    told = [varied_company(Random(seed)) for seed in range(1500)]
    for levels in product(("novice", "club", "expert"), repeat=2):
        assert told.count(Company(*levels)) > 30
    assert told.count(STRANGERS) > 200


def test_the_fourth_family_is_kept_out_of_training():
    code = "import sys, training.__main__; print(*sys.modules)"
    root = Path(command.__file__).parents[1]
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=root, text=True).split()
    assert "training.bots.third_family" in loaded
    assert not [module for module in loaded if module.startswith("benchmarks")]
