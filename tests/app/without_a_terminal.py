"""A program that plays a game, keeps its log and solves a puzzle, with no terminal to import."""

import json
import sys
from random import Random

for library in ("rich", "prompt_toolkit", "typer", "filelock"):
    sys.modules[library] = None  # importing it is then an error


def main():
    from logic_solver import make_puzzle, parse
    from logic_solver.app.keeping.actions import Enter
    from logic_solver.app.keeping.activity import Keeping
    from logic_solver.app.playing import Playing
    from logic_solver.app.solving.activity import AskHint, Solving
    from logic_solver.logic.bots.bots import BOTS
    from logic_solver.logic.game.dealer import deal
    from logic_solver.logic.game.moves import Call
    from logic_solver.logic.game.rules import Rules
    from tests.app.stores import actions_of

    def accepted(state):
        assert not state.refused, state.error
        json.dumps(state.to_dict())
        return state

    rng, bots = Random(1), dict.fromkeys(["Bob", "Dan"], BOTS["random"])
    playing = Playing(deal(Rules(), rng), bots, rng)
    while name := playing.state(None).to_move:
        offers = playing.state(playing.seat_of(name)).offers
        move = next(offer for offer in offers if offer.action is not Call)
        accepted(playing.act(rng.choice(actions_of(move))))
    assert sum(playing.state(None).wins.values()) == 2
    print("played")

    keeping, notebook = Keeping(), parse(playing.notebook(1))
    for line in playing.notebook(1).splitlines()[:7]:
        accepted(keeping.act(Enter(line)))
    for event in notebook.events:
        state = accepted(keeping.act(event))
    assert parse("\n".join(state.lines)) == notebook and state.to_move is None
    print("kept")

    solving = Solving(make_puzzle("easy", seed=1))
    while not solving.state().finished:
        accepted(solving.act(AskHint()))
    print("solved")


if __name__ == "__main__":
    main()
