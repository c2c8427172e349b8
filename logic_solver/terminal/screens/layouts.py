"""The answer to a question, and lists of layouts."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rich.text import Text

from logic_solver.common.answer import Answer
from logic_solver.common.display import as_text
from logic_solver.common.notation.spelling import fold
from logic_solver.common.notation.wording import plural
from logic_solver.games import answer_in_any_game
from logic_solver.logic.answers import Analysis
from logic_solver.logic.engines.paths import Paths
from logic_solver.logic.game.record import Game
from logic_solver.logic.layouts import Layout, chance_in_words, how_to_tell_apart, side_by_side
from logic_solver.terminal.screens.text import hanging, plain, stack

if TYPE_CHECKING:
    from logic_solver.pile_games.game import PileGame

_COLUMN = 6  # the width of a layout
_NAMES = 16


def answer_screen(answer: Answer, width: int) -> Text:
    headline, *rest = str(answer).split("\n")
    return stack([*hanging("", Text(headline, "bold"), width), *map(Text, rest)])


def asked(game: "Game | PileGame", words: Sequence[str], width: int, trust: float = 0) -> Text:
    """For a prompt, where a question starts with `ask` or `where`."""
    question = " ".join(words[fold(words[0]) == "ask" :])
    return answer_screen(answer_in_any_game(game, question, trust=trust), width)


def layouts_screen(paths: Paths, layouts: Sequence[Layout], are_drawn: bool, width: int) -> Text:
    which = "drawn at random from" if are_drawn else "likeliest of"
    title = f"The {len(layouts):,} {which} {plural(paths.layouts, 'layout')}"
    if len(layouts) == paths.layouts and not are_drawn:
        title = f"All {paths.layouts:,} layouts" if paths.layouts > 1 else "The only layout"
    lines = [plain(f"{title}, for {paths.view.name}", "bold")]
    told = {paths.view.setup.label(p) for p in range(paths.size) if paths.view.told(p) is not None}
    hidden = [card for card in layouts[0].ranks if card not in told]
    across = max(
        1, (width - _NAMES) // (_COLUMN if min(e.probability for e in layouts) > 0.01 else 14)
    )
    for start in range(0, len(layouts), across):
        some = layouts[start : start + across]
        chances = map(chance_in_words, some)
        grid = [["Chance", *chances], *([card, *(e.ranks[card] for e in some)] for card in hidden)]
        if start:
            lines.append(Text())
        lines += map(Text, as_text(grid))
    return stack(lines)


def few_left(analysis: Analysis, layouts: Sequence[Layout], width: int) -> list[Text]:
    heading, *rows = as_text(side_by_side(layouts))
    advice = hanging("", plain(how_to_tell_apart(analysis)), width)
    return [Text(heading, "bold"), *map(Text, rows), *advice]
