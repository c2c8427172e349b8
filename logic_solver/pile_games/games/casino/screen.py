"""What a player of Casino wants to know."""

from collections.abc import Sequence

from logic_solver.common.notation.spelling import RANK_NAMES
from logic_solver.common.notation.wording import listing, plural
from logic_solver.pile_games.cards import ALL_RANKS, in_order, of_rank
from logic_solver.pile_games.engines.counter import Watch, chance_of_any, chance_of_each
from logic_solver.pile_games.games.casino.heaps import Heap, built, can_capture_among, loose
from logic_solver.pile_games.games.casino.plays import (
    looks_after_my_builds,
    my_captures,
    simplest_builds,
)
from logic_solver.pile_games.games.casino.rules import HAND_SIZE, Casino
from logic_solver.pile_games.games.casino.scoring import Haul, haul_of
from logic_solver.pile_games.piles import STOCK, Count
from logic_solver.pile_games.sections import Chance, GridRows, Headline, Section, spanning


def headlines(game: Casino) -> list[Headline]:
    if game.deck_is_played_out:
        return list(map(Headline, _final_count(game)))
    lines = [
        f"Your hand: {' '.join(game.mine) or '-'}",
        f"Table: {' '.join(map(str, game.centre)) or '-'}. Stock: {game.stock}.",
    ]
    builds = [
        f"{game.players[heap.builder]}'s {heap.value}"
        for heap in game.centre
        if heap.builder is not None
    ]
    if builds:
        lines.append(f"Builds: {', '.join(builds)}")
    return list(map(Headline, lines))


def _final_count(game: Casino) -> list[str]:
    """So that the score can be checked against the piles."""
    lines = []
    if game.last_capturer is not None:
        name = game.players[game.last_capturer]
        lines.append(f"{name} made the last capture, and gets the rest.")
    for side, haul in game.hauls().items():
        cards = [card for seat in side for card in game.won[seat]]
        parts = [plural(haul.cards, "card"), plural(haul.spades, "spade")]
        parts += [card for card in in_order(cards) if haul_of([card], game.rules).points]
        if "sweeps" in game.rules:
            parts.append(plural(sum(game.sweeps[seat] for seat in side), "sweep"))
        lines.append(f"{listing(game.players[seat] for seat in side)}: {', '.join(parts)}")
    return lines


def sections(game: Casino, counted: Count) -> list[Section]:
    captures = {str(capture): _row(capture.haul) for capture in my_captures(game)}
    risks = {move: {"can be taken": risk} for move, risk in _risks(game).items()}
    won = {
        listing(game.players[s] for s in side): _row(haul) for side, haul in game.hauls().items()
    }
    return [
        Section("captures", "Your captures", captures, is_for_the_move=True),
        Section("won", "Won so far", won),
        Section("ranks", "Who holds each rank", _ranks_held(game)),
        Section("plays", "Before your next turn", risks),
    ]


def _row(haul: Haul) -> dict[str, str]:
    return {column: str(number) for column, number in haul._asdict().items()}


def _ranks_held(game: Casino) -> GridRows:
    piles = game.piles
    names = [game.players[seat] for seat in game.others if game.held[seat]]
    chances = {
        RANK_NAMES[r]: chance_of_each(piles, [(name, of_rank(r)) for name in names])
        for r in ALL_RANKS
    }
    return {name: {rank: chances[rank][n] for rank in chances} for n, name in enumerate(names)}


def _risks(game: Casino) -> dict[str, Chance]:
    """The risk of each trail and build that I can make or, on another's turn, to my builds."""
    mine = game.builds_of(game.me)
    if game.turn is not None and game.turn != game.me:
        return {f"your {own.value}": _risk(game, own, game.turn) for own in mine}
    if not game.laid:
        return {}
    risks: dict[str, Chance] = {}
    next_seat = game.after(game.me)
    for card in game.mine if game.may_trail(game.me) else ():
        if looks_after_my_builds(game, card, used=()):
            risks[f"trail {card}"] = _risk(game, loose(card), next_seat)
    for value, card, heaps in simplest_builds(game):
        build = built(game.me, value, card, heaps)
        risks[f"build {value} {' '.join(build.cards)}"] = _risk(game, build, next_seat, heaps)
    return risks


def _risk(game: Casino, heap: Heap, first: int, used: Sequence[Heap] = ()) -> Chance:
    """The chance that an opponent from `first` up to me can capture a heap made of the `used`."""
    centre = [other for other in game.centre if other not in used]
    seats = game.others[game.others.index(first) :]
    piles = game.piles
    for seat in seats:
        if not game.held[seat] and game.stock:  # they play after the next deal
            dealt = {game.players[seat]: HAND_SIZE, STOCK: piles.sizes[STOCK] - HAND_SIZE}
            piles = piles._replace(sizes=piles.sizes | dealt)
    variants = game.variants("builder-plays-elsewhere", "build-in-sum", "partnerships")
    threats = {_threats(variant, heap, centre, seats) for variant in variants}
    return spanning(chance_of_any(piles, *watches) for watches in threats)


def _threats(
    game: Casino, heap: Heap, centre: Sequence[Heap], seats: Sequence[int]
) -> tuple[Watch, ...]:
    """Each opponent among these seats, with the cards that would let them capture the heap."""
    [my_side] = [side for side in game.sides if game.me in side]
    watches = []
    for seat in seats:
        if seat not in my_side:
            wanted = [heap, *(own for own in game.must_use(seat) if own in centre)]
            takers = [r for r in ALL_RANKS if can_capture_among(r, wanted, centre, game.rules)]
            watches.append((game.players[seat], of_rank(*takers)))
    return tuple(watches)
