"""A log that is being kept, as a page gets it: one view for each stage."""

from collections.abc import Mapping, Sequence
from typing import Literal

from logic_solver.app.boards import (
    Board,
    CardView,
    Chances,
    Deck,
    Happening,
    board_of,
    chances_of,
    deck_of,
    happening_of,
)
from logic_solver.app.keeping.activity import KeepingState
from logic_solver.app.keeping.logic_setup import EmptyLog, LogicSetUp
from logic_solver.app.keeping.logic_turns import LogicTurns
from logic_solver.app.keeping.opening import Stuck
from logic_solver.app.keeping.pile_stages import PileSetUp, PileTurns
from logic_solver.app.keeping.stage import Stage
from logic_solver.app.refusals import Fault
from logic_solver.common.messages import Message
from logic_solver.logic.game.moves import playable_cards
from logic_solver.logic.game.record import Phase
from logic_solver.logic.game.rules import Rules
from logic_solver.pile_games.game import PileGame
from logic_solver.pile_games.games import kind_called, pile_game_names
from logic_solver.pile_games.kind import MoveToPick
from logic_solver.pile_games.reader import read_heading
from logic_solver.pile_games.sections import Headline, Section, cell_text


class LogView(Message, frozen=True, kw_only=True, tag_field="stage"):
    """What every stage has. The notebook fills it in."""

    token: str = ""
    lines: Sequence[str] = ()
    offers: Sequence[str] = ()  # the types of action that may be taken
    notes: Sequence[str] = ()
    next_file: str | None = None  # of the next deal, if that has just been started


class FaultyView(LogView, frozen=True, tag="faulty"):
    fault: Fault


class SetUpView(LogView, frozen=True, tag="set-up"):
    players: Sequence[str]
    me: int | None
    variant: Literal["standard", "jokers"]
    descending: bool | None
    decks: Mapping[str, Deck]  # by variant


class CheckView(Message, frozen=True):
    """A question about a line. The answer is yes if the line is right."""

    line: int
    question: str
    is_a_suspicion: bool


class TurnsView(LogView, frozen=True, tag="turns"):
    board: Board
    playable: Sequence[int]  # the cards that the move which is due may be about
    chances: Chances
    last: Happening | None
    learnt: Sequence[CardView]
    checks: Sequence[CheckView]
    to_advise: Sequence[Phase]


class HouseRuleView(Message, frozen=True):
    name: str
    meaning: str
    players: int | None


class PileGameView(Message, frozen=True):
    name: str
    player_counts: Sequence[int]
    usual_players: int
    house_rules: Sequence[HouseRuleView]


class PilesBegun(Message, frozen=True):
    game: str
    players: Sequence[str]
    rules: Sequence[str]


class PileSetUpView(LogView, frozen=True, tag="pile set-up"):
    games: Sequence[PileGameView]
    begun: PilesBegun | None


class Grid(Message, frozen=True):
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]
    is_for_the_move: bool


class PilesView(LogView, frozen=True, tag="piles"):
    """Hearts, Rummy or Casino. A card is its name in the log, like "Qs"."""

    game: str
    players: Sequence[str]
    question: str
    last: str | None
    moves: Sequence[MoveToPick]
    headlines: Sequence[Headline]
    sections: Sequence[Grid]
    whereabouts: Mapping[str, Mapping[str, float]]
    scores: Sequence[Sequence[int]]
    totals: Sequence[int]
    winners: Sequence[str]
    score_gaps: Sequence[str]
    house_rules: Sequence[HouseRuleView]
    suspected_rule: str | None
    rule_lines: Mapping[str, int]


NotebookView = FaultyView | SetUpView | TurnsView | PileSetUpView | PilesView


def view_of_stage(state: KeepingState, is_for_piles: bool) -> NotebookView:
    stage = state.stage
    if isinstance(stage, LogicTurns):
        return _turns(stage, state.learnt)
    if isinstance(stage, PileTurns):
        return _piles(stage)
    if isinstance(stage, PileSetUp) or (isinstance(stage, EmptyLog) and is_for_piles):
        return _pile_set_up(stage)
    if isinstance(stage, LogicSetUp):
        return _set_up(stage)
    assert isinstance(stage, Stuck)
    return FaultyView(Fault.of(stage.error))


def _set_up(stage: LogicSetUp) -> SetUpView:
    draft = stage.draft
    rules = draft.game().setup.rules if draft.players else draft.rules
    variant: Literal["standard", "jokers"] = "jokers" if rules.jokers else "standard"
    decks = {"standard": Rules.usual(False), "jokers": Rules.usual(True), variant: rules}
    descending = rules.descending if "order" in draft.said else None
    by_variant = {name: deck_of(deck) for name, deck in decks.items()}
    return SetUpView(draft.players, draft.me, variant, descending, by_variant)


def _turns(stage: LogicTurns, learnt: Sequence[CardView]) -> TurnsView:
    game = stage.game
    return TurnsView(
        board=board_of(stage.table, game.me, stage.cards),
        playable=playable_cards(stage.table),
        chances=chances_of(stage.analysis),
        last=happening_of(game.events[-1], game.setup) if game.events else None,
        learnt=learnt,
        checks=[CheckView(c.line, c.question, c in stage.suspicions) for c in stage.checks],
        to_advise=stage.decisions_to_advise,
    )


def _pile_set_up(stage: Stage) -> PileSetUpView:
    begun = None
    if isinstance(stage, PileSetUp):
        players, _, rules = read_heading(stage.kind, stage.lines)
        begun = PilesBegun(stage.kind.rules.name, players, rules)
    games = [
        PileGameView(game.name, list(game.player_counts), game.usual_players, _house_rules(game))
        for game in (kind_called(name).rules for name in pile_game_names())
    ]
    return PileSetUpView(games, begun)


def _piles(stage: PileTurns) -> PilesView:
    game, odds = stage.game, stage.odds
    return PilesView(
        game=game.name,
        players=game.players,
        question=stage.next_move.prompt,
        last=next(reversed(game.canonical.values()), None),
        moves=stage.moves_to_pick(),
        headlines=odds.headlines if odds else [],
        sections=[_grid(section) for section in odds.sections if section.shown] if odds else [],
        whereabouts={card: where.odds for card, where in odds.cards.items()} if odds else {},
        scores=game.scores,
        totals=game.totals,
        winners=[game.players[seat] for seat in game.winners],
        score_gaps=game.score_gaps(),
        house_rules=_house_rules(type(game)),
        suspected_rule=stage.suspected_rule.edits[0].text if stage.suspected_rule else None,
        rule_lines={
            rule: line.number
            for line in stage.lines
            for rule in read_heading(stage.kind, [line]).rules
            if rule in game.rules
        },
    )


def _house_rules(game: type[PileGame]) -> list[HouseRuleView]:
    return [HouseRuleView(name, *rule) for name, rule in game.house_rules.items()]


def _grid(section: Section) -> Grid:
    first_row, *_ = section.shown.values()
    return Grid(
        title=f"{section.title} (%)" if section.has_chances else section.title,
        columns=list(first_row),
        rows=[[label, *map(cell_text, row.values())] for label, row in section.shown.items()],
        is_for_the_move=section.is_for_the_move,
    )
