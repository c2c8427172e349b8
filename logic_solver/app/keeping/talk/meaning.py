"""The statement that some words mean at this table.

Bare words can mean only the move that is due, or the next guess. Any other move needs its verb or
its player. Where that leaves a doubt, the answer is a question.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from logic_solver.app.keeping.stage import NeedsAnswer, Question
from logic_solver.app.keeping.talk.phrases import Phrase, phrases
from logic_solver.app.keeping.talk.vocabulary import (
    RESULTS,
    YES_AND_NO,
    Part,
    Sense,
    Verb,
    plain_words,
    senses,
)
from logic_solver.common.errors import UnreadableLog
from logic_solver.common.notation.lines import Line
from logic_solver.common.notation.spelling import RANK_NAMES, RANKS, bare, fold
from logic_solver.common.notation.wording import listing
from logic_solver.common.notation.words import seats_called
from logic_solver.logic.game.moves import playable_cards
from logic_solver.logic.game.record import Guess, Phase, Play, Reveal, Show
from logic_solver.logic.game.referee import Table
from logic_solver.logic.game.rules import SEATS, card_name, opponents, partner
from logic_solver.logic.log.statements import card_spelt_as, is_a_rank, read_event
from logic_solver.logic.slips.questions import a_rank

_LONGEST = 24  # words

_SIDES = {"we": True, "we've": True, "they": False, "they've": False}  # whether it is my side


class Meaning(NamedTuple):
    """One move that the words could stand for."""

    kind: Phase
    seat: int  # who makes it
    owner: int
    place: int | None  # from 1, and perhaps beyond the row; None if it is yet to be asked
    rank: str | None
    right: bool | None


class Listener:
    """`told` has, by position, each rank that the log's owner has seen."""

    def __init__(self, table: Table, me: int | None, told: Sequence[int | None]) -> None:
        self.table, self.setup, self.me, self.told = table, table.setup, me, told

    def statement(self, line: Line) -> Line | None:
        """None if the words are no move. Raises NeedsAnswer if they leave something open."""
        if len(line.words) > _LONGEST:
            return None
        words = plain_words(line.words, self.setup.rules.hand)
        misfits: dict[Meaning, tuple[int, ...]] = {}
        for phrase in phrases([senses(word, self.setup, self.me) for word in words]):
            for meaning in self._meanings(phrase):
                misfit = (*self._misfit(meaning), phrase.abbreviations)
                misfits[meaning] = min(misfit, misfits.get(meaning, misfit))
        if not misfits:
            return None
        best = [meaning for meaning, misfit in misfits.items() if misfit == min(misfits.values())]
        if len({meaning[:4] for meaning in best}) > 1 and not any(misfits[best[0]][:2]):
            raise self._which(best, line)
        return self._completed(best[0], line.number)

    def _meanings(self, phrase: Phrase) -> Iterator[Meaning]:
        if phrase.verb in (None, Verb.GUESS, Verb.DECLARE):  # "Bob claims that my 2nd is a 10"
            yield from self._as_a_guess(phrase)
        if phrase.verb not in (Verb.GUESS, Verb.DECLARE) and phrase.right is None:
            yield from self._as_ones_own_card(phrase)

    def _as_a_guess(self, phrase: Phrase) -> Iterator[Meaning]:
        if phrase.owner is None and phrase.verb and phrase.shown_to is not None:
            phrase = phrase._replace(owner=phrase.shown_to)  # "I asked Bob if his 2nd..."
        if phrase.owner is None or phrase.shown_to not in (None, phrase.owner):
            return
        guess_is_due = self.table.phase is Phase.GUESS
        if phrase.rank is None and phrase.verb is None and not guess_is_due:
            return
        seat = self._next_guesser() if phrase.subject is None else phrase.subject
        for place in self._places(phrase, Phase.REVEAL, phrase.owner):
            if place is not None:
                yield Meaning(Phase.GUESS, seat, phrase.owner, place, phrase.rank, phrase.right)

    def _next_guesser(self) -> int:
        table = self.table
        return (table.turn + 1) % 4 if table.phase is Phase.REVEAL else table.turn

    def _as_ones_own_card(self, phrase: Phrase) -> Iterator[Meaning]:
        due = self._card_move_due()
        named = {phrase.subject, phrase.owner} - {None}
        if phrase.shown_to is not None:
            named.add(partner(phrase.shown_to))
        owner = next(iter(named), due and due[1])
        if owner is None or len(named) > 1:
            return
        kind = self._kind(phrase, owner)
        if kind is None or (phrase.held and phrase.held != phrase.rank):
            return
        if not (named and phrase.verb) and (kind, owner) != due:
            return
        # The log has my row, and so needs no rank for a card that I show.
        rank = None if kind is Phase.SHOW and phrase.held and owner == self.me else phrase.rank
        for place in self._places(phrase, kind, owner):
            yield Meaning(kind, owner, owner, place, rank, None)

    def _card_move_due(self) -> tuple[Phase, int] | None:
        """The show or reveal that may come now, and from whom."""
        table = self.table
        if table.phase in (Phase.SHOW, Phase.REVEAL):
            return table.phase, table.actor
        if not table.showable(partner(table.turn)):  # people then show an old card again
            return Phase.SHOW, partner(table.turn)
        return None

    def _kind(self, phrase: Phrase, owner: int) -> Phase | None:
        if phrase.verb is Verb.TURN_UP:
            return Phase.REVEAL if phrase.shown_to is None else None
        if phrase.verb is Verb.PASS or phrase.shown_to is not None:
            return Phase.SHOW
        return Phase.REVEAL if self._card_move_due() == (Phase.REVEAL, owner) else Phase.SHOW

    def _places(self, phrase: Phrase, kind: Phase, owner: int) -> Sequence[int | None]:
        """The place named, or those where I hold a card that was named by its rank."""
        if phrase.held is None:
            return [phrase.place]
        if owner != self.me:
            return [None]
        rank, colour = card_spelt_as(phrase.held) or (RANKS.get(phrase.held), None)
        return [
            position % self.setup.rules.hand + 1
            for position in playable_cards(self.table.expecting(kind, owner))
            if self.told[position] == rank and colour in (None, self.setup.colours[position])
        ]

    def _misfit(self, meaning: Meaning) -> tuple[int, ...]:
        """How badly it fits the table: the least is meant."""
        rules = self.setup.rules
        wrong_side = meaning.kind is Phase.GUESS and meaning.owner not in opponents(meaning.seat)
        off_the_row = meaning.place is not None and not 1 <= meaning.place <= rules.hand
        card = rules.row(meaning.owner)[0]
        event: Play = Show(card) if meaning.kind is Phase.SHOW else Reveal(card, 1)
        if meaning.kind is Phase.GUESS:
            event = Guess(meaning.seat, card, 1, right=False)
        no_rank = meaning.kind is Phase.GUESS and meaning.rank is None
        missed = len(self.table.missed_before(event))
        return wrong_side, off_the_row, missed, no_rank or meaning.place is None

    def _words(self, meaning: Meaning) -> tuple[str, ...]:
        names = self.setup.players
        guesser = [names[meaning.seat]] if meaning.kind is Phase.GUESS else []
        rank = [] if meaning.rank is None else [meaning.rank]
        words = (meaning.kind.value, *guesser, f"{names[meaning.owner]}.{meaning.place}", *rank)
        return words if meaning.right is None else (*words, "right" if meaning.right else "wrong")

    def _which(self, meanings: list[Meaning], line: Line) -> Exception:
        if len({(m.kind, m.seat, m.owner) for m in meanings}) > 1:
            either = listing(dict.fromkeys(" ".join(self._words(m)) for m in meanings), "or")
            return UnreadableLog(f"that could be {either}", [line.number], "Type more of it.")
        answers = {str(m.place): " ".join(self._words(m)) for m in meanings}
        cards = []
        for place, owner in sorted({(m.place or 0, m.owner) for m in meanings}):
            position = self.setup.rules.row(owner)[place - 1]
            rank, colour = self.told[position], self.setup.colours[position]
            known = "" if rank is None else f" (the {card_name(rank, colour)})"
            cards.append(self.setup.label(position) + known)
        intro = f"That could be {listing(cards, 'or')}."
        question = Question("which position", listing(sorted(answers), "or"), intro)
        return NeedsAnswer(question, answers)

    def _completed(self, meaning: Meaning, number: int) -> Line:
        """With the outcome or the rank that is missing, if the log has it; or else a question."""
        if meaning.place is None:
            places = range(1, self.setup.rules.hand + 1)
            answers = {str(n): " ".join(self._words(meaning._replace(place=n))) for n in places}
            raise NeedsAnswer(Question("which position", f"1 to {places[-1]}"), answers)
        line, setup = Line(number, self._words(meaning)), self.setup
        typed = " ".join(line.words)
        if meaning.kind is Phase.GUESS and meaning.rank is None:
            return Line(number, self._words(meaning._replace(right=None)))  # its reader says so
        if meaning.kind is Phase.GUESS and meaning.right is None:
            guess = self._checked(Line(number, (*line.words, "wrong")))
            assert isinstance(guess, Guess)
            if meaning.owner == self.me and (truth := self.told[guess.position]) is not None:
                return Line(number, self._words(meaning._replace(right=guess.rank == truth)))
            who = "You guess" if guess.seat == self.me else f"{setup.players[guess.seat]} guesses"
            intro = f"{who} that {setup.label(guess.position)} is {a_rank(guess.rank)}."
            answers = {word: f"{typed} {'y' if yes else 'n'}" for word, yes in YES_AND_NO.items()}
            raise NeedsAnswer(Question("was it right", "y or n", intro), answers)
        if meaning.kind is Phase.REVEAL and meaning.rank is None:
            position = self._checked(Line(number, (*line.words, RANK_NAMES[1]))).position
            if self.told[position] is None:
                answers = {word: f"{typed} {word}" for word in RANKS}
                raise NeedsAnswer(Question(f"rank of {setup.label(position)}", "A to K"), answers)
        return line

    def _checked(self, line: Line) -> Guess | Reveal:
        """So that no question is asked about a move that would then be refused."""
        event = read_event(line, self.setup, self.told)
        assert isinstance(event, Guess | Reveal)
        if fault := self.table.fault(event):
            raise fault
        return event


def declaration(line: Line, table: Table, me: int | None) -> Line | None:
    """`won`, `we lost on c3`, `Bob claimed and won`. None if the words are about something else."""
    seats: set[int] = set()
    declares, won, outcome, my_side, miscalled = False, None, None, None, []
    for word in line.words:
        key, found = bare(word), senses(word, table.setup, me)
        named = [sense for sense in found if sense.part is Part.PLAYER]
        whole_names = [sense for sense in named if not sense.abbreviated]
        if key in RESULTS:
            won = RESULTS[key]
        elif whole_names:
            seats.add(whole_names[0].value)
        elif won is False and (cards := [s.value for s in found if s.part is Part.CARD]):
            miscalled = [f"{table.setup.players[owner]}.{place}" for owner, place in cards[:1]]
        elif miscalled and is_a_rank(key):
            miscalled.append(key)
        elif key in _SIDES and me is not None:
            my_side = _SIDES[key]
        elif Sense(Part.VERB, Verb.DECLARE) in found:
            declares = True
        elif key in YES_AND_NO:
            outcome = YES_AND_NO[key]
        elif len(named) == 1 and (len(key) == 1 or Sense(Part.FILLER) not in found):
            seats.add(named[0].value)
        elif not {Sense(Part.FILLER), Sense(Part.IS), Sense(Part.THE)} & set(found):
            return None
    if won is None and not declares:
        return None
    won = outcome if won is None else won
    seat = _declarer(seats, my_side, table, me)
    if seat is None:
        if won is None or len({seat % 2 for seat in seats}) > 1:
            raise UnreadableLog("who declared is not clear", [line.number], "Type: declare Bob won")
        side = min(seats) if seats else opponents(me or 0)[0]
        raise _who_declared(table, me, winners=side % 2 if won else 1 - side % 2)
    if won is not None and my_side is not None and me is not None:  # "Bob declared and we won"
        won = won == (my_side == (seat % 2 == me % 2))
    typed = f"declare {table.setup.players[seat]}"
    if won is None:
        answers = {word: f"{typed} {'won' if yes else 'lost'}" for word, yes in RESULTS.items()}
        for who in _SIDES:
            answers |= {f"{who} {word}": f"{typed} {who} {word}" for word in RESULTS}
        raise NeedsAnswer(Question(f"{table.setup.team(seat)} won or lost", "won or lost"), answers)
    return Line(line.number, (*typed.split(" "), *(["won"] if won else ["lost", *miscalled])))


def _declarer(seats: set[int], my_side: bool | None, table: Table, me: int | None) -> int | None:
    if seats:
        return min(seats) if len(seats) == 1 else None
    forced = table.phase is Phase.DECLARE or me is None
    if forced and (me is None or my_side in (None, table.actor % 2 == me % 2)):
        return table.actor
    return None if my_side is False else me


def _who_declared(table: Table, me: int | None, winners: int) -> NeedsAnswer:
    """`winners` is 0 for the first seat's side, and 1 for the other."""
    names, answers = table.setup.players, {}
    for seat in SEATS:
        for length in range(1, len(names[seat]) + 1):
            if seats_called(names[seat][:length], names) == [seat]:
                result = "won" if seat % 2 == winners else "lost"
                answers[fold(names[seat][:length])] = f"declare {names[seat]} {result}"
    if me is not None:
        answers = dict.fromkeys(("me", "i"), answers[fold(names[me])]) | answers
    return NeedsAnswer(Question("who declared", "a name"), answers)
