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

_EXAMPLE_NAMES = ("Ann", "Bob", "Cat", "Dan")


class Heading(NamedTuple):
    """As much of the set-up as a log has given so far."""

    players: tuple[str, ...]
    me: int | None
    rules: tuple[str, ...]


def forms_of(kind: type[PileGame]) -> dict[str, str]:
    """Each keyword of this game's logs, with an example of its line."""
    names = _EXAMPLE_NAMES[: kind.player_counts[0]]
    setup_forms = {
        "game": f"game {kind.name}",
        "players": f"players {' '.join(names)}",
        "me": f"me {names[0]}",
        # A game with no house rules knows the keyword too, so that it can say that it has none.
        "rule": f"rule {next(iter(kind.house_rules), 'NAME')}",
    }
    return {**setup_forms, **kind.forms}


def read_log(kind: type[PileGame], text: str) -> Log:
    return read_lines(text, forms_of(kind))


def read_heading(kind: type[PileGame], lines: Sequence[Line]) -> Heading:
    forms = forms_of(kind)
    said = single_statements(lines, forms, _ONCE_ONLY)
    rules = [
        _read_rule(kind, Words(line, forms["rule"])) for line in lines if line.keyword == "rule"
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
    return Heading(players, me, tuple(dict.fromkeys(rules)))


def _read_rule(kind: type[PileGame], words: Words) -> str:
    if not kind.house_rules:
        raise words.error(f"{kind.name.title()} has no house rules", "Leave this line out.")
    return words.phrase("a house rule", {rule: rule for rule in kind.house_rules})


def read_pile_game(kind: type[PileGame], text: str, at: int | None = None) -> PileGame:
    log = read_log(kind, text)
    game = play_through(kind, log.up_to(at, keeping=SETUP))
    game.notes = [*log.notes, *game.notes]
    return game


def play_through(kind: type[PileGame], lines: Sequence[Line]) -> PileGame:
    game = set_up(kind, lines)
    play_on(game, lines)
    return game


def set_up(kind: type[PileGame], lines: Sequence[Line]) -> PileGame:
    """The game before its first move."""
    players, me, rules = read_heading(kind, lines)
    if me is None:
        missing = "me" if players else "players"
        raise UnreadableLog(
            f"the log has no '{missing}' line", fix=f"Add: {forms_of(kind)[missing]}"
        )
    return kind(players, me, rules)


def play_on(game: PileGame, lines: Sequence[Line]) -> None:
    for line in lines:
        if line.keyword not in SETUP:
            game.obey(CardWords(line, game.forms[line.keyword]))
