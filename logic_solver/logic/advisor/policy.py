"""The policy model: how likely a player of each type is to make each move.

It is a softmax over the moves on offer, and is linear in their features, such as how well an
onlooker could have foretold the card.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from logic_solver.common.notation.spelling import RANK_NAMES
from logic_solver.logic.advisor.by_eye import (
    after_each_look,
    off_centre,
    out_of_place,
    share_of_best_hunch,
)
from logic_solver.logic.advisor.worlds import RankSets, Worlds, counts_for
from logic_solver.logic.engines.batch import Floats, Ints
from logic_solver.logic.game.moves import playable_cards
from logic_solver.logic.game.record import Guess, Phase
from logic_solver.logic.game.rules import Colour
from logic_solver.logic.game.view import Moment

# The share of moves taken to be random. Real players differ from the model, so none is ruled out.
EPSILON = 0.06
OFFERS_RECALLED = 10  # earlier ones are not read

_EACH_RANK = (1 << np.arange(len(RANK_NAMES))).astype(np.uint16)


class PolicyModel(NamedTuple):
    prior: Floats  # how common each type is taken to be. It is chosen, not learnt
    # The softmax's coefficients, by type and feature:
    shows: Floats
    guesses: Floats
    reveals: Floats
    # The chance that a player who is safe declares: by difficulty, offers let pass so far, and type
    declare_rate: Floats
    # The exponent on the likelihood of the moves, which keeps a rough model from overconfidence:
    # if the opponents' level is not known, and if it is
    tempering: Floats


class CardFeatures(NamedTuple):
    """Of a card to show or turn up. `foreseen` is the chance that an onlooker gives its rank."""

    foreseen: ArrayLike
    log_foreseen: ArrayLike
    foreseen_by_partner: ArrayLike  # as far as the player can tell
    log_foreseen_by_partner: ArrayLike
    was_shown: ArrayLike
    likeliest_rank: ArrayLike  # that rank's chance, to an onlooker
    log_open_ranks: ArrayLike
    outermost: ArrayLike  # first or last of the cards that could be picked
    # By the eye of an onlooker who recalls what was denied:
    log_open_at_first_look: ArrayLike
    most_open_at_last_look: ArrayLike  # no other of those cards has more ranks open
    off_centre: ArrayLike


class GuessFeatures(NamedTuple):
    """Of a guess. A look is as in `by_eye`."""

    # As an onlooker sees it:
    wild: ArrayLike  # one look shows that it is wrong
    already_denied: ArrayLike  # by a wrong guess, or a clue
    foreseen_to_miss: ArrayLike  # the odds rule it out
    foreseen: ArrayLike
    log_foreseen: ArrayLike
    out_of_place: ArrayLike  # such as a high rank at the low end of a row
    # By the guesser's exact odds:
    bluff: ArrayLike  # they can see that card elsewhere
    impossible: ArrayLike
    sure: ArrayLike
    chance: ArrayLike
    evenness: ArrayLike  # highest when the chance is a half
    log_chance: ArrayLike
    share_of_likeliest: ArrayLike  # its chance over that of the card's likeliest rank
    log_open_ranks: ArrayLike
    # By the guesser's eye. For the last four, they also recall what was denied:
    out_at_first_look: ArrayLike
    out_at_last_look: ArrayLike
    log_open_at_first_look: ArrayLike
    log_open_at_last_look: ArrayLike
    placed_at_last_look: ArrayLike
    off_centre: ArrayLike
    share_of_best_hunch: ArrayLike


class _Known(NamedTuple):
    """What can be made of some views, by counting and by eye."""

    sights: RankSets  # by view and position
    rows: Ints  # by view: where its odds are in the table
    by_eye: RankSets  # by look, view and position

    def picked(self, views: Ints) -> "_Known":
        return _Known(self.sights[views], self.rows[views], self.by_eye[:, views])


class Alternatives(NamedTuple):
    """The moves that a player had. Worlds that look alike to the player share their features."""

    kind: Phase
    features: Floats  # by distinct view, move and feature
    view: Ints  # each world's distinct view
    moves: list[tuple[int, int | None]]  # the position, and for a guess the rank

    def number_of(self, position: int, rank: int | None) -> int:
        """The last guess stands for all those that one look shows to be wrong."""
        move = position, rank
        return self.moves.index(move) if move in self.moves else self.features.shape[1] - 1

    def chances(self, policy: PolicyModel, moves: list[int] | slice = slice(None)) -> Floats:
        """By distinct view, move and type: of these moves, or of all."""
        coefficients = {Phase.SHOW: policy.shows, Phase.GUESS: policy.guesses}
        views, choices, features = self.features.shape
        # By type, view and move, since numpy is slow along a short last axis.
        by_feature = self.features.transpose(2, 0, 1).reshape(features, -1)
        scores = np.exp(coefficients.get(self.kind, policy.reveals) @ by_feature)
        scores = scores.reshape(-1, views, choices)
        softmax = scores[..., moves] / (scores @ np.ones((choices, 1)))
        chances: Floats = (1 - EPSILON) * softmax + EPSILON / choices
        return chances.transpose(1, 2, 0)


def alternatives_at(moments: Sequence[Moment], worlds: Worlds) -> list[Alternatives]:
    """The choice of the player whose move is due, at each of these moments."""
    if not moments:
        return []
    public = np.array([moment.public for moment in moments], np.uint16)
    private = [_private_sight(moment, worlds) for moment in moments]
    # All at once, since each call has its cost, whatever the number of views.
    sights = np.concatenate([public, *private])
    _, odds, rows = counts_for(worlds.setup).of(sights)
    distinct, first, views = np.unique(rows, return_index=True, return_inverse=True)
    known = _Known(sights[first], distinct, after_each_look(worlds.setup, sights[first]))
    private_views = views[len(moments) :].reshape(len(moments), -1)
    choices = []
    for moment, public_view, view in zip(moments, views, private_views):
        onlooker = known.picked(np.array([public_view]))
        if moment.table.phase is Phase.GUESS:
            own_views, view = np.unique(view, return_inverse=True)
            choices.append(_guesses(moment, odds, onlooker, known.picked(own_views), view))
        else:
            choices.append(_cards(moment, odds, onlooker, distinct[view], worlds.layouts))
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
    moment: Moment, odds: Floats, onlooker: _Known, rows: Ints, layouts: Ints
) -> Alternatives:
    """The cards that could be shown, or turned up. `rows` is by world, and points into `odds`."""
    table = moment.table
    cards = np.array(playable_cards(table))
    ranks, [public_odds] = layouts[:, cards], odds[onlooker.rows]
    first_look, *_, last_look = onlooker.by_eye[:, 0, cards] & onlooker.sights[0, cards]
    open_at_last = np.bitwise_count(last_look)
    public, to_partner = public_odds[cards, ranks], odds[rows[:, None], cards, ranks]
    features = CardFeatures(
        foreseen=public,
        log_foreseen=np.log(public),
        foreseen_by_partner=to_partner,
        log_foreseen_by_partner=np.log(to_partner),
        was_shown=np.array([card in table.shown for card in cards.tolist()]),
        likeliest_rank=public_odds[cards].max(axis=1),
        log_open_ranks=np.log(np.count_nonzero(public_odds[cards], axis=1)),
        outermost=(cards == cards[0]) | (cards == cards[-1]),
        log_open_at_first_look=np.log(np.bitwise_count(first_look), dtype=float),
        most_open_at_last_look=open_at_last == open_at_last.max(),
        off_centre=off_centre(last_look, ranks),
    )
    stacked = np.empty((len(features), *ranks.shape))
    for number, feature in enumerate(features):
        stacked[number] = feature
    moves: list[tuple[int, int | None]] = [(card, None) for card in cards.tolist()]
    return Alternatives(table.phase, stacked.transpose(1, 2, 0), np.arange(len(layouts)), moves)


def _guesses(
    moment: Moment, odds: Floats, onlooker: _Known, guesser: _Known, view: Ints
) -> Alternatives:
    """The guesses that survive an onlooker's first look, and one more for all the rest."""
    table = moment.table
    targets = np.array(playable_cards(table))
    target, ranks = np.nonzero(onlooker.by_eye[0, 0, targets, None] & _EACH_RANK)
    cards, named = targets[target], _EACH_RANK[ranks]
    by_target = odds[guesser.rows[:, None], targets]  # by view, target and rank
    by_rank = by_target.transpose(2, 0, 1).copy()
    own, public = by_target[:, target, ranks], odds[onlooker.rows[0], cards, ranks]
    impossible = own == 0
    in_sight = _ranks_in_sight(moment, guesser.sights)[:, np.array(table.setup.colours)[cards]]
    first_look, last_look = guesser.by_eye[0][:, cards], guesser.by_eye[-1][:, cards]
    not_denied = np.array(moment.public, np.uint16)[cards]
    in_mind = last_look & not_denied
    open_at_last = np.bitwise_count(in_mind)
    features = GuessFeatures(
        wild=np.zeros(1),  # set below, for the last guess
        already_denied=(not_denied & named) == 0,
        foreseen_to_miss=public == 0,
        foreseen=public,
        log_foreseen=np.log(public + (public == 0)),
        out_of_place=out_of_place(table.setup.rules, cards, ranks),
        bluff=impossible & ((in_sight & named) > 0),
        impossible=impossible,
        sure=own == 1,
        chance=own,
        evenness=np.sqrt(own * (1 - own)),
        log_chance=np.log(own + impossible),
        share_of_likeliest=own / by_rank.max(axis=0)[:, target],
        log_open_ranks=np.log((by_rank > 0).sum(axis=0))[:, target],
        out_at_first_look=(first_look & named) == 0,
        out_at_last_look=(last_look & named) == 0,
        log_open_at_first_look=np.log(np.bitwise_count(first_look), dtype=float),
        log_open_at_last_look=np.log(open_at_last, dtype=float),
        placed_at_last_look=open_at_last == 1,
        off_centre=off_centre(in_mind, ranks),
        share_of_best_hunch=share_of_best_hunch(table.setup.rules, cards, ranks, in_mind),
    )
    # Feature by feature, since filling a last axis is slow.
    stacked = np.zeros((len(features), len(own), len(ranks) + 1))
    for number, feature in enumerate(features):
        stacked[number, :, :-1] = feature
    stacked[0, :, -1] = 1
    moves: list[tuple[int, int | None]] = list(zip(cards.tolist(), ranks.tolist()))
    return Alternatives(Phase.GUESS, stacked.transpose(1, 2, 0), view, moves)


def _ranks_in_sight(moment: Moment, sights: RankSets) -> RankSets:
    """By view and colour, the ranks of the cards that the player has looked at in private."""
    table = moment.table
    seen = table.seen_by(table.actor)
    by_colour = [[p for p in seen if table.setup.colours[p] == colour] for colour in Colour]
    return np.stack([np.bitwise_or.reduce(sights[:, cards], axis=1) for cards in by_colour], axis=1)
