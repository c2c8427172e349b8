"""What to ask for at each move of Logic, and what could be typed next."""

from collections.abc import Iterable, Sequence

from logic_solver.app.keeping.stage import Question
from logic_solver.common.notation.spelling import RANK_NAMES, fold
from logic_solver.common.notation.words import seats_called
from logic_solver.logic.game.moves import playable_cards
from logic_solver.logic.game.ranks import ranks_in
from logic_solver.logic.game.record import Phase
from logic_solver.logic.game.referee import Table
from logic_solver.logic.game.rules import opponents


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
    return Question("game over", "as it should be")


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
        "faceup": [down, ranks],
        "up": [down, ranks],
        "missed": [("show", "guess", "reveal"), setup.players],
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
