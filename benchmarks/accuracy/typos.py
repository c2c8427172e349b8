"""Simulated notebooks, and simulated typos to put into them.

The slips are made on the log's text, and share no code with the solver's model of slips.
"""

from collections.abc import Callable, Iterator
from random import Random

from logic_solver.common.notation.spelling import RANK_NAMES
from logic_solver.logic.engines.counter import count
from logic_solver.logic.game.dealer import NAMES, deal, random_move
from logic_solver.logic.game.in_play import GameInPlay
from logic_solver.logic.game.moves import GuessCard
from logic_solver.logic.game.ranks import ranks_in
from logic_solver.logic.game.record import Game, notebook
from logic_solver.logic.game.rules import Rules
from logic_solver.logic.log.writer import write_game

Words = list[str]
Typo = dict[int, Words]  # by index, the lines that differ; the slip is on the first
Mistyping = Callable[[list[Words]], Iterator[Typo]]


def game_among_people(rng: Random, jokers: bool, moves: int) -> Game:
    """Most guesses are drawn from the guesser's own odds, some are careless and a few are wild."""
    play = GameInPlay.of_record(deal(Rules.usual(jokers), rng))
    while len(play.record.events) < moves and not play.over:
        move = random_move(play, rng)
        if isinstance(move, GuessCard):
            move = GuessCard(move.seat, move.position, _guessed_rank(play, move, rng))
        play = play.after(move)
    return play.record


def _guessed_rank(play: GameInPlay, guess: GuessCard, rng: Random) -> int:
    mood, deck = rng.random(), ranks_in(play.table.setup.rules.deck)
    if mood < 0.05:
        return rng.choice(deck)
    odds = count(play.view(guess.seat)).odds(guess.position)
    [rank] = rng.choices(list(odds), list(odds.values()))
    careless = rank + rng.choice([-1, 1])
    return careless if mood < 0.25 and rank and careless in deck[1:] else rank


def notebook_lines(record: Game, rng: Random) -> list[str]:
    """From a random seat. Half of the keepers leave out the shows that they learn nothing from."""
    lines = write_game(notebook(record, rng.randrange(4))).splitlines()
    if rng.random() < 0.5:
        return [line for line in lines if not (line.startswith("show") and line.count(" ") == 1)]
    return lines


def mistyped(lines: list[str], typo: Typo) -> list[str]:
    return [" ".join(typo[at]) if at in typo else line for at, line in enumerate(lines)]


def on_one_line(slip: Callable[[Words], Iterator[Words]]) -> Mistyping:
    def typos(log: list[Words]) -> Iterator[Typo]:
        for at, words in enumerate(log):
            yield from ({at: typed} for typed in slip(words) if typed != words)

    return typos


def changed(words: Words, at: int, word: str) -> Words:
    return [*words[:at], word, *words[at + 1 :]]


def cards(words: Words) -> Iterator[tuple[int, str, int]]:
    """The index, owner and place of the position in an event."""
    for at, word in enumerate(words):
        if "." in word:
            yield at, word[:-2], int(word[-1])


def rank_off(words: Words, by: int = 1) -> Iterator[Words]:
    for at, word in enumerate(words):
        if word in RANK_NAMES[1:]:
            rank = RANK_NAMES.index(word)
            near = [other for other in (rank - by, rank + by) if 0 < other < 14]
            yield from (changed(words, at, RANK_NAMES[other]) for other in near)


def position_off(words: Words) -> Iterator[Words]:
    for at, name, place in cards(words):
        yield from (changed(words, at, f"{name}.{place + step}") for step in (-1, 1))


def wrong_end(log: list[Words]) -> Iterator[Typo]:
    hand = len(next(words for words in log if words[0] == "row")) - 2
    for line, words in enumerate(log):
        for at, name, place in cards(words):
            if hand + 1 - place != place:
                yield {line: changed(words, at, f"{name}.{hand + 1 - place}")}


def another_rank(words: Words) -> Iterator[Words]:
    for by in range(2, 13):
        yield from rank_off(words, by)


def own_suits_swapped(words: Words) -> Iterator[Words]:
    for at in range(2, len(words) - 1):
        first, second = words[at : at + 2]
        if words[0] == "row" and {first[-1], second[-1]} == {"h", "s"}:
            yield [*words[:at], first[:-1] + second[-1], second[:-1] + first[-1], *words[at + 2 :]]


def outcome_swapped(words: Words) -> Iterator[Words]:
    if words[0] == "guess":
        yield changed(words, 4, "right" if words[4] == "wrong" else "wrong")


def wrong_player(words: Words) -> Iterator[Words]:
    for at, name, place in cards(words):
        yield from (changed(words, at, f"{other}.{place}") for other in NAMES if other != name)


def colours_swapped(words: Words) -> Iterator[Words]:
    for at in range(2, len(words) - 1):
        if {*words[at : at + 2]} == {"r", "b"}:
            yield [*words[:at], words[at + 1], words[at], *words[at + 2 :]]


def one_colour(words: Words) -> Iterator[Words]:
    for at, word in enumerate(words):
        if word in ("r", "b"):
            yield changed(words, at, "r" if word == "b" else "b")


def row_backwards(words: Words) -> Iterator[Words]:
    if words[0] == "row":
        yield words[:2] + words[:1:-1]


def own_rank_off(words: Words) -> Iterator[Words]:
    for at, word in enumerate(words):
        if words[0] == "row" and at > 1 and word[-1] in "hs":
            yield from (changed(words, at, rank + word[-1]) for [rank] in rank_off([word[:-1]]))


def other_direction(words: Words) -> Iterator[Words]:
    if words[0] == "order":
        yield ["order", "-".join(reversed(words[1].split("-")))]


def row_mirrored(log: list[Words]) -> Iterator[Typo]:
    for at, row in _colour_rows(log):
        typo = {at: next(row_backwards(row))}
        for later, words in enumerate(log):
            for index, name, place in cards(words):
                if name == row[1]:
                    typo[later] = changed(words, index, f"{name}.{len(row) - 1 - place}")
        yield typo


def row_shifted(words: Words) -> Iterator[Words]:
    """One card is passed over, and added at the end."""
    if words[0] == "row" and {*words[2:]} == {"r", "b"}:
        yield from ([*words[:at], *words[at + 1 :], words[at]] for at in range(2, len(words) - 2))


def position_and_rank_swapped(words: Words) -> Iterator[Words]:
    for at, name, place in cards(words):
        if words[at + 1 :] and words[at + 1] in "234567":
            yield [*words[:at], f"{name}.{words[at + 1]}", str(place), *words[at + 2 :]]


def position_and_rank_off(words: Words) -> Iterator[Words]:
    for typed in position_off(words):
        yield from rank_off(typed)


def rows_swapped(log: list[Words]) -> Iterator[Typo]:
    """Two players' colours are typed under each other's names."""
    for at, row in _colour_rows(log):
        for other_at, other in _colour_rows(log):
            if row[2:] != other[2:]:
                yield {at: row[:2] + other[2:], other_at: other[:2] + row[2:]}


def _colour_rows(log: list[Words]) -> list[tuple[int, Words]]:
    return [(at, w) for at, w in enumerate(log) if w[0] == "row" and {*w[2:]} <= {"r", "b"}]


LISTED: dict[str, Mistyping] = {
    "a rank off by one": on_one_line(rank_off),
    "a position off by one": on_one_line(position_off),
    "right and wrong swapped": on_one_line(outcome_swapped),
    "the wrong player": on_one_line(wrong_player),
    "two colours swapped": on_one_line(colours_swapped),
    "one wrong colour": on_one_line(one_colour),
    "a row backwards": on_one_line(row_backwards),
    "a row mirrored with its positions": row_mirrored,
    "one of my own ranks off by one": on_one_line(own_rank_off),
    "two rows under each other's names": rows_swapped,
    "two of my own suits swapped": on_one_line(own_suits_swapped),
    "a position from the wrong end": wrong_end,
    "another rank altogether": on_one_line(another_rank),
    "the other direction": on_one_line(other_direction),
}
# The solver's model has none of these.
UNLISTED: dict[str, Mistyping] = {
    "a card passed over and added last": on_one_line(row_shifted),
    "position and rank swapped": on_one_line(position_and_rank_swapped),
    "position and rank both off by one": on_one_line(position_and_rank_off),
}
