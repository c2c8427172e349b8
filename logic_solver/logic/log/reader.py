"""A log's statements as a game. Set-up lines may come in any order, and hold from the start."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from logic_solver.common.errors import UnreadableLog
from logic_solver.common.notation.lines import Line, read_lines
from logic_solver.common.notation.words import Words, single_statements
from logic_solver.logic.game.record import Game, Show
from logic_solver.logic.game.referee import replay
from logic_solver.logic.game.rules import SEATS, Colour, Rules, Setup, opponents
from logic_solver.logic.log.statements import (
    EVENT_FORMS,
    FORMS,
    SETUP_FORMS,
    RowCard,
    read_cards,
    read_event,
)

VARIANTS = {"standard": False, "jokers": True}
ORDERS = {"high-to-low": True, "low-to-high": False}
TIES = {"free": None, "red-first": Colour.RED, "black-first": Colour.BLACK}


class Draft(NamedTuple):
    """As much of the set-up as a log has given so far."""

    lines: tuple[Line, ...]
    said: dict[str, int]  # the line number of each statement that may come only once
    rules: Rules
    players: tuple[str, ...]
    me: int | None
    rows: dict[int, tuple[int, list[RowCard]]]  # by seat: the line number and the cards

    def game(self) -> Game:
        """The game before its first event. A missing row stands as unknown red cards."""
        blank: tuple[int, list[RowCard]] = (0, [(None, Colour.RED)] * self.rules.hand)
        row_lines, rows = zip(*(self.rows.get(seat, blank) for seat in SEATS))
        ranks, colours = zip(*(card for row in rows for card in row))
        setup = Setup(self.rules, self.players, colours)
        return with_direction(Game(setup, ranks, self.me, (), row_lines, self.said.get("order", 0)))


def read_game(text: str, at: int | None = None) -> Game:
    """The game after line `at`, with its moves checked by the referee."""
    log = read_lines(text, FORMS)
    lines = log.up_to(at, keeping=SETUP_FORMS)
    draft = read_draft(lines)
    if not draft.players:
        raise UnreadableLog("the log does not say who plays", fix=f"Add: {FORMS['players']}")
    for seat, name in enumerate(draft.players):
        if seat not in draft.rows:
            fix = f"Add its colours, like: row {name} {' '.join('brrbrbr'[: draft.rules.hand])}"
            raise UnreadableLog(f"{name} has no row", [draft.said["players"]], fix)
    game = draft.game()
    moves = [line for line in lines if line.keyword in EVENT_FORMS]
    game = game.then(*(read_event(line, game.setup, game.ranks) for line in moves))
    replay(game)
    return replace(game, notes=(*log.notes, *_cautions(game)))


def read_draft(lines: tuple[Line, ...]) -> Draft:
    settings = single_statements(lines, FORMS, SETUP_FORMS.keys() - {"row"})
    said = {keyword: words.line.number for keyword, words in settings.items()}
    rules = _rules(settings)
    if "players" not in settings:
        return Draft(lines, said, rules, (), None, {})
    players = settings["players"].players(range(4, 5))
    me = None
    if "me" in settings:
        me = settings["me"].seat(players)
        settings["me"].finish()
    return Draft(lines, said, rules, players, me, _rows(lines, rules, players))


def with_direction(game: Game) -> Game:
    """The game with the direction of its ranks, unless it has an `order` line.

    Most pairs of ranks decide, so that a slip is blamed on its own row.
    """
    if game.order_line:
        return game
    rules, lean = game.setup.rules, 0
    for seat in SEATS:
        ranks = [rank for position in rules.row(seat) if (rank := game.ranks[position])]
        lean += sum((first > second) - (first < second) for first, second in combinations(ranks, 2))
    rules = replace(rules, descending=lean > 0 if lean else Rules.usual(rules.jokers).descending)
    return replace(game, setup=replace(game.setup, rules=rules))


def _rules(settings: dict[str, Words]) -> Rules:
    if "game" in settings:
        settings["game"].phrase("this game", {"logic": None})
    rules = Rules.usual("variant" in settings and settings["variant"].phrase("a variant", VARIANTS))
    if "order" in settings:
        rules = replace(rules, descending=settings["order"].phrase("an order", ORDERS))
    if "ties" in settings:
        rules = replace(rules, first_of_tie=settings["ties"].phrase("a tie rule", TIES))
    if "ranks" in settings:
        top = settings["ranks"].number("the number of ranks")
        settings["ranks"].finish()
        even_deals = range(2 - rules.jokers, rules.top + 1, 2)
        if top not in even_deals:
            raise settings["ranks"].error(
                f"no deck of {top} ranks deals evenly in this variant",
                f"Use one of {', '.join(map(str, even_deals))}.",
            )
        rules = replace(rules, top=top)
    return rules


def _rows(
    lines: tuple[Line, ...], rules: Rules, players: tuple[str, ...]
) -> dict[int, tuple[int, list[RowCard]]]:
    rows: dict[int, tuple[int, list[RowCard]]] = {}
    for words in (Words(line, FORMS["row"]) for line in lines if line.keyword == "row"):
        seat = words.seat(players)
        name = players[seat]
        if seat in rows:
            fix = f"Check the name, or change line {rows[seat][0]} instead."
            raise words.error(f"line {rows[seat][0]} already has {name}'s row", fix)
        cards = read_cards(words, rules)
        if len(cards) != rules.hand:
            seven = len(cards) == 7 and not rules.jokers
            raise words.error(
                f"{name}'s row has {len(cards)} cards, and a hand is {rules.hand}",
                "Count them again." + " For seven cards, add the line: variant jokers" * seven,
            )
        rows[seat] = words.line.number, cards
    return rows


def _cautions(game: Game) -> Iterator[str]:
    """Notes on ranks that may not mean what their writer thinks."""
    names, rules = game.setup.players, game.setup.rules
    if game.me is None:
        for seat in SEATS:
            blanks = sum(game.ranks[p] is None for p in rules.row(seat))
            if 0 < blanks < rules.hand / 2 and any(map(game.row_is_private, SEATS)):
                yield (
                    f"line {game.row_lines[seat]}: {names[seat]}'s row lacks a rank, "
                    "so its other cards count as face up"
                )
        return
    for seat in SEATS:
        if seat != game.me and all(game.ranks[p] is not None for p in rules.row(seat)):
            yield (
                f"line {game.row_lines[seat]}: all of {names[seat]}'s cards count as face up; "
                "for a full record, drop the 'me' line and use --as"
            )
    for event in game.events:
        if not isinstance(event, Show) or event.rank is None:
            continue
        if rules.owner(event.position) in opponents(game.me):
            yield (
                f"line {event.line}: {names[game.me]} was not shown this card, so its rank "
                "is not used; if you saw it, add a clue line"
            )
