"""How far out is one estimate? Run: python -m benchmarks.strength.played_out examples/midgame.logic

The player who kept the log waits, and follows the advice from then on. Bots play the game out, each
time from a layout that is drawn as the advisor weighs them.
"""

import argparse
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

import logic_solver
from benchmarks.strength.advised import Advised
from logic_solver.common.parallel import on_all_cores
from logic_solver.logic.advisor.company import Company
from logic_solver.logic.advisor.lookahead import Lookahead
from logic_solver.logic.advisor.worlds import EXACT_UP_TO
from logic_solver.logic.bots.bots import BOTS
from logic_solver.logic.bots.match import play_out
from logic_solver.logic.engines.counter import count
from logic_solver.logic.game.moves import event_of, move_behind
from logic_solver.logic.game.record import Game, Phase
from logic_solver.logic.game.referee import replay
from logic_solver.logic.game.rules import SEATS, Layout, partner
from logic_solver.logic.game.view import view_of
from training.league import HUMAN_LEVELS


def waiting_wins(log: Game, company: Company, start: tuple[Layout, Random]) -> bool | None:
    """None if somebody declared before the player had the choice."""
    layout, rng = start
    events = tuple(event_of(move_behind(e, log.setup), layout[e.position]) for e in log.events)
    advised = Advised(company, layout)
    my_side = {log.me: advised, partner(log.me): BOTS[company.partner]}
    bots = [my_side.get(seat, BOTS[company.opponents]) for seat in SEATS]
    record = play_out(replace(log, ranks=layout, me=None, events=events), bots, rng)
    if not advised.offers:
        return None
    # The first offer is the one in the log, at which the player waits whatever the advice.
    gambles = [offer for offer in advised.offers[1:] if offer.advised]
    return gambles[0].call_is_right if gambles else log.me in replay(record).winners


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("log", type=Path, help="one player's log, with every show")
    parser.add_argument("--opponents", choices=HUMAN_LEVELS, default="expert")
    parser.add_argument("--partner", choices=HUMAN_LEVELS, default="club")
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--seed", type=int, default=2028)
    options = parser.parse_args()

    log = logic_solver.parse(options.log.read_text(encoding="utf-8"))
    view, company = view_of(log, log.me), Company(options.opponents, options.partner)
    tally = count(view)
    at_an_offer = view.table.phase in (Phase.SHOW, Phase.GUESS)
    if log.me is None or not at_an_offer or not 1 < tally.layouts <= EXACT_UP_TO:
        parser.error(f"it needs a me line, a show or guess due, and 2 to {EXACT_UP_TO} layouts")
    lookahead = Lookahead(view, tally, company=company)
    chances, starts = lookahead.reader.at_the_offer.chances, []
    for number in range(options.games):
        rng = Random(f"played out {options.seed} {number}")
        [world] = rng.choices(range(len(chances)), chances)
        starts.append((lookahead.worlds.layout(world), rng))
    results = on_all_cores(partial(waiting_wins, log, company), starts)
    wins = [won for won in results if won is not None]
    print(f"Waiting: given {lookahead.chance_by_waiting:.0%}, won {sum(wins)} of {len(wins)}.")


if __name__ == "__main__":
    main()
