"""The fourth family of human-like bots. It is held out of training, as a test set.

These are models, not fitted to human games. Each keeps a short list of ranks for every card,
shortens the lists by a few rules of thumb, and settles what is left by how the row looks.
"""

from dataclasses import dataclass
from random import Random

from logic_solver.common.notation.spelling import JOKER
from logic_solver.logic.game.moves import Call, GuessCard, Move, ShowCard, TurnUp, playable_cards
from logic_solver.logic.game.ranks import (
    JUST_JOKER,
    RankSet,
    how_many,
    includes,
    is_single,
    just,
    ranks_in,
    single_rank,
    without,
)
from logic_solver.logic.game.record import Guess, Phase
from logic_solver.logic.game.rules import SEATS, Colour, Setup, partner
from logic_solver.logic.game.view import View

Lists = list[RankSet]  # by position: the ranks that a player still has in mind


def cross_off(lists: Lists, setup: Setup) -> None:
    """A card that has been placed can be nowhere else."""
    placed: list[list[RankSet]] = [[], []]
    for ranks, colour in zip(lists, setup.colours):
        if is_single(ranks):
            placed[colour].append(ranks)
    gone = []
    for cards, jokers in zip(placed, setup.jokers_by_colour):
        no_joker = JUST_JOKER if cards.count(JUST_JOKER) >= jokers else 0
        gone.append(without(sum(set(cards)), JUST_JOKER) | no_joker)
    for position, colour in enumerate(setup.colours):
        lists[position] = without(lists[position], gone[colour]) or lists[position]


def squeeze(lists: Lists, setup: Setup) -> None:
    """Run along each row from both ends: every card leaves less room for the next."""
    rules = setup.rules
    for seat in SEATS:
        rising = rules.row(seat)[::-1] if rules.descending else rules.row(seat)
        for row, upward in (rising, True), (rising[::-1], False):
            room = [rules.deck, rules.deck]  # by colour, as only unlike colours can tie
            for position in row:
                colour = setup.colours[position]
                ranks = lists[position] & (room[colour] | JUST_JOKER) or lists[position]
                lists[position] = ranks
                if includes(ranks, JOKER):
                    continue  # it may say nothing about its neighbours
                edge = ranks_in(ranks)[0 if upward else -1]
                beyond = without(rules.deck, just(edge + 1) - 1) if upward else just(edge) - 1
                room[colour] &= beyond
                room[1 - colour] &= beyond | just(edge)


def find_homes(lists: Lists, setup: Setup) -> None:
    """Ask where each missing card can be. If it fits just one place, it is there."""
    for colour in Colour:
        places = [position for position, lies in enumerate(setup.colours) if lies == colour]
        once = twice = 0
        for position in places:
            twice |= once & lists[position]
            once |= lists[position]
        for position in places:
            if is_single(only_here := without(lists[position], twice | JUST_JOKER)):
                lists[position] = only_here


def looks_like(position: int, lists: Lists, setup: Setup) -> float:
    """The rank that the card would have if the row ran evenly between the cards already placed."""
    rules = setup.rules
    row = rules.row(rules.owner(position))
    first, last = (rules.top + 0.5, 0.5) if rules.descending else (0.5, rules.top + 0.5)
    marks = [(p, single_rank(lists[p])) for p in row if is_single(lists[p])]
    marks = [(row.start - 1, first), *(mark for mark in marks if mark[1] != JOKER)]
    marks.append((row.stop, last))
    left, start = max(mark for mark in marks if mark[0] < position)
    right, end = min(mark for mark in marks if mark[0] > position)
    return start + (end - start) * (position - left) / (right - left)


@dataclass(frozen=True)
class FourthFamilyBot:
    name: str
    passes: int  # how often they go round the table before they stop thinking
    hunts: bool  # whether they ask where a card can be, and not only what a place can hold
    memory: int  # for how many moves a wrong guess stays in mind
    overlooks: float  # the chance of leaving each of the partner's cards out of a guess
    noise: float  # how far a choice between cards strays from their own judgement
    trust: float  # how far they believe that nobody asks for a card in their own row
    bluffs: float  # the chance of asking for a card of their own, when a miss is likely anyway
    alert: float  # the chance of wondering, at any one pause, whether they could declare
    nerve: float  # how sure a declaration must feel

    def move(self, view: View, rng: Random) -> Move:
        table = view.table
        if table.phase is Phase.DECLARE:
            call = self._call(view, list(view.allowed), needed=0)
            assert call is not None
            return call
        if table.phase is Phase.GUESS:
            return self._guess(view, rng)
        # Show the card that is the biggest mystery to the table, and give up the smallest.
        public = self._think(list(view.moments[-1].public), view.setup)
        mystery = {
            position: how_many(public[position]) + rng.gauss(0, 8 * self.noise)
            for position in playable_cards(table)
        }
        if table.phase is Phase.SHOW:
            return ShowCard(table.actor, max(mystery, key=mystery.__getitem__))
        # A card that the partner has seen would be news to the opponents alone.
        cost = {p: size + (p in table.shown) for p, size in mystery.items()}
        return TurnUp(table.actor, min(cost, key=cost.__getitem__))

    def declaration(self, view: View) -> Call | None:
        assert view.viewer is not None
        rng = Random(f"{self.name} {view.viewer} {len(view.events)} {view.allowed}")
        untold = sum(view.told(position) is None for position in view.to_name)
        # Nobody tries it with much of the table unknown, and a nearly bare table prompts anyone.
        if untold > 3 + 2 * self.passes or rng.random() > self.alert + 0.5**untold:
            return None
        # With their own side's cards nearly all up, waiting loses too.
        hidden = len(view.table.guessable((view.viewer + 1) % 4))
        # People check before they stake the game, so nothing in plain sight is overlooked here.
        return self._call(view, self._recall(view), self.nerve * (0.5 if hidden <= 2 else 1))

    def _recall(self, view: View) -> Lists:
        """The cards they have seen, less the ranks of the wrong guesses that they remember."""
        lists = [ranks if is_single(ranks) else view.rules.deck for ranks in view.allowed]
        for event in view.events[-self.memory :]:
            if isinstance(event, Guess) and not event.right:
                lists[event.position] = without(lists[event.position], just(event.rank))
        return lists

    def _think(self, lists: Lists, setup: Setup) -> Lists:
        for _ in range(self.passes):
            before = lists.copy()
            cross_off(lists, setup)
            squeeze(lists, setup)
            if self.hunts:
                find_homes(lists, setup)
            if lists == before:
                break
        return lists

    def _hunch(self, view: View, lists: Lists, position: int) -> tuple[float, int]:
        """How likely their favourite rank for this card feels, and that rank."""
        colours, owner = view.setup.colours, view.rules.owner(position)
        asked = {
            event.rank
            for event in view.events[-self.memory :]
            if isinstance(event, Guess)
            and (event.seat, colours[event.position]) == (owner, colours[position])
        }
        middle = looks_like(position, lists, view.setup)
        appeal = {
            rank: (0.2 if rank == JOKER else 1 / (1 + ((rank - middle) / 2) ** 2))
            * (1 - self.trust if rank in asked else 1)
            for rank in ranks_in(lists[position])
        }
        favourite = max(appeal, key=appeal.__getitem__)
        return appeal[favourite] / sum(appeal.values()), favourite

    def _guess(self, view: View, rng: Random) -> GuessCard:
        seat, setup = view.table.actor, view.setup
        lists, targets = self._recall(view), playable_cards(view.table)
        # Their eyes are on the opponents' rows, so it is the partner's cards that get missed.
        for position in view.rules.row(partner(seat)):
            if rng.random() < self.overlooks:
                lists[position] = view.rules.deck
        self._think(lists, setup)
        hunches = {position: self._hunch(view, lists, position) for position in targets}
        target = max(targets, key=lambda p: hunches[p][0] + rng.gauss(0, self.noise))
        sure, rank = hunches[target]
        mine = view.table.face_down(seat)
        if sure < 0.5 and rng.random() < self.bluffs:
            # A bluff must be a guess that the table could believe.
            public = self._think(list(view.moments[-1].public), setup)
            bluffs = [
                GuessCard(seat, position, single_rank(view.allowed[own]))
                for position in targets
                for own in mine
                if setup.colours[own] == setup.colours[position]
                and public[position] & view.allowed[own]
            ]
            if bluffs:
                return rng.choice(bluffs)
        return GuessCard(seat, target, rank)

    def _call(self, view: View, lists: Lists, needed: float) -> Call | None:
        """Settle the easiest card first and never go back. Give up once it feels too unsure."""
        assert view.viewer is not None
        cards, sure = view.to_name, 1.0
        self._think(lists, view.setup)
        while unsettled := [position for position in cards if not is_single(lists[position])]:
            position = min(unsettled, key=lambda p: how_many(lists[p]))
            chance, rank = self._hunch(view, lists, position)
            lists[position], sure = just(rank), sure * chance
            if sure < needed:
                return None
            self._think(lists, view.setup)
        # Naming one card twice is a mistake that anyone hears.
        named = [card for card in zip(lists, view.setup.colours) if card[0] != JUST_JOKER]
        if needed and len(set(named)) < len(named):
            return None
        return Call(view.viewer, tuple(single_rank(lists[position]) for position in cards))


FOURTH_FAMILY = {
    bot.name: bot
    for bot in (
        # name, passes, hunts, memory, overlooks, noise, trust, bluffs, alert, nerve
        FourthFamilyBot("learner", 1, False, 6, 0.3, 0.35, 0.0, 0.03, 0.15, 0.75),
        FourthFamilyBot("keen", 2, False, 16, 0.1, 0.12, 0.4, 0.1, 0.3, 0.85),
        FourthFamilyBot("seasoned", 4, True, 40, 0.02, 0.04, 0.75, 0.18, 0.6, 0.85),
    )
}
