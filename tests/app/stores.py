from itertools import product

from logic_solver.common.errors import NotSaved


class MemoryStore:
    def __init__(self, text=""):
        self.lines, self.earlier, self.full = tuple(text.splitlines()), [], False

    def read(self):
        return self.lines

    def write(self, lines):
        if self.full:
            raise NotSaved("no room")
        self.lines = lines

    def changed_elsewhere(self):
        return False

    def move_on(self, lines):
        self.earlier.append(self.lines)
        self.lines = lines

    @property
    def text(self):
        return "\n".join(self.lines)


def actions_of(offer):
    """Every action that an offer stands for."""
    picks = product(*offer.choices.values())
    return [offer.action(**dict(zip(offer.choices, pick))) for pick in picks]
