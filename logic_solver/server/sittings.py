"""A hosted table on disk: its seating in a note, and each deal in a log of its own."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random

from logic_solver.app.hosting import HostedDeal
from logic_solver.common.errors import SolverError, UsageError
from logic_solver.logic.answers import parse_game
from logic_solver.logic.game.dealer import deal
from logic_solver.logic.game.in_play import GameInPlay
from logic_solver.logic.game.referee import Table, replay
from logic_solver.logic.game.rules import SEATS, Rules
from logic_solver.server.folder import Folder
from logic_solver.server.refusals import Refusal
from logic_solver.server.seating import Seating
from logic_solver.storage.private_notes import write_note
from logic_solver.storage.shared_log import SharedLog


class Sitting:
    """A change is saved before it counts. Saving takes time, so make each in a thread."""

    def __init__(self, note: Path, seating: Seating, folder: Folder, rng: Random) -> None:
        self.seating = seating
        self.deal: HostedDeal | None = None
        self._note, self._folder, self._rng = note, folder, rng
        self._log: SharedLog | None = None
        self._earlier_wins: Counter[str] = Counter()
        if seating.logs:
            self._resume()

    @property
    def dealt(self) -> HostedDeal:
        if not self.deal:
            raise UsageError("the cards have not been dealt")
        return self.deal

    @property
    def wins(self) -> Counter[str]:
        """By name."""
        return self._earlier_wins + Counter(_winners(self.deal.play.table) if self.deal else ())

    @property
    def last_finished_log(self) -> str:
        finished = [name for name in self.seating.logs if not self._folder.is_sealed(name)]
        if not finished:
            raise UsageError("no deal has been finished yet")
        return finished[-1]

    def reseat(self, seating: Seating) -> None:
        """The first deal begins when the last chair is taken."""
        if not seating.logs and len(seating.names) == len(SEATS):
            self._deal_to(seating)
        else:
            self._keep(seating)

    def deal_again(self) -> None:
        if not self.dealt.play.over:
            raise UsageError("this deal is not over")
        self._deal_to(self.seating)

    def advance(self, after: HostedDeal) -> None:
        before = self.dealt
        assert self._log
        if after.log != before.log:
            self._log.write(after.log)
            self.deal = replace(before, play=after.play)  # true even if the note then fails
        if after.play.over:  # the log says all, so the call does not hang on a second write
            self._folder.hold(self._log.path.name, sealed=False)
        else:
            laying_out = tuple(sorted(after.laying_out))
            self._keep(replace(self.seating, laying_out=laying_out, grabbed_by=after.grabbed_by))
        self.deal = after

    def end(self) -> None:
        """The logs stay, and become like any others."""
        self._note.unlink(missing_ok=True)
        self._let_go()

    def _deal_to(self, seating: Seating) -> None:
        number = len(seating.logs)
        by_seat = sorted(SEATS, key=lambda chair: seating.seat_of(chair, number))
        chairs = [seating.chairs[chair] for chair in by_seat]
        names = tuple(chair.name or "" for chair in chairs)
        people = tuple(seat for seat, chair in enumerate(chairs) if not chair.bot)
        record = deal(Rules.usual(seating.jokers), self._rng, names)
        dealt = HostedDeal(GameInPlay.of_record(record), frozenset(people))
        log = self._folder.add_sealed(dealt.log)
        try:
            logs = (*seating.logs, log.path.name)
            self._keep(replace(seating, logs=logs, laying_out=people, grabbed_by=None))
        except SolverError:
            with suppress(OSError):  # nobody will play this deal
                log.path.unlink()
            self._folder.let_go(log.path.name)
            raise
        self._let_go()
        self._log, self._earlier_wins, self.deal = log, self.wins, dealt

    def _keep(self, seating: Seating) -> None:
        if seating != self.seating:
            write_note(self._note, seating.to_note())
            self.seating = seating

    def _let_go(self) -> None:
        if self._log:
            self._folder.let_go(self._log.path.name)

    def _resume(self) -> None:
        *earlier, latest = self.seating.logs
        for name in earlier:
            with suppress(SolverError, Refusal):  # a log that has been moved away no longer counts
                self._earlier_wins.update(_winners(replay(parse_game(self._folder.text(name)))))
        self._folder.hold(latest, sealed=True)  # it stays so if it cannot be read now
        self._log = self._folder.log(latest)
        play = GameInPlay.of_record(parse_game("\n".join(self._log.read())))
        self.deal = HostedDeal(play, frozenset(self.seating.laying_out), self.seating.grabbed_by)
        self._folder.hold(latest, sealed=not play.over)


def _winners(table: Table) -> list[str]:
    return [table.setup.players[seat] for seat in table.winners]
