"""Hearts, Rummy and Casino: their rules one by one, and the commands."""

from math import comb

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import cell_len

from benchmarks.dealers import DECK, TABLES, Casino, Hearts, Rummy
from logic_solver import Contradiction, IllegalMove, SolverError, UsageError, declare, odds, parse
from tests.games import EXAMPLES

HEARTS, RUMMY, CASINO = ((EXAMPLES / f"{g}.log").read_text() for g in ("hearts", "rummy", "casino"))
SHORT_RUMMY = "game rummy\nplayers Ann Bob\nme Ann\nhand Qh Kh 5c\nupcard Ah\n"
# Ann has all the clubs, and so takes every trick.
MOON = f"hand {' '.join(DECK[:13])}\n" + "".join(
    f"play {name} {DECK[13 * seat + trick % 13]}\n"
    for trick in range(1, 14)
    for seat, name in enumerate(["Ann", "Bob", "Cat", "Dan"])
)
HEADING = "game hearts\nplayers Ann Bob Cat Dan\nme Ann\n"


def test_a_hearts_opening():
    assert odds(parse(HEARTS, at=4)).layouts == comb(39, 13) * comb(26, 13)
    passed = odds(parse(HEARTS, at=6))
    assert (passed.layouts, passed.cards["Ah"].odds) == (comb(36, 10) * comb(26, 13), {"Bob": 1})


@pytest.mark.parametrize(
    ("log", "says"),
    [
        (HEARTS + "play Bob 8c", "Ann's turn"),
        (HEARTS + "play Ann Qd", "not in your hand"),
        (HEARTS + "play Ann 3d\nplay Bob Ad", "since line 10"),
        (HEARTS + "pass Bob 5c 3d 4d", "comes once"),
        (HEARTS + f"hand {' '.join(DECK[:13])}\npass Bob Ac 2c 3c", "pass is to Dan"),
        (RUMMY + "draw Ann discard", "has drawn"),
        (RUMMY + "meld Ann 7c 7d 9s", "no meld"),
        (RUMMY + "layoff Ann 7c", "fits no meld"),
        (RUMMY + "discard Ann Kc\nturnover", "stock is empty"),
        (RUMMY + "discard Ann Kc\ndraw Bob discard\ndiscard Bob Kc", "just taken"),
        (SHORT_RUMMY + "draw Ann discard\nmeld Ann Qh Kh Ah", "no meld"),
        (CASINO + "capture Ann 9s 3c 5c", "cannot capture"),
        (CASINO + "capture Ann 9s 3c 6d", "cannot be split"),
        (CASINO + "build Ann 7 4d 3c", "has no 7 left"),
        (CASINO + "trail Ann Kc\ntrail Bob 8s", "must capture or pair"),
        (
            CASINO + "trail Ann 4d\nbuild Bob 7 2s 5c Ah 6d\nbuild Ann 9 2h 2s 5c Ah 6d",
            "do not build",
        ),
        (CASINO + "hand 2c 2d 7h 8h", "still cards in hand"),
    ],
    ids=lambda value: value[-30:],
)
def test_impossible_moves(log, says):
    with pytest.raises(IllegalMove, match=says) as caught:
        parse(log)
    assert caught.value.lines == (log.count("\n") + 1,)


@pytest.mark.parametrize(
    ("log", "lines"),
    [
        (HEARTS + "play Ann 5c\nplay Bob 6c\nplay Cat 7c\nplay Dan 8c", (10, 18)),
        (HEARTS + "play Ann 4h\nplay Bob 2d", (5, 16)),
        (RUMMY + "discard Ann Kc\ndraw Bob stock\ndiscard Bob 2s\ndraw Ann stock Qc", (8, 15)),
        (
            CASINO + "build Ann 9 2h Ah 6d\ntrail Bob Jc\ncapture Ann 9s 2h Ah 6d\n"
            "trail Bob Js\ntrail Ann Kc\ntrail Bob 8d",
            (6, 12),
        ),
    ],
    ids=range(4),
)
def test_a_contradiction_names_its_lines_and_its_repairs_work(log, lines):
    with pytest.raises(Contradiction) as caught:
        parse(log)
    assert caught.value.lines == lines and caught.value.repairs
    for repair in caught.value.repairs:
        mended = log.splitlines()
        mended[repair.line - 1] = repair.text
        assert odds(parse("\n".join(mended))).layouts


def test_hearts_scores_across_deals_and_ends_at_100(cli):
    assert parse(HEADING + "rule moon-subtracts\n" + MOON).totals == [-26, 0, 0, 0]
    score = cli("score", "-", "--json", stdin=HEADING + MOON * 4).json
    assert score["totals"] == {"Ann": 0, "Bob": 104, "Cat": 104, "Dan": 104}
    assert (len(score["deals"]), score["winners"]) == (4, ["Ann"])
    assert "game is over" in cli("score", "-", stdin=HEADING + MOON * 5).err


@pytest.mark.parametrize(
    ("rule", "totals"),
    [("", [35 + 30, 0]), ("going-out-bonus", [90, 0]), ("leftovers-count-against", [35, -30])],
)
def test_rummy_scores(cli, rule, totals):
    log = SHORT_RUMMY + "rule ace-high\n" + f"rule {rule}\n" * bool(rule)
    log += "draw Ann discard\nmeld Ann Qh Kh Ah\ndiscard Ann 5c\n"
    assert "left with Bob" in cli("score", "-", stdin=log).err
    assert parse(log + "left Bob As 10d 9d").totals == totals


def test_going_out_without_a_discard_is_a_house_rule():
    log = SHORT_RUMMY.replace("5c", "Jh") + "draw Ann stock 10h\nmeld Ann 10h Jh Qh Kh\n"
    assert parse(log).totals == [40, 0]
    with pytest.raises(IllegalMove, match="must be a discard"):
        parse(log + "rule discard-to-go-out")


def test_casino_house_rule_and_the_end_at_21():
    *_, dealer = Casino.seeded(2, 0)
    [plain], [swapped] = (
        parse(dealer.text + rule).scores for rule in ("", "\nrule ten-scores-three")
    )
    cards, ten = (
        [len(won) for won in parse(dealer.text).won],
        ["10d" in won for won in parse(dealer.text).won],
    )
    assert swapped == [p + has - (n > 26) for p, has, n in zip(plain, ten, cards)]
    rounds = -(-21 // max(plain))
    assert parse("\n".join(dealer.log + dealer.log[3:] * (rounds - 1))).winners == [
        plain.index(max(plain))
    ]


@pytest.mark.parametrize("log", [HEARTS, RUMMY, CASINO], ids=["hearts", "rummy", "casino"])
def test_the_shared_commands(cli, monkeypatch, log):
    sloppy = "Friday\r\n" + log.upper().replace(" ", ", ").replace("10", "T").replace("\n", "\r\n")
    answer = cli("odds", "-", "--json", stdin=log).json
    assert answer == odds(parse(log)).to_dict()
    assert (
        cli("odds", "-", "--json", stdin=sloppy.encode("utf-16")).json["layouts"]
        == answer["layouts"]
    )
    assert cli("check", "-", "--json", stdin=log).json["ok"]
    assert cli("why", "-", "Jc", "Bob", "--json", stdin=log).json["layout"]["Jc"] == "Bob"
    for command in (
        ["declare"],
        ["advise"],
        ["review"],
        ["odds", "--trust=.5"],
        ["odds", "--svg=x"],
    ):
        result = cli(*command, "-", stdin=log)
        assert result.code == 2 and "makes no sense" in result.err
    assert cli("odds", "-", "--as", "Bob", stdin=log).code == 2
    with pytest.raises(UsageError):
        declare(parse(log))
    monkeypatch.setenv("COLUMNS", "50")
    assert max(map(cell_len, cli("odds", "-", stdin=log).out.splitlines())) <= 50


def test_score_makes_no_sense_for_logic(cli):
    assert "makes no sense" in cli("score", EXAMPLES / "safe.logic").err


def tersely(line):
    keyword, *words = line.split()
    if keyword == "draw":
        return words[2] if words[2:] else words[1][0]
    if keyword in ("players", "me", "hand", "receive", "upcard", "table"):
        return " ".join(words)
    if keyword == "play" and words[1] == "2c":
        return words[0]
    return (
        line
        if keyword in ("game", "turnover")
        else "+ " * (keyword == "layoff") + " ".join(words[1:])
    )


@pytest.mark.parametrize(("game", "players"), [(Hearts, 4), (Rummy, 3), (Casino, 2)])
def test_a_whole_deal_in_short_answers_with_a_typo_an_undo_and_a_resume(
    cli, tmp_path, game, players
):
    *_, dealer = game.seeded(players, 1, most=90)
    log, typed = tmp_path / "game.log", [tersely(line).lower() for line in dealer.log]
    typed[1] = tersely(dealer.log[1])
    first = cli(
        "table", log, stdin="\n".join([*typed[:10], "zz", "undo", "why 2h", "score", typed[9]])
    )
    assert first.err.count("error") == 1
    assert cli("table", log, stdin="\n".join(typed[10:])).err == ""
    assert log.read_text().splitlines() == dealer.log


@settings(max_examples=150)
@given(st.sampled_from(TABLES), st.integers(0, 99), st.randoms(use_true_random=False))
def test_mangled_logs_get_an_answer_or_a_clear_error(table, moves, rng):
    *_, dealer = table[0].seeded(table[1], moves, moves)
    lines = list(dealer.log)
    at = rng.randrange(len(lines))
    words = lines[at].split()
    words[rng.randrange(len(words))] = rng.choice(["", "Bob", "turnover", "7", *DECK[::5]])
    lines[at : at + 1] = rng.choice([[], [" ".join(words)], [rng.choice(lines)]])
    try:
        assert odds(parse("\n".join(lines[: at + rng.randint(1, 30)]))).layouts
    except SolverError as error:
        assert error.exit_code in (2, 3)


def test_raising_a_build_frees_its_builder():
    plays = odds(parse(CASINO)).to_dict()["answers"]["plays"]
    after = odds(parse(CASINO + "build Ann 9 2h Ah 6d")).to_dict()["answers"]["plays"]
    assert plays["build 9 2h Ah 6d"] == after["your 9"] != plays["build 9 4d 5c"]


def test_why_takes_a_rank_or_my_own_name(cli):
    assert cli("why", "-", "7", "--json", stdin=CASINO).json["lines"] == [6]
    assert "not in your hand" in cli("why", "-", "Qs", "Ann", stdin=HEARTS).out


def test_cpsat_declines_an_opening(cli):
    assert cli("odds", "-", "--engine", "cpsat", stdin=HEARTS).code == 4


def test_a_short_answer_may_name_its_player(cli, tmp_path):
    (log := tmp_path / "game.log").write_text(RUMMY)
    assert cli("table", log, stdin="ann kc\nbob s\n+6c\n").err == ""
    assert log.read_text() == RUMMY + "discard Ann Kc\ndraw Bob stock\nlayoff Bob 6c\n"


def test_a_contradiction_at_the_prompt_can_be_repaired(cli, tmp_path):
    (log := tmp_path / "game.log").write_text(HEARTS)
    assert "You passed" in cli("table", log, stdin="4h\n2d\nrepair 1\n").err
    assert log.read_text().endswith("play Bob 2h\n")
