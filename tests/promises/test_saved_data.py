"""Saved data keeps opening: every log and puzzle id that a release wrote opens whole."""

import pytest

from tests.promises.recorded import entries

# Its recorded odds took a turnover to be unshuffled, which a log now has to say.
RESTED_ON_THE_STRICT_RULES = ("0bb1819", "rummy-turnover.log")


@pytest.mark.parametrize(("release", "name", "then"), entries("logs"))
def test_a_log_resumes_and_gives_the_same_answers(cli, logs, release, name, then):
    saved = (logs / name).read_text(encoding="utf-8")
    typed = "".join(f"{line}\n" for line in then.get("typed to finish it", []))
    assert cli("table", name, stdin=typed).code == 0
    assert (logs / name).read_text(encoding="utf-8").startswith(saved)
    if (release.name, name) == RESTED_ON_THE_STRICT_RULES:
        assert cli("odds", name).code == 0
        assert cli("table", name, stdin="rule strict\n").code == 0

    for question, answer in then["answers"].items():
        # One hand and no `me` has become a notebook: an onlooker's answer has to be asked for.
        onlooker = ["--as", "table"] if answer.get("viewer") == "table" else []
        result = cli(*question.split(), name, *onlooker, "--json")
        assert result.code == 0, result.err
        assert_holds(result.json, answer, question)


@pytest.mark.parametrize(("release", "flags", "then"), entries("puzzles"))
def test_a_puzzle_opens_from_its_id_and_from_its_log(cli, release, flags, then):
    result = cli("puzzle", "--id", then["id"], "--json")
    assert result.code == 0, result.err
    [now] = result.json["puzzles"]
    assert now["solution"] == then["solution"]
    for key in ("level", "kind", "layouts", "win_probability"):
        assert_holds(now[key], then[key], key)

    # A later log may spell out more of the set-up, but it has the same events.
    old, new = statements(then["log"]), statements(now["log"])
    assert [words for words in new if words in old] == old
    checks = [cli("check", "-", "--json", stdin=puzzle["log"]).json for puzzle in (then, now)]
    assert checks[0]["events"] == checks[1]["events"]

    verdict = cli("declare", "-", "--json", stdin=then["log"]).json
    assert verdict["layouts"] == then["layouts"]
    assert verdict["declaration"].items() >= then["solution"].items()


def statements(log):
    """Without the comments, whose wording may change."""
    lines = [line.split("#")[0].split() for line in log.splitlines()]
    return [words for words in lines if words]


def assert_holds(now, then, where):
    """All that was recorded is still so. New keys are fine."""
    if isinstance(then, dict):
        for key in then:
            assert key in now, where
            assert_holds(now[key], then[key], f"{where}/{key}")
    elif isinstance(then, list):
        assert len(now) == len(then), where
        for new, old in zip(now, then):
            assert_holds(new, old, where)
    elif isinstance(then, float):
        assert now == pytest.approx(then, abs=1e-9), where
    else:
        assert now == then, where
