"""My own cards are in view, so the solver must judge my moves just as the dealers do."""

from collections import Counter
from random import Random

import pytest

from logic_solver import IllegalMove, parse
from tests.oracles.dealers.dealer import ME
from tests.pile_games.dealt import attempts, every_table


@every_table("seeds", 1, 3)
def test_my_move_is_accepted_only_if_the_dealer_allows_it(game, players, seeds):
    rng, verdicts = Random(players), Counter()
    for seed in range(seeds):
        rules = game.some_rules(players, seed) if seed else ()
        for dealer in game.seeded(players, seed, 70, rules, opener=seed % players):
            if dealer.turn != ME or not dealer.hand or (dealer.scored and not dealer.choices()):
                continue
            lenient = dealer.under(dealer.rules_for(players))
            moves = [rng.choice(kind) for kind in attempts(dealer, dealer.hand) if kind]
            # Those that turn on a house rule, and a couple of others.
            chosen = [move for move in moves if lenient.allows(move) != dealer.allows(move)]
            for move in [*chosen, *rng.sample(moves, min(2, len(moves)))]:
                log = f"{dealer.text}\n{dealer.line(move)}"
                verdicts[dealer.allows(move)] += 1
                if dealer.allows(move):
                    parse(log)
                elif not getattr(dealer, "vague", False):
                    with pytest.raises(IllegalMove) as caught:
                        parse(log)
                        pytest.fail(f"accepted:\n{log}")
                    assert caught.value.lines == (len(dealer.log) + 1,)
    assert verdicts[True] and verdicts[False]
