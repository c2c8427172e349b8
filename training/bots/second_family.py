"""The second family of human-like bots. It shares no code with `novice`, `club` and `expert`.

What is modelled: a short list of ranks for each card, narrowed by a few steps of reasoning; a
fading memory of wrong guesses; hunches from a card's place and from what others have asked for;
habits in showing and turning up; bluffs; slowness to declare, and the odd rash declaration.

These are models, not fitted to human games: every number is a judgement. They share no reasoning
with the advisor or the engines.
"""

from dataclasses import dataclass
from math import exp
from random import Random

from logic_solver.common.notation.spelling import JOKER
from logic_solver.logic.bots.bots import Bot
from logic_solver.logic.game.moves import Call, GuessCard, Move, ShowCard, TurnUp, playable_cards
from logic_solver.logic.game.ranks import JUST_JOKER, RankSet, below, highest, just, ranks_in
from logic_solver.logic.game.record import Guess, Phase
from logic_solver.logic.game.rules import SEATS, Colour
from logic_solver.logic.game.view import View

Lists = list[RankSet]  # by position: the ranks that a player thinks a card could be


@dataclass(frozen=True)
class SecondFamilyBot:
    memory: int  # about how many events a wrong guess stays in mind
    steps: int  # how many times one conclusion is used to reach another
    hunts: bool  # asks "where else could the red 7 be?"
    supposes: int  # with at most this many open cards, tries each rank to see if it works out
    noise: float  # how far choices stray from what looks best
    trust: float  # the weight left on a card's being held by someone who has asked for it
    bluff: float  # the chance of asking for a card of one's own, when no guess looks good
    tidy: float  # the chance of just taking the next card along, to show or to turn up
    alert: float  # the chance of noticing, each time, that the cards can be named
    rash: float  # the chance of declaring on a hunch, each time that a few cards are open

    def move(self, view: View, rng: Random) -> Move:
        table = view.table
        seat, cards = table.actor, playable_cards(table)
        if table.phase is Phase.DECLARE:
            return self._call(view, self._think(view), rng)
        if table.phase is Phase.GUESS:
            return self._guess(view, cards, rng)
        kind = ShowCard if table.phase is Phase.SHOW else TurnUp
        if rng.random() < self.tidy:
            return kind(seat, cards[_seeded_rng(view, "favourite end").choice((0, -1))])
        # Show what is hardest to work out. Turn up what is easiest, but keep the partner's edge.
        public = _narrowed(view, list(view.moments[-1].public), 1, hunts=False)
        sign = 1 if kind is ShowCard else -1

        def appeal(card: int) -> float:
            secret = (
                public[card].bit_count() + (card in table.shown) + 3 * (view.told(card) == JOKER)
            )
            return sign * secret + rng.gauss(0, 4 * self.noise)

        return kind(seat, max(cards, key=appeal))

    def declaration(self, view: View) -> Call | None:
        rng = _seeded_rng(view, f"declare {len(view.events)}")
        if view.table.guessable(view.viewer) and rng.random() > self.alert:
            return None
        lists = self._think(view)
        open_cards = sum(lists[card].bit_count() > 1 for card in view.to_name)
        cornered = sum(len(view.table.face_down(s)) for s in SEATS if s % 2 == view.viewer % 2) < 2
        if not open_cards or (
            open_cards <= 4 and rng.random() < self.rash * (4 if cornered else 1)
        ):
            return self._call(view, lists, rng)
        return None

    def _think(self, view: View) -> Lists:
        lists = _narrowed(view, self._remembered(view), self.steps, self.hunts)
        open_cards = [card for card, ranks in enumerate(lists) if ranks.bit_count() > 1]
        if len(open_cards) <= self.supposes:
            for card in open_cards:
                for rank in ranks_in(lists[card]):
                    if lists[card] != just(rank) and not all(_supposing(view, lists, card, rank)):
                        lists[card] &= ~just(rank)
            lists = _narrowed(view, lists, self.steps, self.hunts)
        return lists

    def _remembered(self, view: View) -> Lists:
        """One's own misses last twice as long, and what is once forgotten stays forgotten."""
        seen = view.table.face_up.union(view.table.seen_by(view.viewer))
        lists = [ranks if p in seen else view.rules.deck for p, ranks in enumerate(view.allowed)]
        rng = _seeded_rng(view, "memory")
        for when, event in enumerate(view.events):
            if isinstance(event, Guess) and not event.right:
                span = self.memory * rng.uniform(0.3, 1.7) * (2 if event.seat == view.viewer else 1)
                if len(view.events) - when <= span:
                    lists[event.position] &= ~just(event.rank)
        return lists

    def _hunch(self, view: View, lists: Lists, card: int) -> dict[int, float]:
        """How likely each rank feels: rows are thought to be evenly spread, and guesses honest."""
        rules, colours = view.rules, view.setup.colours
        owner, place = divmod(card, rules.hand)
        usual = (
            rules.sequence[0] + rules.sequence.step * (rules.top - 1) * (place + 0.5) / rules.hand
        )
        asked = {
            event.rank
            for event in view.events[-self.memory :]
            if isinstance(event, Guess)
            if event.seat == owner and colours[event.position] == colours[card]
        }
        feel = {}
        for rank in ranks_in(lists[card] or rules.deck):
            weight = 0.25 if rank == JOKER else 0.05 + exp(-((rank - usual) ** 2) / 8)
            feel[rank] = weight * (self.trust if rank in asked else 1)
        total = sum(feel.values())
        return {rank: weight / total for rank, weight in feel.items()}

    def _guess(self, view: View, cards: list[int], rng: Random) -> GuessCard:
        seat, lists, colours = view.table.actor, self._think(view), view.setup.colours
        last = [e.position for e in view.events if isinstance(e, Guess) and e.seat == seat][-1:]
        options = []
        for card in cards:
            fancy = rng.lognormvariate(0, self.noise) * (1.3 if card in last else 1)
            for rank, chance in self._hunch(view, lists, card).items():
                # A sure card is safe, but teaches nothing.
                worth = chance if chance < 1 else 0.7
                options.append(
                    (worth * fancy * rng.lognormvariate(0, self.noise), chance, card, rank)
                )
        _, chance, card, rank = max(options)
        if chance < 0.55 and rng.random() < self.bluff:
            public = _narrowed(view, list(view.moments[-1].public), 1, hunts=False)
            bluffs = [
                (target, held)
                for mine in view.table.face_down(seat)
                if (held := view.told(mine)) is not None
                for target in cards
                if colours[target] == colours[mine] and public[target] & just(held)
            ]
            card, rank = rng.choice(bluffs or [(card, rank)])
        return GuessCard(seat, card, rank)

    def _call(self, view: View, lists: Lists, rng: Random) -> Call:
        """Settle the cards one by one, easiest first, taking the first hunch that seems to fit."""
        named: dict[int, int] = {}
        while left := [card for card in view.to_name if card not in named]:
            card = min(left, key=lambda card: lists[card].bit_count())
            feel = self._hunch(view, lists, card)
            ranks = sorted(feel, key=lambda rank: -feel[rank] * rng.lognormvariate(0, self.noise))
            named[card] = ranks[0]
            for rank in ranks if len(ranks) > 1 else ():
                if all(supposed := _supposing(view, lists, card, rank)):
                    named[card], lists = rank, supposed
                    break
        return Call(view.viewer, tuple(named[card] for card in view.to_name))


def _seeded_rng(view: View, topic: str) -> Random:
    """The same for one player, deal and topic, so that a bot needs no memory of its own."""
    row = [view.allowed[card] for card in view.rules.row(view.viewer)]
    return Random(f"{topic} {view.viewer} {row} {bytes(view.setup.colours).hex()}")


def _supposing(view: View, lists: Lists, card: int, rank: int) -> Lists:
    """What would follow if the card had this rank. An empty list means that it cannot."""
    return _narrowed(view, [*lists[:card], just(rank), *lists[card + 1 :]], 3, hunts=True)


def _narrowed(view: View, lists: Lists, steps: int, hunts: bool) -> Lists:
    for _ in range(steps):
        before, lists = lists, list(lists)
        _cross_off(view, lists, hunts)
        _keep_order(view, lists)
        if lists == before or not all(lists):
            break
    return lists


def _cross_off(view: View, lists: Lists, hunts: bool) -> None:
    """A card that is placed is nowhere else, and one that has a single place left lies there."""
    for colour in Colour:
        cards = [card for card, lying in enumerate(view.setup.colours) if lying == colour]
        placed = [lists[card] for card in cards if lists[card].bit_count() == 1]
        gone = sum(set(placed) - {JUST_JOKER})
        if placed.count(JUST_JOKER) >= view.setup.jokers_lying(colour):
            gone |= JUST_JOKER
        once = twice = 0
        for card in cards:
            if lists[card].bit_count() > 1:
                lists[card] &= ~gone
            twice |= once & lists[card]
            once |= lists[card]
        if hunts and view.rules.deck & ~once & ~JUST_JOKER:
            lists[cards[0]] = 0  # some card has no place at all
        elif hunts:
            for card in cards:
                lists[card] = lists[card] & ~twice & ~JUST_JOKER or lists[card]


def _keep_order(view: View, lists: Lists) -> None:
    """Each card lies between its neighbours, passing over any that may be a joker."""
    rules, colours = view.rules, view.setup.colours
    for seat in SEATS:
        rising = rules.row(seat)[:: rules.sequence.step]
        for upwards in (True, False):
            room = [rules.deck, rules.deck]  # by colour
            for card in rising if upwards else rising[::-1]:
                ranks = lists[card] = lists[card] & (room[colours[card]] | JUST_JOKER)
                if ranks and not ranks & JUST_JOKER:
                    edge = ranks_in(ranks)[0] if upwards else highest(ranks)
                    beyond = ~below(edge + 1) if upwards else below(edge)
                    room[colours[card]] &= beyond
                    room[1 - colours[card]] &= beyond | just(edge)


SECOND_FAMILY: dict[str, Bot] = {
    # memory, steps, hunts, supposes, noise, trust, bluff, tidy, alert, rash
    "casual": SecondFamilyBot(7, 2, False, 0, 0.6, 1.0, 0.03, 0.6, 0.15, 0.04),
    "regular": SecondFamilyBot(14, 2, True, 0, 0.3, 0.5, 0.1, 0.35, 0.3, 0.02),
    "sharp": SecondFamilyBot(50, 6, True, 6, 0.1, 0.3, 0.07, 0.05, 0.85, 0.006),
}
