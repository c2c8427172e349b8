"""How often is the true repair among the first three? Run: python -m benchmarks.repairs

One slip of each kind is put into the notebook of each seeded game. The slips are made here, on
the log's text, and share no code with the search for repairs.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator
from random import Random

from logic_solver import Contradiction, SolverError, odds, parse
from logic_solver.common.notation.spelling import RANK_NAMES
from logic_solver.logic.engines.counter import count
from logic_solver.logic.game.dealer import NAMES, deal, random_move
from logic_solver.logic.game.in_play import GameInPlay
from logic_solver.logic.game.moves import GuessCard
from logic_solver.logic.game.record import Game, notebook
from logic_solver.logic.game.rules import Rules
from logic_solver.logic.log.writer import write_game

Words = list[str]


def plausible_game(rng: Random, jokers: bool) -> Game:
    """A game of 9 to 27 moves, in which each guess is drawn from the guesser's own odds."""
    play = GameInPlay.of_record(deal(Rules.usual(jokers), rng))
    for _ in range(rng.randint(9, 27)):
        if play.over:
            break
        move = random_move(play, rng)
        if isinstance(move, GuessCard):
            chances = count(play.view(move.seat)).odds(move.position)
            [rank] = rng.choices(list(chances), list(chances.values()))
            move = GuessCard(move.seat, move.position, rank)
        play = play.after(move)
    return play.record


def changed(words: Words, at: int, word: str) -> Words:
    return [*words[:at], word, *words[at + 1 :]]


def cards(words: Words) -> Iterator[tuple[int, str, int]]:
    """The index, owner and place of the position in an event."""
    for at, word in enumerate(words):
        if "." in word:
            yield at, word[:-2], int(word[-1])


def rank_off(words: Words) -> Iterator[Words]:
    for at, word in enumerate(words):
        if word in RANK_NAMES[1:]:
            rank = RANK_NAMES.index(word)
            yield from (
                changed(words, at, RANK_NAMES[r]) for r in (rank - 1, rank + 1) if 0 < r < 14
            )


def position_off(words: Words) -> Iterator[Words]:
    for at, name, place in cards(words):
        yield from (changed(words, at, f"{name}.{place + step}") for step in (-1, 1))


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


def row_backwards(words: Words) -> Iterator[Words]:
    if words[0] == "row":
        yield words[:2] + words[:1:-1]


def other_direction(words: Words) -> Iterator[Words]:
    if words[0] == "order":
        yield ["order", "-".join(reversed(words[1].split("-")))]


SLIPS: dict[str, Callable[[Words], Iterator[Words]]] = {
    "a rank off by one": rank_off,
    "a position off by one": position_off,
    "right and wrong swapped": outcome_swapped,
    "the wrong player": wrong_player,
    "two colours swapped": colours_swapped,
    "a row backwards": row_backwards,
    "the other direction": other_direction,
}


def trials(games: int, seed: int) -> Iterator[tuple[str, int | None]]:
    """For each slip that causes a contradiction: its kind, and the true repair's place."""
    rng = Random(seed)
    for number in range(games):
        game = notebook(plausible_game(rng, jokers=number % 4 == 0), rng.randrange(4))
        lines = write_game(game).splitlines()
        for kind, slip in SLIPS.items():
            typos = [(at, typo) for at, line in enumerate(lines) for typo in slip(line.split())]
            if not typos:
                continue
            at, typo = rng.choice(typos)
            try:
                odds(parse("\n".join(changed(lines, at, " ".join(typo)))))
            except Contradiction as error:
                offered = [(repair.line, repair.text) for repair in error.repairs]
                truth = at + 1, lines[at]
                yield kind, offered.index(truth) if truth in offered else None
            except SolverError:
                pass  # unreadable or illegal, and so caught on its own line


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    tried, first, top_three = Counter[str](), Counter[str](), Counter[str]()
    for kind, place in trials(options.games, options.seed):
        for name in (kind, "all"):
            tried[name] += 1
            first[name] += place == 0
            top_three[name] += place in (0, 1, 2)
    print("| Slip | Contradictions | First | In the first three |\n|---|--:|--:|--:|")
    for name in filter(tried.get, [*SLIPS, "all"]):
        shares = f"{first[name] / tried[name]:.1%} | {top_three[name] / tried[name]:.1%}"
        print(f"| {name} | {tried[name]:,} | {shares} |")


if __name__ == "__main__":
    main()
