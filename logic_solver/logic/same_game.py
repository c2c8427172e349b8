"""Which logs are of one game: two players' notebooks, say, or a log and its copy.

Two keepers see the same colours and the same moves. But they may type the rows from opposite ends,
miss moves, stop early and make slips. And one deal may be played twice, which makes two games.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Mapping
from difflib import SequenceMatcher
from itertools import combinations
from typing import NamedTuple

from logic_solver.common.notation.spelling import fold
from logic_solver.logic.game.ranks import RankSet
from logic_solver.logic.game.record import Declare, Game, Guess, Reveal, Show
from logic_solver.logic.game.rules import SEATS, Colour, partner
from logic_solver.logic.game.view import whole_log

_FEWEST_CARDS = 12  # with a smaller deck, different games come out alike by chance
_MOVES_PER_SLIP = 5  # two keepers may differ once for every so many moves that they share
_MOVES_IN_A_TURN = 3

Place = tuple[str, int]  # whose row, and where in it


class _Sighting(NamedTuple):
    """A move as everyone saw it."""

    kind: type
    player: str
    place: Place
    rank: int | None = None
    right: bool | None = None


class _Account(NamedTuple):
    """What a log tells, with names in place of seats."""

    colours: dict[Place, Colour]
    ranks: dict[Place, RankSet]
    moves: list[_Sighting]


def repeats_among(games: Mapping[str, Game | None]) -> dict[str, str]:
    """For each file that repeats a game, the one to count: a finished log, and the fullest."""
    repeats = {}
    for logs in _by_deal(games):
        counted: list[str] = []
        for file in sorted(logs, key=lambda file: _fullness(logs[file]), reverse=True):
            if same := next((one for one in counted if _are_one(logs[file], logs[one])), None):
                repeats[file] = same
            else:
                counted.append(file)
    return {file: repeats[file] for file in games if file in repeats}


def disputes_among(games: Mapping[str, Game | None]) -> Iterator[tuple[str, str]]:
    """Pairs of files by two keepers that would be of one game, but for how they end."""
    for logs in _by_deal(games):
        for (file, game), (other_file, other) in combinations(logs.items(), 2):
            two_endings = _keeper(game) != _keeper(other) and not _may_end_alike(game, other)
            if two_endings and _played_alike(game, other):
                yield file, other_file


def sharing_a_deal(deals: Mapping[str, Hashable]) -> list[list[str]]:
    """The files that may be of one game, given `deal_of` each. It spares comparing all pairs."""
    files = defaultdict(list)
    for file, deal in deals.items():
        if deal:
            files[deal].append(file)
    return [group for group in files.values() if len(group) > 1]


def _by_deal(games: Mapping[str, Game | None]) -> Iterator[dict[str, Game]]:
    dealt = {file: game for file, game in games.items() if game}
    for files in sharing_a_deal({file: deal_of(game) for file, game in dealt.items()}):
        yield {file: dealt[file] for file in files}


def deal_of(game: Game) -> Hashable:
    """Its teams and colours, or None if they prove nothing."""
    if game.setup.rules.size < _FEWEST_CARDS:
        return None
    rules, names = game.setup.rules, _names(game)
    rows = [tuple(game.setup.colours[p] for p in rules.row(seat)) for seat in SEATS]
    return rules.deck, frozenset(
        (names[seat], names[partner(seat)], min(row, row[::-1])) for seat, row in enumerate(rows)
    )


def _are_one(game: Game, other: Game) -> bool:
    return _may_end_alike(game, other) and _played_alike(game, other)


def _played_alike(game: Game, other: Game) -> bool:
    ours = _account(game, backwards=False)
    for theirs in (_account(other, backwards) for backwards in (False, True)):
        if theirs.colours != ours.colours:
            continue
        shared, differences = _compare(ours, theirs)
        if _keeper(game) == _keeper(other):  # one is a copy, or else the deal was played again
            if shared and not differences:
                return True
        elif differences * _MOVES_PER_SLIP <= shared:
            return True
    return False


def _compare(ours: _Account, theirs: _Account) -> tuple[int, int]:
    """How many moves they share, and on how many cards and moves they cannot both be right."""
    shared = 0
    differences = sum(not ranks & theirs.ranks[place] for place, ranks in ours.ranks.items())
    matcher = SequenceMatcher(a=ours.moves, b=theirs.moves, autojunk=False)
    for verdict, start, stop, their_start, their_stop in matcher.get_opcodes():
        if verdict == "equal":
            shared += stop - start
        else:
            differences += _clashes(ours.moves[start:stop], theirs.moves[their_start:their_stop])
    return shared, differences


def _clashes(ours: list[_Sighting], theirs: list[_Sighting]) -> int:
    """How many unshared moves conflict: both logs have one of that kind by that player."""
    reach = min(len(ours), len(theirs)) + _MOVES_IN_A_TURN  # beyond it, one log has just gone on
    one, other = (Counter((m.kind, m.player) for m in moves[:reach]) for moves in (ours, theirs))
    return (one & other).total()


def _account(game: Game, backwards: bool) -> _Account:
    rules, names = game.setup.rules, _names(game)
    counted = range(rules.hand)[:: -1 if backwards else 1]
    places = [(name, number) for name in names for number in counted]
    owners, moves = [name for name, _ in places], []
    for event in game.events:
        match event:
            case Show(position):
                moves.append(_Sighting(Show, owners[position], places[position]))
            case Guess(seat, position, rank, right):
                moves.append(_Sighting(Guess, names[seat], places[position], rank, right))
            case Reveal(position, rank):
                moves.append(_Sighting(Reveal, owners[position], places[position], rank))
    ranks = whole_log(game).allowed
    return _Account(dict(zip(places, game.setup.colours)), dict(zip(places, ranks)), moves)


def _may_end_alike(game: Game, other: Game) -> bool:
    return len({_ending(game), _ending(other)} - {None}) < 2


def _ending(game: Game) -> tuple[str, bool] | None:
    call = declaration_in(game)
    return (_names(game)[call.seat], call.won) if call else None


def declaration_in(game: Game) -> Declare | None:
    return next((event for event in game.events if isinstance(event, Declare)), None)


def _fullness(game: Game) -> tuple[bool, int]:
    return _ending(game) is not None, len(game.events)


def _keeper(game: Game) -> str | None:
    return None if game.me is None else _names(game)[game.me]


def _names(game: Game) -> list[str]:
    return [fold(name) for name in game.setup.players]
