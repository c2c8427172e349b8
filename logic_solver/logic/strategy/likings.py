"""How players of each type choose their shows, guesses and reveals.

Each move on offer has traits, such as how well an onlooker could have foretold the card. A type
has a liking for each trait, and picks a move in proportion to e ** (the sum of its likings).
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from logic_solver.logic.engines.batch import Floats, Ints
from logic_solver.logic.game.moves import playable_cards
from logic_solver.logic.game.record import Guess
from logic_solver.logic.game.referee import Phase
from logic_solver.logic.game.rules import Colour
from logic_solver.logic.game.view import Moment
from logic_solver.logic.strategy.counts import RankSets, counts_for
from logic_solver.logic.strategy.training import Training
from logic_solver.logic.strategy.worlds import Worlds

# How often a move is put down to whim. Real players are not the models, so nothing is ruled out.
WHIM = 0.06


class CardTraits(NamedTuple):
    """Of a card to show or turn up. `foreseen` is the chance that an onlooker gives its rank."""

    foreseen: ArrayLike
    log_foreseen: ArrayLike
    foreseen_by_partner: ArrayLike  # as far as the player can tell
    log_foreseen_by_partner: ArrayLike
    was_shown: ArrayLike
    likeliest_rank: ArrayLike  # that rank's chance, to an onlooker
    log_open_ranks: ArrayLike


class GuessTraits(NamedTuple):
    """Of a guess. All but the first and the last two go by what the guesser knows."""

    wild: ArrayLike  # anyone could see that it is wrong
    impossible: ArrayLike
    bluff: ArrayLike
    sure: ArrayLike
    chance: ArrayLike
    evenness: ArrayLike
    log_chance: ArrayLike
    beside_the_likeliest: ArrayLike
    log_open_ranks: ArrayLike
    foreseen: ArrayLike
    log_foreseen: ArrayLike


class Alternatives(NamedTuple):
    """The moves that a player had. Worlds that look alike to the player share their traits."""

    kind: Phase
    traits: Floats  # by distinct view, move and trait
    view: Ints  # each world's distinct view
    moves: list[tuple[int, int | None]]  # the position, and for a guess the rank

    def number_of(self, position: int, rank: int | None) -> int:
        """The last guess stands for all those that anyone could see to be wrong."""
        move = position, rank
        return self.moves.index(move) if move in self.moves else self.traits.shape[1] - 1

    def chances(self, training: Training) -> Floats:
        """By distinct view, move and type."""
        likings = {Phase.SHOW: training.shows, Phase.GUESS: training.guesses}
        appeal = np.exp(self.traits @ likings.get(self.kind, training.reveals).T)
        by_habit = appeal / appeal.sum(axis=1, keepdims=True)
        chances: Floats = (1 - WHIM) * by_habit + WHIM / appeal.shape[1]
        return chances


def alternatives_at(moments: Sequence[Moment], worlds: Worlds) -> list[Alternatives]:
    """The choice of the player whose move is due, at each of these moments."""
    if not moments:
        return []
    public = [np.array([moment.public], np.uint16) for moment in moments]
    private = [_private_sight(moment, worlds) for moment in moments]
    # Both at once, since with jokers each call builds a graph.
    _, odds, views = counts_for(worlds.setup).of(np.concatenate([*public, *private]))
    private_views = views[len(moments) :].reshape(len(moments), -1)
    choices = []
    for moment, public_view, sight, view in zip(moments, views, private, private_views):
        if moment.table.phase is Phase.GUESS:
            choices.append(_guesses(moment, odds[public_view], odds, view, sight))
        else:
            choices.append(_cards(moment, odds[public_view], odds, view, worlds.layouts))
    return choices


def rank_named(event: object) -> int | None:
    return event.rank if isinstance(event, Guess) else None


def _private_sight(moment: Moment, worlds: Worlds) -> RankSets:
    """What a guesser sees. For a show or a reveal, what the player knows their partner has seen."""
    table = moment.table
    if table.phase is Phase.GUESS:
        return worlds.seen_by(table.actor, moment)
    return worlds.seeing([p for p in table.face_down(table.actor) if p in table.shown], moment)


def _cards(
    moment: Moment, public_odds: Floats, odds: Floats, view: Ints, layouts: Ints
) -> Alternatives:
    """The cards that could be shown, or turned up. `view` is by world, and points into `odds`."""
    table = moment.table
    cards = np.array(playable_cards(table))
    ranks = layouts[:, cards]
    public, to_partner = public_odds[cards, ranks], odds[view[:, None], cards, ranks]
    traits = CardTraits(
        foreseen=public,
        log_foreseen=np.log(public),
        foreseen_by_partner=to_partner,
        log_foreseen_by_partner=np.log(to_partner),
        was_shown=np.array([card in table.shown for card in cards.tolist()]),
        likeliest_rank=public_odds[cards].max(axis=1),
        log_open_ranks=np.log(np.count_nonzero(public_odds[cards], axis=1)),
    )
    stacked = np.stack(np.broadcast_arrays(*traits), axis=-1)
    moves: list[tuple[int, int | None]] = [(card, None) for card in cards.tolist()]
    return Alternatives(table.phase, stacked, np.arange(len(layouts)), moves)


def _guesses(
    moment: Moment, public_odds: Floats, odds: Floats, view: Ints, sight: RankSets
) -> Alternatives:
    """The guesses that an onlooker thinks possible, and one more that stands for all the rest."""
    table = moment.table
    targets = np.array(playable_cards(table))
    target, ranks = np.nonzero(public_odds[targets])
    views, first, view = np.unique(view, return_index=True, return_inverse=True)
    by_target = odds[views[:, None], targets]  # by view, target and rank
    own, public = by_target[:, target, ranks], public_odds[targets[target], ranks]
    impossible = own == 0
    colours = np.array(table.setup.colours)[targets[target]]
    in_sight = _ranks_in_sight(moment, sight[first])[:, colours] & (1 << ranks) > 0
    traits = GuessTraits(
        wild=np.zeros(1),  # set below, for the last guess
        impossible=impossible,
        bluff=impossible & in_sight,
        sure=own == 1,
        chance=own,
        evenness=np.sqrt(own * (1 - own)),
        log_chance=np.log(own + impossible),
        beside_the_likeliest=own / by_target.max(axis=2)[:, target],
        log_open_ranks=np.log(np.count_nonzero(by_target, axis=2))[:, target],
        foreseen=public,
        log_foreseen=np.log(public),
    )
    stacked = np.zeros((len(views), len(ranks) + 1, len(traits)))
    for number, trait in enumerate(traits):
        stacked[:, :-1, number] = trait
    stacked[:, -1, 0] = 1
    return Alternatives(
        Phase.GUESS, stacked, view, list(zip(targets[target].tolist(), ranks.tolist()))
    )


def _ranks_in_sight(moment: Moment, sights: RankSets) -> RankSets:
    """By view and colour, the ranks of the cards that the player has looked at in private."""
    table = moment.table
    seen = table.seen_by(table.actor)
    by_colour = [[p for p in seen if table.setup.colours[p] == colour] for colour in Colour]
    return np.stack([np.bitwise_or.reduce(sights[:, cards], axis=1) for cards in by_colour], axis=1)
