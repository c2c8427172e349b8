"""Proofs and hints read as a strict reader would, with rules of its own and no solver.

It starts from the cards in sight. A step must follow from the cards that it names, as the steps
before it have left them, and must quote those cards truly.
"""

import re
from itertools import combinations

from logic_solver.common.notation.spelling import JOKER, RANK_NAMES
from logic_solver.logic.game.ranks import ranks_in

_CARD, _RANK = r"\w+\.\d", r"(?:10|[2-9AJQK])\b"


def _ranks(names):
    return {RANK_NAMES.index(name) for name in names}


def supposed_rank(step):
    """As the words of a supposition give it."""
    [name] = re.findall(rf"is (?:not )?({_RANK}|a joker)", step.text)[:1]
    return RANK_NAMES.index(name.replace("a joker", "JK"))


class Proofreader:
    def __init__(self, view, entries=None):
        self.view, self.setup, self.rules = view, view.setup, view.rules
        self.position = {view.setup.label(p): p for p in range(view.rules.size)}
        self.told = [set(ranks_in(ranks)) for ranks in view.allowed]
        facts = (*view.givens, *view.facts)
        self.seen = {fact.position for fact in facts if fact.ranks.bit_count() == 1}
        for position, rank in (entries or {}).items():
            self.told[position] = {rank}
            self.seen.add(position)
        deck = set(ranks_in(view.rules.deck))
        self.table = [self.told[p] if p in self.seen else deck for p in range(view.rules.size)]
        self.plain = [self._look(self.table, p) for p in range(view.rules.size)]

    def read(self, steps, known=None):
        """What is known after the steps. A folded step stands for those under it."""
        known = list(known or self.table)
        for step in steps:
            self._check_words(step.text, known, step)
            if step.folded:
                known = self.read(step.steps, known)
                assert all(known[self.position[c]] <= _ranks(r) for c, r in step.leaves.items())
            elif step.rule == "jokers" and step.text.startswith("No "):
                known = self._without_jokers(step, known)
            elif step.rule not in ("weight", "layout") and not step.text.startswith("That cannot"):
                target = self.position[step.cards[0]]
                assert target not in self.seen or len(steps) == 1 or step.rule == "group", (
                    "it argues about a known card"
                )
                left = self._follows(step, target, known)
                claimed = _ranks(step.leaves[step.cards[0]]) if step.leaves else left
                assert left <= claimed, step.text
                known[target] = known[target] & claimed
        return known

    def _follows(self, step, target, known):
        named = {self.position[card] for card in step.cards}
        cited = [known[p] if p in named else self.table[p] for p in range(len(known))]
        if step.rule in ("log", "taken", "order"):
            deck = set(ranks_in(self.rules.deck))
            cited = [known[p] if p in named else deck for p in range(len(known))]
            return self._look(cited, target, by_lines="line" in step.text.lower())
        if step.rule == "suppose":
            supposed = {supposed_rank(step)}
            assert not all(self.read(step.steps, [*known[:target], supposed, *known[target + 1 :]]))
            return known[target] - supposed
        if step.rule == "search":
            return _ranks(step.leaves[step.cards[0]]) if step.leaves else known[target]
        others = [cited[p] for p in self._alike(target)]
        if step.rule == "group":
            loose = [cited[p] for p in named - {target}]
            for size in range(1, len(loose) + 1):
                for group in combinations(loose, size):
                    shared = set().union(*group)
                    room = sum(self._copies(target, rank) for rank in shared)
                    if room <= size:
                        cited[target] = cited[target] - shared if room == size else set()
            return cited[target]
        [name] = re.findall(rf"(?:red|black) ({_RANK}|joker)", step.text)[:1]
        [rank] = _ranks([name.replace("joker", "JK")])
        assert sum(rank in ranks for ranks in others) < self._copies(target, rank), step.text
        return cited[target] & {rank}

    def _look(self, known, target, by_lines=True):
        colours, left = self.setup.colours, set()
        row = [p for p in self.rules.row(self.rules.owner(target)) if p != target]
        for rank in known[target] & self.told[target] if by_lines else known[target]:
            card = rank, colours[target]

            def fits(other, card=card):
                pairs = [((r, colours[other]), card) for r in known[other]]
                return any(
                    self.rules.in_order(*pair[:: 1 if other < target else -1]) for pair in pairs
                )

            elsewhere = sum(known[p] == {rank} for p in self._alike(target))
            if elsewhere < self._copies(target, rank) and all(map(fits, row)):
                left.add(rank)
        return left

    def _without_jokers(self, step, known):
        holders = [self.position[card] for card in step.cards]
        alike = [p for p, c in enumerate(self.setup.colours) if c.word == step.text.split()[1]]
        assert all(known[p] == {JOKER} for p in holders)
        assert len(holders) == self._copies(alike[0], JOKER)
        self.table = [
            r - {JOKER} if p in alike and p not in holders else r for p, r in enumerate(self.table)
        ]
        return [ranks & left for ranks, left in zip(known, self.table)]

    def _check_words(self, text, known, step):
        """Nothing is misquoted, empty, or weaker than is plain on the table."""
        assert not re.search(rf"at least A\b|at most {RANK_NAMES[self.rules.top]}\b", text), text
        if step.folded:
            return
        for card, name in re.findall(rf"({_CARD}) \(({_RANK})[,)]", text):
            assert known[self.position[card]] == _ranks([name]), text
        for card, end, name in re.findall(rf"({_CARD}) \(at (least|most) ({_RANK})", text):
            assert self._is_within(known[self.position[card]], end, name), text
        for names, cards in re.findall(r"(?:red|black) ([^:;()]+?) (?:is|are) at ([^:;]+)", text):
            for name, card in zip(re.findall(_RANK, names), re.findall(_CARD, cards)):
                assert known[self.position[card]] == _ranks([name]), text
        for card, end, name in re.findall(
            rf"^({_CARD}) is (?:a joker or )?at (least|most) ({_RANK})", text
        ):
            plain = self.plain[self.position[card]]
            assert self._is_as_tight(plain, end, name), text

    def _is_within(self, ranks, end, name):
        limit = RANK_NAMES.index(name)
        return JOKER not in ranks and all(
            r >= limit if end == "least" else r <= limit for r in ranks
        )

    def _is_as_tight(self, plain, end, name):
        limit, numbers = RANK_NAMES.index(name), plain - {JOKER}
        return limit >= min(numbers) if end == "least" else limit <= max(numbers)

    def _alike(self, target):
        colours = self.setup.colours
        return [p for p, colour in enumerate(colours) if colour == colours[target] and p != target]

    def _copies(self, target, rank):
        return self.setup.jokers_lying(self.setup.colours[target]) if rank == JOKER else 1


def check_hint(puzzle, entries, hint):
    """It is whole in itself on this board, and it leads to its answer without saying it."""
    reader = Proofreader(puzzle.analysis.view, entries)
    known = reader.read(hint.reason)
    for card, name in hint.fills.items():
        position = reader.position[card]
        assert position not in entries and not puzzle.is_mistake(position, RANK_NAMES.index(name))
        if len(hint.fills) == 1 and hint.reason[-1].rule != "search":
            assert known[position] == _ranks([name])
            assert not re.search(
                rf"{re.escape(card)} is {name}\b", hint.look + hint.reason[-1].text
            )
