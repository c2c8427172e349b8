"""The moves that the touch table offers, against whole games from the dealers."""

from logic_solver import SolverError, parse
from logic_solver.app.keeping.opening import stage_of
from tests.pile_games.dealt import every_table
from tests.pile_games.logs import CASINO, HEARTS, RUMMY
from tests.sizes import sampled


def can_be_picked(words, pickings, before=""):
    """Whether these words of a line come from picking, in some order, what is on offer."""
    if not pickings:
        return not words
    picking, *later = pickings
    options = picking.narrowed.get(before, picking.options)
    for end in range(len(words) + 1):
        picked = [option for option in options if set(option.split()) <= set(words[:end])]
        is_all_used = sorted(" ".join(picked).split()) == sorted(words[:end])
        is_enough = picking.least <= len(picked) <= picking.most
        if is_all_used and is_enough and can_be_picked(words[end:], later, " ".join(picked)):
            return True
    return False


def is_on_offer(line, moves):
    line = line.partition(" on ")[0]  # which meld is asked afterwards
    return any(
        can_be_picked(line.removeprefix(move.lead).split(), move.pickings)
        for move in moves
        if move.is_possible and f"{line} ".startswith(f"{move.lead} ")
    )


def needs_no_tap(line, log):
    """Lines that a dealer may write though nobody has to enter them, or not in this form."""
    keyword, *words = line.split()
    if keyword == "hand":  # an unfinished deal can be given up, through the log
        return any("not scored" in note for note in parse(f"{log}\n{line}").notes)
    if keyword == "left":
        return not any(words[0] in gap for gap in parse(log).score_gaps())
    if keyword == "turnover":  # the upcard is picked just when it could be any card
        return bool(words) != parse(log).any_card_may_be_turned_up
    if keyword == "draw":  # a card that everyone knows may be named, or not
        is_mine_from_stock = words[:2] == ["Ann", "stock"]
        is_named = len(words) == 3
        is_known = words[1] == "stock" or words[2:] == parse(log).discards[-1:]
        return not is_named if is_mine_from_stock else is_named and is_known
    return keyword == "layoff" and len(words) > 2 and words[2] != "on"


@every_table("games", 1, 2)
def test_the_true_move_is_always_on_offer(game, players, games):
    checked = 0
    for seed in range(games):
        rules = game.some_rules(players, seed)
        *_, dealer = game.seeded(players, seed, most=70, rules=rules, deals=2)
        for number in range(4 + len(rules), len(dealer.log), 2 - seed):
            log, line = "\n".join(dealer.log[:number]), dealer.log[number]
            if not needs_no_tap(line, log):
                assert is_on_offer(line, stage_of(log).moves_to_pick()), f"{log}\n{line}"
                checked += 1
    assert checked > 15 * games


@sampled(
    "log",
    [
        HEARTS,
        HEARTS + "play Ann 5c\n",
        HEARTS + "play Ann 4h\n",
        HEARTS + "play Ann 5c\nplay Bob 6c\nplay Cat 7c\n",
        RUMMY + "discard Ann Kc\ndraw Bob discard\n",
        CASINO + "trail Ann Kc\ncapture Bob 7c Ah 6d\ntrail Ann 2h\n",
    ],
    ids=range(6),
    core=[HEARTS],
)
def test_a_single_card_is_on_offer_just_if_the_log_would_take_it(log):
    def is_accepted(line):
        try:
            return bool(parse(log + line))
        except SolverError:
            return False

    moves = [move for move in stage_of(log).moves_to_pick() if len(move.pickings) == 1]
    for move in moves:
        [picking] = move.pickings
        if picking.most == 1:
            cards = picking.everything
            assert [c for c in cards if is_accepted(f"{move.lead} {c}")] == list(picking.options)
    assert moves
