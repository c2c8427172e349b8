"""A log as a game of piles."""

from collections.abc import Sequence
from typing import NamedTuple

from logic_solver.common.errors import UnreadableLog
from logic_solver.common.notation.lines import Line, Log, read_lines
from logic_solver.common.notation.spelling import fold
from logic_solver.common.notation.words import Words, single_statements
from logic_solver.pile_games.cards import CardWords
from logic_solver.pile_games.game import PileGame
from logic_solver.pile_games.piles import STOCK

_ONCE_ONLY = ("game", "players", "me")
SETUP = (*_ONCE_ONLY, "rule")


class Heading(NamedTuple):
    """As much of the set-up as a log has given so far."""

    players: tuple[str, ...]
    me: int | None
    rules: tuple[str, ...]


def forms_of(kind: type[PileGame]) -> dict[str, str]:
    names = " ".join(("Ann", "Bob", "Cat", "Dan")[: kind.player_counts[0]])
    examples = (kind.name, names, "Ann", next(iter(kind.house_rules)))
    return {keyword: f"{keyword} {rest}" for keyword, rest in zip(SETUP, examples)} | {**kind.forms}


def read_log(kind: type[PileGame], text: str) -> Log:
    return read_lines(text, forms_of(kind))


def read_heading(kind: type[PileGame], lines: Sequence[Line]) -> Heading:
    forms = forms_of(kind)
    said = single_statements(lines, forms, _ONCE_ONLY)
    choices = {rule: rule for rule in kind.house_rules}
    rules = [
        Words(line, forms["rule"]).phrase("a house rule", choices)
        for line in lines
        if line.keyword == "rule"
    ]
    players: tuple[str, ...] = ()
    me = None
    if "players" in said:
        players = said["players"].players(kind.player_counts)
        if STOCK in map(fold, players):
            raise said["players"].error(f"'{STOCK}' is kept for the stock", "Pick another name.")
        if "me" in said:
            me = said["me"].seat(players)
            said["me"].finish()
    return Heading(players, me, tuple(rules))


def read_pile_game(kind: type[PileGame], text: str, at: int | None = None) -> PileGame:
    log = read_log(kind, text)
    game = play_through(kind, log.up_to(at, keeping=SETUP))
    game.notes = [*log.notes, *game.notes]
    return game


def play_through(kind: type[PileGame], lines: Sequence[Line]) -> PileGame:
    players, me, rules = read_heading(kind, lines)
    if me is None:
        missing = "me" if players else "players"
        raise UnreadableLog(
            f"the log has no '{missing}' line", fix=f"Add: {forms_of(kind)[missing]}"
        )
    game = kind(players, me, rules)
    for line in lines:
        if line.keyword not in SETUP:
            game.obey(CardWords(line, kind.forms[line.keyword]))
    return game
