"""Logs to time the features on, each made from a seed."""

import re
from collections.abc import Callable
from random import Random

from benchmarks.accuracy.slips import up_to_safe
from benchmarks.accuracy.typos import LISTED, game_among_people, mistyped
from benchmarks.speed.positions import Kind
from logic_solver import SolverError, deal, declare, odds, parse
from logic_solver.logic.game.record import notebook
from logic_solver.logic.log.writer import write_game

Input = Callable[[int], str]

USUAL_GUESSES = 30


def position(variant: str, stage: str, seat: int | None = 0) -> Input:
    return lambda seed: write_game(notebook(Kind(variant, stage, "").record(seed), seat))


def just_safe(jokers: bool) -> Input:
    def log(seed: int) -> str:
        rng = Random(seed)
        while True:
            lines = write_game(notebook(game_among_people(rng, jokers, 200), 0)).splitlines()
            if safe := up_to_safe(lines):
                return "\n".join(safe)

    return log


def with_a_typo(true_log: Input) -> Input:
    """One that makes a contradiction."""

    def log(seed: int) -> str:
        rng, lines = Random(seed), true_log(seed).splitlines()
        words = [line.split() for line in lines]
        while True:
            typos = list(rng.choice(list(LISTED.values()))(words))
            wrong = "\n".join(mistyped(lines, rng.choice(typos)) if typos else lines)
            try:
                odds(parse(wrong), as_written=True)
            except SolverError as error:
                if error.kind == "contradiction":
                    return wrong

    return log


def finished(variant: str) -> Input:
    """Ann's notebook of a game among bots."""

    def log(seed: int) -> str:
        game = deal(seed, variant=variant)
        game.play_out("club")
        # The last release cannot read which card lost a call.
        return re.sub(r"(?m)^(declare \w+ lost) .*", r"\1", game.log("Ann"))

    return log


def wild_guesses(times: int) -> Input:
    """The hardest log to review for its length: jokers, and guesses that rule out nothing."""

    def log(seed: int) -> str:
        rng, opening = Random(seed), position("jokers", "opening")(seed)
        game = parse(opening)
        cards, players, guesses = odds(game).cards, game.setup.players, []
        while len(guesses) < times * USUAL_GUESSES:
            seat = len(guesses) % 4
            card = f"{players[(seat + 1) % 4]}.{rng.randint(1, 7)}"
            if (rank := rng.choice("A23456789JQK")) not in cards[card].odds:
                guesses.append(f"guess {players[seat]} {card} {rank} wrong\n")
        return opening + "".join(guesses)

    return log


def club_game(seed: int) -> str:
    """A finished game, made quickly."""
    return position("standard", "endgame")(seed) + f"declare Ann {('won', 'lost')[seed % 2]}\n"


def pile_position(dealer: type, players: int) -> Input:
    """Any moment of a deal."""

    def log(seed: int) -> str:
        moments = dealer.seeded(players, seed, 200, dealer.some_rules(players, seed))
        text = Random(seed).choice([each.text for each in moments if not each.scored])
        return text.replace("rule strict\n", "")  # as it is by default, and in the last release

    return log


def hardest_card(log: str) -> str:
    """The last that the viewer could deduce, or else the last to be called."""
    verdict = declare(parse(log), as_written=True)
    unshown = [card for card in verdict.declaration if f"show {card} " not in log]
    return [*verdict.declaration, *(card for card in unshown if card not in verdict.in_doubt)][-1]


def question(log: str, parts: int) -> str:
    """With every sort of part, about cards that are in doubt."""
    rng, cards = Random(log), odds(parse(log), as_written=True).cards
    in_doubt = [card for card in cards if len(cards[card].odds) > 1] or list(cards)
    words = []
    for card, other in (rng.choices(in_doubt, k=2) for _ in range(parts)):
        rank, name = rng.choice(list(cards[card].odds)), card.rpartition(".")[0]
        sorts = [f"{card} is {rank}", f"{card} is not {rank}", f"{card} > {other}"]
        words += [rng.choice(["and", "or"]), rng.choice([*sorts, f"{name} has {rank}"])]
    return " ".join(words[1:])
