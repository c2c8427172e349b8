"""A typed line as an event of Logic: a full statement, a short answer or table talk."""

import re
from collections.abc import Sequence
from contextlib import suppress

from logic_solver.app.keeping.talk.meaning import Listener, declaration
from logic_solver.app.keeping.talk.phrases import phrases
from logic_solver.app.keeping.talk.vocabulary import (
    MINE,
    MYSELF,
    Part,
    Sense,
    Verb,
    plain_words,
    senses,
)
from logic_solver.common.errors import SolverError, UnreadableLog
from logic_solver.common.notation.lines import Line, unknown_statement
from logic_solver.common.notation.spelling import bare, closest, fold
from logic_solver.common.notation.wording import quote
from logic_solver.common.notation.words import Words
from logic_solver.logic.game.record import Event, FaceUp, Phase, Reveal, Show
from logic_solver.logic.game.referee import Table
from logic_solver.logic.game.rules import opponents
from logic_solver.logic.log.statements import (
    EVENT_FORMS,
    FORMS,
    read_event,
    read_position,
    read_rank,
)

_TURN_UP = Sense(Part.VERB, Verb.TURN_UP)
_FACE_UP = re.compile(r"^up\b|\b((is|lies) )?(now )?face[ -]?up\b", re.IGNORECASE)

ENTER_SKIPS = "Enter skips this move."  # true only at a prompt


def event_meant(line: Line, table: Table, me: int | None, told: Sequence[int | None]) -> Event:
    """Raises NeedsAnswer if the line leaves something open."""
    setup = table.setup
    if line.keyword in EVENT_FORMS and not _has_a_pronoun(line, setup.players):
        with suppress(UnreadableLog):  # it may yet be table talk
            return read_event(line, setup, told)
    if line.keyword in ("clue", "faceup"):
        return read_event(line, setup, told)
    if table.phase is Phase.OVER:
        fix = "Type review, or next for the next deal."
        raise UnreadableLog("the game is over", [line.number], fix)
    full = declaration(line, table, me) or Listener(table, me, told).statement(line)
    if full is None:
        raise _not_understood(line, table, me, told)
    try:
        return read_event(full, setup, told)
    except UnreadableLog as error:
        if error.fix.startswith("For example"):
            error.fix = forms_that_fit(table, me)
        raise


def seen_face_up(
    line: Line, table: Table, me: int | None, told: Sequence[int | None]
) -> FaceUp | Reveal | None:
    """`up b2 9`, or `Bob's second is face up, a 9`. A reveal that is due is taken as that."""
    typed = " ".join(line.words)
    rest = _FACE_UP.sub(" ", typed).split()
    if line.keyword == "up" and "up" in map(fold, table.setup.players):
        return None
    if rest == list(line.words) or (card := card_asked_about(rest, table, me)) is rest:
        return None
    words = Words(Line(line.number, ("up", *card)), "up Bob.2 9")
    position = read_position(words, table.setup)
    is_due = table == table.awaiting(Reveal(position, 1))
    if words or (rank := told[position]) is None:
        rank = read_rank(words, table.setup, position)
    if is_due and line.keyword != "faceup":
        return Reveal(position, rank)
    return FaceUp(position, rank)


def is_the_forfeit(line: Line, event: Event, table: Table, me: int | None) -> bool:
    """Whether a `show` is really the reveal that is due. Some tables call it that."""
    if not (isinstance(event, Show) and table == table.awaiting(Reveal(event.position, 1))):
        return False
    spoken = _senses_of(line.words, table, me)
    in_private = [p.shown_to is not None or p.verb is Verb.PASS for p in phrases(spoken)]
    return not (in_private and all(in_private))


def forms_that_fit(table: Table, me: int | None) -> str:
    names, seat = table.setup.players, table.actor
    if table.phase is Phase.DECLARE:
        return f"{table.state_of_play()} Type 'won' or 'lost'."
    if table.phase is Phase.GUESS:
        rival = names[next(other for other in opponents(seat) if other != me)]
        forms = f"'{rival} 4 7 n' or '{rival}'s 4th is a 7, no'"
        if me in opponents(seat):
            forms += ", or 'my 4 7' for your own card"
    elif table.phase is Phase.SHOW and table.turn == me:
        forms = "'3 8' or 'the 3rd is an 8'"
    elif table.phase is Phase.SHOW or seat == me:
        forms = "its position, like '3' or 'the 3rd'"
    else:
        forms = "'3 8' or 'flip 3, an 8'"
    return f"{table.state_of_play()} Type {forms}. {ENTER_SKIPS}"


def _senses_of(words: Sequence[str], table: Table, me: int | None) -> list[list[Sense]]:
    setup = table.setup
    return [senses(word, setup, me) for word in plain_words(words, setup.rules.hand)]


def _has_a_pronoun(line: Line, players: Sequence[str]) -> bool:
    """The log's reader would take `me` for the start of Meg."""
    pronouns = (MYSELF | MINE) - {fold(name) for name in players}
    return any(bare(word) in pronouns for word in line.words)


def _not_understood(
    line: Line, table: Table, me: int | None, told: Sequence[int | None]
) -> SolverError:
    setup, forms = table.setup, forms_that_fit(table, me)
    words = plain_words(line.words, setup.rules.hand)
    unknown = [word for word in words if not senses(word, setup, me)]
    if line.keyword in EVENT_FORMS and any("." in word[:-1] for word in line.words):
        try:  # it was meant as a full statement, and the log's reader says best what is amiss
            read_event(line, setup, told)
        except UnreadableLog as error:
            return error
    if not unknown:
        turns_up = any(_TURN_UP in senses(word, setup, me) for word in line.words)
        if turns_up and table.phase is not Phase.REVEAL:
            cause = "no card is due to be turned up"
            fix = "If the last guess was a miss, undo it. For a card that lies face up: up b2 9"
            return UnreadableLog(cause, [line.number], fix)
        return UnreadableLog("that does not read as the move that is due", [line.number], forms)
    if name := closest(unknown[0].rstrip("0123456789.'’s"), setup.players, 0.65):
        forms = f"Did you mean {name}? {forms}"
    elif unknown[0] == line.words[0] and closest(line.keyword, FORMS, 0.7):
        return unknown_statement(line, FORMS)
    return UnreadableLog(f"{quote(unknown[0])} was not understood", [line.number], forms)


def card_asked_about(words: Sequence[str], table: Table, me: int | None) -> Sequence[str]:
    """`is Bob's second a 9` as `Bob.2 9`. Words that are not of that form come back as they are."""
    setup = table.setup
    spoken = _senses_of(words, table, me)[:8]
    cards = {
        (f"{setup.players[phrase.owner]}.{phrase.place}", *filter(None, [phrase.rank]))
        for phrase in phrases(spoken)
        if phrase.owner is not None and phrase.place is not None and phrase.subject is None
    }
    return cards.pop() if len(cards) == 1 else words
