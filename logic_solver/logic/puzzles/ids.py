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
from logic_solver.logic.game.record import Clue, Event, Game, Guess, Reveal, Show
from logic_solver.logic.game.referee import Phase, Table, opening
from logic_solver.logic.game.rules import Colour, Rules, Setup

_PREFIX = "L1"
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011", "- ")
_CHECK, _RANKS, _LONGEST = 1021, 14, 200
_PLAYERS = ("Ann", "Bob", "Cat", "Dan")


def encode(game: Game) -> str:
    number = 1
    for digit, base in reversed(list(_digits(game))):
        number = number * base + digit
    number = number * 1024 + number % _CHECK
    letters = (_ALPHABET[number >> shift & 31] for shift in range(0, number.bit_length(), 5))
    return f"{_PREFIX}-{''.join(letters)[::-1]}"


def _digits(game: Game) -> Iterator[tuple[int, int]]:
    rules, hand = game.setup.rules, game.setup.rules.hand
    yield rules.jokers, 2
    yield any(isinstance(event, Clue) for event in game.events), 2
    yield from ((colour, 2) for colour in game.setup.colours)
    yield from ((rank or 0, _RANKS) for rank in game.ranks[:hand])
    for event in game.events:
        match event:
            case Clue(position, ranks, denied):
                yield from ((position, rules.size), (ranks.bit_length() - 1, _RANKS), (denied, 2))
            case Guess(_, position, rank, right):
                place = position // (2 * hand) * hand + position % hand
                yield from ((place, 2 * hand), (rank, _RANKS), (right, 2))
            case Show(position, None):
                yield position % hand, hand
            case Show(position, int(rank)) | Reveal(position, rank):
                yield from ((position % hand, hand), (rank, _RANKS))


def decode(text: str) -> Game:
    """The game that an id spells. Case, hyphens and lookalike letters do not matter."""
    error = UsageError(f"{quote(text)} is not a puzzle's id", fix="Check it for a typo.")
    typed = text.strip().upper()
    letters = typed.removeprefix(_PREFIX).translate(_LOOKALIKES)
    if not typed.startswith(_PREFIX) or len(letters) > _LONGEST or set(letters) - set(_ALPHABET):
        raise error
    number = sum(_ALPHABET.index(letter) << 5 * n for n, letter in enumerate(letters[::-1]))
    if (number >> 10) % _CHECK != number % 1024:
        raise error
    digits = _Digits(number >> 10)
    try:
        game = digits.game()
    except SolverError:
        raise error from None
    if digits.left != 1:
        raise error
    return game


class _Digits:
    def __init__(self, number: int) -> None:
        self.left = number

    def take(self, base: int) -> int:
        self.left, digit = divmod(self.left, base)
        return digit

    def game(self) -> Game:
        rules, bare = Rules.usual(bool(self.take(2))), self.take(2)
        colours = tuple(Colour(self.take(2)) for _ in range(rules.size))
        ranks = tuple(self.take(_RANKS) if p < rules.hand else None for p in range(rules.size))
        game = Game(Setup(rules, _PLAYERS, colours), ranks, me=0)
        table = opening(game)
        while self.left > 1:
            game = game.then(self._clue(rules) if bare else self._move(table))
            table = table.after(game.events[-1])
        return game

    def _clue(self, rules: Rules) -> Clue:
        return Clue(self.take(rules.size), 1 << self.take(_RANKS), bool(self.take(2)))

    def _move(self, table: Table) -> Event:
        hand, seat = table.setup.rules.hand, table.actor
        if table.phase is Phase.GUESS:
            row, place = divmod(self.take(2 * hand), hand)
            position = (2 * row + 1 - seat % 2) * hand + place
            return Guess(seat, position, self.take(_RANKS), bool(self.take(2)))
        position = seat * hand + self.take(hand)
        if table.phase is Phase.SHOW:
            return Show(position, self.take(_RANKS) if table.turn == 0 else None)
        return Reveal(position, self.take(_RANKS))
