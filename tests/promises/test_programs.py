"""Programs keep working: whatever a release offered is still there, and additions are fine."""

import shlex

import pytest

import logic_solver
from tests.promises import describe
from tests.promises.recorded import RELEASES, entries, load

CALLS = [
    pytest.param(release, call, id=f"{release.name} {call['line']}")
    for release in RELEASES
    for call in load(release, "calls")
]
# Other advice may find no fault, and a shorter proof may need no supposition.
MAY_BE_EMPTY = ("costliest[]", "steps[].steps[]")
POSITIONAL = ("positional_only", "positional_or_keyword")


@pytest.mark.parametrize(("release", "name", "then"), entries("commands"))
def test_a_command_keeps_its_arguments_and_flags(cli, release, name, then):
    result = cli(*name.split(), "--help")
    assert result.code == 0
    now = describe.command(result.out)

    assert_starts_with(names(now["arguments"]), names(then["arguments"]))
    for old, new in zip(then["arguments"], now["arguments"]):
        assert_takes_what_it_took(old["name"], old, new)
    for flag, old in then["flags"].items():
        assert flag in now["flags"]
        assert_takes_what_it_took(flag, old, now["flags"][flag])

    added = now["arguments"][len(then["arguments"]) :]
    added += [new for flag, new in now["flags"].items() if flag not in then["flags"]]
    assert not any(new.get("required") for new in added)


def assert_takes_what_it_took(name, old, new):
    assert new.get("takes_value") == old.get("takes_value"), name
    assert new.get("default") == old.get("default"), name
    assert set(new.get("choices", [])) >= set(old.get("choices", [])), name
    assert old.get("required") or not new.get("required"), name


@pytest.mark.parametrize(("release", "call"), CALLS)
def test_a_call_keeps_its_exit_code_and_its_json(cli, logs, release, call):
    stdin = ""
    if "stdin" in call:
        stdin = (logs / call["stdin"]["log"]).read_text(encoding="utf-8") + call["stdin"]["then"]
    result = cli(*shlex.split(call["line"]), stdin=stdin)
    assert result.code == call["exit_code"]
    if "error" in call:
        assert result.json["error"]["kind"] == call["error"]

    now, allowed = describe.shape(result.json), types_printed(release, call["line"].split()[0])
    for path in call["shape"]:
        if not any(path.startswith(items) and items not in now for items in MAY_BE_EMPTY):
            assert path in now
    for path in now.keys() & allowed.keys():
        assert set(now[path]) <= allowed[path], path


def types_printed(release, command):
    """The types at each path over all calls of a command, as a key may be null in only some."""
    types = {}
    for call in load(release, "calls"):
        if call["line"].split()[0] == command:
            for path, found in call["shape"].items():
                types.setdefault(path, set()).update(found)
    return types


@pytest.mark.parametrize(("release", "name", "then"), entries("library", "names"))
def test_a_public_name_keeps_its_form(release, name, then):
    assert name in logic_solver.__all__
    now = describe.public_name(logic_solver, name)

    if "parameters" in then:
        assert_accepts_old_calls(then["parameters"], now["parameters"])
    for method, parameters in then.get("methods", {}).items():
        assert_accepts_old_calls(parameters, now["methods"][method])
    assert_starts_with(now.get("fields", []), then.get("fields", []))
    assert set(now.get("bases", [])) >= set(then.get("bases", []))
    assert now.get("attributes", {}).items() >= then.get("attributes", {}).items()
    for fact in ("frozen", "kind", "exit_code"):
        if fact in then:
            assert now[fact] == then[fact], fact


def assert_accepts_old_calls(then, now):
    assert_starts_with(
        names(new for new in now if new["kind"] in POSITIONAL),
        names(old for old in then if old["kind"] in POSITIONAL),
    )
    by_name = {new["name"]: new for new in now}
    for old in then:
        assert old["name"] in by_name
        new = by_name.pop(old["name"])
        assert new["kind"] in (old["kind"], "positional_or_keyword")
        if "default" in old:
            assert new.get("default", "no default") == old["default"], old["name"]
    for added in by_name.values():
        assert "default" in added or added["kind"].startswith("var_")


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_results_keep_their_attributes(release):
    now = describe.results(logic_solver, release / "logs")
    for result, attributes in load(release, "library")["results"].items():
        assert now[result].items() >= attributes.items(), result


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
@pytest.mark.parametrize(
    ("question", "name"),
    [
        ("odds", "standard.logic"),
        ("declare", "standard.logic"),
        ("advise", "standard.logic"),
        ("odds", "hearts.log"),
        ("odds", "rummy.log"),
        ("odds", "casino.log"),
    ],
)
def test_to_dict_gives_the_json_of_the_command(cli, logs, question, name):
    """So the keys that the calls hold the command to are those of the library too."""
    game = logic_solver.parse((logs / name).read_text(encoding="utf-8"))
    result = getattr(logic_solver, question)(game)
    assert result.to_dict() == cli(question, name, "--json").json


def names(described):
    return [entry["name"] for entry in described]


def assert_starts_with(now, then):
    assert now[: len(then)] == then
