"""The least that a player can type for each move of Logic."""

from collections.abc import Iterable, Sequence

from logic_solver.activities.keeping.stage import Question
from logic_solver.common.errors import UnreadableLog
from logic_solver.common.notation.lines import Line, unknown_statement
from logic_solver.common.notation.spelling import OUTCOMES, RANK_NAMES, closest, fold
from logic_solver.common.notation.words import seats_called
from logic_solver.logic.game.moves import playable_cards
from logic_solver.logic.game.ranks import ranks_in
from logic_solver.logic.game.referee import Phase, Table
from logic_solver.logic.game.rules import opponents
from logic_solver.logic.log.statements import FORMS


def question(table: Table, viewer: int | None) -> Question:
    names, seat = table.setup.players, table.actor

    def does(verb: str, ending: str = "s") -> str:
        return f"you {verb}" if seat == viewer else f"{names[seat]} {verb}{ending}"

    if table.phase is Phase.SHOW:
        if table.turn == viewer:
            return Question(f"{does('show')} you", "position and rank: 3 8")
        return Question(f"{does('show')} {names[table.turn]}", "position: 3, or Enter")
    if table.phase is Phase.GUESS:
        name, other = (names[rival] for rival in opponents(seat))
        card = f"{name}.4" if fold(name[0]) == fold(other[0]) else f"{name[0].lower()}4"
        return Question(does("guess", "es"), f"card, rank, y/n: {card} 7 n")
    if table.phase is Phase.REVEAL:
        example = "position: 6" if seat == viewer else "position and rank: 6 A"
        return Question(f"{does('turn')} up", example)
    if table.phase is Phase.DECLARE:
        return Question(f"{does('must', '')} declare", "won or lost")
    return Question("game over", "next, or quit")


def spelt_out(line: Line, table: Table, viewer: int | None) -> Line:
    """The full statement meant by an answer to the question at this table."""
    names, words = table.setup.players, line.words
    if " ".join(map(fold, words)).removeprefix("declare ") in ("won", "lost"):
        seat = table.actor if table.phase is Phase.DECLARE or viewer is None else viewer
        return Line(line.number, ("declare", names[seat], words[-1]))
    if line.keyword in FORMS:
        return line
    if not _starts_with_a_card(line, names) and closest(line.keyword, FORMS, 0.7):
        raise unknown_statement(line, FORMS)
    if table.phase is Phase.SHOW and len(words) > 1 and fold(words[-1]) in OUTCOMES:
        table = table.skipped()  # a guess already: the show went unrecorded
    name = names[table.actor]
    if table.phase is Phase.GUESS:
        words = ("guess", name, *_among(opponents(table.actor), words, names))
    elif table.phase is Phase.DECLARE:
        words = ("declare", name, *words)
    elif table.phase is Phase.OVER:
        raise UnreadableLog("the game is over", [line.number], "Type next for the next deal.")
    elif words[0].removeprefix(".").isdecimal():
        words = (table.phase.value, f"{name}.{words[0].removeprefix('.')}", *words[1:])
    else:
        words = (table.phase.value, *_among([table.actor], words, names))
    return Line(line.number, words)


def _starts_with_a_card(line: Line, names: Sequence[str]) -> bool:
    return line.keyword[-1].isdecimal() or bool(seats_called(line.keyword, names))


def _among(seats: Sequence[int], words: Sequence[str], names: Sequence[str]) -> Sequence[str]:
    """With the name in full, where an initial fits several players but only one of these."""
    initial = words[0].rstrip("0123456789").removesuffix(".")
    fitting = seats_called(initial, names)
    meant = [seat for seat in fitting if seat in seats]
    if len(fitting) > 1 and len(meant) == 1 and not any(name[-1].isdecimal() for name in names):
        return names[meant[0]] + words[0].removeprefix(initial), *words[1:]
    return words


def completions(words: Sequence[str], table: Table) -> Iterable[str]:
    """What could come next in an event, in full or in short."""
    setup, keys = table.setup, [fold(word) for word in words]
    ranks = [RANK_NAMES[rank] for rank in ranks_in(setup.rules.deck)]
    down = [setup.label(p) for p in range(setup.rules.size) if p not in table.face_up]
    guesser = table.turn
    if len(keys) > 1 and keys[0] == "guess":
        named = seats_called(keys[1], setup.players)
        guesser = named[0] if len(named) == 1 else guesser
    guessable = [setup.label(p) for p in playable_cards(table.expecting(Phase.GUESS, guesser))]
    due = [setup.label(p) for p in playable_cards(table)]
    slots: dict[str, list[Sequence[str]]] = {
        "guess": [setup.players, guessable, ranks, ("right", "wrong")],
        "show": [due if table.phase is Phase.SHOW else down, ranks],
        "reveal": [down, ranks],
        "why": [down, ranks],
        "clue": [down, ("is", "not"), *(ranks for _ in ranks)],
        "declare": [setup.players, ("won", "lost")],
    }
    if keys and keys[0] in slots:
        expected, place = slots[keys[0]], len(keys) - 1
    else:
        expected, place = slots.get(table.phase.value, []), len(keys)
        if table.phase in (Phase.GUESS, Phase.DECLARE):
            place += 1  # a short answer leaves out the player's name
    return expected[place] if place < len(expected) else ()
