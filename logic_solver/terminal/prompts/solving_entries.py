"""A typed line as an entry, a row of entries or pencil marks."""

from logic_solver.app.solving.activity import Fill, FillMany, Pencil, Solving
from logic_solver.common.errors import UsageError
from logic_solver.common.notation.spelling import JOKER, fold
from logic_solver.common.notation.wording import plural, quote
from logic_solver.common.notation.words import Words, asking, seats_called
from logic_solver.logic.game.ranks import ranks_in
from logic_solver.logic.game.rules import Setup
from logic_solver.logic.log.statements import read_position, read_rank


def read_entry(solving: Solving, words: tuple[str, ...], form: str) -> Fill | FillMany | Pencil:
    """`form` is an example to offer if the line makes no sense."""
    puzzle, setup = solving.puzzle, solving.puzzle.game.setup
    in_pencil = fold(words[0]) == "pencil" and not seats_called(words[0], setup.players)
    with asking("enter", words[1:] if in_pencil else words, form) as typed:
        if not in_pencil and (row := _row_named(solving, words)) is not None:
            typed.take("a name")
            fills = [Fill(card, read_rank(typed, setup, card)) for card in row]
            return FillMany(tuple(fill for fill in fills if fill.position in puzzle.blanks))
        card = read_position(typed, setup)
        solving.check_blank(card)
        state = solving.state()
        if not typed:
            return Pencil(card, ()) if in_pencil or card not in state.entries else Fill(card, None)
        if fold(typed.left[0]) == "not":
            typed.take("'not'")
            crossed_off = _read_ranks(typed, setup, card)
            marks = ranks_in(state.pencil.get(card, puzzle.analysis.view.allowed[card]))
            left = tuple(rank for rank in marks if rank not in crossed_off)
            if not left:
                fix = "Type just the card to rub its pencil marks out."
                raise typed.error(f"that would leave no rank for {setup.label(card)}", fix)
            return Pencil(card, left)
        ranks = _read_ranks(typed, setup, card)
        return Pencil(card, tuple(ranks)) if in_pencil or len(ranks) > 1 else Fill(card, ranks[0])


def _read_ranks(typed: Words, setup: Setup, card: int) -> list[int]:
    """The rest of the line, like `2 5-8 or JK`."""
    ranks: list[int] = []
    while typed or not ranks:
        word = typed.take("the rank")
        if fold(word) == "or" and ranks:
            continue
        ends = fold(word).split("-")
        spelt = ends if len(ends) == 2 and all(ends) else [word]
        with asking("enter", spelt, "") as named:
            found = [read_rank(named, setup, card) for _ in spelt]
        if len(found) > 1 and JOKER in found:
            raise typed.error(f"{quote(word)} is not a run of ranks", "Name the joker by itself.")
        ranks += range(min(found), max(found) + 1)
    return ranks


def _row_named(solving: Solving, words: tuple[str, ...]) -> list[int] | None:
    """The cards meant by a name followed by a rank for each."""
    setup = solving.puzzle.game.setup
    seats = seats_called(words[0], setup.players)
    if len(seats) != 1:
        return None
    row = list(setup.rules.row(seats[0]))
    unknown = [card for card in row if card in solving.puzzle.blanks]
    if "not" in map(fold, words[1:]):
        return None
    for cards in (row, unknown):
        if len(cards) == len(words) - 1:
            return cards
    if len(words) == 3:  # a position with a space in it, and its rank
        return None
    if not unknown:
        raise UsageError(f"you already know all of {setup.players[seats[0]]}'s cards")
    raise UsageError(f"give {plural(len(unknown), 'rank')}, one for each unknown card")
