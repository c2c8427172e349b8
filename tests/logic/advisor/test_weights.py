"""The weights file names its inputs, and is refused if the code computes others."""

import json

import pytest

from logic_solver import parse
from logic_solver.common.errors import Failed
from logic_solver.logic.advisor import value_network, weights
from logic_solver.logic.advisor.weights import WEIGHTS_FILE, Weights, shipped_weights
from tests.games import EXAMPLES, case
from tests.logic.advisor.positions import lookahead_of

TEXT = WEIGHTS_FILE.read_text(encoding="utf-8")
INPUTS = json.loads(TEXT)["inputs"]
CHANGES = {
    "swapped": lambda names: [names[1], names[0], *names[2:]],
    "renamed": lambda names: [*names[:-1], "another"],
    "one fewer": lambda names: names[:-1],
    "one more": lambda names: [*names, "another"],
}


def with_inputs(kind, names):
    return json.dumps(json.loads(TEXT) | {"inputs": INPUTS | {kind: names}})


def test_the_file_is_written_as_it_is_read():
    assert shipped_weights().to_json() == TEXT


def test_there_is_a_name_for_each_coefficient():
    policy, value = shipped_weights().policy, shipped_weights().value
    types, of_cards, of_guesses, inputs = (len(set(names)) for names in INPUTS.values())
    assert policy.shows.shape == policy.reveals.shape == (types, of_cards)
    assert policy.guesses.shape == (types, of_guesses)
    assert len(value.hidden) == inputs


def test_each_group_of_inputs_has_as_many_columns_as_names(monkeypatch):
    lookahead = lookahead_of(parse(case("midgame")))
    judge, now = lookahead.at_the_offer, lookahead.present
    for group, columns in value_network._COLUMNS.items():
        monkeypatch.setattr(value_network, "_COLUMNS", {group: columns})
        assert judge.inputs(now).shape[1] == len(columns), group


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("kind", INPUTS)
def test_other_inputs_are_refused(kind, change):
    with pytest.raises(Failed, match=f"trained on other {kind}"):
        Weights.from_json(with_inputs(kind, CHANGES[change](INPUTS[kind])))


def test_a_file_that_names_no_inputs_is_refused():
    with pytest.raises(Failed, match="'nothing' in the weights"):
        Weights.from_json('{"hidden": [[0]]}')


def test_advise_says_which_input_differs_and_gives_no_advice(cli, monkeypatch, tmp_path):
    file = tmp_path / "weights.json"
    file.write_text(with_inputs("guess features", CHANGES["swapped"](INPUTS["guess features"])))
    monkeypatch.setattr(weights, "WEIGHTS_FILE", file)
    shipped_weights.cache_clear()
    result = cli("advise", EXAMPLES / "midgame.logic")
    said = " ".join(result.err.split())
    assert (result.code, result.out) == (Failed.exit_code, "")
    assert "number 1 is 'already_denied' in the weights, but 'wild' in the code" in said
    assert "python -m training --write" in said
