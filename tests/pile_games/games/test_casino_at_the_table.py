"""Who a Casino build binds, and what the screen says first."""

import pytest

from logic_solver import IllegalMove, odds, parse, why
from logic_solver.app.keeping.actions import Enter
from tests.oracles.dealers import Casino
from tests.pile_games.logs import keeping
from tests.pile_games.test_house_rules import CASINO


def answers(log):
    return odds(parse(log)).to_dict()["answers"]


def test_a_build_binds_whoever_last_added_to_it():
    log = CASINO + "build Ann 9 8s As\nbuild Bob 9 5s 4s As 8s\ncapture Ann Jd Js\n"
    with pytest.raises(IllegalMove, match="Bob must capture their build of 9") as caught:
        parse(log + "capture Bob Jh Jc")
    assert caught.value.lines == (9,)


def test_my_captures_come_first_with_the_best_on_top():
    found = answers(CASINO.replace("Jc", "5d"))
    assert next(iter(found)) == "captures"
    assert found["captures"] == {
        "9d takes 4s 5d": {"points": "0", "cards": "3", "spades": "1"},
        "Jd takes Js": {"points": "0", "cards": "2", "spades": "1"},
    }


def test_the_running_count():
    won = answers(CASINO + "capture Ann Jd Js\ncapture Bob 5s As 4s")["won"]
    assert won["Bob"] == {"points": "1", "cards": "3", "spades": "3"}


def test_a_builder_who_spends_one_card_of_the_value_has_another():
    log = CASINO + (
        "rule builder-plays-elsewhere\ntrail Ann 9d\nbuild Bob 9 5s 4s\ntrail Ann Jd\n"
        "capture Bob 9h 9d\n"
    )
    assert answers(log)["ranks"]["Bob"]["9"] == 1


def test_an_eight_is_an_eight():
    log = CASINO + "trail Ann 9d\nbuild Bob 8 4c 4s\n"
    assert why(parse(log), "8").conclusion == "Bob must have an 8."


@pytest.mark.parametrize(
    ("before", "typed", "saved"),
    [
        ("", "9", "trail Ann 9d"),
        ("", "j js", "capture Ann Jd Js"),
        ("", "9 8 a", "build Ann 9 8s As"),
        ("build Ann 9 8s As\n", "9h 9", "capture Bob 9h 8s As"),
    ],
)
def test_a_bare_rank_will_do_where_only_one_card_fits(before, typed, saved):
    assert keeping(CASINO + before).act(Enter(typed)).lines[-1] == saved


def test_a_bare_rank_that_fits_two_cards_is_refused():
    assert "'j' is not a card" in str(keeping(CASINO).act(Enter("jd j")).error)


def test_the_table_stays_in_sight_between_rounds_and_the_piles_are_counted_at_the_end(
    cli, tmp_path
):
    *_, dealer = Casino.seeded(2, 0)
    last_hand = max(n for n, line in enumerate(dealer.log) if line.startswith("hand"))
    log = tmp_path / "game.log"
    log.write_text("\n".join(dealer.log[:last_hand]))
    out = cli("table", log, stdin="\n".join(dealer.log[last_hand:])).out
    assert "Stock: 8." in out.partition("your 4 cards")[0]
    assert f"Ann: {len(parse(dealer.text).won[0])} cards" in out and "=stock" not in out


def test_two_bare_ranks_are_a_capture():
    log = "game casino\nplayers Ann Bob\nme Ann\nhand 8s 2d Qc 3h\ntable 6d 3c Qh 10c\n"
    assert keeping(log).act(Enter("3 3")).lines[-1] == "capture Ann 3h 3c"
