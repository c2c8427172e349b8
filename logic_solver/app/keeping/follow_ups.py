"""A question about the last entry, which is not saved until it is answered."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from logic_solver.app.keeping.actions import (
    Enter,
    Fix,
    Insert,
    KeepingAction,
    Reverse,
    WhatIf,
)
from logic_solver.app.keeping.edits import comment_in, commented
from logic_solver.app.keeping.stage import NeedsAnswer, Question
from logic_solver.app.keeping.talk.vocabulary import YES_AND_NO, plain_words
from logic_solver.common.errors import UsageError
from logic_solver.common.notation.lines import words_of
from logic_solver.common.notation.spelling import bare

_PADDING = ("it", "it's", "was", "is", "a", "an", "the", "did", "please")
_DENIALS = ("wasn't", "isn't", "didn't")


class FollowUp(NamedTuple):
    question: Question
    actions: Mapping[str, KeepingAction]  # by answer

    def action_for(self, text: str) -> KeepingAction | None:
        """None if the text is no answer to this question."""
        words = [bare(word) for word in plain_words(words_of(text), hand=0)]
        if words[1:] and words[-1] in _DENIALS and YES_AND_NO.get(words[0]) is False:
            words.pop()  # "no it wasn't" is "no"; any other denial is too risky to read
        # "an ace" is "ace", but a bare "a" is an ace too.
        shortened = [word for word in words if word not in _PADDING] or words[-1:]
        return self.actions.get(" ".join(shortened))


def about_entry(action: KeepingAction, need: NeedsAnswer) -> FollowUp:
    """Each answer leads to the same action again, with its entry complete."""

    def completed(statement: str) -> KeepingAction:
        if not isinstance(action, Enter | Fix | Insert | WhatIf):
            cause = f"an edit leaves something open: {need.question.prompt}"
            raise UsageError(cause, fix="Write it out in full.")
        return replace(action, text=commented(statement, comment_in(action.text)))

    return FollowUp(need.question, {word: completed(text) for word, text in need.answers.items()})


def about_positions(name: str, example: str) -> FollowUp:
    """`example` is a line as it would be if the positions turned."""
    intro = (
        "Did you also count this row's positions from the wrong end? "
        f"If so they turn too, as in: {example}"
    )
    actions = {word: Reverse(name, positions=yes) for word, yes in YES_AND_NO.items()}
    return FollowUp(Question("turn the positions too", "y or n", intro), actions)
