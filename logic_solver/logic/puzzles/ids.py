"""A puzzle spelt out as a short string, so that it opens without the generator that made it.

An id is `L1-` and a number in Crockford's base 32. The number, less its check (the remainder by
1021), holds digits of mixed bases, the first in the lowest place, under a leading 1:

    jokers (2), bare clues (2), each position's colour (2), each of the solver's ranks (14), then
    for each clue:   position (size), rank (14), denied (2)
    or for each move, of the kind and by the player that the referee expects:
        show:   place (hand), and rank (14) if it is to the solver
        guess:  place along the opponents' rows (2 * hand), rank (14), right (2)
        reveal: place (hand), rank (14)

The players are Ann, Bob, Cat and Dan, and the rules are the variant's usual ones. This format is
fixed: another would need another prefix.
"""

from collections.abc import Iterator

from logic_solver.common.errors import SolverError, UsageError
from logic_solver.common.notation.wording import quote
from logic_solver.logic.game.ranks import highest, just
from logic_solver.logic.game.record import Clue, Event, Game, Guess, Phase, Reveal, Show
from logic_solver.logic.game.referee import Table, opening
from logic_solver.logic.game.rules import Colour, Rules, Setup, opponents

_PREFIX = "L1"
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011", "- ")
_CHECK = 1021
_CHECK_BASE = 1024  # the check fills the last two letters
_RANKS = 14
_LONGEST = 200  # letters
_PLAYERS = ("Ann", "Bob", "Cat", "Dan")


def id_of(game: Game) -> str | None:
    """None for a game that an id would garble: from another seat, say, or with a move left out."""
    spelt = encode(game)
    try:
        return spelt if decode(spelt) == game else None
    except UsageError:
        return None


def encode(game: Game) -> str:
    number = 1
    for digit, base in reversed(list(_digits(game))):
        number = number * base + digit
    number = number * _CHECK_BASE + number % _CHECK
    return f"{_PREFIX}-{_spell(number)}"


def _spell(number: int) -> str:
    letters = ""
    while number:
        number, digit = divmod(number, len(_ALPHABET))
        letters = _ALPHABET[digit] + letters
    return letters


def _number(letters: str) -> int:
    number = 0
    for letter in letters:
        number = number * len(_ALPHABET) + _ALPHABET.index(letter)
    return number


def _digits(game: Game) -> Iterator[tuple[int, int]]:
    """Each digit with its base, from the lowest place."""
    rules, hand = game.setup.rules, game.setup.rules.hand
    has_bare_clues = any(isinstance(event, Clue) for event in game.events)
    yield int(rules.jokers), 2
    yield int(has_bare_clues), 2
    for colour in game.setup.colours:
        yield colour, 2
    for own_rank in game.ranks[:hand]:
        yield own_rank or 0, _RANKS
    for event in game.events:
        match event:
            case Clue(position, ranks, denied):
                yield position, rules.size
                yield highest(ranks), _RANKS
                yield int(denied), 2
            case Guess(_, position, rank, right):
                seat, place = divmod(position, hand)
                row = seat // 2  # the first or the second of its team's two rows
                yield row * hand + place, 2 * hand
                yield rank, _RANKS
                yield int(right), 2
            case Show(position, None):
                yield position % hand, hand
            case Show(position, int(rank)) | Reveal(position, rank):
                yield position % hand, hand
                yield rank, _RANKS


def decode(text: str) -> Game:
    """The game that an id spells. Case, hyphens and lookalike letters do not matter."""
    error = UsageError(f"{quote(text)} is not a puzzle's id", fix="Check it for a typo.")
    typed = text.strip().upper()
    letters = typed.removeprefix(_PREFIX).translate(_LOOKALIKES)
    if not typed.startswith(_PREFIX) or len(letters) > _LONGEST or set(letters) - set(_ALPHABET):
        raise error
    number, check = divmod(_number(letters), _CHECK_BASE)
    if number % _CHECK != check:
        raise error
    digits = _Digits(number)
    try:
        game = digits.game()
    except SolverError:
        raise error from None
    if digits.left != 1:  # only the leading 1 should be left
        raise error
    return game


class _Digits:
    """Takes a number's digits in the order in which `_digits` gives them."""

    def __init__(self, number: int) -> None:
        self.left = number

    def take(self, base: int) -> int:
        self.left, digit = divmod(self.left, base)
        return digit

    def flag(self) -> bool:
        return self.take(2) == 1

    def game(self) -> Game:
        rules = Rules.usual(jokers=self.flag())
        has_bare_clues = self.flag()
        colours = tuple(Colour(self.take(2)) for _ in range(rules.size))
        ranks = tuple(self.take(_RANKS) if p < rules.hand else None for p in range(rules.size))
        game = Game(Setup(rules, _PLAYERS, colours), ranks, me=0)
        table = opening(game)
        while self.left > 1:
            event = self._clue(rules) if has_bare_clues else self._move(table)
            game = game.then(event)
            table = table.after(game.events[-1])
        return game

    def _clue(self, rules: Rules) -> Clue:
        position = self.take(rules.size)
        rank = self.take(_RANKS)
        return Clue(position, just(rank), denied=self.flag())

    def _move(self, table: Table) -> Event:
        hand, seat = table.setup.rules.hand, table.actor
        if table.phase is Phase.GUESS:
            row, place = divmod(self.take(2 * hand), hand)
            owner = sorted(opponents(seat))[row]
            rank = self.take(_RANKS)
            return Guess(seat, owner * hand + place, rank, right=self.flag())
        position = seat * hand + self.take(hand)
        if table.phase is Phase.SHOW:
            to_the_solver = table.turn == 0
            return Show(position, self.take(_RANKS) if to_the_solver else None)
        return Reveal(position, self.take(_RANKS))
