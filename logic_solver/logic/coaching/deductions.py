"""Cards that a player could have known when it mattered, from which line, and the proof."""

from collections.abc import Iterator, Sequence

from logic_solver.common.notation.spelling import RANK_NAMES
from logic_solver.logic.coaching.choices import Choice
from logic_solver.logic.coaching.findings import Knowable, Lapse, PuzzleLink
from logic_solver.logic.coaching.recollection import Recollection
from logic_solver.logic.explain.why import explain
from logic_solver.logic.game.moves import GuessCard


def could_have_known(player: Recollection, choices: Sequence[Choice]) -> Iterator[Knowable]:
    for choice in choices:
        if not isinstance(guess := choice.move, GuessCard):
            continue
        if choice.is_impossible:
            yield _knowable(player, choice.moment, "impossible guess", guess.position, guess.rank)
        elif choice.is_needless:
            yield _knowable(player, choice.moment, "needless guess", guess.position)
    if player.first_safe is None:
        return
    passed_up = [moment for moment in player.openings if moment >= player.first_safe]
    if player.declared_and_lost:
        yield from _last_deduction(player, player.end, "miscalled")
    elif passed_up:
        yield from _last_deduction(player, passed_up[0], "passed up")


def _last_deduction(player: Recollection, moment: int, lapse: Lapse) -> Iterator[Knowable]:
    """The card that was miscalled, if the log says which; or else the last to be certain."""
    view = player.knew(moment).view
    if lapse == "miscalled" and player.declaration and player.declaration.miscalled is not None:
        yield _knowable(player, moment, lapse, player.declaration.miscalled)
        return
    deduced = [position for position in view.to_name if view.told(position) is None]
    if deduced:
        position = max(deduced, key=player.settled_at)
        yield _knowable(player, moment, lapse, position)


def _knowable(
    player: Recollection, moment: int, lapse: Lapse, position: int, ruled_out: int | None = None
) -> Knowable:
    """The proof uses nothing later than `since`, so it shows that this is when it was known."""
    if ruled_out is None:
        since = player.settled_at(position)
    else:
        since = player.first_moment(lambda knew: ruled_out not in knew.tally.odds(position))
    then, must_be = player.knew(since), player.knew(moment).settled(position)
    return Knowable(
        line=player.line(moment + 1),
        player=player.name,
        move=player.said(moment),
        lapse=lapse,
        card=player.game.setup.label(position),
        ruled_out=None if ruled_out is None else RANK_NAMES[ruled_out],
        must_be=None if must_be is None else RANK_NAMES[must_be],
        since=player.line(since),
        proof=explain(then.view, then.tally, position, ruled_out),
        puzzle=None if must_be is None else _puzzle_about(player, position),
    )


def _puzzle_about(player: Recollection, position: int) -> PuzzleLink | None:
    """None for a card that took no deduction."""
    moment = player.settled_at(position)
    if position not in player.deducible(moment):
        return None
    return PuzzleLink(player.line(moment), player.game.setup.label(position))
