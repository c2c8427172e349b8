"""The questions that a player asks of a game, and their typed answers."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, get_args

from logic_solver.common.card_status import CardStatus
from logic_solver.common.errors import Contradiction, EnginesDisagree, UsageError
from logic_solver.common.limits import Limits
from logic_solver.common.notation.spelling import JOKER, RANK_NAMES
from logic_solver.logic.engines.counter import count
from logic_solver.logic.engines.fitting import any_layout_fits
from logic_solver.logic.engines.tally import Tally
from logic_solver.logic.game.record import Game
from logic_solver.logic.game.view import View, find_viewer, view_of, whole_log
from logic_solver.logic.log.reader import read_game
from logic_solver.logic.log.rows import check_rows
from logic_solver.logic.slips.query import Query

if TYPE_CHECKING:
    from logic_solver.logic.slips.doubts import Doubts

Engine = Literal["auto", "count", "cpsat"]


@dataclass(frozen=True)
class CardOdds:
    """One position: its colour, whether it is face up, and the chance of each possible rank."""

    colour: str
    face_up: bool
    odds: dict[str, float]


@dataclass(frozen=True)
class Odds:
    """The chance of every rank at every position, keyed like `Bob.4`, for one viewer."""

    viewer: str
    order: str
    layouts: int
    safe: bool
    win_probability: float
    cards: dict[str, CardOdds] = field(repr=False)

    def to_dict(self) -> dict[str, Any]:
        """The JSON of `logic-solver odds`."""
        cards = {at: {**vars(card), "odds": dict(card.odds)} for at, card in self.cards.items()}
        return {**vars(self), "cards": cards}


@dataclass(frozen=True)
class Verdict:
    """Whether declaring is safe, the best declaration, and the positions `in_doubt`.

    `safe` takes the log to be true. `suspicions` are lines that look mistyped, and `double_check`
    the lines on which one slip would most likely make a safe call wrong.
    """

    viewer: str
    safe: bool
    layouts: int
    win_probability: float
    declaration: dict[str, str]
    in_doubt: tuple[str, ...]
    double_check: tuple[Query, ...] = ()
    suspicions: tuple[Query, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        """The JSON of `logic-solver declare`."""
        return vars(self) | {
            "declaration": dict(self.declaration),
            "in_doubt": list(self.in_doubt),
            "double_check": [query.to_dict() for query in self.double_check],
            "suspicions": [query.to_dict() for query in self.suspicions],
        }


@dataclass(frozen=True)
class Analysis:
    """A view with its tally. Make it with `analyse`, or else have CP-SAT confirm the tally."""

    view: View
    tally: Tally

    @property
    def safe(self) -> bool:
        return self.tally.layouts == 1

    def settled(self, position: int) -> int | None:
        """The card's rank, if it is certain."""
        rank = self.tally.best[position]
        return rank if self.tally.weights[position][rank] == self.tally.total else None

    @property
    def in_doubt(self) -> list[int]:
        return [p for p in range(self.view.rules.size) if self.settled(p) is None]

    def status(self, position: int) -> CardStatus:
        if self.settled(position) is None:
            return CardStatus.UNKNOWN
        return self.view.how_seen(position) or CardStatus.DEDUCED

    @property
    def ranks_in_play(self) -> list[int]:
        """The ranks that some card in doubt could be, in the order of a row."""
        weights, in_doubt = self.tally.weights, self.in_doubt
        ranks = [*self.view.rules.sequence, JOKER]
        return [rank for rank in ranks if any(weights[p][rank] for p in in_doubt)]

    def odds(self) -> Odds:
        view, tally = self.view, self.tally
        setup, face_up, total = view.setup, view.table.face_up, tally.total
        cards = {
            setup.label(position): CardOdds(
                colour.word,
                position in face_up,
                {name: weight / total for name, weight in zip(RANK_NAMES, weights) if weight},
            )
            for position, (colour, weights) in enumerate(zip(setup.colours, tally.weights))
        }
        order = view.rules.direction
        return Odds(view.name, order, tally.layouts, self.safe, tally.best_chance, cards)

    @property
    def declaration(self) -> dict[str, str]:
        label = self.view.setup.label
        return {label(p): RANK_NAMES[self.tally.best[p]] for p in self.view.to_name}

    def doubts(self, game: Game) -> "Doubts":
        """What could be mistyped in the log. That takes many counts, so `odds` does without."""
        from logic_solver.logic.slips.doubts import Doubts

        return Doubts(game, self.view.viewer, self.tally)

    def verdict(self, doubts: "Doubts") -> Verdict:
        return Verdict(
            viewer=self.view.name,
            safe=self.safe,
            layouts=self.tally.layouts,
            win_probability=self.tally.best_chance,
            declaration=self.declaration,
            in_doubt=tuple(map(self.view.setup.label, self.in_doubt)),
            double_check=doubts.double_check,
            suspicions=tuple(suspicion.query for suspicion in doubts.suspicions),
        )


def parse_game(text: str, at: int | None = None) -> Game:
    """The game after line `at`, with its moves and its rows checked."""
    game = read_game(text, at)
    try:
        check_rows(game)
    except Contradiction as error:
        from logic_solver.logic.slips.repairs import likeliest_repairs

        error.remedies = likeliest_repairs(game, error.lines)
        raise
    return game


def analyse(
    game: Game,
    viewer: str | None = None,
    engine: str = "auto",
    trust: float = 0,
    limits: Limits | None = None,
) -> Analysis:
    check_engine(engine)
    check_trust(trust)
    view = view_of(game, find_viewer(game, viewer))
    if game.holds_secrets_from(view.viewer):  # a fault among them spoils the whole log
        check_consistent(game)
    if engine == "cpsat":
        from logic_solver.logic.engines.cpsat import enumerate_layouts

        tally = enumerate_layouts(view, trust, limits)
    else:
        tally = count(view, trust)
    if tally.layouts == 0:
        check_consistent(game)
        raise EnginesDisagree("one finds no layout, and the other finds some")
    if tally.layouts == 1:
        _confirm_safe(view, tally, limits)
    return Analysis(view, tally)


def suspicions_about(game: Game, viewer: str | None = None) -> tuple[Query, ...]:
    """The lines that look mistyped. Raises Contradiction if they cannot all be true."""
    view = view_of(game, find_viewer(game, viewer))
    check_consistent(game)
    doubts = Analysis(view, count(view)).doubts(game)
    return tuple(suspicion.query for suspicion in doubts.suspicions)


def check_engine(engine: str) -> None:
    if engine not in get_args(Engine):
        raise UsageError(f"there is no engine '{engine}'", fix="Use auto, count or cpsat.")


def check_trust(trust: float) -> None:
    if not 0 <= trust < 1:
        raise UsageError(f"trust must be at least 0 and less than 1, not {trust}")


def check_consistent(game: Game) -> None:
    """Raise Contradiction unless some layout fits all that the log says."""
    if not any_layout_fits(whole_log(game)):
        from logic_solver.logic.explain.conflicts import contradiction

        raise contradiction(game)


def _confirm_safe(view: View, tally: Tally, limits: Limits | None) -> None:
    """A false SAFE loses the game, so it takes the word of both engines."""
    from logic_solver.logic.engines.cpsat import is_only_layout

    if count(view).layouts != 1:
        raise EnginesDisagree("CP-SAT finds one layout, and the counter does not")
    if not is_only_layout(view, tally.best, limits):
        raise EnginesDisagree("the counter finds one layout, and CP-SAT does not confirm it")
