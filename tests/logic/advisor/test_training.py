"""The script that trains the advisor."""

import subprocess
import sys
from dataclasses import fields, replace
from itertools import product
from pathlib import Path
from random import Random

import numpy as np

from benchmarks import train
from benchmarks.league import league_game, refining_game, varied_company
from benchmarks.watched import BLANK
from logic_solver.logic.advisor.company import STRANGERS, Company
from logic_solver.logic.advisor.outlook import outlook
from logic_solver.logic.advisor.training import Training, shipped_training


def test_a_few_league_games_give_the_same_usable_weights_each_time(monkeypatch):
    monkeypatch.setattr(train, "_STEPS", 200)

    def trained():
        games = [league_game(shipped_training(), "test", number) for number in range(3)]
        return train.trained_on([games], BLANK)

    training, shipped = trained(), shipped_training()
    for field in fields(Training):
        numbers = getattr(training, field.name)
        assert numbers.shape == getattr(shipped, field.name).shape
        assert numbers.any() and np.isfinite(numbers).all()
    assert training.mix.tolist() == shipped.mix.tolist()
    assert training.to_json() == trained().to_json()


def test_refining_moves_the_estimates_toward_the_results_and_changes_nothing_else(monkeypatch):
    monkeypatch.setattr(train, "_STEPS", 200)
    before = shipped_training()
    as_it_was = before.to_json()
    runs = [run for number in range(3) for run in refining_game(before, "test", number)]
    inputs = np.concatenate([inputs for inputs, _ in runs])

    def refined_as_if(won):
        return train.refined(before, [(inputs, won) for inputs, _ in runs])

    gloomy, hopeful = refined_as_if(False), refined_as_if(True)
    low, middle, high = (outlook(inputs, each).mean() for each in (gloomy, before, hopeful))
    assert low < middle < high
    assert replace(gloomy, hidden=before.hidden, output=before.output).to_json() == as_it_was
    assert before.to_json() == as_it_was


def test_polishing_and_sparring_change_the_evaluator_and_nothing_else(monkeypatch, tmp_path):
    monkeypatch.setattr(train, "_STEPS", 20)
    monkeypatch.setattr(train, "on_all_cores", map)

    def written(polish=(), spar=()):
        file = tmp_path / "training.json"
        rounds = ["--games", "2", "--refine", "1", "--polish", *polish, "--spar", *spar]
        monkeypatch.setattr(sys, "argv", ["train", *rounds, "--write", str(file)])
        train.main()
        return Training.from_json(file.read_text(encoding="utf-8"))

    refined = written()
    for changed in (written(polish=["2"]), written(spar=["1"])):
        assert changed.to_json() != refined.to_json()
        but_for_the_evaluator = replace(changed, hidden=refined.hidden, output=refined.output)
        assert but_for_the_evaluator.to_json() == refined.to_json()


def test_refining_games_seat_every_pair_of_levels_often_and_strangers_too():
    told = [varied_company(Random(seed)) for seed in range(1500)]
    for levels in product(("novice", "club", "expert"), repeat=2):
        assert told.count(Company(*levels)) > 30
    assert told.count(STRANGERS) > 200


def test_the_fourth_family_is_kept_out_of_training():
    code = "import sys, benchmarks.train; print(*sys.modules)"
    root = Path(train.__file__).parents[1]
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=root, text=True).split()
    assert "benchmarks.oddballs" in loaded and "benchmarks.visitors" not in loaded
