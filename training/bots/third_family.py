"""The third family of human-like bots. It shares no reasoning with the other families.

Each keeps a shortlist of ranks for every card and trims it by rules of thumb. None counts layouts.
They forget misses, overlook cards, are slow to see that they could declare, and now and then bluff.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from logic_solver.common.notation.spelling import JOKER
from logic_solver.logic.bots.bots import Bot
from logic_solver.logic.game.moves import Call, GuessCard, Move, ShowCard, TurnUp, playable_cards
from logic_solver.logic.game.ranks import (
    JUST_JOKER,
    RankSet,
    below,
    highest,
    how_many,
    is_single,
    just,
    lowest,
    ranks_in,
    without,
)
from logic_solver.logic.game.record import Guess, Phase
from logic_solver.logic.game.rules import SEATS, Colour, Setup, opponents, partner
from logic_solver.logic.game.view import View

Shortlists = list[RankSet]  # by position


@dataclass(frozen=True)
class ThirdFamilyBot:
    memory: int  # how many moves back a wrong guess is remembered
    patience: int  # how many times they go over the table
    overlooks: float  # the chance of not crossing off a card that is accounted for
    hunts: bool  # whether they ask where a missing card can be, besides what a card can be
    trust: float  # how far they believe that nobody guesses a card that they hold
    epsilon: float  # the chance of a move made without comparing it with others
    bluffs: float  # the chance of guessing a card of their own, when no guess looks good
    notices: float  # the chance, at each offer, of checking whether they could declare
    nerve: int  # how many doubtful cards they will risk in a call when the game is slipping away

    def move(self, view: View, rng: Random) -> Move:
        seat, phase = view.table.actor, view.table.phase
        if phase is Phase.DECLARE:
            return self._call(view, seat, self._think(view, _recalled(view, self.memory)))
        if phase is Phase.GUESS:
            return self._guess(view, seat, rng)
        cards = playable_cards(view.table)
        rng.shuffle(cards)  # so that ties do not always fall to the same end of the row
        if rng.random() >= self.epsilon:
            public = self._think(view, list(view.moments[-1].public), rng)
            # A card that the table has all but worked out is no use to show, and no loss to reveal.
            cards.sort(key=lambda card: how_many(public[card]), reverse=phase is Phase.SHOW)
        return ShowCard(seat, cards[0]) if phase is Phase.SHOW else TurnUp(seat, cards[0])

    def declaration(self, view: View) -> Call | None:
        seat, table = view.viewer, view.table
        if seat is None or table.phase is Phase.OVER:
            return None
        luck = Random(f"{seat} {len(view.events)} {view.allowed}")
        if luck.random() >= self.notices:
            return None
        shortlists = self._think(view, _recalled(view, self.memory), luck)
        doubts = sum(not is_single(shortlists[card]) for card in view.to_name)
        secrets = len(table.face_down(seat)) + len(table.face_down(partner(seat)))
        if doubts > (self.nerve if secrets <= 2 else 0):
            return None
        return self._call(view, seat, shortlists)

    def _think(self, view: View, shortlists: Shortlists, rng: Random | None = None) -> Shortlists:
        """Trimmed shortlists. With no `rng` nothing is overlooked: people take care in a call."""
        setup, shortlists = view.setup, list(shortlists)
        cards = range(len(shortlists))
        overlooked = {card for card in cards if rng and rng.random() < self.overlooks}
        for _ in range(self.patience):
            before = list(shortlists)
            for colour in Colour:
                _cross_off(setup, shortlists, colour, overlooked)
            for seat in SEATS:
                row = setup.rules.row(seat)
                _keep_in_order(setup, shortlists, row, rising=not setup.rules.descending)
                _keep_in_order(setup, shortlists, row[::-1], rising=setup.rules.descending)
            if self.hunts:
                _hunt(setup, shortlists)
            if shortlists == before:
                break
        return shortlists

    def _guess(self, view: View, seat: int, rng: Random) -> GuessCard:
        shortlists = self._think(view, _recalled(view, self.memory), rng)
        cards = playable_cards(view.table)
        if rng.random() < self.epsilon:
            cards = [rng.choice(cards)]
        hunches = {
            (card, rank): hunch
            for card in cards
            for rank, hunch in self._hunches(view, shortlists, card).items()
        }
        # Nobody tells close chances apart.
        card, rank = max(hunches, key=lambda guess: hunches[guess] * rng.uniform(0.8, 1.2))
        if hunches[card, rank] < 0.6 and rng.random() < self.bluffs:
            return _bluff(view, seat, rng) or GuessCard(seat, card, rank)
        return GuessCard(seat, card, rank)

    def _hunches(self, view: View, shortlists: Shortlists, card: int) -> dict[int, float]:
        """How likely each rank on a card's shortlist feels."""
        rules, colours = view.rules, view.setup.colours
        # People expect the ranks to be spread evenly along a row.
        along = (card % rules.hand + 0.5) / rules.hand
        expected = 0.5 + rules.top * (1 - along if rules.descending else along)
        disowned = {
            event.rank
            for event in view.events[-self.memory :]
            if isinstance(event, Guess)
            and event.seat == rules.owner(card)
            and colours[event.position] == colours[card]
        }
        feel = {
            rank: (0.25 if rank == JOKER else 1 / (1 + ((rank - expected) / 2) ** 2))
            * (1 - self.trust if rank in disowned else 1)
            for rank in ranks_in(shortlists[card])
        }
        total = sum(feel.values())
        return {rank: weight / total for rank, weight in feel.items()}

    def _call(self, view: View, seat: int, shortlists: Shortlists) -> Call:
        """Settle the least doubtful card on a hunch, see what follows, and so on."""
        while doubtful := [card for card in view.to_name if not is_single(shortlists[card])]:
            card = min(doubtful, key=lambda card: how_many(shortlists[card]))
            hunches = self._hunches(view, shortlists, card)
            shortlists[card] = just(max(hunches, key=hunches.__getitem__))
            shortlists = self._think(view, shortlists)
        return Call(seat, tuple(highest(shortlists[card]) for card in view.to_name))


def _recalled(view: View, memory: int) -> Shortlists:
    """Every card that has been seen, but only the recent misses."""
    shortlists = [ranks if is_single(ranks) else view.rules.deck for ranks in view.allowed]
    for event in view.events[-memory:]:
        if isinstance(event, Guess) and not event.right:
            _trim(shortlists, event.position, ~just(event.rank))
    return shortlists


def _trim(shortlists: Shortlists, card: int, ranks: RankSet) -> None:
    # A bad hunch can rule out everything, and the card must still be called something.
    shortlists[card] = shortlists[card] & ranks or shortlists[card]


def _cross_off(setup: Setup, shortlists: Shortlists, colour: Colour, overlooked: set[int]) -> None:
    """A card that is known to lie in one place lies in no other."""
    suit = [card for card, its in enumerate(setup.colours) if its == colour]
    known = [shortlists[card] for card in suit if card not in overlooked]
    gone = sum({ranks for ranks in known if is_single(ranks) and ranks != JUST_JOKER})
    if known.count(JUST_JOKER) >= setup.jokers_lying(colour):
        gone |= JUST_JOKER
    for card in suit:
        _trim(shortlists, card, ~gone)


def _keep_in_order(setup: Setup, shortlists: Shortlists, row: Sequence[int], rising: bool) -> None:
    """Each card lies beyond the one before it, or level with it if their colours differ."""
    room = dict.fromkeys(Colour, setup.rules.deck)
    for card in row:
        colour = setup.colours[card]
        _trim(shortlists, card, room[colour] | JUST_JOKER)
        if shortlists[card] & JUST_JOKER:
            continue  # what may be a joker says nothing of its neighbours
        edge = lowest(shortlists[card]) if rising else highest(shortlists[card])
        beyond = ~below(edge + 1) if rising else below(edge)
        room[colour] &= beyond
        room[colour.other] &= beyond | just(edge)


def _hunt(setup: Setup, shortlists: Shortlists) -> None:
    """A card that fits in only one place must be there."""
    for colour in Colour:
        suit = [card for card, its in enumerate(setup.colours) if its == colour]
        once, twice = 0, JUST_JOKER
        for card in suit:
            twice |= once & shortlists[card]
            once |= shortlists[card]
        for card in suit:
            _trim(shortlists, card, without(once, twice))


def _bluff(view: View, seat: int, rng: Random) -> GuessCard | None:
    """Guess a card of one's own, at a place where the table could believe it to be."""
    hand, colours = view.rules.hand, view.setup.colours
    bluffs = [
        GuessCard(seat, card, highest(view.allowed[mine]))
        for mine in view.table.face_down(seat)
        for other in opponents(seat)
        for card in view.table.face_down(other)
        if colours[card] == colours[mine]
        and abs(card % hand - mine % hand) <= 1
        and view.moments[-1].public[card] & view.allowed[mine]
    ]
    return rng.choice(bluffs) if bluffs else None


THIRD_FAMILY: dict[str, Bot] = {
    "newcomer": ThirdFamilyBot(
        memory=4, patience=1, overlooks=0.2, hunts=False, trust=0,
        epsilon=0.5, bluffs=0.04, notices=0.25, nerve=2,
    ),
    "amateur": ThirdFamilyBot(
        memory=12, patience=2, overlooks=0.08, hunts=False, trust=0.3,
        epsilon=0.25, bluffs=0.08, notices=0.4, nerve=2,
    ),
    "veteran": ThirdFamilyBot(
        memory=30, patience=4, overlooks=0.03, hunts=True, trust=0.6,
        epsilon=0.08, bluffs=0.12, notices=0.65, nerve=2,
    ),
}  # fmt: skip
