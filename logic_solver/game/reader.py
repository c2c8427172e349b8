"""A log's statements as a game. Set-up lines may come in any order, and hold from the start."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from logic_solver.errors import UnreadableLog
from logic_solver.game.record import Game, Show
from logic_solver.game.referee import replay
from logic_solver.game.rows import check_rows
from logic_solver.game.rules import SEATS, Colour, Rules, Setup, opponents
from logic_solver.game.statements import (
    EVENT_FORMS,
    FORMS,
    SETUP_FORMS,
    Card,
    read_cards,
    read_event,
)
from logic_solver.notation.lines import Line, read_lines, unknown_statement
from logic_solver.notation.words import Words

VARIANTS = {"standard": False, "jokers": True}
ORDERS = {"high-to-low": True, "low-to-high": False}
TIES = {"free": None, "red-first": Colour.RED, "black-first": Colour.BLACK}


def read_game(text: str, at: int | None = None) -> Game:
    """The game after line `at`, checked by the referee."""
    game = read_unchecked(text, at)
    replay(game)
    check_rows(game)
    return game


def read_unchecked(text: str, at: int | None = None) -> Game:
    """The game as written, be it legal or not."""
    log = read_lines(text, FORMS)
    lines = log.up_to(at, keeping=SETUP_FORMS)
    settings = _settings(lines)
    rules = _rules(settings)
    if "players" not in settings:
        raise UnreadableLog("the log does not say who plays", fix=f"Add: {FORMS['players']}")
    players = settings["players"].players(range(4, 5))
    me = settings["me"].seat(players) if "me" in settings else None
    for words in settings.values():
        words.finish()

    row_lines, rows = zip(*_rows(lines, rules, players))
    if "order" not in settings:
        rules = replace(rules, descending=_runs_down(rows, rules.descending))
    ranks, colours = zip(*(card for row in rows for card in row))
    setup = Setup(rules, players, colours)
    events = [read_event(line, setup, ranks) for line in lines if line.keyword in EVENT_FORMS]
    game = Game(setup, ranks, me, tuple(events), row_lines)
    return replace(game, notes=(*log.notes, *_cautions(game)))


def _settings(lines: tuple[Line, ...]) -> dict[str, Words]:
    """The statements that a log may make only once."""
    settings: dict[str, Words] = {}
    for line in lines:
        keyword = line.keyword
        if keyword not in FORMS:
            raise unknown_statement(line, FORMS)
        if keyword in SETUP_FORMS and keyword != "row":
            words = Words(line, FORMS[keyword])
            if keyword in settings:
                earlier = settings[keyword].line.number
                raise words.error(f"line {earlier} already has '{keyword}'", "Keep only one.")
            settings[keyword] = words
    return settings


def _rules(settings: dict[str, Words]) -> Rules:
    if "game" in settings:
        settings["game"].choice("a known game (a title starts with #)", {"logic": None})
    rules = Rules.usual("variant" in settings and settings["variant"].phrase("a variant", VARIANTS))
    if "order" in settings:
        rules = replace(rules, descending=settings["order"].phrase("an order", ORDERS))
    if "ties" in settings:
        rules = replace(rules, first_of_tie=settings["ties"].phrase("a tie rule", TIES))
    if "ranks" in settings:
        top = settings["ranks"].number("the number of ranks")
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
) -> list[tuple[int, list[Card]]]:
    """Each seat's line number and cards."""
    rows: dict[int, tuple[int, list[Card]]] = {}
    for words in (Words(line, FORMS["row"]) for line in lines if line.keyword == "row"):
        seat = words.seat(players)
        name = players[seat]
        if seat in rows:
            raise words.error(f"line {rows[seat][0]} already has {name}'s row", "Check the name.")
        cards = read_cards(words, rules)
        if len(cards) != rules.hand:
            seven = len(cards) == 7 and not rules.jokers
            raise words.error(
                f"{name}'s row has {len(cards)} cards, and a hand is {rules.hand}",
                "Count them again." + " For seven cards, add the line: variant jokers" * seven,
            )
        rows[seat] = words.line.number, cards
    for seat in SEATS:
        if seat not in rows:
            raise UnreadableLog(
                f"{players[seat]} has no row",
                [line.number for line in lines if line.keyword == "players"],
                f"Add its colours, like: row {players[seat]} {' '.join('brrbrbr'[: rules.hand])}",
            )
    return [rows[seat] for seat in SEATS]


def _runs_down(rows: tuple[list[Card], ...], default: bool) -> bool:
    """The direction that most pairs of ranks follow, so that a slip is blamed on its own row."""
    lean = 0
    for row in rows:
        for first, second in combinations([rank for rank, _ in row if rank], 2):
            lean += (first > second) - (first < second)
    return lean > 0 if lean else default


def _cautions(game: Game) -> Iterator[str]:
    """Notes on ranks in a notebook that may not mean what their writer thinks."""
    if game.me is None:
        return
    names, rules = game.setup.players, game.setup.rules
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
