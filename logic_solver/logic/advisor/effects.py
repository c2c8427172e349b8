"""What each move would teach each seat, in every world. It follows from the odds alone."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from logic_solver.logic.advisor.by_eye import LOOKS, cards_left_open
from logic_solver.logic.advisor.worlds import Knowledge, RankSets, Worlds
from logic_solver.logic.engines.batch import Floats, Ints
from logic_solver.logic.engines.tally import Tally
from logic_solver.logic.game.moves import CardMove, GuessCard, legal_moves
from logic_solver.logic.game.record import Phase
from logic_solver.logic.game.rules import SEATS, partner
from logic_solver.logic.game.view import View

# After a guess or a reveal, only a seat's most needed cards are tried: all would be too slow.
CARDS_TRIED = 2


class Watcher(NamedTuple):
    """A seat, perhaps supposed to have been shown one more card than it has."""

    seat: int
    shown: Ints | None = None  # by world: that card's position


_THE_PLAYERS = tuple(map(Watcher, SEATS))


class Effects:
    """The methods give the uncertainty that is left, by seat (or watcher), world and move."""

    def __init__(
        self, view: View, tally: Tally, worlds: Worlds, watchers: Sequence[Watcher] = _THE_PLAYERS
    ) -> None:
        assert view.viewer is not None
        self._view, self._tally, self._worlds, self._seat = view, tally, worlds, view.viewer
        self._watchers = watchers

    def for_watchers(self, watchers: Sequence[Watcher]) -> "Effects":
        return Effects(self._view, self._tally, self._worlds, watchers)

    @cached_property
    def knowledge(self) -> Knowledge:
        """For each seat, what it knows now."""
        return self._worlds.knowledge(self._sights)

    @property
    def uncertainty(self) -> Floats:
        """By seat and world, now."""
        return self.knowledge.uncertainty

    def moves(self, kind: Phase) -> list[CardMove]:
        """The viewer's moves of this kind, without the guesses that cannot be right."""
        return [
            move
            for move in legal_moves(self._view.table.expecting(kind, self._seat))
            if not isinstance(move, GuessCard) or self._tally.weights[move.position][move.rank]
        ]

    def of_moves(self, kind: Phase, moves: Sequence[CardMove], forfeit: Sequence[int]) -> Floats:
        if kind is Phase.GUESS:
            return self.of_guesses(moves, forfeit)
        return self.of_shows(moves) if kind is Phase.SHOW else self.of_reveals(moves)

    def of_reveals(self, moves: Sequence[CardMove]) -> Floats:
        at = positions_of(moves)
        chances = self.knowledge.chance(at, self._worlds.layouts[:, at])
        return reduced(self.uncertainty[..., None], chances)

    def of_shows(self, moves: Sequence[CardMove]) -> Floats:
        sees_it = [watcher.seat == partner(self._seat) for watcher in self._watchers]
        after = np.repeat(self.uncertainty[..., None], len(moves), axis=-1)
        after[sees_it] = self.of_reveals(moves)[sees_it]
        return after

    def of_guesses(self, moves: Sequence[CardMove], forfeit: Sequence[int]) -> Floats:
        """`forfeit` is the card to turn up after a miss, if there is one left."""
        positions, ranks = positions_of(moves), ranks_of(moves)
        turned_up = self._worlds.seeing(forfeit, self._view.moments[-1])
        sights = [each for sight in self._sights for each in (sight, sight & turned_up)]
        both = self._worlds.knowledge(sights)
        now, forfeited = both.of(np.s_[::2]), both.of(np.s_[1::2])
        is_right = are_right(moves, self._worlds)
        before = np.where(is_right, now.uncertainty[..., None], forfeited.uncertainty[..., None])
        hit, miss = now.chance(positions, ranks), 1 - forfeited.chance(positions, ranks)
        return reduced(before, np.where(is_right, hit, miss))

    @cached_property
    def _sights(self) -> list[RankSets]:
        return list(map(self._sight, self._watchers))

    def _sight(self, watcher: Watcher) -> RankSets:
        sight = self._worlds.seen_by(watcher.seat, self._view.moments[-1])
        if watcher.shown is not None:
            cards = np.arange(len(sight)), watcher.shown
            sight[cards] = 1 << self._worlds.layouts[cards]
        return sight


class BestShows:
    """The uncertainty that each seat would have left, once shown the card that it most needs.

    Doubt that a partner can clear up with one show is far less of a handicap than other doubt.
    """

    def __init__(self, view: View, worlds: Worlds, effects: Effects) -> None:
        assert view.viewer is not None
        self._view, self._seat, self._worlds, self._effects = view, view.viewer, worlds, effects

    @cached_property
    def now(self) -> Floats:
        """By seat and world."""
        rarest = [chances.min(axis=1, initial=1) for chances in self._chances]
        return reduced(self._effects.uncertainty, np.array(rarest))

    def after(self, kind: Phase, moves: Sequence[CardMove], forfeit: Sequence[int]) -> Floats:
        """By seat, world and move. Now and then a card that is not tried would leave less."""
        if kind is Phase.SHOW:
            seats, tried = [partner(self._seat)], None  # nobody else learns, so all can be tried
        else:
            seats, tried = list(SEATS), CARDS_TRIED
        watchers = []
        for seat in seats:
            watchers.append(Watcher(seat))  # its partner may have nothing left to show
            watchers += [Watcher(seat, shown) for shown in self._most_needed(seat)[:tried]]
        left = self._effects.for_watchers(watchers).of_moves(kind, moves, forfeit)

        least = np.repeat(self.now[..., None], len(moves), axis=-1)
        for seat in seats:
            least[seat] = left[[watcher.seat == seat for watcher in watchers]].min(axis=0)
        return least

    def _most_needed(self, seat: int) -> Ints:
        """Row n has, for each world, the nth least expected card that the seat could be shown."""
        order = self._chances[seat].round(9).argsort(axis=1, kind="stable")
        return self._showable(seat)[order.T]

    @cached_property
    def _chances(self) -> list[Floats]:
        """By seat, world and card that it could be shown: the chance it gives to the true rank."""
        return [
            self._effects.knowledge.of(seat).chance(cards, self._worlds.layouts[:, cards])
            for seat, cards in enumerate(map(self._showable, SEATS))
        ]

    def _showable(self, seat: int) -> Ints:
        return np.array(self._view.table.showable(partner(seat)), np.intp)


class OpenCards:
    """How many cards each seat could not place by eye, now and after each move."""

    def __init__(self, view: View, worlds: Worlds) -> None:
        assert view.viewer is not None
        self._view, self._seat, self._worlds = view, view.viewer, worlds

    @cached_property
    def now(self) -> Ints:
        """By seat, look and world."""
        return cards_left_open(self._view.setup, self._sights)

    def after(self, kind: Phase, moves: Sequence[CardMove], forfeit: Sequence[int]) -> Ints:
        """By seat, look, world and move. `forfeit` is the card to turn up after a miss."""
        cards, card_of_move = np.unique(positions_of(moves), return_inverse=True)
        after = np.repeat(self.now[..., None], len(moves), axis=-1)
        seats = [partner(self._seat)] if kind is Phase.SHOW else list(SEATS)
        news = [[card] for card in cards.tolist()]
        if kind is Phase.GUESS:
            news.append(list(forfeit))
        told = np.array([self._worlds.seeing(seen, self._view.moments[-1]) for seen in news])
        sights = self._sights[seats, None] & told  # by seat, news, world and position
        left_open = cards_left_open(self._view.setup, sights.reshape(-1, *told.shape[1:]))
        by_news = np.moveaxis(left_open.reshape(len(seats), len(news), LOOKS, -1), 1, -1)
        after[seats] = by_news[..., card_of_move]
        if kind is Phase.GUESS:
            after = np.where(are_right(moves, self._worlds), after, by_news[..., -1:])
        return after

    @cached_property
    def _sights(self) -> RankSets:
        return np.array([self._worlds.seen_by(seat, self._view.moments[-1]) for seat in SEATS])


def positions_of(moves: Sequence[CardMove]) -> Ints:
    return np.array([move.position for move in moves])


def ranks_of(guesses: Sequence[CardMove]) -> Ints:
    return np.array([guess.rank for guess in guesses if isinstance(guess, GuessCard)])


def are_right(guesses: Sequence[CardMove], worlds: Worlds) -> NDArray[np.bool_]:
    """By world and guess."""
    right: NDArray[np.bool_] = worlds.layouts[:, positions_of(guesses)] == ranks_of(guesses)
    return right


def reduced(uncertainty: Floats, chances: Floats) -> Floats:
    """The uncertainty left after news that had each of these chances."""
    left: Floats = np.log2(np.maximum(chances, 1e-300))
    left += uncertainty
    left[left < 1e-6] = 0  # any real doubt is far larger than this rounding
    return left
