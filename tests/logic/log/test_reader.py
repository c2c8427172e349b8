import codecs
import unicodedata

import pytest
from hypothesis import strategies as st

from logic_solver import Contradiction, UnreadableLog, parse
from logic_solver.common.notation.text import decode
from logic_solver.logic.game.record import notebook
from logic_solver.logic.log.writer import write_game
from tests.games import EXAMPLES, OPENING, case, records
from tests.sizes import for_all

CLEAN = case("notation")


@for_all(records(), st.sampled_from([None, 0, 1, 2, 3]), examples=(20, 60))
def test_writing_and_reading_changes_nothing(record, seat):
    game = record if seat is None else notebook(record, seat)
    text = write_game(game)
    assert parse(text) == game
    assert write_game(parse(text)) == text


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (" ", "\t"),
        (" ", "   "),
        (" ", "\u00a0"),
        (" ", ", "),
        (" ", ";"),
        ("\n", "\n\n"),
        ("row Ann", "ROW: ann:"),
        ("players", "Players:"),
        ("players", "Friday night\nplayers"),
        *[
            ("players", f"{title}\nplayers")
            for title in (
                "Game 3",
                "Tues 3 Oct",
                "Logic, Oct.3",
                "Me and the gang",
                "Lunch with Bob",
            )
        ],
        ("players", "game logic\nvariant standard\nranks 12\nties free\nplayers"),
        ("order high-to-low", ""),
        ("high-to-low", "High to low"),
        ("guess Ann", "guess a"),
        *[("Bob.1", form) for form in ("Bob1", "Bob 1", "b1", "BO.1", "Bob: 1")],
        *[("Cat.1 10", f"Cat.1 {form}") for form in ("T", "t", "10h")],
        *[("Bob.6 A", f"Bob.6 {form}") for form in ("1", "ace", "A♠")],
        *[("Q right", f"{form} right") for form in ("12", "twelve", "queen", "q")],
        *[("7h", form) for form in ("7♥", "7♥\ufe0f", "7r", "7d", "7♦")],
        *[("7s", form) for form in ("7♠", "7♠\ufe0f", "7b", "7c")],
        *[("b r r b r b", form) for form in ("brrbrb", "brr brb", "s h h black red s", "♠♥♥♠♥♠")],
        *[("right", form) for form in ("yes", "y", "correct", "hit")],
        *[("wrong", form) for form in ("no", "N", "miss")],
    ],
)
def test_forms_that_people_type(old, new):
    assert old in CLEAN
    assert parse(CLEAN.replace(old, new)) == parse(CLEAN)


@pytest.mark.parametrize(
    ("old", "new"),
    [("JK ", "joker "), ("JK ", "* "), ("JKb", "*s"), ("K right", "king y"), (" J\n", " jack\n")],
)
def test_forms_in_the_jokers_game(old, new):
    clean = case("jokers-midgame")
    assert old in clean
    assert parse(clean.replace(old, new)) == parse(clean)


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.rstrip().encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
        lambda text: text.encode("cp1252"),
        lambda text: unicodedata.normalize("NFD", text).encode(),
        lambda text: text.replace("Zoë", "Zoe\u0308", 1).encode(),
    ],
)
def test_ways_of_saving(save):
    text = CLEAN.replace("Ann", "Zoë")
    assert parse(decode(save(text)).text) == parse(text)


@pytest.mark.parametrize(
    "names", ["P1 P2 P3 P4", "Al Al2 Al21 Alan", "1 2 3 4", "J.R. J.R.2 R row", "安 波 猫 丹"]
)
def test_the_canonical_form_is_never_ambiguous(names):
    game = parse(CLEAN)
    setup = type(game.setup)(game.setup.rules, tuple(names.split()), game.setup.colours)
    renamed = type(game)(setup, game.ranks, game.me, game.events)
    assert parse(write_game(renamed)) == renamed


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("gues Ann Bob.1 Q right", "Did you mean 'guess'"),
        ("guess Ann Bob.1 Q", "outcome .* is missing"),
        ("guess Ann Bob.1 Q rihgt", "Did you mean 'right'"),
        ("guess Ann Bbo.1 Q right", "Did you mean Bob"),
        ("guess Ann Bob.1 K right", "no K in this deck"),
        ("guess Ann Bob.1 Q right now", "'now' is left over"),
        ("show Cat", "number"),
        ("guess Bob.1 Q right", "guesser's name is missing"),
        ("show Cat.3 8h", "Cat.3 is black"),
        ("reveal Bob.1", "rank is missing"),
        ("clue Dan.4 4", "'is' or 'not'"),
        ("row Bob b r r b r b", "line 5 already has"),
        ("me Bob", "line 2 already has"),
        ("ranks 7", "deals evenly"),
        ("variant wild", "not a variant"),
    ],
)
def test_unreadable_lines(line, says):
    with pytest.raises(UnreadableLog, match=says) as caught:
        parse(OPENING + line)
    assert caught.value.lines == (8,)


@pytest.mark.parametrize(
    ("old", "new", "error", "lines", "says"),
    [
        ("b r r b r b", "b r r b r", UnreadableLog, (5,), "5 cards"),
        ("Qh", "Q", UnreadableLog, (4,), "no colour"),
        ("Cat Dan", "Cat", UnreadableLog, (1,), "takes 4 players"),
        ("Cat Dan", "Cat ANN", UnreadableLog, (1,), "two players"),
        ("row Dan b r b r r b", "", UnreadableLog, (1,), "Dan has no row"),
        ("players", "varient jokers\nplayers", UnreadableLog, (1,), "'variant'"),
        *[
            ("players", f"{slip}\nplayers", UnreadableLog, (1,), "no statement")
            for slip in ("sort low to high", "mw Ann", "I am Ann", "ties=red", "saw Cat3 6")
        ],
        ("players ", "", UnreadableLog, (1,), "no statement"),
        ("players", "game poker\nplayers", UnreadableLog, (1,), "not a known game"),
        ("b r r b r b", "r r r b r b", Contradiction, (4, 5, 6, 7), "13 red and 11 black"),
        ("10s 7h", "7h 10s", Contradiction, (4,), "out of order"),
        ("me Ann", "me Ann\nties black-first", Contradiction, (5,), "ties go black first"),
        ("Cat r b", "Cat Qh b", Contradiction, (4, 6), "both Ann.1 and Cat.1"),
    ],
)
def test_faulty_set_ups(old, new, error, lines, says):
    with pytest.raises(error, match=says) as caught:
        parse(OPENING.replace(old, new, 1))
    assert caught.value.lines == lines


def test_an_ambiguous_name_is_refused():
    with pytest.raises(UnreadableLog, match="could be Cat or Cal"):
        parse(OPENING.replace("Dan", "Cal") + "show ca.1")


def test_direction_defaults():
    colours_only = OPENING.replace("order high-to-low", "").replace("Qh 10s 7h 7s 3s Ah", "rbrbbr")
    assert parse(colours_only).setup.rules.descending
    jokers = "variant jokers\nranks 3\nplayers a b c d\nrow a rb\nrow b rb\nrow c rb\nrow d rb"
    assert not parse(jokers).setup.rules.descending
    assert parse(jokers.replace("a rb", "a 3h As")).setup.rules.descending


@pytest.mark.parametrize(
    "first", ["game hearts.", "Game of Hearts", "Game: HEARTS!", "Hearts night"]
)
def test_a_first_line_that_names_a_game_is_taken_at_its_word(first):
    hearts = (EXAMPLES / "hearts.log").read_text()
    assert parse(hearts.replace("game hearts", first)).piles == parse(hearts).piles
    if first[0] != "g" and ":" not in first:  # over rows of Logic it is only a title
        assert parse(f"{first}\n{CLEAN}") == parse(CLEAN)


@pytest.mark.parametrize("first", ["game harts.", "Game of Harts", "gmae harts", "Friday"])
def test_a_first_line_that_fails_to_name_the_game_takes_the_blame(first):
    with pytest.raises(UnreadableLog) as caught:
        parse((EXAMPLES / "hearts.log").read_text().replace("game hearts", first))
    assert caught.value.lines == (1,)


def test_an_error_owns_up_to_a_title_that_was_skipped():
    with pytest.raises(UnreadableLog, match="Line 1 was skipped as a title"):
        parse(case("jokers-opening").replace("variant jokers", "With jokers"))


def test_a_list_of_players_may_have_its_and():
    assert parse(CLEAN.replace("Ann Bob Cat Dan", "Ann, Bob, Cat and Dan")) == parse(CLEAN)
