"""The live table before its log has a line: any game may be named."""

from collections.abc import Iterable, Sequence

from logic_solver.common.notation.lines import Line, statements
from logic_solver.common.notation.spelling import fold
from logic_solver.common.notation.wording import listing
from logic_solver.desks import desk_for
from logic_solver.games import game_named_in, game_names
from logic_solver.live.scene import Question, Scene


def open_scene(text: str, trust: float = 0) -> Scene:
    scene = desk_for(text).scene(text, trust)
    return scene if statements(text) else _Lobby(scene)


class _Lobby(Scene):
    """Anything but a `game` line starts the default game."""

    def __init__(self, default: Scene) -> None:
        self.default, self.help = default, default.help

    @property
    def question(self) -> Question:
        question = self.default.question
        others = listing((f"game {name}" for name in game_names()[1:]), "or")
        return question._replace(intro=f"For another game, type {others}.\n{question.intro}")

    def understand(self, line: Line) -> list[str]:
        if line.keyword == "game" and len(line.words) == 2:
            return [f"game {game_named_in(' '.join(line.words))}"]
        return self.default.understand(line)

    def completions(self, words: Sequence[str]) -> Iterable[str]:
        choosing = [fold(word) for word in words] == ["game"]
        return game_names() if choosing else self.default.completions(words)
