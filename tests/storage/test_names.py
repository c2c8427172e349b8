import pytest

from logic_solver.storage.log_file import deals_of_the_evening, next_free


@pytest.mark.parametrize(
    ("evening", "others"),
    [
        ("friday friday-2 friday-4 friday-10", "friday-night friday-2026 monday-3"),
        ("game-1 game-2", "games"),
        ("2026-12-25 2026-12-25-2", "2026-12-24 2026-12-24-2"),
        ("dec-25 dec-26", "dec-18 dec-19"),
    ],
)
def test_the_deals_of_an_evening(tmp_path, evening, others):
    for name in f"{evening} {others}".split():
        (tmp_path / f"{name}.logic").touch()
    deals = [tmp_path / f"{name}.logic" for name in evening.split()]
    assert [deals_of_the_evening(deal) for deal in deals] == [deals] * len(deals)


def test_the_day_of_a_date_is_not_the_number_of_a_deal(tmp_path):
    assert next_free(tmp_path / "club-2026-12-25.logic").name == "club-2026-12-25-2.logic"
