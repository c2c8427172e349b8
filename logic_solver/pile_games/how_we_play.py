"""The set-up's one question about house rules, and what an answer to it means."""

from collections.abc import Sequence

from logic_solver.common.errors import UnreadableLog
from logic_solver.common.notation.lines import Line
from logic_solver.common.notation.spelling import bare
from logic_solver.common.notation.wording import quote
from logic_solver.pile_games.game import NOT_SURE, STRICT, PileGame

_WAYS_TO_SAY = {
    STRICT: (STRICT, "s", "none", "no", "n"),
    NOT_SURE: (NOT_SURE, "unsure", "don't-know", "?"),
}


def menu(game: PileGame) -> str:
    rules = game.house_rules_for(len(game.players))
    return "\n".join(
        [
            "How does your table play? Give the numbers of your house rules:",
            *(f"{n:>3} {game.house_rules[rule].meaning}" for n, rule in enumerate(rules, 1)),
            f"Add {STRICT} if you play no others, or the odds will allow for them all.",
        ]
    )


def usual_answer(game: PileGame, last_time: Sequence[str]) -> str:
    """The rules of an earlier game, less those that are for another number of players."""
    fitting = [*game.house_rules_for(len(game.players)), STRICT]
    return " ".join(rule for rule in fitting if rule in last_time) or NOT_SURE


def rules_meant(game: PileGame, answer: Line) -> list[str]:
    """What goes on the `rule` lines, for an answer like `1 4 strict` or `not sure`."""
    rules = game.house_rules_for(len(game.players))
    meanings = {word: meaning for meaning, words in _WAYS_TO_SAY.items() for word in words}
    for number, rule in enumerate(rules, 1):
        meanings[str(number)] = meanings[rule] = rule
    words = [bare(word) or word for word in answer.words if bare(word) != "and"]
    if (phrase := "-".join(words)) in meanings:
        return [meanings[phrase]]
    for word in words or answer.words:
        if word not in meanings:
            fix = f"Give numbers from 1 to {len(rules)}, {STRICT} or {NOT_SURE}; or else your hand."
            raise UnreadableLog(f"{quote(word)} is not a house rule", [answer.number], fix)
    return list(dict.fromkeys(meanings[word] for word in words))
