"""The rows of the speed table: each feature, on a small input and a large one."""

from collections.abc import Callable, Iterable
from statistics import mean
from typing import Any, NamedTuple

from benchmarks.speed import inputs
from benchmarks.speed.inputs import Input, pile_position, position
from benchmarks.speed.positions import long_log
from logic_solver import odds, parse
from tests.oracles.dealers import Casino, Hearts, Rummy


class Task(NamedTuple):
    """One piece of work, as each door is asked for it. LOG stands for the log's file."""

    command: str = ""
    python: str = ""
    request: dict[str, Any] | None = None


class Row(NamedTuple):
    name: str
    log: Input
    task: Callable[[str, int], Task]  # for a log and its seed
    runs: int = 12  # a third as many for a command
    figure: Callable[[Iterable[float]], float] = mean
    alone: bool = False  # the last release cannot do it, or would take minutes


def always(*doors: Any) -> Callable[[str, int], Task]:
    return lambda *_: Task(*doors)


def why(log: str, _seed: int) -> Task:
    card = inputs.hardest_card(log)
    number = list(odds(parse(log), as_written=True).cards).index(card)
    return Task(f"why LOG {card}", f"why(game, {card!r})", {"type": "why", "position": number})


def ask(parts: int) -> Callable[[str, int], Task]:
    def task(log: str, _seed: int) -> Task:
        question = inputs.question(log, parts)
        return Task(f"ask LOG {question!r}", f"ask(game, {question!r})")

    return task


def puzzle(level: str, variant: str) -> Callable[[str, int], Task]:
    return lambda _, seed: Task(
        f"puzzle --level {level} --variant {variant} --seed {seed}",
        f"make_puzzle({level!r}, variant={variant!r}, seed={seed})",
        {
            "type": "make_puzzle",
            "level": level,
            "variant": variant,
            "kind": "unique",
            "daily": False,
        },
    )


def arena(_log: str, seed: int) -> Task:
    return Task(f"arena club novice --games 20 --seed {seed}")


WATCH = {"type": "watch_log"}
ODDS, DECLARE = (
    always("odds LOG", "odds(game)", WATCH),
    always("declare LOG", "declare(game)", WATCH),
)
CP_SAT = always("", "odds(game, engine='cpsat', **no_typos)")
LAYOUTS = always("layouts LOG --top 100", "list(islice(layouts(game), 100))")
SAMPLE, MODEL = always("", "sample(game, 100_000)"), always("model LOG", "model(game)")
ADVISE = always(
    "advise LOG --for guess", "advise(game, None, 'guess')", {"type": "advise", "decision": "guess"}
)
REVIEW = always("review LOG", "review(game)", {"type": "get_coaching"})
CHECK = always("check LOG", "", WATCH)

OPENING, MIDGAME, ENDGAME = (
    position("standard", each) for each in ("opening", "mid-game", "endgame")
)
JOKERS, LARGEST = position("jokers", "opening"), position("jokers", "opening", None)
SAFE, JOKERS_SAFE = inputs.just_safe(False), inputs.just_safe(True)
HEARTS, FIVE_HEARTS = pile_position(Hearts, 4), pile_position(Hearts, 5)

VOID = "Dan has Qs and Dan has no clubs or Bob has a king"

ROWS = [
    Row("`odds`, opening", OPENING, ODDS, 24),
    Row("`odds`, jokers opening, onlooker", LARGEST, ODDS),
    Row(
        "`odds`, 2,800 lines",
        lambda seed: long_log(seed, 100),
        always("odds LOG", "odds(parse(log))", WATCH),
        6,
    ),
    Row("`declare`, NOT SAFE", MIDGAME, DECLARE, 24),
    Row("`declare`, SAFE", SAFE, DECLARE, 24),
    Row("`declare`, SAFE, jokers", JOKERS_SAFE, DECLARE),
    Row("`check`, a typo", inputs.with_a_typo(ENDGAME), CHECK),
    Row(
        "`check`, a typo, jokers, onlooker",
        inputs.with_a_typo(position("jokers", "endgame", None)),
        CHECK,
    ),
    Row("`why`, mid-game", MIDGAME, why),
    Row("`why`, SAFE, jokers", JOKERS_SAFE, why),
    Row("`ask`, 4 parts, opening", OPENING, ask(4), 24, alone=True),
    Row("`ask`, 4 parts, jokers opening, onlooker", LARGEST, ask(4), alone=True),
    Row("100 `layouts`, opening", OPENING, LAYOUTS, 24, alone=True),
    Row("100 `layouts`, jokers opening, onlooker", LARGEST, LAYOUTS, alone=True),
    Row("100,000 samples, opening", OPENING, SAMPLE, alone=True),
    Row("100,000 samples, jokers opening, onlooker", LARGEST, SAMPLE, alone=True),
    Row("`model`, opening", OPENING, MODEL, 6, alone=True),
    Row("`model`, jokers opening, onlooker", LARGEST, MODEL, 6, alone=True),
    Row("`advise`, mid-game", MIDGAME, ADVISE),
    Row("`advise`, jokers opening", JOKERS, ADVISE),
    Row("`review`", inputs.finished("standard"), REVIEW, 6),
    Row("`review`, jokers", inputs.finished("jokers"), REVIEW, 3),
    Row(
        "`review`, jokers, 30 wild guesses",
        inputs.wild_guesses(1),
        always("review LOG"),
        3,
        alone=True,
    ),
    Row(
        "`review`, jokers, 300 wild guesses",
        inputs.wild_guesses(10),
        always("review LOG"),
        3,
        alone=True,
    ),
    Row("`puzzle`, easy", OPENING, puzzle("easy", "standard")),
    Row("`puzzle`, expert, jokers", OPENING, puzzle("expert", "jokers"), 6),
    Row("`arena`, 20 games", OPENING, arena, 6),
    Row("Hearts `odds`", HEARTS, ODDS),
    Row("Hearts `why`", HEARTS, always("why LOG Qs", "why(game, 'Qs')")),
    Row(
        "Hearts `odds`, five players, the slowest",
        FIVE_HEARTS,
        always("", "odds(game)"),
        600,  # about as many positions as ten deals have
        max,
    ),
    Row(
        "Hearts `ask`, five players",
        FIVE_HEARTS,
        always(f"ask LOG {VOID!r}", f"ask(game, {VOID!r})"),
        alone=True,
    ),
    Row("Rummy `odds`", pile_position(Rummy, 3), ODDS),
    Row("Casino `odds`", pile_position(Casino, 3), ODDS),
    Row("Our CP-SAT, opening", OPENING, CP_SAT, 24),
    Row("Our CP-SAT, mid-game", MIDGAME, CP_SAT, 24),
    Row("Our CP-SAT, endgame", ENDGAME, CP_SAT, 24),
    Row("Our CP-SAT, jokers opening, onlooker", LARGEST, CP_SAT, 3),
]
