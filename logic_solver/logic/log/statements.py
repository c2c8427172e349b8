"""The words of Logic's statements: positions, ranks, rows and events."""

import re
from collections.abc import Sequence

from logic_solver.common.errors import IllegalMove
from logic_solver.common.notation.lines import Line
from logic_solver.common.notation.spelling import JOKER, OUTCOMES, RANK_NAMES, RANKS, SUITS, fold
from logic_solver.common.notation.wording import quote
from logic_solver.common.notation.words import Words, seats_called
from logic_solver.logic.game.ranks import rank_set
from logic_solver.logic.game.record import Clue, Declare, Event, Guess, Reveal, Show
from logic_solver.logic.game.rules import Colour, Rules, Setup

SETUP_FORMS = {
    "game": "game logic",
    "variant": "variant jokers",
    "ranks": "ranks 8",
    "order": "order high-to-low",
    "ties": "ties red-first",
    "players": "players Ann Bob Cat Dan",
    "me": "me Ann",
    "row": "row Bob b r 9h b r b",
}
EVENT_FORMS = {
    "show": "show Cat.3 8",
    "guess": "guess Ann Bob.1 Q right",
    "reveal": "reveal Bob.6 A",
    "clue": "clue Dan.4 not 4 5",
    "declare": "declare Ann won",
}
FORMS = SETUP_FORMS | EVENT_FORMS

COLOURS = {"r": Colour.RED, "red": Colour.RED, "b": Colour.BLACK, "black": Colour.BLACK} | {
    spelling: Colour.RED if suit in "hd" else Colour.BLACK for spelling, suit in SUITS.items()
}

RowCard = tuple[int | None, Colour]


def read_event(line: Line, setup: Setup, ranks: Sequence[int | None]) -> Event:
    """One event. `ranks` are the rows as typed, from which a reveal may take its rank."""
    words = Words(line, EVENT_FORMS[line.keyword])
    event = _event(words, setup, ranks)
    words.finish()
    return event


def _event(words: Words, setup: Setup, ranks: Sequence[int | None]) -> Event:
    keyword, number = words.line.keyword, words.line.number
    if keyword == "declare":
        seat = words.seat(setup.players)
        return Declare(seat, words.choice("a result", {"won": True, "lost": False}), line=number)
    if keyword == "guess":
        if len(words.left) == 3 and words.left[0][-1].isdecimal() and fold(words.left[1]) in RANKS:
            raise words.error("the guesser's name is missing")
        seat = words.seat(setup.players)
        position = read_position(words, setup)
        rank = read_rank(words, setup, position)
        right = words.choice("an outcome (right or wrong)", OUTCOMES)
        return Guess(seat, position, rank, right, line=number)
    position = read_position(words, setup)
    if keyword == "show":
        return Show(position, read_rank(words, setup, position) if words else None, line=number)
    if keyword == "reveal":
        typed = ranks[position]
        rank = read_rank(words, setup, position) if words or typed is None else typed
        return Reveal(position, rank, line=number)
    if [fold(word) for word in words.left[:2]] == ["is", "not"]:
        words.take("'is'")
    denied = words.choice("'is' or 'not'", {"is": False, "not": True})
    named = [read_rank(words, setup, position)]
    while words:
        named.append(read_rank(words, setup, position))
    return Clue(position, rank_set(named), denied, line=number)


def read_position(words: Words, setup: Setup) -> int:
    """`Bob.4`, `Bob4`, `Bob 4` or `b4`."""
    name, place = _split_position(words, setup.players)
    seat, hand = words.seat_called(name, setup.players), setup.rules.hand
    if not 1 <= place <= hand:
        raise IllegalMove(
            f"there is no position {place} in a row of {hand}",
            [words.line.number],
            f"Positions run from 1 to {hand}.",
        )
    return setup.rules.row(seat)[place - 1]


def _split_position(words: Words, players: Sequence[str]) -> tuple[str, int]:
    word = words.take("a position")
    if dotted := re.fullmatch(r"(.+)\.(\d{1,4})", word):
        return dotted[1], int(dotted[2])
    # A name may itself end in digits, so try each cut.
    cuts = [(word[:-n], int(word[-n:])) for n in (1, 2) if word[:-n] and word[-n:].isdecimal()]
    readings = [cut for cut in cuts if len(seats_called(cut[0], players)) == 1]
    is_name = len(seats_called(word, players)) == 1
    if is_name and readings and words and words.left[0].isdecimal():
        raise words.error(
            f"{quote(word)} could be a name or a position", "Write the position with a dot."
        )
    if cuts and (readings or not is_name):
        return (readings or cuts)[0]
    name = word if is_name else word.removesuffix(".")
    words.seat_called(name, players)
    return name, words.number(f"the position's number after {quote(word)}")


def read_rank(words: Words, setup: Setup, position: int) -> int:
    """A rank, which may carry its colour if that is the position's."""
    word = words.take("the rank")
    if fold(word) in RANKS:
        return _in_deck(words, setup.rules, RANKS[fold(word)])
    if not (card := _card(word)):
        raise words.error(f"{quote(word)} is not a rank", _deck_hint(setup.rules))
    if card[1] != setup.colours[position]:
        raise words.error(
            f"{quote(word)} is {card[1].word}, but {setup.label(position)} is {card[1].other.word}",
            "Check the position and the row's colours.",
        )
    return _in_deck(words, setup.rules, card[0])


def read_cards(words: Words, rules: Rules) -> list[RowCard]:
    """The rest of the line as cards and bare colours."""
    cards: list[RowCard] = []
    for word in words.take_all():
        key = fold(word)
        if key in COLOURS:
            cards.append((None, COLOURS[key]))
        elif card := _card(word):
            cards.append((_in_deck(words, rules, card[0]), card[1]))
        elif all(letter in COLOURS for letter in key):
            cards += [(None, COLOURS[letter]) for letter in key]
        elif key in RANKS:
            raise words.error(f"{quote(word)} has no colour", f"Write {word}r or {word}b.")
        else:
            raise words.error(f"{quote(word)} is neither a card nor a colour")
    return cards


def _card(word: str) -> tuple[int, Colour] | None:
    key = fold(word)
    for spelling, colour in COLOURS.items():
        if key.endswith(spelling) and (rank := key.removesuffix(spelling)) in RANKS:
            return RANKS[rank], colour
    return None


def _in_deck(words: Words, rules: Rules, rank: int) -> int:
    if not rules.deck >> rank & 1:
        name = "joker" if rank == JOKER else RANK_NAMES[rank]
        hint = "" if rules.jokers else " Kings and jokers need the variant jokers."
        raise words.error(f"there is no {name} in this deck", _deck_hint(rules) + hint)
    return rank


def _deck_hint(rules: Rules) -> str:
    return f"Ranks run from A to {RANK_NAMES[rules.top]}{', and JK' * rules.jokers}."
