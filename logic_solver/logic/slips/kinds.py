"""The slips that people make, and how often.

The chances are judgement, adjusted on simulated notebooks. No real logs were counted.
"""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum
from itertools import combinations

from logic_solver.common.notation.spelling import JOKER
from logic_solver.logic.game.ranks import just, ranks_in, without
from logic_solver.logic.game.record import CardEvent, Clue, Guess, RowCard, Showdown
from logic_solver.logic.game.rules import SEATS, Rules, partner


class SlipKind(Enum):
    """Its name in a repair, and the chance of making one particular such slip on a line."""

    NEXT_POSITION = "the position is off by one", 0.0012
    WRONG_END = "counted from the wrong end", 0.0003
    OTHER_POSITION = "another position", 0.00008
    WRONG_PLAYER = "the wrong player", 0.001
    WRONG_GUESSER = "the wrong guesser", 0.001
    NEXT_RANK = "the rank is off by one", 0.002
    OTHER_RANK = "another rank", 0.00015
    OUTCOME = "right and wrong are swapped", 0.006
    IS_AND_NOT = "'is' and 'not' are swapped", 0.001

    # Other players' rows are read from across the table, which is where most slips are made.
    BACKWARDS = "the row is backwards", 0.015
    MIRRORED = "the row and its positions are from the wrong end", 0.008
    ROWS_SWAPPED = "two players' rows are swapped", 0.005
    NEIGHBOURS_COLOURS = "two colours are swapped", 0.006
    FAR_COLOURS = "two colours are swapped", 0.0008
    ONE_COLOUR = "a colour is wrong", 0.003
    # A card whose rank is given is in plain sight.
    SUITS_SWAPPED = "two suits are swapped", 0.002
    ONE_SUIT = "a suit is wrong", 0.0006
    CARDS_SWAPPED = "two cards are swapped", 0.0003
    NEXT_RANK_IN_ROW = "a rank is off by one", 0.003

    # The log is true, and the cards are not where they belong.
    MISSORTED = "a card lay out of order, and goes next door", 0.001
    FAR_MISSORTED = "a card lay out of order", 0.0002

    DIRECTION = "the other sort direction", 0.015
    TIE_RULE = "someone did not keep to the rule for ties", 0.01

    MISSED_LINE = "a line is missing", 0.01

    def __init__(self, words: str, chance: float) -> None:
        self.words, self.chance = words, chance


def other_meanings(event: CardEvent, rules: Rules) -> Iterator[tuple[SlipKind, CardEvent]]:
    """What the writer of this event may have meant."""
    for kind, position in _other_positions(event.position, rules):
        yield kind, replace(event, position=position)
    if isinstance(event, Clue):
        yield SlipKind.IS_AND_NOT, replace(event, denied=not event.denied)
        for named in ranks_in(event.ranks):
            for rank in _next_ranks(named, rules):
                ranks = without(event.ranks, just(named)) | just(rank)
                yield SlipKind.NEXT_RANK, replace(event, ranks=ranks)
        return
    if event.rank is not None:
        near = _next_ranks(event.rank, rules)
        for rank in ranks_in(without(rules.deck, just(event.rank))):
            kind = SlipKind.NEXT_RANK if rank in near else SlipKind.OTHER_RANK
            yield kind, replace(event, rank=rank)
    if isinstance(event, Guess):
        yield SlipKind.OUTCOME, replace(event, right=not event.right)
        yield SlipKind.WRONG_GUESSER, replace(event, seat=partner(event.seat))


def _other_positions(position: int, rules: Rules) -> Iterator[tuple[SlipKind, int]]:
    seat, place = divmod(position, rules.hand)
    for other in rules.row(seat):
        if abs(other - position) == 1:
            yield SlipKind.NEXT_POSITION, other
        elif other != position:
            from_the_wrong_end = other == rules.mirrored(position)
            yield SlipKind.WRONG_END if from_the_wrong_end else SlipKind.OTHER_POSITION, other
    for other_seat in SEATS:
        if other_seat != seat:
            yield SlipKind.WRONG_PLAYER, rules.row(other_seat)[place]


def other_rows(cards: list[RowCard], rules: Rules) -> Iterator[tuple[SlipKind, list[RowCard]]]:
    """What the writer of this row may have meant, apart from the whole row turned round."""

    def changed(changes: dict[int, RowCard]) -> list[RowCard]:
        return [changes.get(place, card) for place, card in enumerate(cards)]

    for left, right in combinations(range(len(cards)), 2):
        (left_rank, left_colour), (right_rank, right_colour) = cards[left], cards[right]
        neighbours = right == left + 1
        if left_colour != right_colour:
            kind = SlipKind.NEIGHBOURS_COLOURS if neighbours else SlipKind.FAR_COLOURS
            if left_rank is not None:
                kind = SlipKind.SUITS_SWAPPED
            yield kind, changed({left: (left_rank, right_colour), right: (right_rank, left_colour)})
        if neighbours and left_rank != right_rank:
            yield SlipKind.CARDS_SWAPPED, changed({left: cards[right], right: cards[left]})
    for place, (rank, colour) in enumerate(cards):
        kind = SlipKind.ONE_COLOUR if rank is None else SlipKind.ONE_SUIT
        yield kind, changed({place: (rank, colour.other)})
        for meant in _next_ranks(rank, rules):
            yield SlipKind.NEXT_RANK_IN_ROW, changed({place: (meant, colour)})


def other_showdowns(hand: Showdown, rules: Rules) -> Iterator[tuple[SlipKind, Showdown]]:
    for place, typed in enumerate(hand.ranks):
        for rank in ranks_in(without(rules.deck, just(typed))):
            kind = SlipKind.NEXT_RANK if rank in _next_ranks(typed, rules) else SlipKind.OTHER_RANK
            yield kind, hand._replace(ranks=(*hand.ranks[:place], rank, *hand.ranks[place + 1 :]))
    yield SlipKind.BACKWARDS, hand._replace(ranks=hand.ranks[::-1])


def _next_ranks(rank: int | None, rules: Rules) -> list[int]:
    if rank is None or rank == JOKER:
        return []
    return [other for other in (rank - 1, rank + 1) if other in rules.sequence]
