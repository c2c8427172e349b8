"""The end of a game as people say it: `won`, `we lost on c3`, `Bob claimed and won`."""

from logic_solver.app.keeping.stage import NeedsAnswer, Question
from logic_solver.app.keeping.talk.vocabulary import (
    RESULTS,
    YES_AND_NO,
    Part,
    Sense,
    Verb,
    senses,
)
from logic_solver.common.errors import UnreadableLog
from logic_solver.common.notation.lines import Line
from logic_solver.common.notation.spelling import bare, fold
from logic_solver.common.notation.words import seats_called
from logic_solver.logic.game.record import Phase
from logic_solver.logic.game.referee import Table
from logic_solver.logic.game.rules import SEATS, opponents
from logic_solver.logic.log.statements import is_a_rank

_SIDES = {"we": True, "we've": True, "they": False, "they've": False}  # whether it is my side


def declaration(line: Line, table: Table, me: int | None) -> Line | None:
    """None if the words are about something else."""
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
